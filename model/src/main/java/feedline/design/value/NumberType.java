package feedline.design.value;

import feedline.quantity.BadValue;
import feedline.quantity.Dimension;
import feedline.quantity.Format;
import feedline.quantity.Numbers;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A number without a unit, between two bounds. */
public record NumberType(Dimension dimension, double least, double most, boolean whole) implements NumericType<Double> {
    public static final NumberType SHARE = new NumberType(Dimension.SHARE, 0, 1, false);

    public static final NumberType PER_SECOND = new NumberType(Dimension.PER_SECOND, 1e-6, 1e12, false);

    public static NumberType whole(double least, double most) {
        return new NumberType(Dimension.NUMBER, least, most, true);
    }

    public static NumberType between(double least, double most) {
        return new NumberType(Dimension.NUMBER, least, most, false);
    }

    @Override
    public Double read(Object stored) {
        String text = FileValue.text(stored);
        double value = FileValue.number(stored, whole ? Numbers::parseGrouped : Numbers::parse)
                .doubleValue();
        if (!allows(value)) {
            throw new BadValue(text.strip() + " is not " + describe());
        }
        return value;
    }

    /** A field shows a share in percent, so a bare 12 typed there means 12%. */
    @Override
    public Double parse(String text, @Nullable Double current) {
        boolean barePercent = dimension == Dimension.SHARE
                && !text.contains("%")
                && Numbers.parse(text).doubleValue() >= 1;
        return read(barePercent ? text.strip() + "%" : text);
    }

    @Override
    public Object write(Double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros();
    }

    @Override
    public String show(Double value) {
        BigDecimal exact = BigDecimal.valueOf(value);
        if (dimension == Dimension.SHARE) {
            return Numbers.plain(exact.movePointRight(2)) + "%";
        }
        if (value >= 1e9 && value % 1e6 == 0) {
            return Numbers.plain(exact.movePointLeft(9)) + "B";
        }
        return value >= 1e6 && value % 1e3 == 0 ? Numbers.plain(exact.movePointLeft(6)) + "M" : Numbers.plain(exact);
    }

    @Override
    public Optional<Double> scaled(Double value, double factor) {
        double result = Math.min(most, whole ? Math.ceil(value * factor) : value * factor);
        return Optional.of(result).filter(this::allows);
    }

    @Override
    public Schema schema() {
        return Schema.number(least, most, whole);
    }

    @Override
    public String describe() {
        if (dimension == Dimension.SHARE) {
            return "a share from " + Format.number(least) + " to " + Format.number(most) + ", such as 0.12 or 12%";
        }
        return (whole ? "a whole number" : "a number") + " from " + Format.number(least) + " to " + Format.number(most);
    }

    @Override
    public double number(Double value) {
        return value;
    }

    @Override
    public Double nearest(Double like, double number) {
        return Math.max(least, Math.min(most, whole ? Math.rint(number) : number)) + 0.0;
    }

    private boolean allows(double value) {
        return value >= least && value <= most && (!whole || value == Math.rint(value));
    }
}
