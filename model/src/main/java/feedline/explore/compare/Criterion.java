package feedline.explore.compare;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.design.LinkKind;
import feedline.drawing.diagram.Diagram;
import feedline.kind.role.Service;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.summary.Headline;
import feedline.summary.Stat;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A figure by which scenarios are compared. Two stats are alike only if their ids are the same. */
public enum Criterion {
    COST("Total cost", "less", "more"),
    TIME("Time", "sooner", "later"),
    GPUS_BUSY("GPUs busy", "lower", "higher"),
    READ_LATENCY("Read latency", "faster", "slower"),
    RESPONSE("Response time", "faster", "slower"),
    WAIT("Wait time, 90th percentile", "shorter", "longer");

    private static final double HALF_A_CENT = 0.005;

    private final String title;
    private final String whenLower;
    private final String whenHigher;

    Criterion(String title, String whenLower, String whenHigher) {
        this.title = title;
        this.whenLower = whenLower;
        this.whenHigher = whenHigher;
    }

    String title() {
        return title;
    }

    /** Nothing where it does not apply; a stat with no figure where it is unknown. */
    public Optional<Stat> of(Analysis analysis) {
        return switch (this) {
            case COST -> Optional.of(Headline.of(analysis).total());
            case TIME -> analysis.jobs().stream().findAny().map(job -> Headline.finishOf(analysis));
            case GPUS_BUSY -> analysis.gpusBusy().map(busy -> Stat.of(title, busy));
            case READ_LATENCY -> readLatency(analysis);
            case RESPONSE -> response(analysis);
            case WAIT -> Headline.waitOf(analysis);
        };
    }

    /** Whether {@link #TIME} is that of each run, as it is for work that recurs to the horizon. */
    public static boolean isTimeOfEachRun(Analysis analysis) {
        return Headline.finishOf(analysis).id().equals(Headline.EACH_RUN);
    }

    /** Such as "$27k less (4%)". Nothing for a gap too small to show. */
    Optional<String> gap(Figure baseline, Figure figure) {
        double gap = Math.abs(figure.value() - baseline.value());
        // A bill is exact; an estimate that reads the same is the same.
        if (this == COST ? gap < HALF_A_CENT : figure.text().equals(baseline.text())) {
            return Optional.empty();
        }
        String direction = figure.value() < baseline.value() ? whenLower : whenHigher;
        if (this == GPUS_BUSY) {
            double points = Math.round(gap * 1000) / 10.0;
            return points == 0 ? Optional.empty() : Optional.of(Format.count(points, "point") + " " + direction);
        }
        String share = this == COST && baseline.value() > 0 ? " (" + Format.percent(gap / baseline.value()) + ")" : "";
        return Optional.of(figure.dimension().format(gap) + " " + direction + share);
    }

    boolean isBetter(Figure baseline, Figure figure) {
        return (figure.value() > baseline.value()) == (this == GPUS_BUSY);
    }

    /** Of the slowest link that feeds a job. */
    private static Optional<Stat> readLatency(Analysis analysis) {
        return slowest(analysis.links().values().stream()
                .filter(link -> link.link().kind() == LinkKind.READ && link.isPaced())
                .map(link -> Stat.of(READ_LATENCY.title, link.latency())));
    }

    /** Of the slowest service, at its peak. */
    private static Optional<Stat> response(Analysis analysis) {
        return slowest(analysis.works().values().stream()
                .map(WorkResult::work)
                .filter(work -> work.plan() instanceof Service)
                // A time to the first token cannot be set against a time to the whole reply.
                .map(work -> responseUnder(((Service) work.plan()).peak())
                        .withId(work.workload().kind())));
    }

    private static Stat responseUnder(Service.Load peak) {
        Figure latency = peak.latency();
        if (latency == null || peak.overloaded()) {
            return Stat.words(RESPONSE.title, "overloaded").noting("at the peak", Diagram.Tone.BAD);
        }
        // The headline shows the 95th percentile, so this says that it is the mean.
        Stat mean = Stat.of(latency.label() + ", mean", latency);
        return peak.meetsTargets() ? mean : mean.noting("misses a target", Diagram.Tone.BAD);
    }

    /** An unknown may be the slowest, so it is taken to be. */
    private static Optional<Stat> slowest(Stream<Stat> stats) {
        return stats.max(Comparator.comparingDouble(stat ->
                stat.figure() == null ? Double.POSITIVE_INFINITY : stat.figure().value()));
    }
}
