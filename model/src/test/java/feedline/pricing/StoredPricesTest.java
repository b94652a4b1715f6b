package feedline.pricing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.analysis.cost.Bill;
import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.catalog.PriceKey;
import feedline.catalog.Source;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.engine.Engine;
import feedline.engine.Sample;
import feedline.file.io.FileProblem;
import feedline.quantity.Currency;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A design is saved on one machine, and opened on another with other lists. */
class StoredPricesTest {
    private static final Engine HERE = Engine.standard();
    private static final String STORED = "blob/hot-lrs/stored";
    private static final String LAKE =
            "'horizon':'1 month','components':[{'id':'lake','kind':'azure.blob','stored':'1000 GiB'}]";
    private static final String UNPRICED =
            "'horizon':'100 h','components':[{'id':'a','kind':'azure.vm-pool','size':'Standard_ND96asr_v4','count':1}]";

    private static Catalog with(Catalog base, String item, String amount, String currency) {
        return base.withPrices(Map.of(new PriceKey(item, "eastus2"), price(amount, currency)));
    }

    private static Price price(String amount, String currency) {
        return new Price(
                List.of(new Price.Band(BigDecimal.ZERO, new BigDecimal(amount))),
                new Source("sheet", "2030-01-01"),
                Price.Basis.NEGOTIATED,
                Currency.of(currency));
    }

    private static Engine everythingAt(String amount) {
        Map<PriceKey, Price> prices = new TreeMap<>(Catalog.bundled().prices().all());
        prices.replaceAll((key, old) -> price(amount, "USD"));
        return Engine.on(Catalog.bundled().withPrices(prices));
    }

    private static Document sent(Document document, Engine from, Engine to) throws FileProblem {
        return to.files()
                .read("sent", from.files().text(document).getBytes(StandardCharsets.UTF_8))
                .document();
    }

    private static Design sent(String keys, Engine to) throws FileProblem {
        return sent(Document.of(Designs.read(keys)), HERE, to).first();
    }

    private static Bill bill(Engine engine, Design design) {
        return Analysis.of(engine.kinds(), design).bill();
    }

    @Test
    void everySampleKeepsItsBillInEveryScenarioAndThroughAnotherSave() throws FileProblem {
        Engine there = everythingAt("3");
        for (Sample sample : Sample.ALL) {
            Document original = sample.open(HERE.files());
            Document received = sent(sent(original, HERE, there), there, there);

            assertThat(received.scenarios()).zipSatisfy(original.scenarios(), (got, made) -> {
                assertThat(bill(there, got)).isEqualTo(bill(HERE, made));
                assertThat(bill(there, made).total())
                        .isNotEqualByComparingTo(bill(HERE, made).total());
            });
        }
    }

    @Test
    void aBorrowedPriceIsStoredToo() throws FileProblem {
        Engine there = everythingAt("3");
        Design design =
                sent(UNPRICED + ",'prices':[{'item':'vm/Standard_ND96asr_v4/payg','borrowFrom':'eastus'}]", there);

        assertThat(bill(there, design).vmHours().total()).isEqualByComparingTo("2719.7");
    }

    @Test
    void aMissingPriceStaysMissingUntilItIsAskedFor() throws FileProblem {
        Engine there = Engine.on(with(Catalog.bundled(), "vm/Standard_ND96asr_v4/payg", "20", "USD"));
        Design design = sent(UNPRICED, there);

        assertThat(bill(there, design).isComplete()).isFalse();
        assertThat(Repricing.of(there.kinds(), design, false).details())
                .singleElement()
                .asString()
                .contains("no price → $20.00 (2030-01-01)");
        assertThat(bill(
                                there,
                                there.fix(design, there.rulebook().rule("price-missing"))
                                        .design())
                        .vmHours()
                        .total())
                .isEqualByComparingTo("2000");
    }

    @Test
    void anEditTakesWhatItLacksFromTheMachineAndSavingDropsWhatIsUnused() throws FileProblem {
        Engine there = everythingAt("3");
        Design design = sent(LAKE, there);
        Design moved = design.with(design.component("lake")
                .with(Component.REGION, Catalog.bundled().region("westus2")));

        assertThat(bill(there, moved).total()).isEqualByComparingTo("3000");
        assertThat(there.files().withPrices(moved).storedPrices())
                .extracting(stored -> stored.key().region())
                .containsOnly("westus2");
    }

    @Test
    void repricingListsEachChangeAndLeavesTypedPricesAlone() throws FileProblem {
        Engine there = Engine.on(with(Catalog.bundled(), STORED, "0.01", "USD"));
        Repricing repricing = Repricing.of(there.kinds(), sent(LAKE, there), false);

        assertThat(repricing.totals()).isEqualTo("Total $18.40 → $10.00");
        assertThat(repricing.details())
                .singleElement()
                .asString()
                .startsWith("Data stored, hot LRS, East US 2: $0.0184, $0.017664 from 51,200")
                .endsWith("→ $0.01 (2030-01-01)");
        assertThat(Repricing.of(there.kinds(), repricing.repriced(), false).changesAnything())
                .isFalse();
        assertThat(Repricing.of(HERE.kinds(), repricing.repriced(), true)
                        .details()
                        .get(0))
                .endsWith("which is older");
        assertThat(Repricing.of(
                                there.kinds(),
                                sent(LAKE + ",'prices':[{'item':'" + STORED + "','price':1}]", there),
                                false)
                        .changesAnything())
                .isFalse();
    }

    @Test
    void repricingKeepsAPriceThatTheListsLack() throws FileProblem {
        Engine there = Engine.on(with(Catalog.bundled(), "vm/Standard_ND96asr_v4/payg", "20", "USD"));
        Repricing repricing = Repricing.of(
                HERE.kinds(),
                sent(Document.of(Designs.read(UNPRICED)), there, HERE).first(),
                false);

        assertThat(repricing.kept()).isEqualTo(1);
        assertThat(repricing.after().vmHours().total()).isEqualByComparingTo("2000");
    }

    @Test
    void aListInTheDesignsCurrencyIsUsedAsItIsUntilALaterOneCanBeConverted() {
        Catalog euros = with(Catalog.bundled(), STORED, "0.02", "EUR");
        Engine later = Engine.on(with(euros, STORED, "0.1", "USD"));
        Design rated = Designs.read("'currency':'EUR','exchangeRate':'1 USD = 0.5 EUR'," + LAKE);

        assertThat(bill(Engine.on(euros), rated).total()).isEqualByComparingTo("20");
        assertThat(bill(Engine.on(euros), Designs.read(LAKE)).total()).isEqualByComparingTo("18.4");
        assertThat(bill(later, rated).total()).isEqualByComparingTo("50");
        assertThat(bill(later, Designs.read("'currency':'EUR'," + LAKE)).total())
                .isEqualByComparingTo("20");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'basis':'listed'|give either",
                "'basis':'missing','price':1|remove",
                "'basis':'listed','bands':[{'from':5,'price':1}]|the bands must rise from 0",
                "'basis':'guessed','price':1|is not a basis"
            })
    void aDamagedEntryIsRefused(String keys, String cause) {
        assertThatThrownBy(() -> Designs.read(LAKE + ",'prices':[{'item':'" + STORED + "'," + keys + "}]"))
                .hasMessageContainingAll(STORED, cause);
    }

    @Test
    void anOldPriceSetsTheAgeOnlyIfItIsMoreThanAMinorPartOfTheCost() {
        Design design = Designs.read(
                "'components':[{'id':'lake','kind':'azure.blob','stored':'1 TiB'},{'id':'vault','kind':'azure.blob','tier':'cool','stored':'1 TiB'}]");
        LocalDate today = LocalDate.of(2030, 1, 11);
        Function<String, String> ageAt =
                price -> PriceAge.of(bill(Engine.on(with(Catalog.bundled(), STORED, price, "USD")), design), today)
                        .orElseThrow()
                        .words();

        // The cool tier's built-in price is about a cent for each GiB.
        assertThat(ageAt.apply("10")).isEqualTo("2030-01-01, 10 days old (older for under 1% of the cost)");
        assertThat(ageAt.apply("0.01")).matches("202.* to 2030-01-01, up to \\d+ months old");
    }

    @Test
    void theAgeIsThatOfTheOldestPrice() {
        Engine there = Engine.on(with(Catalog.bundled(), STORED, "0.01", "USD"));
        Bill bill = bill(there, Designs.read(LAKE));

        assertThat(PriceAge.of(bill, LocalDate.of(2030, 1, 11)).orElseThrow().words())
                .isEqualTo("2030-01-01, 10 days old");
        assertThat(PriceAge.of(bill, LocalDate.of(2030, 6, 11)).orElseThrow().words())
                .isEqualTo("2030-01-01, 5 months old");
    }
}
