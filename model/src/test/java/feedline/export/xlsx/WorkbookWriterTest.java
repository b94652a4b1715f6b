package feedline.export.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.analysis.cost.Bill;
import feedline.design.Design;
import feedline.design.ProposalSettings;
import feedline.explore.options.OptionCases;
import feedline.export.proposal.words.Amounts;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.proposal.words.Recommendation;
import feedline.export.report.Review;
import feedline.export.report.Reviews;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.PageMargin;
import org.apache.poi.ss.usermodel.PrintSetup;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.AreaReference;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class WorkbookWriterTest {
    private static final Offset<Double> UNDER_A_CENT = within(1e-4);
    private static final String STORED = "Data stored, hot LRS";

    @ParameterizedTest
    @MethodSource("feedline.export.report.Reviews#variedSamples")
    void storesFeedlinesSumsAndValidCharts(String sample) throws IOException {
        Design design = Reviews.sample(sample);
        Analysis analysis = Analysis.of(Reviews.ENGINE.kinds(), design);
        Book book = Book.of(design);

        assertSameSums(book, analysis.bill());
        assertMultipliesAsShown(book);
        assertPrintsLegibly(book);
        assertClose(
                book.costsBy("Stage").stream().filter(cost -> cost > 0).toList(),
                List.copyOf(analysis.costByStage().values()));
        assertThat(book.cells().filter(cell -> cell.getCellType() == CellType.FORMULA))
                .isNotEmpty()
                .allMatch(cell ->
                        ((XSSFCell) cell).getCTCell().isSetV() && cell.getCachedFormulaResultType() != CellType.ERROR);
        assertThat(book.book().getSheet("Summary").getDrawingPatriarch().getCharts())
                .hasSize(3)
                .allSatisfy(chart -> {
                    // The library ships no schema for these.
                    chart.getCTChartSpace().unsetPrintSettings();
                    Reviews.assertValid(chart.getCTChartSpace());
                });
    }

    @Test
    void onlyTheSheetOfSourcesHasRepositoryAddresses() throws IOException {
        Book book = Book.of(Reviews.lake(1000, "2 months", 0));

        assertThat(book.cells()
                        .filter(cell -> cell.toString().contains("github.com"))
                        .map(cell -> cell.getSheet().getSheetName()))
                .containsOnly("Price sources");
    }

    @Test
    void printsOnTheDesignsPaperWithTheItemsBesideEveryMonth() throws IOException {
        Book book = Book.of(Designs.read(OptionCases.serving("'paper':'A4','horizon':'30 months',", "", "")));

        assertThat(book.book()).allMatch(sheet -> sheet.getPrintSetup().getPaperSize() == PrintSetup.A4_PAPERSIZE);
        for (String sheet : List.of("Workings", "Price bands")) {
            assertThat(book.book().getSheet(sheet).getRepeatingColumns().formatAsString())
                    .isEqualTo("A:B");
        }
    }

    @Test
    void oneQuantityFlowsThroughTheBandsOfEachMonth() throws IOException {
        Book book = Book.of(Reviews.lake(1000, "2 months", 0));
        assertThat(book.total()).isCloseTo(2 * 1000 * 0.0184, UNDER_A_CENT);

        book.line(STORED, "Quantity").setCellValue(600_000);
        book.named("Discount").setCellValue(0.12);
        book.recalculate();

        double month = 51_200 * 0.0184 + 460_800 * 0.017664 + 88_000 * 0.016928;
        assertThat(book.total()).isCloseTo(2 * month * 0.88, UNDER_A_CENT);
        assertClose(book.costsBy("Month"), List.of(month * 0.88, month * 0.88));
    }

    @ParameterizedTest
    @CsvSource({"1000, 70000, 45 days", "600000, 1000, 45 days", "60000, 900000, 12 months", "1, 60000, 1 month"})
    void aChangedQuantityGivesWhatFeedlineWould(int before, int after, String horizon) throws IOException {
        Book book = Book.of(Reviews.lake(before, horizon, 0));
        Cell quantity = book.line(STORED, "Quantity");

        quantity.setCellValue(quantity.getNumericCellValue() * after / before);
        book.named("Discount").setCellValue(0.3);
        book.recalculate();

        assertSameSums(book, Reviews.billOf(Reviews.lake(after, horizon, 0.3)));
    }

    @Test
    void aChangedQuantityMovesTheBandsOfTheAccountsThatShareThem() throws IOException {
        IntFunction<Design> copies = gib -> Reviews.design("""
                "horizon": "1 month", "components": [
                  {"id": "a", "kind": "azure.blob"}, {"id": "b", "kind": "azure.blob"}, {"id": "g", "kind": "gcp.bucket"}],
                "links": [{"from": "a", "to": "g", "kind": "import", "size": "%d GiB"},
                  {"from": "b", "to": "g", "kind": "import", "size": "300 GiB"}]
                """.formatted(gib));
        Book book = Book.of(copies.apply(100));
        book.recalculate();
        assertSameSums(book, Reviews.billOf(copies.apply(100)));
        double before = book.total();

        Cell quantity = book.line("Traffic leaving the region, internet", "Quantity");
        quantity.setCellValue(quantity.getNumericCellValue() + 400);
        book.recalculate();

        // The free 100 GiB are used up already, so the 400 more cost $0.087 each.
        assertThat(book.total() - before).isCloseTo(400 * 0.087, within(1e-6));
    }

    @Test
    void versionsClimbTheBandsWithTheLiveData() throws IOException {
        Design design = Reviews.design("""
                "horizon": "2 months", "components": [
                  {"id": "lake", "kind": "azure.blob", "stored": "100 TiB", "versioning": true},
                  {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_ND96isr_H100_v5"}],
                "links": [{"from": "gpus", "to": "lake", "kind": "checkpoint"}],
                "workloads": [{"id": "t", "kind": "training", "on": "gpus", "checkpointEvery": "10 min", "checkpointSize": "1 TB"}]
                """);
        Book book = Book.of(design);
        book.recalculate();

        assertThat(Reviews.billOf(design).lines()).anyMatch(line -> line.meter().equals("versions"));
        assertSameSums(book, Reviews.billOf(design));
    }

    @Test
    void aBandThatLosesItsPriceMakesTheTotalIncomplete() throws IOException {
        Book book = Book.of(Reviews.lake(60_000, "1 month", 0));

        book.book()
                .getSheet("Price bands")
                .getRow(5)
                .getCell(book.find("Price bands", "Unit price").getColumnIndex())
                .setBlank();
        book.recalculate();

        assertThat(book.texts("Summary")).contains("Total (incomplete)");
    }

    @Test
    void contingencyAndExchangeComeAfterTheTotal() throws IOException {
        Book book = Book.of(Reviews.lake(1000, "1 month", 0.5));
        assertThat(book.named("GrandTotal").getNumericCellValue()).isCloseTo(9.20, UNDER_A_CENT);

        book.named("Contingency").setCellValue(0.1);
        book.named("ExchangeRate").setCellValue(2);
        book.recalculate();

        assertThat(book.total()).isCloseTo(9.20, UNDER_A_CENT);
        assertThat(book.named("GrandTotal").getNumericCellValue()).isCloseTo(20.24, UNDER_A_CENT);
    }

    @Test
    void aLineWithItsOwnDiscountKeepsIt() throws IOException {
        Book book = Book.of(Reviews.design("""
                "horizon": "1 month", "components": [
                  {"id": "own", "kind": "azure.blob", "stored": "1000 GiB", "discount": 0.25},
                  {"id": "general", "kind": "azure.blob", "stored": "1000 GiB"}]
                """));

        book.named("Discount").setCellValue(0.5);
        book.recalculate();

        assertThat(book.total()).isCloseTo(18.4 * 0.75 + 18.4 * 0.5, UNDER_A_CENT);
    }

    @Test
    void anUnpricedLineCountsOnceItsPriceIsTyped() throws IOException {
        Design design = Reviews.design(Reviews.UNPRICED);
        String item = Reviews.billOf(design).unpriced().get(0).description();
        Book book = Book.of(design);
        double priced = book.total();
        assertThat(book.line(item, "After discount").getStringCellValue()).isEqualTo("No price");
        assertThat(book.texts("Summary")).contains("Total (incomplete)", "unknown");
        assertThat(book.texts(Book.COSTS)).contains("Price missing");

        book.line(item, "Unit price").setCellValue(100);
        book.recalculate();

        assertThat(book.total()).isCloseTo(priced + 73_000, UNDER_A_CENT);
        assertClose(book.costsBy("Month"), List.of(priced + 73_000));
        assertThat(book.texts("Summary")).contains("Total", "Over by").noneMatch(text -> text.contains("incomplete"));
    }

    @Test
    void aReservationShowsWhatIsOwedBeyondTheHorizon() throws IOException {
        Design design = Reviews.design("""
                "horizon": "3 months", "components": [
                  {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_ND96isr_H100_v5", "count": 2, "offer": "reserved-1y"}]
                """);
        Book book = Book.of(design);

        assertSameSums(book, Reviews.billOf(design));
        assertThat(book.find("Summary", "Commitments, full terms")
                        .getRow()
                        .getCell(4)
                        .getNumericCellValue())
                .isGreaterThan(3 * book.total())
                .isCloseTo(Reviews.billOf(design).commitment().orElseThrow().doubleValue(), UNDER_A_CENT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", "A/B: [spot]?", "O'Neil \"R&D\" <hot>", "_x0041_", "学習 → Łódź ≥ 5 µs", "-2*"})
    void aNameStaysText(String name) throws IOException {
        Book book = Book.of(Reviews.named(name));

        assertThat(book.find("Summary", name).getCellType()).isEqualTo(CellType.STRING);
        assertThat(book.line(STORED, "Component").getStringCellValue()).isEqualTo(name);
        assertThat(book.line(STORED, "Component").getCellStyle().getQuotePrefixed())
                .isEqualTo(name.matches("[=-].*"));
        assertClose(book.costsBy("Component"), List.of(18.4));
    }

    @Test
    void aWaiverIsListedWithItsReason() throws IOException {
        Design waived = Reviews.waived("Agreed on Monday");

        assertThat(Book.of(waived).texts("Findings")).contains("Waived", "Accepted: Agreed on Monday");
    }

    @Test
    void anEmptyDesignCostsNothing() throws IOException {
        Book book = Book.of(Design.EMPTY);

        assertThat(book.total()).isZero();
        assertThat(book.cells().filter(cell -> cell.getCellType() == CellType.FORMULA))
                .noneMatch(cell -> cell.getCachedFormulaResultType() == CellType.ERROR);
    }

    @Test
    void aGermanMachineWritesTheSameCells() throws IOException {
        Design design = Reviews.sample("fine-tuning-vm");
        List<String> usual = contentsOf(Book.of(design));
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            assertThat(contentsOf(Book.of(design))).isEqualTo(usual);
        } finally {
            Locale.setDefault(before);
        }
    }

    /** A character of 10-point Arial is 7 pixels wide, and a sheet is shrunk until it fits its pages. */
    private static void assertPrintsLegibly(Book book) {
        for (Sheet sheet : book.book()) {
            String area = book.book().getPrintArea(book.book().getSheetIndex(sheet));
            int columns = area == null
                    ? StreamSupport.stream(sheet.spliterator(), false)
                            .mapToInt(Row::getLastCellNum)
                            .max()
                            .orElse(0)
                    : new AreaReference(area, SpreadsheetVersion.EXCEL2007)
                                    .getLastCell()
                                    .getCol()
                            + 1;
            double inches = IntStream.range(0, columns)
                            .filter(column -> !sheet.isColumnHidden(column))
                            .map(sheet::getColumnWidth)
                            .sum()
                    / 256.0
                    * 7
                    / 96;
            double page = (sheet.getPrintSetup().getLandscape() ? 11 : 8.5) - 2 * sheet.getMargin(PageMargin.LEFT);
            assertThat(10 * page * sheet.getPrintSetup().getFitWidth() / inches)
                    .as(sheet.getSheetName())
                    .isGreaterThan(8);
        }
    }

    private static void assertMultipliesAsShown(Book book) {
        DataFormatter shown = new DataFormatter(Locale.US);
        shown.setUseCachedValuesForFormulaCells(true);
        Cell amount = book.find(Book.MATERIALS, "Amount");
        List<Integer> columns = Stream.of("Billed quantity", "Unit price", "Amount")
                .map(heading -> book.find(Book.MATERIALS, heading).getColumnIndex())
                .toList();
        for (Row row : amount.getSheet()) {
            if (row.getRowNum() > amount.getRowIndex()) {
                List<BigDecimal> cells = columns.stream()
                        .map(row::getCell)
                        .map(cell -> shown.formatCellValue(cell).replaceAll("[^\\d.]", ""))
                        .filter(digits -> !digits.isEmpty())
                        .map(BigDecimal::new)
                        .toList();
                if (cells.size() == 3) {
                    assertThat(cells.get(0).multiply(cells.get(1)).setScale(2, RoundingMode.HALF_UP))
                            .as("%s", cells)
                            .isEqualByComparingTo(cells.get(2));
                }
            }
        }
    }

    @Test
    void itOpensOnTheProposalsWordsAndExplainsItsTerms() throws IOException {
        Design design = Reviews.sample("fine-tuning-vm");
        Review review = Reviews.reviewOf(design);
        Book book = Book.of(design);

        assertThat(book.texts("Summary"))
                .containsSubsequence(new Recommendation(review).sentences())
                .containsAll(new ClientBrief(review)
                        .required().stream().map(ClientBrief.Requirement::text).toList())
                .anyMatch(text -> text.startsWith(String.join(
                        " to ",
                        new Amounts(review).ends(review.outlook().total().orElseThrow()))))
                .noneMatch(text -> text.startsWith("Cells have been changed"));
        assertThat(book.texts("Terms"))
                .contains("Data demand met", "Best interval", "SKU")
                .doesNotContain("Backfill");
    }

    @Test
    void monthsAndYearsFollowTheCalendarFromTheStartDate() throws IOException {
        Design lake = Reviews.lake(1000, "14 months", 0);
        Book book = Book.of(
                lake.withSettings(lake.settings().with(ProposalSettings.START_DATE, LocalDate.of(2027, 11, 1))));

        assertThat(book.texts(Book.COSTS))
                .containsSubsequence("Nov 2027", "Dec 2027", "Jan 2028", "Dec 2028")
                .doesNotContain("Jan 2029");
        assertThat(book.texts("Cost by year and environment")).contains("Year 2 (2 months)\nfrom Nov 2028");
    }

    private static List<String> contentsOf(Book book) {
        return book.cells()
                .map(cell -> cell + " " + ((XSSFCell) cell).getRawValue())
                .toList();
    }

    private static void assertSameSums(Book book, Bill bill) {
        assertThat(book.total()).isCloseTo(bill.total().doubleValue(), UNDER_A_CENT);
        assertClose(book.costsBy("Month"), bill.byMonth());
        assertThat(book.costsBy("Component").stream()
                        .mapToDouble(Double::doubleValue)
                        .sum())
                .isCloseTo(bill.total().doubleValue(), UNDER_A_CENT);
    }

    private static void assertClose(List<Double> actual, List<Double> expected) {
        assertThat(actual)
                .zipSatisfy(expected, (each, wanted) -> assertThat(each).isCloseTo(wanted, UNDER_A_CENT));
    }
}
