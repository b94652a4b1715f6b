package feedline.pricing;

import feedline.catalog.Price;
import feedline.quantity.BadValue;
import feedline.quantity.Spelling;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a price is quoted for: a block, such as 100, of a measure, such as {@code gb/month}. */
record BillingUnit(BigDecimal block, String measure) {
    private static final Pattern FORM =
            Pattern.compile("(?:per)?(?:([1-9]\\d{0,9})(k|m(?!o))?)?(gb|gib)?/?(hour|day|month|term)?s?");

    /** Reads {@code 1 Hour}, {@code 100 GB/Month}, {@code 1 /Month} or {@code 10K}. */
    static BillingUnit parse(String text) {
        Matcher form = FORM.matcher(Spelling.loose(text));
        if (text.isBlank() || !form.matches()) {
            throw new BadValue("the unit \"" + text + "\" is unknown");
        }
        BigDecimal block = new BigDecimal(Objects.requireNonNullElse(form.group(1), "1"));
        String size = Objects.requireNonNullElse(form.group(3), "");
        String period = Objects.requireNonNullElse(form.group(4), "");
        if (form.group(2) == null) {
            return new BillingUnit(block, size + "/" + period);
        }
        // Operations cost the same whether or not the label says that they are counted by the month.
        boolean counted = size.isEmpty() && period.equals("month");
        return new BillingUnit(
                block.scaleByPowerOfTen(form.group(2).equals("k") ? 3 : 6), size + "/" + (counted ? "" : period));
    }

    /** Restates a band that was quoted in one unit in another of the same measure. */
    static Price.Band convert(Price.Band band, String quoted, String wanted) {
        BillingUnit from = parse(quoted);
        BillingUnit to = parse(wanted);
        if (!from.measure.equals(to.measure)) {
            throw new BadValue("the unit is \"" + quoted + "\", but this item is priced by \"" + wanted + "\"");
        }
        return new Price.Band(
                band.from().multiply(from.block).divide(to.block, MathContext.DECIMAL64),
                band.amount().multiply(to.block).divide(from.block, MathContext.DECIMAL64));
    }
}
