package feedline.export.xlsx;

import feedline.analysis.cost.CostLine;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.export.report.Review;
import feedline.quantity.Currency;
import feedline.quantity.Exchange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sums at the top of the Summary, from list prices to what is left of the budget. */
final class BudgetBlock {
    private static final int LAST_LABEL = 2;
    private static final int RATE = 3;
    private static final int SUM = 4;
    private static final int LAST = 5;

    private final Grid grid;
    private final Review review;
    private final Look money;
    private int row;

    BudgetBlock(Grid grid, Review review, int firstRow) {
        this.grid = grid;
        this.review = review;
        money = Look.money(review.bill().currency());
        row = firstRow - 1;
    }

    /** Gives the last row written. */
    int write(MaterialsSheet materials, CostSheet costs, WorkingsSheet workings) {
        Values settings = review.design().settings();
        String list = sum("Before discount", materials.sumOf(MaterialsSheet.AMOUNT), money);
        sum("Discount", DefinedNames.TOTAL + "-" + list, money);
        rate(DefinedNames.DISCOUNT, settings.get(Settings.DISCOUNT), Look.SHARE);
        particularDiscounts();
        total("Total", materials.sumOf(MaterialsSheet.NET), money);
        grid.name(DefinedNames.TOTAL, row, SUM);
        String contingency = sum("Contingency", DefinedNames.TOTAL + "*" + DefinedNames.CONTINGENCY, money);
        rate(DefinedNames.CONTINGENCY, review.bill().contingency().doubleValue(), Look.SHARE);
        String planned = total("With contingency", DefinedNames.TOTAL + "+" + contingency, money);
        exchange(planned);
        if (settings.find(Settings.BUDGET).isPresent()
                || settings.find(Settings.MONTHLY_BUDGET).isEmpty()) {
            against("Budget", settings.find(Settings.BUDGET).orElse(null), planned);
        }
        String highest = costs.highestMonth() + "*(1+" + DefinedNames.CONTINGENCY + ")";
        settings.find(Settings.MONTHLY_BUDGET)
                .ifPresent(budget ->
                        against("Monthly budget", budget, sum("Highest month, with contingency", highest, money)));
        if (review.bill().lines().stream().anyMatch(line -> line.owed() != null)) {
            total("Commitments, full terms", workings.commitment(), money);
        }
        sum("Lines with no price", materials.unpriced(), Look.WORDS.as("0"));
        grid.name(DefinedNames.UNPRICED, row, SUM);
        grid.alarm(row, row, 0, LAST, DefinedNames.UNPRICED + ">0");
        return row;
    }

    /** A cell for the discount of each offer and service that has one, which its lines follow. */
    private void particularDiscounts() {
        review.bill().lines().stream()
                .map(CostLine::discount)
                .filter(discount -> !List.of(CostLine.Discount.GENERAL, CostLine.Discount.OWN)
                        .contains(discount.scope()))
                .distinct()
                .forEach(discount -> {
                    grid.text(++row, 0, LAST_LABEL, "Discount on " + discount.scope(), Look.WORDS);
                    rate(DefinedNames.of(discount), discount.share().doubleValue(), Look.SHARE);
                    grid.span(row, SUM, LAST, Look.WORDS);
                });
    }

    /** A bill in dollars is converted as a whole. In any other, the rate converts the lines that are priced in dollars. */
    private void exchange(String planned) {
        Exchange exchange = review.design().exchange();
        Look look = Look.WORDS.as("0.00####");
        if (exchange.currency().equals(Currency.USD)) {
            sum("In your currency, at this rate", planned + "*" + DefinedNames.EXCHANGE_RATE, Look.NUMBER);
            rate(DefinedNames.EXCHANGE_RATE, 1, look);
            grid.name(DefinedNames.GRAND_TOTAL, row, SUM);
            return;
        }
        grid.name(DefinedNames.GRAND_TOTAL, row, SUM);
        grid.text(++row, 0, LAST_LABEL, exchange.currency() + " for 1 USD, on dollar prices", Look.WORDS);
        grid.input(row, RATE, exchange.factorFrom(Currency.USD).orElse(null), look);
        grid.name(DefinedNames.EXCHANGE_RATE, row, RATE);
        String source = exchange.accepts(Currency.USD) ? exchange.source() : "no rate is stated";
        grid.text(row, SUM, LAST, source, Look.WORDS.sized(9));
    }

    private void against(String label, @Nullable Double budget, String spent) {
        grid.text(++row, 0, RATE, label, Look.WORDS);
        grid.span(row, SUM, LAST, money.input());
        grid.input(row, SUM, budget, money);
        String cell = Grid.fixed(row, SUM);
        String over = "AND(ISNUMBER(" + cell + ")," + spent + ">" + cell + ")";
        grid.span(++row, 0, RATE, Look.WORDS).setCellFormula("IF(" + over + ",\"Over by\",\"Left\")");
        grid.span(row, SUM, LAST, money)
                .setCellFormula(
                        "IF(ISNUMBER(%1$s),IF(AND(%3$s>0,%2$s<=%1$s),\"unknown\",ABS(%1$s-%2$s)),\"no budget given\")"
                                .formatted(cell, spent, DefinedNames.UNPRICED));
        grid.alarm(row, row, 0, LAST, over);
    }

    /** Gives the sum's cell. */
    private String sum(String label, String formula, Look look) {
        grid.text(++row, 0, LAST_LABEL, label, Look.WORDS);
        grid.cell(row, RATE, Look.WORDS);
        grid.span(row, SUM, LAST, look).setCellFormula(formula);
        return Grid.fixed(row, SUM);
    }

    private String total(String label, String formula, Look look) {
        grid.span(++row, 0, RATE, Look.WORDS.total()).setCellFormula(DefinedNames.markedIfIncomplete(label));
        grid.span(row, SUM, LAST, look.total()).setCellFormula(formula);
        grid.alarm(row, row, 0, LAST, DefinedNames.UNPRICED + ">0");
        return Grid.fixed(row, SUM);
    }

    private void rate(String name, double value, Look look) {
        grid.input(row, RATE, value, look);
        grid.name(name, row, RATE);
    }
}
