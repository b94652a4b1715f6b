package feedline.file;

import static feedline.file.Fixtures.FILE;
import static feedline.file.Fixtures.KINDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Settings;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.ValueType;
import feedline.file.io.FileProblem;
import feedline.file.io.Json;
import feedline.kind.Kinds;
import feedline.quantity.BadValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Text that could mean two things is refused, and nothing that Feedline saves or shows is such text. */
class TypedNumbersTest {
    private static final List<ValueType<?>> TYPES = Stream.of(
                    Settings.SAVED.stream(),
                    KINDS.components().stream().flatMap(kind -> Kinds.fields(kind).stream()),
                    KINDS.workloads().stream().flatMap(kind -> Kinds.fields(kind).stream()))
            .<Property<?>>flatMap(properties -> properties)
            .<ValueType<?>>map(Property::type)
            .filter(type -> type.choices().isEmpty())
            .distinct()
            .toList();
    private static final List<String> FORMS = List.of(
            "#",
            "#%",
            "#M",
            "#B",
            "# TB",
            "# Gbps",
            "# GB/s",
            "# h",
            "# steps",
            "1 USD = # EUR",
            "archive after # days");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'budget': '900.000'                                                  | budget: "900.000" could mean 900000 or 900
            'exchangeRate': '1 USD = 1.350 KRW'                                  | exchangeRate: "1.350" could mean 1350 or 1.35
            'customLines': [{'name': 'Staff', 'amount': '5.000', 'per': 'once'}] | line "Staff": "5.000" could mean 5000 or 5
            'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'count': '1.000'}]       | component "gpus", count: "1.000" could mean 1000 or 1
            'components': [{'id': 'site', 'kind': 'on-premises', 'bandwidth': '10 gb/s'}]   | component "site", bandwidth: "10 gb/s" could mean 10 GB/s (bytes) or 10 Gbps (bits)
            """)
    void aRefusalNamesThePlaceAndBothSpellings(String keys, String message) {
        assertThatThrownBy(() -> open(keys)).isInstanceOf(FileProblem.class).hasMessageContaining(message);
    }

    @Test
    void aCommaInAWholeCountSeparatesThousands() {
        assertThat(NumberType.whole(1, 1e10).parse("5,000", null)).isEqualTo(5000);
        assertThatThrownBy(() -> NumberType.whole(1, 1e10).parse("1,500M", null))
                .hasMessageContaining("could mean");
        assertThatThrownBy(() -> NumberType.between(1, 1e10).parse("5,000", null))
                .hasMessageContaining("could mean");
    }

    @Test
    void aJsonNumberHasOneMeaning() throws FileProblem {
        Design design =
                open("'currency': 'EUR', 'budget': 900.000, 'prices': [{'item': 'blob/hot/lrs', 'price': 1.250}],"
                        + " 'components': [{'id': 'gpus', 'kind': 'azure.vm-pool', 'count': 2.000}]");

        assertThat(design.settings().get(Settings.BUDGET)).isEqualTo(900);
        assertThat(FILE.text(Document.of(design))).contains("\"price\": 1.25", "\"count\": 2,");
    }

    /** The values are those whose plainest spelling, with three decimals and a final 0, would be refused. */
    @net.jqwik.api.Property(tries = 60, seed = "1")
    void whateverIsSavedOrShownReadsBack(@ForAll @IntRange(min = 100, max = 99_999) int hundredths) {
        String number = BigDecimal.valueOf(hundredths, 2).setScale(4).toPlainString();

        long checked = TYPES.stream()
                .flatMap(type -> FORMS.stream().filter(form -> readsBack(type, form.replace("#", number))))
                .count();

        assertThat(checked).isGreaterThan(FORMS.size());
    }

    /** Returns false if the type has no such value. */
    private static <T> boolean readsBack(ValueType<T> type, String text) {
        Optional<T> typed = parsed(type, text);
        typed.ifPresent(value -> {
            assertThat(type.read(Json.read(Json.text(type.write(value)))))
                    .as(text)
                    .isEqualTo(value);
            assertThat(type.parse(type.show(value), value)).as(text).isEqualTo(value);
        });
        return typed.isPresent();
    }

    private static <T> Optional<T> parsed(ValueType<T> type, String text) {
        try {
            return Optional.of(type.parse(text, null));
        } catch (BadValue ofAnotherType) {
            return Optional.empty();
        }
    }

    private static Design open(String keys) throws FileProblem {
        return Fixtures.open(("{'format': 1, " + keys + "}").replace('\'', '"'))
                .document()
                .first();
    }
}
