package feedline.export.xlsx;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import java.math.RoundingMode;

/** The workbook's defined names. People's own formulas use them, so they never change. */
final class DefinedNames {
    /** After discount, before contingency and exchange. */
    static final String TOTAL = "Total";

    static final String DISCOUNT = "Discount";
    static final String CONTINGENCY = "Contingency";
    static final String EXCHANGE_RATE = "ExchangeRate";
    /** After contingency; for a design in US dollars, also times the exchange rate. */
    static final String GRAND_TOTAL = "GrandTotal";
    /** How many lines have no price. */
    static final String UNPRICED = "Unpriced";

    private DefinedNames() {}

    /** "Discount", or one such as "Discount_Spot" or "Discount_key_vault". */
    static String of(CostLine.Discount discount) {
        return discount.scope().equals(CostLine.Discount.GENERAL)
                ? DISCOUNT
                : DISCOUNT + "_" + discount.scope().replaceAll("\\W", "_");
    }

    /** A formula that holds once a cell has been changed so that the total is no longer the exported one. */
    static String isEdited(Bill exported) {
        return "ABS(" + TOTAL + "-"
                + exported.total().setScale(4, RoundingMode.HALF_UP).toPlainString() + ")>=0.005";
    }

    /** A formula for a label that says so while the total lacks a price. */
    static String markedIfIncomplete(String label) {
        return "\"" + label + "\"&IF(" + UNPRICED + ">0,\" (incomplete)\",\"\")";
    }
}
