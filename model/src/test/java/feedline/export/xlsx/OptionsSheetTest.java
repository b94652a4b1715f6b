package feedline.export.xlsx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.explore.options.Option;
import feedline.explore.options.OptionCases;
import feedline.explore.options.Options;
import feedline.export.proposal.words.PurchaseAdvice;
import feedline.export.report.Review;
import feedline.export.report.Reviews;
import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.Row;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class OptionsSheetTest {
    private static final String SHEET = "Options";

    private static Design design(String life, double discount, double rate, double quote) {
        return Designs.read(OptionCases.serving(
                OptionCases.OWNING.replace("4 years", life)
                        + "'horizon':'30 months','currency':'EUR','exchangeRate':'1 USD = %s EUR','discount':%s,'commitmentDiscount':0,'gpuHourQuotes':{'H100 NVL':%s},'customLines':[{'name':'Support','amount':100,'per':'month'}],"
                                .formatted(rate, discount, quote),
                "",
                ",'start':'2 months'"));
    }

    static void assertSameOptions(Book book, Design design) {
        Review review = Reviews.reviewOf(design);
        Options options = review.options();
        for (Option option : options.ranked()) {
            List<Row> rows = book.cells()
                    .filter(cell -> cell.getSheet().getSheetName().equals(SHEET)
                            && cell.getColumnIndex() == 0
                            && cell.toString().equals(new PurchaseAdvice(review).labelOf(option)))
                    .map(Cell::getRow)
                    .toList();
            Option.Cost cost = option.knownCost();
            assertThat(rows.get(0).getCell(1).getNumericCellValue())
                    .as("total of %s", option.way())
                    .isCloseTo(cost.total().value(), within(0.005));
            assertThat(rows.get(0).getCell(4).getNumericCellValue())
                    .as("%s in all", option.way())
                    .isCloseTo(cost.inAll(), within(0.01));
            for (int year = 0; year < cost.byYear().size(); year++) {
                assertThat(rows.get(1).getCell(1 + year).getNumericCellValue())
                        .as("%s in year %d", option.way(), year + 1)
                        .isCloseTo(cost.byYear().get(year), within(0.005));
            }
        }
    }

    @Test
    void everyOptionFollowsTheCellsAsFeedlineWould() throws IOException {
        Book book = Book.of(design("4 years", 0, 0.9, 2.5));
        assertSameOptions(book, design("4 years", 0, 0.9, 2.5));

        book.named("Discount").setCellValue(0.05);
        book.named("ExchangeRate").setCellValue(0.8);
        book.find("Option assumptions", "Life of the servers, in years")
                .getRow()
                .getCell(1)
                .setCellValue(1.5);
        book.find("Option assumptions", "Quote for an hour of one H100 NVL")
                .getRow()
                .getCell(1)
                .setCellValue(3);
        book.recalculate();

        assertSameOptions(book, design("18 months", 0.05, 0.8, 3));
    }

    @Test
    void theOptionsIncludeTheLeadingFixAndTheBillDoesNot() throws IOException {
        Design design = Reviews.sample("slow-cluster");
        Book book = Book.of(design);

        assertSameOptions(book, design);
        assertThat(book.find(SHEET, "On demand").getRow().getCell(1).getNumericCellValue())
                .isCloseTo(book.total() * 6 / 16, withinPercentage(2));
        assertThat(book.texts(SHEET)).anyMatch(text -> text.startsWith("Every option includes the recommended change"));
    }

    @Test
    void aDesignWithNothingToChooseHasNoSuchSheet() throws IOException {
        assertThat(Book.of(Reviews.lake(1000, "1 month", 0)).book().getSheet(SHEET))
                .isNull();
    }
}
