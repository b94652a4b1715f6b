package feedline.quantity;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormatTest {
    @Test
    void numbersAreExactWhenWholeAndOtherwiseHaveThreeDigits() {
        assertThat(Stream.of(102_400.0, 17.28, 0.00002, 2.147e9, 0.0).map(Format::number))
                .containsExactly("102,400", "17.3", "0.00002", "2.15 billion", "0");
    }

    @Test
    void provisionedSizesStayBinary() {
        assertThat(Stream.of(432 * 0x1p40, 1536 * 0x1p40, 5 * 0x1p50, 140e9, 0.0)
                        .map(Format::bytes))
                .containsExactly("432 TiB", "1,536 TiB", "5 PiB", "140 GB", "0 B");
    }

    @Test
    void aShortfallSharesTheUnitOfTheDemand() {
        assertThat(Format.rateOf(17.28e9, 20.97e9)).isEqualTo("17.3 of 21 GB/s");
        assertThat(Format.rateOf(2e6, 21e9)).isEqualTo("2 MB/s of 21 GB/s");
    }

    @Test
    void durationsTakeTheUnitThatSuitsThem() {
        assertThat(Stream.of(0.008, 14.0, 600.0, 57_600.0, 28 * 86_400.0, 730 * 3600.0)
                        .map(Format::duration))
                .containsExactly("8 ms", "14 s", "10 min", "16 h", "28 days", "1 month");
    }

    @Test
    void aShareIsNeverRoundedToAllOrNothing() {
        assertThat(Stream.of(0.0, 0.0001, 0.052, 0.814, 0.9999, 1.0).map(Format::percent))
                .containsExactly("0%", "under 0.1%", "5.2%", "81%", "99.9%", "100%");
    }

    @Test
    void moneyHasThreeDigitsExceptOnABill() {
        assertThat(Stream.of(2_104_000.0, 352_900.0, 7272.86, 4.2, 999_999.0, -27_000.0)
                        .map(Currency.USD::format))
                .containsExactly("$2.1M", "$353k", "$7,270", "$4.20", "$1M", "-$27k");
        assertThat(Currency.USD.cents(new BigDecimal("7272.855"))).isEqualTo("$7,272.86");
        assertThat(Currency.USD.price(new BigDecimal("0.000114"))).isEqualTo("$0.000114");
    }

    @Test
    void listsReadAsASentence() {
        assertThat(Format.list(List.of("A", "B", "C"))).isEqualTo("A, B and C");
        assertThat(Format.list(List.of("A"))).isEqualTo("A");
    }
}
