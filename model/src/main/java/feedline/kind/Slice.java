package feedline.kind;

import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Sums;
import java.util.List;

/** A level held over a span: running VMs, stored bytes, or just 1. It spreads a cost over the months. */
public record Slice(Span span, double level) {
    public double area() {
        return span.hours() * level;
    }

    public static double areaOf(List<Slice> slices) {
        return Sums.of(slices, Slice::area);
    }

    /** An amount spread evenly over a span, however short. */
    public static Slice spread(double amount, Span span) {
        Span lasting = span.hours() > 1e-3
                ? span
                : new Span(span.from(), span.from() + Math.max(1e-3, span.from() * Rounding.TOLERANCE));
        return new Slice(lasting, amount / lasting.hours());
    }
}
