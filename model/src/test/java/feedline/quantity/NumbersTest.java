package feedline.quantity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumbersTest {
    @Test
    void roundsToThreeDigitsAsDecimalArithmeticDoes() {
        Random random = new Random(1);
        DoubleStream.concat(
                        DoubleStream.of(0, 1.005, 2.675, -0.1235, 999.5, 999.4999, 1000, 0.001, 1e-300, 1e300),
                        random.doubles(5000, -60, 60)
                                .map(power -> Math.copySign(Math.exp(power), random.nextGaussian())))
                .forEach(number -> assertThat(Numbers.threeDigits(number))
                        .isEqualTo(BigDecimal.valueOf(number)
                                .round(new MathContext(3))
                                .stripTrailingZeros()));
    }

    @Test
    void readsNumbersAsPeopleWriteThem() {
        Map.of(
                        "15e9",
                        "15e9",
                        "15B",
                        "15e9",
                        "2 million",
                        "2e6",
                        "7,5",
                        "7.5",
                        "12%",
                        "0.12",
                        "1,234,567",
                        "1234567",
                        "1.234,5",
                        "1234.5",
                        "0,125",
                        "0.125",
                        "1\u202f024",
                        "1024",
                        ".5",
                        "0.5")
                .forEach((text, value) ->
                        assertThat(Numbers.parse(text)).as(text).isEqualByComparingTo(value));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2bn       | 2e9
            1.5 Tn    | 1.5e12
            3 Mio     | 3e6
            1.000.000 | 1e6
            1'250'000 | 1.25e6
            1.125     | 1.125
            0.500     | 0.5
            1234.500  | 1234.5
            1.50      | 1.5
            1.5000    | 1.5
            1.500e3   | 1500
            """)
    void readsWhatHasOneMeaning(String text, String value) {
        assertThat(Numbers.parse(text)).isEqualByComparingTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,024   | 1024   | 1.024
            1,500   | 1500   | 1.5
            900.000 | 900000 | 900
            -1.250  | -1250  | -1.25
            12.500k | 12500k | 12.5k
            1.500%  | 1500%  | 1.5%
            """)
    void refusesWhatCouldMeanTwoThingsAndGivesAnAcceptedSpellingOfEach(String text, String large, String small) {
        assertThatThrownBy(() -> Numbers.parse(text))
                .isInstanceOf(BadValue.class)
                .hasMessage("\"%s\" could mean %s or %s; write one of those", text, large, small);
        assertThat(Numbers.parse(large))
                .isEqualByComparingTo(Numbers.parse(small).movePointRight(3));
    }

    @Test
    void refusesWhatIsNoNumber() {
        for (String text : List.of("", "abc", "NaN", "Infinity", "1.2.3", "1e", "1e99999", "5x", "9".repeat(61))) {
            assertThatThrownBy(() -> Numbers.parse(text), text).isInstanceOf(BadValue.class);
        }
    }

    @Test
    void aCommaBesideADollarSignGroupsThousands() {
        assertThat(Currency.USD.parse("$6,000")).isEqualByComparingTo("6000");
        assertThat(Currency.USD.parse("900k USD")).isEqualByComparingTo("900000");
    }
}
