package feedline.export.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Settings;
import feedline.export.report.Reviews;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ScenariosSheetTest {
    private static final String SHEET = "Scenarios";
    private static final List<String> NAMES = List.of(
            "A/B: [spot]?",
            "O'Neil's plan",
            "Thirty-one characters are alike, first",
            "Thirty-one characters are alike, second",
            "=1+1");

    /** Scenario n stores n + 1 thousand GiB at $0.0184, in a component that has the scenario's name. */
    private static Document awkward() {
        return new Document(IntStream.range(0, NAMES.size())
                .mapToObj(index -> {
                    Design lake = Reviews.lake(1000 * (index + 1), "1 month", 0);
                    return lake.with(lake.component("lake").with(Component.NAME, NAMES.get(index)))
                            .withSettings(lake.settings().with(Settings.NAME, NAMES.get(index)));
                })
                .toList());
    }

    private static Row totalsOf(Book book, int scenario) {
        Cell heading = book.find(SHEET, "Basis");
        return heading.getSheet().getRow(heading.getRowIndex() + 1 + scenario);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void anyNameStaysTextAndEveryReferenceResolves(int exported) throws IOException {
        Book book = Book.from(Reviews.export(awkward(), exported, "xlsx"));
        book.recalculate();

        assertThat(book.total()).isCloseTo(18.4 * (exported + 1), within(1e-9));
        assertThat(book.cells().filter(cell -> cell.getCellType() == CellType.FORMULA))
                .noneMatch(cell -> cell.getCachedFormulaResultType() == CellType.ERROR);
        for (int index = 1; index < NAMES.size(); index++) {
            Row row = totalsOf(book, index);
            assertThat(row.getCell(0).getStringCellValue()).isEqualTo(NAMES.get(index));
            assertThat(row.getCell(2).getNumericCellValue()).isCloseTo(18.4 * index, within(1e-9));
        }
        assertThat(book.find(SHEET, "=1+1").getCellStyle().getQuotePrefixed()).isTrue();
        assertThat(book.find("Differences", "=1+1").getCellType()).isEqualTo(CellType.STRING);
        assertThat(new String(Reviews.export(awkward(), exported, "csv"), StandardCharsets.UTF_8))
                .contains("\r\n\"" + NAMES.get(exported).replace("=", "'=") + "\",", "," + 1000 * (exported + 1) + ",");
    }

    @Test
    void theExportedScenarioFollowsAnEditOfTheSummary() throws IOException {
        Book book = Book.from(Reviews.export(awkward(), 1, "xlsx"));
        assertThat(book.texts(SHEET))
                .anyMatch(text -> text.contains("36.8"))
                .noneMatch(text -> text.startsWith("edited"));

        book.named("Discount").setCellValue(0.25);
        book.recalculate();

        assertThat(totalsOf(book, 1).getCell(1).getNumericCellValue()).isCloseTo(27.6, within(1e-9));
        assertThat(totalsOf(book, 1).getCell(2).getNumericCellValue()).isCloseTo(27.6 - 18.4, within(1e-9));
        assertThat(book.texts(SHEET))
                .filteredOn(text -> text.startsWith("edited"))
                .hasSize(2);
        assertThat(book.texts("Summary")).anyMatch(text -> text.startsWith("Cells have been changed"));
    }

    @Test
    void anIncompleteTotalIsNoNumber() throws IOException {
        Document document =
                Document.of(Reviews.lake(1000, "1 month", 0)).plus("Old GPUs", Reviews.design(Reviews.UNPRICED));

        Row row = totalsOf(Book.from(Reviews.export(document, 0, "xlsx")), 1);

        assertThat(row.getCell(1).getStringCellValue()).isEqualTo("incomplete");
        assertThat(row.getCell(2).getStringCellValue()).isEqualTo("not compared");
    }

    @Test
    void aLoneDesignDrawnByHandHasNoSheetsForScenariosOrReasons() throws IOException {
        assertThat(Book.of(Reviews.lake(1000, "1 month", 0)).book())
                .extracting(sheet -> sheet.getSheetName())
                .doesNotContain(SHEET, "Differences", "Reasons");
    }
}
