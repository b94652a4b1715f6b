package feedline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.design.CurrencyChange;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.export.report.Reviews;
import feedline.export.text.JsonReport;
import feedline.export.text.TextReport;
import feedline.kind.role.Stage;
import feedline.quantity.Currency;
import feedline.quantity.Exchange;
import feedline.quantity.ExchangeRate;
import feedline.rules.Finding;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.xslf.extractor.XSLFExtractor;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Currencies, discounts, contingency and custom lines. The lake holds 1,000 GiB at $0.0184 a month. */
class TermsTest {
    private static final String LAKE = "'components':[{'id':'lake','kind':'azure.blob','stored':'1000 GiB'}]";
    private static final String EUROS =
            "'currency':'EUR','exchangeRate':'1 USD = 0.5 EUR','exchangeRateSource':'Treasury, 2026-12-01',";
    private static final String STAFF =
            "'customLines':[{'name':'Staff','amount':1200,'per':'year'},{'name':'Support','amount':10,'per':'month'},{'name':'Set-up','amount':7,'per':'once'}],";

    private static Design design(String terms) {
        return Designs.read("'horizon':'2 months'," + terms + LAKE);
    }

    private static Bill bill(String terms) {
        return Reviews.billOf(design(terms));
    }

    private static List<String> messages(Design design) {
        return Designs.ENGINE.assessFully(design).findings().stream()
                .map(Finding::message)
                .toList();
    }

    @Test
    void dollarPricesAreConvertedAtTheStatedRate() {
        Bill bill = bill(EUROS);

        assertThat(bill.total()).isEqualByComparingTo("18.4");
        assertThat(bill.figure("Total").tree().map(figure -> figure.text() + " " + figure.how()))
                .contains("€0.0092 $0.0184 × 0.5", "0.5 entered: 1 USD = 0.5 EUR (Treasury, 2026-12-01)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {"'currency':'EUR',", "'currency':'GBP','exchangeRate':'1 USD = 0.5 EUR',"})
    void withoutARateDollarPricesAreNotUsed(String terms) {
        assertThat(bill(terms).lines()).isNotEmpty().noneMatch(CostLine::isPriced);
        assertThat(messages(design(terms))).anyMatch(message -> message.contains("has no exchange rate"));
    }

    @Test
    void aTypedPriceIsInTheDesignsCurrencyUnlessItNamesOne() {
        assertThat(bill(EUROS + "'prices':[{'item':'blob/hot-lrs/stored','price':0.01}],")
                        .total())
                .isEqualByComparingTo("20");
        assertThat(bill(EUROS + "'prices':[{'item':'blob/hot-lrs/stored','price':0.01,'currency':'USD'}],")
                        .total())
                .isEqualByComparingTo("10");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'currency':'EUR','budget':'$900k',|budget: \"$900k\" is not in EUR",
                "'currency':'euro',|currency: \"euro\" is not a currency code",
                "'serviceDiscounts':{'blobs':0.1},|is not a service",
                "'serviceDiscounts':{'blob':12},|service \"blob\": 12 is not a share",
                "'customLines':[{'name':'Staff','amount':5}],|\"per\" is missing",
                "'customLines':[{'name':'Staff','amount':'€5','per':'year'}],|line \"Staff\": \"€5\" is not in US dollars"
            })
    void unusableTermsAreRefusedWithTheirPlace(String terms, String cause) {
        assertThatThrownBy(() -> design(terms)).hasMessageContaining(cause);
    }

    @Test
    void changingTheCurrencyConvertsWhatWasEntered() {
        Design euros = design(EUROS + STAFF + "'budget':1000,'prices':[{'item':'blob/hot-lrs/stored','price':0.01}],");

        Design pounds =
                CurrencyChange.apply(euros, new Exchange(Currency.of("GBP"), ExchangeRate.parse("1 GBP = 4 USD"), ""));

        assertThat(pounds.settings().get(Settings.BUDGET)).isEqualTo(500);
        assertThat(Reviews.billOf(pounds).total().doubleValue()).isCloseTo((20 + 227) / 2.0, within(1e-9));
        assertThatThrownBy(() -> CurrencyChange.apply(euros, new Exchange(Currency.of("GBP"), null, "")))
                .hasMessageContaining("the budget is in EUR, and no stated rate converts it to GBP");
    }

    @Test
    void theMostParticularDiscountAppliesAlone() {
        Analysis analysis = Designs.analyse(
                "'discount':0.1,'spotDiscount':0,'serviceDiscounts':{'VM':'20%','blob':0.3}",
                List.of(
                        Designs.pool("a", 1, ""),
                        Designs.pool("b", 1, ",'offer':'spot'"),
                        Designs.pool("c", 1, ",'discount':0.5"),
                        "{'id':'lake','kind':'azure.blob','stored':'1 TiB','hierarchicalNamespace':true}"),
                List.of(),
                List.of());

        assertThat(analysis.bill().lines())
                .extracting(line -> line.component() + " " + line.item().replaceFirst("/.*", "") + " "
                        + line.discount().share())
                .contains("a vm 0.2", "a disk 0.1", "b vm 0.0", "c vm 0.5", "lake blob-hns 0.3");
    }

    @Test
    void customLinesRunOverTheHorizonAndTakeNoDiscount() {
        Analysis analysis = Analysis.of(Designs.ENGINE.kinds(), design(STAFF + "'discount':0.5,"));

        assertThat(analysis.bill().byMonth())
                .zipSatisfy(
                        List.of(126.2, 119.2),
                        (month, wanted) -> assertThat(month).isCloseTo(wanted, within(1e-9)));
        assertThat(analysis.costByStage().get(Stage.SHARED)).isCloseTo(245.4, within(1e-9));
        assertThat(analysis.total().operands())
                .extracting(part -> part.label() + " " + part.text())
                .containsExactly("lake $18.40", "Custom lines $227");
    }

    @Test
    void theBudgetMustCoverTheContingency() {
        assertThat(messages(design("'budget':40,"))).noneMatch(message -> message.contains("over budget"));
        assertThat(messages(design("'budget':40,'contingency':0.25,")))
                .anyMatch(message -> message.contains("$46.00 with contingency, which is $6.00 over"));
    }

    @Test
    void theReportsHoldTheTermsAndNoDollarSign() throws IOException {
        Design design = design(EUROS + STAFF + "'contingency':0.5,'budget':100,");

        assertThat(TextReport.analysis(Designs.ENGINE.assessFully(design)))
                .contains("€245  Total", "€368  With 50% contingency", "Custom lines: Staff", "Treasury")
                .doesNotContain("$");
        assertThat(JsonReport.text(Designs.ENGINE.assessFully(design), List.of()))
                .contains(
                        "\"currency\": \"EUR\"",
                        "\"exchangeRate\": \"1 USD = 0.5 EUR\"",
                        "\"totalWithContingency\": 368.1",
                        "\"meter\": \"custom\"",
                        "\"convertedFrom\": \"USD\"");
        assertThat(new String(Reviews.export(design, "csv"), StandardCharsets.UTF_8))
                .contains(
                        "With contingency (EUR)",
                        "\"Support\",\"custom\",\"East US 2\",2,\"months\",10,20.00,0,20.00,",
                        ",30.00\r\n",
                        "converted at 1 USD = 0.5 EUR");
        try (PDDocument pdf = Loader.loadPDF(Reviews.export(design, "pdf"));
                XSLFExtractor deck =
                        new XSLFExtractor(new XMLSlideShow(new ByteArrayInputStream(Reviews.export(design, "pptx"))))) {
            assertThat(List.of(new PDFTextStripper().getText(pdf), deck.getText()))
                    .allSatisfy(text -> assertThat(text)
                            .contains("€245.40", "€368.10", "Staff", "Treasury")
                            .doesNotContain("$"));
        }
    }
}
