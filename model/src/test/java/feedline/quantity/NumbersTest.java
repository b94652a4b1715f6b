package feedline.quantity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NumbersTest {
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

    @Test
    void refusesWhatCouldMeanTwoThingsAndNamesBoth() {
        assertThatThrownBy(() -> Numbers.parse("1,024"))
                .isInstanceOf(BadValue.class)
                .hasMessageContaining("1024 or 1.024");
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
