package feedline.export.proposal;

import feedline.design.Settings;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Ink;
import feedline.export.page.Brand;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.proposal.words.Amounts;
import feedline.export.proposal.words.UnknownWords;
import feedline.export.report.Review;
import feedline.outlook.Driver;
import feedline.outlook.Histogram;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.outlook.SampleResult;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.summary.OutlookWords;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Where the result that is most in doubt could land, and the unknowns that move it most. */
record OutlookPage(Review review, Driver.Result result) implements ProposalPage {
    private static final int MOST_DRIVERS = 3;

    static Optional<OutlookPage> of(Review review) {
        Outlook outlook = review.outlook();
        boolean timeIsTighter =
                review.design().settings().find(Settings.DEADLINE).isPresent()
                        && outlook.chanceOnTime().orElse(1.0)
                                < outlook.chanceInBudget().orElse(1.0);
        return Stream.of(
                        timeIsTighter ? Driver.Result.FINISH : Driver.Result.TOTAL,
                        Driver.Result.TOTAL,
                        Driver.Result.PEAK_LOAD,
                        Driver.Result.THROUGHPUT,
                        Driver.Result.FINISH)
                .filter(result -> outlook.percentiles(result)
                        .filter(Percentiles::hasSpread)
                        .isPresent())
                .findFirst()
                .map(result -> new OutlookPage(review, result));
    }

    private OutlookWords words() {
        return new OutlookWords(review.outlook());
    }

    private Percentiles range() {
        return review.outlook().percentiles(result).orElseThrow();
    }

    private String valueOf(double value) {
        return words().value(result, value);
    }

    private String likely() {
        return result == Driver.Result.TOTAL
                ? String.join(" to ", new Amounts(review).ends(range()))
                : result == Driver.Result.FINISH
                        ? Format.hoursBetween(range().p10(), range().p90())
                        : valueOf(range().p10()) + " to " + valueOf(range().p90());
    }

    @Override
    public String title() {
        Outlook outlook = review.outlook();
        List<String> chances = Stream.of(Driver.Result.FINISH, Driver.Result.TOTAL, Driver.Result.PEAK_LOAD)
                .flatMap(each -> words()
                        .chanceOf(each)
                        .filter(chance -> each != Driver.Result.PEAK_LOAD || each == result || !chance.enough())
                        .stream())
                .map(chance -> chance.goal() + " is " + chance.text())
                .toList();
        return (chances.isEmpty()
                        ? "The " + OutlookWords.noun(result) + " is likely to be " + likely()
                        : "The chance of " + String.join(", and of ", chances))
                + outlook.drivers().stream()
                        .findFirst()
                        .map(driver -> ";\nthe largest unknown is " + new UnknownWords(review).nameOf(driver.unknown()))
                        .orElse("");
    }

    @Override
    public String foot() {
        return "From " + Format.count(review.outlook().samples().size(), "simulation")
                + " over the assumed ranges. “Likely” covers 80% of them. Prices are not varied.";
    }

    @Override
    public void draw(SlideBuilder page) {
        Rect room = review.outlook().measureFirst().isPresent() ? page.aboveBand() : page.body();
        List<Driver> drivers =
                words().driversOf(result).stream().limit(MOST_DRIVERS).toList();
        List<Rect> halves = SlideBuilder.columns(room, drivers.isEmpty() ? 1 : 2, 32);
        histogram(
                page,
                page.heading(
                        "Where the " + OutlookWords.noun(result) + " could land",
                        "share of simulations",
                        halves.get(0)));
        if (!drivers.isEmpty()) {
            drivers(
                    page,
                    drivers,
                    page.heading(
                            "The unknowns that matter most",
                            "effect on the " + OutlookWords.noun(result),
                            halves.get(1)));
        }
        review.outlook()
                .measureFirst()
                .ifPresent(first -> page.middle(
                        new UnknownWords(review).advice(first),
                        page.band("What to measure first", false),
                        SlideBuilder.PLAIN));
    }

    private String limitLabel(double limit) {
        return switch (result) {
            case TOTAL -> new Amounts(review).budgetLabel();
            case FINISH ->
                review.design()
                        .settings()
                        .find(Settings.DEADLINE)
                        .map(deadline -> "Deadline " + deadline)
                        .orElse("Limit " + valueOf(limit));
            case PEAK_LOAD, THROUGHPUT -> "Limit " + valueOf(limit);
        };
    }

    private void histogram(SlideBuilder page, Rect box) {
        // A scale of time keeps to one unit.
        Unit time = range().p50() > 72 ? Unit.DAY : range().p50() > 2 ? Unit.HOUR : Unit.MINUTE;
        double unit = result == Driver.Result.FINISH ? time.size() / Unit.HOUR.size() : 1;
        double[] values = Arrays.stream(review.outlook().values(result))
                .map(value -> value / unit)
                .toArray();
        double limit = review.outlook().limitOn(result);
        Histogram histogram = Histogram.of(values, limit / unit);
        List<Histogram.Bar> bars = histogram.bars();
        double highest = bars.stream()
                .mapToDouble(bar -> bar.within() + bar.over())
                .max()
                .orElseThrow();
        Rect plot = new Rect(box.x() + 34, box.y() + 24, box.width() - 40, box.height() - 88);
        DoubleUnaryOperator x = value -> plot.x() + plot.width() * histogram.across(value / unit);
        page.rule(plot.x(), plot.y(), plot.width(), Ink.TRACK);
        page.label(Format.percent(highest), plot.x() - 4, plot.y() - 7, SlideBuilder.SMALL.right(), box);
        double width = plot.width() / bars.size() - 2;
        int every = bars.size() > 25 ? 10 : bars.size() > 10 ? 5 : 2;
        for (Histogram.Bar bar : bars) {
            double middle = x.applyAsDouble(bar.middle() * unit);
            double within = plot.height() * bar.within() / highest;
            double over = plot.height() * bar.over() / highest;
            page.box(
                    new Rect(middle - width / 2, plot.bottom() - within, width, within),
                    0,
                    page.brand().light(),
                    null);
            page.box(new Rect(middle - width / 2, plot.bottom() - within - over, width, over), 0, Brand.CAUTION, null);
            if (Math.round(bar.middle() / histogram.step()) % every == 0) {
                page.label(
                        result == Driver.Result.FINISH
                                ? Format.number(bar.middle()) + " " + time.symbol(bar.middle() == 1)
                                : valueOf(bar.middle()),
                        middle,
                        plot.bottom() + 4,
                        SlideBuilder.SMALL.centred(),
                        box);
            }
        }
        page.rule(plot.x(), plot.bottom(), plot.width(), Ink.LINE);
        if (histogram.across(limit / unit) >= 0 && histogram.across(limit / unit) <= 1) {
            page.box(
                    new Rect(x.applyAsDouble(limit) - 0.75, plot.y() - 6, 1.5, plot.height() + 6),
                    0,
                    page.brand().dark(),
                    null);
            double within = review.outlook().chance(sample -> result.of(sample) <= limit);
            page.label(
                    limitLabel(limit) + ": " + review.outlook().chanceInWords(within) + " chance of meeting it",
                    x.applyAsDouble(limit),
                    box.y(),
                    Lettering.bold(12, page.brand().dark()).centred(),
                    box);
        }
        double left = x.applyAsDouble(range().p10());
        double right = x.applyAsDouble(range().p90());
        page.box(
                new Rect(left, plot.bottom() + 28, right - left, 8),
                4,
                page.brand().light(),
                null);
        page.dot(
                new Point(x.applyAsDouble(range().p50()), plot.bottom() + 32),
                14,
                page.brand().accent());
        page.label(
                "Likely " + likely(),
                (left + right) / 2,
                plot.bottom() + 43,
                SlideBuilder.QUIET.in(Ink.TEXT).centred(),
                box);
    }

    private void drivers(SlideBuilder page, List<Driver> drivers, Rect box) {
        double[] changes = drivers.stream()
                .flatMapToDouble(
                        driver -> DoubleStream.of(changeAt(driver, driver.atLow()), changeAt(driver, driver.atHigh())))
                .toArray();
        double down = Math.max(0, -Arrays.stream(changes).min().orElseThrow());
        double up = Math.max(0, Arrays.stream(changes).max().orElseThrow());
        double labels = 116;
        double scale = (box.width() - 2 * labels) / (down + up);
        double zero = box.x() + labels + down * scale;
        double step = box.height() / Math.max(2, drivers.size());
        for (int index = 0; index < drivers.size(); index++) {
            Driver driver = drivers.get(index);
            double top = box.y() + index * step + 4;
            page.middle(
                    new UnknownWords(review).headingOf(driver.unknown()),
                    new Rect(box.x(), top - 6, box.width(), 17),
                    SlideBuilder.STRONG);
            page.middle(
                    driver.unknown().label() + ": we assume "
                            + driver.unknown().median().text(),
                    new Rect(box.x(), top + 11, box.width(), 15),
                    SlideBuilder.SMALL.in(Ink.WARNING));
            boolean lowIsLeft = changeAt(driver, driver.atLow()) <= changeAt(driver, driver.atHigh());
            for (boolean low : List.of(true, false)) {
                SampleResult end = low ? driver.atLow() : driver.atHigh();
                double change = changeAt(driver, end);
                page.box(
                        new Rect(zero + Math.min(0, change) * scale, top + 32, Math.abs(change) * scale, 26),
                        2,
                        (change > 0) == (result == Driver.Result.THROUGHPUT)
                                ? page.brand().light()
                                : Brand.CAUTION,
                        null);
                boolean onLeft = low == lowIsLeft;
                double edge = zero + (onLeft ? Math.min(0, change) : Math.max(0, change)) * scale;
                Rect side = onLeft
                        ? new Rect(box.x(), top + 29, edge - 6 - box.x(), 17)
                        : new Rect(edge + 6, top + 29, box.right() - edge - 6, 17);
                page.text(
                        words().change(result, driver, end),
                        side,
                        onLeft ? SlideBuilder.STRONG.right() : SlideBuilder.STRONG);
                page.text(
                        "if " + (low ? driver.unknown().low() : driver.unknown().high()).text(),
                        new Rect(side.x(), side.bottom(), side.width(), 28),
                        onLeft ? SlideBuilder.SMALL.right() : SlideBuilder.SMALL);
            }
            page.box(new Rect(zero - 0.5, top + 27, 1, 36), 0, page.brand().dark(), null);
            if (index > 0) {
                page.rule(box.x(), top - 9, box.width(), Ink.TRACK);
            }
        }
    }

    /** An end that could not be analysed gets no bar, and its label says so. */
    private double changeAt(Driver driver, SampleResult end) {
        double change = result.of(end) - result.of(driver.estimate());
        return Double.isFinite(change) ? change : 0;
    }

    @Override
    public SpeakerNotes notes() {
        SpeakerNotes notes = new SpeakerNotes().say(words().method());
        words().summary().forEach(line -> notes.say(line.label() + ": " + line.text() + "."));
        review.outlook().drivers().stream()
                .limit(2L * MOST_DRIVERS)
                .forEach(driver ->
                        notes.say(new UnknownWords(review).headingOf(driver.unknown()) + ". " + words().ends(driver)));
        review.outlook()
                .measureFirst()
                .ifPresent(first -> notes.say(first.step()).say(first.command()));
        return notes;
    }
}
