package feedline.export.proposal;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Pen;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.OptionKind;
import feedline.export.page.Brand;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.report.Review;
import feedline.quantity.Format;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.StringUtils;

/** A line for each purchase option: its total cost against the volume of work. */
record BreakEvenChart(Review review) {
    private static final double LABEL_WIDTH = 84;

    static Colour colourOf(OptionKind way, Brand brand) {
        return switch (way) {
            case ON_DEMAND -> Ink.LINE;
            case COMMITTED -> brand.ink();
            case PER_TOKEN -> Ink.OVERFLOW;
            case OWNED -> brand.dark();
            case PARTLY_OWNED -> Ink.MUTED;
            case QUOTED -> Brand.TEAL;
            case AS_DRAWN -> Ink.GOOD;
        };
    }

    void draw(SlideBuilder page, Rect box) {
        BreakEvens evens = review.breakEvens();
        List<BreakEvens.Point> points = evens.points();
        double widest = points.get(points.size() - 1).volume();
        double dearest = points.stream()
                .flatMap(point -> point.costs().values().stream())
                .max(Double::compare)
                .orElseThrow();
        double most = 2
                * BigDecimal.valueOf(dearest / 2)
                        .round(new MathContext(2, RoundingMode.UP))
                        .doubleValue();
        Rect plot = new Rect(box.x() + 50, box.y() + 18, box.width() - 50 - LABEL_WIDTH, box.height() - 54);
        DoubleUnaryOperator x = volume -> plot.x() + plot.width() * volume / widest;
        DoubleUnaryOperator y = cost -> plot.bottom() - plot.height() * cost / most;
        for (double share : new double[] {0, 0.5, 1}) {
            page.rule(plot.x(), y.applyAsDouble(share * most), plot.width(), share == 0 ? Ink.LINE : Ink.TRACK);
            page.label(
                    share == 0 ? "0" : review.bill().currency().format(share * most),
                    plot.x() - 4,
                    y.applyAsDouble(share * most) - 7,
                    SlideBuilder.SMALL.right(),
                    box);
            page.label(
                    Format.number(BigDecimal.valueOf(share * widest)
                            .round(new MathContext(3))
                            .doubleValue()),
                    x.applyAsDouble(share * widest),
                    plot.bottom() + 5,
                    SlideBuilder.SMALL.centred(),
                    box);
        }
        page.label(
                StringUtils.capitalize(evens.unit()),
                plot.centre().x(),
                plot.bottom() + 21,
                SlideBuilder.SMALL.centred(),
                box);
        double drawn = x.applyAsDouble(evens.drawn());
        page.line(new Pen(Ink.MUTED, 1, true), List.of(new Point(drawn, plot.y()), new Point(drawn, plot.bottom())));
        page.label(
                "Planned volume",
                drawn,
                box.y(),
                Lettering.bold(Lettering.LEAST_SIZE, Ink.TEXT).centred(),
                box);
        Map<OptionKind, List<Point>> lines = new EnumMap<>(OptionKind.class);
        points.forEach(point -> point.costs()
                .forEach((way, cost) -> lines.computeIfAbsent(way, key -> new ArrayList<>())
                        .add(new Point(x.applyAsDouble(point.volume()), y.applyAsDouble(cost)))));
        ToDoubleFunction<List<Point>> end = line -> line.get(line.size() - 1).y();
        double free = box.y();
        int left = lines.size();
        for (Map.Entry<OptionKind, List<Point>> line : lines.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingDouble(end)))
                .toList()) {
            Colour colour = colourOf(line.getKey(), page.brand());
            page.line(Pen.solid(colour, 2), line.getValue());
            double top =
                    Math.max(free, Math.min(plot.bottom() + 4 - 14 * left--, end.applyAsDouble(line.getValue()) - 7));
            free = page.text(
                    shortName(line.getKey()),
                    new Rect(plot.right() + 6, top, LABEL_WIDTH - 6, 14),
                    Lettering.bold(Lettering.LEAST_SIZE, colour));
        }
        evens.nearest()
                .ifPresent(change -> page.box(
                        Rect.centredOn(
                                new Point(x.applyAsDouble(change.volume()), y.applyAsDouble(change.cost())), 11, 11),
                        5.5,
                        Ink.PAPER,
                        Pen.solid(Ink.TEXT, 2)));
    }

    private String shortName(OptionKind way) {
        return switch (way) {
            case COMMITTED -> "Committed";
            case PER_TOKEN -> "Per token";
            case OWNED -> "Own servers";
            case PARTLY_OWNED -> "Own some";
            case QUOTED -> "Quoted";
            case AS_DRAWN -> review.leadingFix().isPresent() ? "As changed" : "Current";
            case ON_DEMAND -> way.label();
        };
    }
}
