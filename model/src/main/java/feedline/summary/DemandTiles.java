package feedline.summary;

import feedline.analysis.Analysis;
import feedline.analysis.RequestResults;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.kind.role.JobMix;
import feedline.kind.role.Service;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.workload.ServiceProperties;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The first headline figures of a design whose work never finishes: services, hosted models and shared clusters. */
final class DemandTiles {
    static final String RESPONSE = "response";

    private DemandTiles() {}

    /** For the service that misses a target, or else the one with the most GPUs. */
    static List<HeadlineTile> ofServices(Analysis analysis) {
        List<Work> services = analysis.topology().works().stream()
                .filter(work -> work.plan() instanceof Service)
                .toList();
        return services.stream()
                .max(Comparator.<Work, Boolean>comparing(work -> fails((Service) work.plan()))
                        .thenComparingDouble(Work::gpus))
                .map(work -> List.of(
                        response(work, services.size() > 1 ? work.name() + ": " : ""), load((Service) work.plan())))
                .orElse(List.of());
    }

    private static boolean starts(Service service) {
        return Subjects.fits(service) && service.layoutRefusal() == null;
    }

    private static boolean fails(Service service) {
        return !starts(service) || !service.peak().meetsTargets();
    }

    private static HeadlineTile response(Work work, String name) {
        String label = "Response at the peak";
        Service service = (Service) work.plan();
        Figure tail = service.latencyP95();
        Stat stat;
        if (!Subjects.fits(service)) {
            stat = Stat.words(label, "none").noting("the model does not fit", Tone.BAD);
        } else if (service.layoutRefusal() != null) {
            stat = Stat.words(label, "none").noting("invalid parallel layout", Tone.BAD);
        } else if (tail == null || service.peak().overloaded()) {
            stat = Stat.words(label, "overloaded").noting("the queue keeps growing", Tone.BAD);
        } else {
            stat = judged(Stat.of(label, tail), service, work.workload().values());
        }
        String basis = name + (service.tokens() == null ? "" : "first word, ") + "95th percentile";
        return new HeadlineTile(RESPONSE, stat.withId("response " + work.id()), basis, false);
    }

    /** A target that is missed is named before one that is met. */
    private static Stat judged(Stat stat, Service service, Values values) {
        Optional<Stat> tail = against(stat, values, ServiceProperties.P95_TARGET, stat.figure(), "");
        Optional<Stat> mean = against(
                stat, values, ServiceProperties.LATENCY_TARGET, service.peak().latency(), "the mean is ");
        if (service.peak().meetsTargets()) {
            return tail.or(() -> mean).orElse(stat.noting("no target", Tone.NEUTRAL));
        }
        return tail.filter(judged -> judged.tone() == Tone.BAD)
                .or(() -> mean.filter(judged -> judged.tone() == Tone.BAD))
                .orElse(stat.noting("too slow between tokens", Tone.BAD));
    }

    private static Optional<Stat> against(
            Stat stat, Values values, Property<Quantity> target, @Nullable Figure time, String subject) {
        return values.find(target)
                .map(limit -> time != null && time.value() <= limit.value()
                        ? stat.noting(subject + "within the " + limit + " target", Tone.GOOD)
                        : stat.noting(subject + "over the " + limit + " target", Tone.BAD));
    }

    private static HeadlineTile load(Service service) {
        String label = "Peak load";
        Service.Load peak = service.peak();
        Service.Load oneDown = service.oneDown();
        if (!starts(service) || service.replicas() == 0) {
            return HeadlineTile.of("load", Stat.of(label, null).noting("no replica runs", Tone.BAD));
        }

        if (oneDown == null) {
            Stat alone = Stat.of(label, peak.used())
                    .noting("on the only replica", peak.meetsTargets() ? Tone.WARNING : Tone.BAD);
            return new HeadlineTile(
                    "load",
                    alone.withId("peakLoad"),
                    "no spare replica" + (peak.overflow() > 0 ? "; " + overflowOf(peak) : ""),
                    false);
        }
        Tone tone = !peak.meetsTargets() ? Tone.BAD : oneDown.meetsTargets() ? Tone.GOOD : Tone.WARNING;
        return new HeadlineTile(
                "load",
                Stat.of(label, oneDown.used())
                        .noting(
                                "with one replica down" + (oneDown.overflow() > 0 ? "; " + overflowOf(oneDown) : ""),
                                tone)
                        .withId("peakLoadOneDown"),
                (peak.overflow() > 0 ? overflowOf(peak) : peak.used().text())
                        + (service.replicas() == 2 ? " with both" : " with all " + Format.number(service.replicas()))
                        + " running",
                false);
    }

    /** Overflow caps the load, so this share is what a lost replica changes. */
    private static String overflowOf(Service.Load load) {
        return Format.percent(load.overflow()) + " overflows";
    }

    /** For the mix that falls short, or else the one with the most GPUs. */
    static List<HeadlineTile> ofJobMixes(Analysis analysis) {
        return analysis.topology().works().stream()
                .map(Work::plan)
                .filter(JobMix.class::isInstance)
                .map(JobMix.class::cast)
                .max(Comparator.<JobMix, Boolean>comparing(
                                mix -> mix.shortfall().isPresent())
                        .thenComparingInt(JobMix::gpus))
                .map(mix -> List.of(waits(mix)))
                .orElse(List.of());
    }

    static HeadlineTile waits(JobMix mix) {
        String label = "Wait time, 90th percentile";
        JobMix.Waits waits = mix.waits();
        if (waits == null) {
            return HeadlineTile.of("wait", Stat.words(label, "unbounded").noting("some jobs do not fit", Tone.BAD));
        }
        Stat stat = Stat.of(label, waits.p90()).withId("waitP90");
        Figure target = mix.target();
        if (mix.overloaded()) {
            stat = stat.noting("the queue keeps growing", Tone.BAD);
        } else if (target != null) {
            stat = mix.missesTarget()
                    ? stat.noting("over the " + target.text() + " target", Tone.BAD)
                    : stat.noting("within the " + target.text() + " target", Tone.GOOD);
        }
        return new HeadlineTile(
                "wait",
                stat,
                "median " + waits.p50().text() + ", mean " + waits.mean().text(),
                false);
    }

    /** For users whose requests no pool answers. */
    static List<HeadlineTile> ofRequests(Analysis analysis) {
        List<Resource> users = analysis.topology().resourcesOf(Family.USERS);
        if (users.isEmpty()) {
            return List.of();
        }
        RequestResults.Volume asked = new RequestResults(analysis).askedBy(users);
        Figure thousands = Figure.solved(
                "Thousands of requests", asked.total().value() / 1000, Dimension.NUMBER, "of all users", asked.total());
        Figure each = analysis.bill().isComplete()
                ? Figure.quotient("Cost per 1,000 requests", analysis.currency(), analysis.total(), thousands)
                : null;
        return List.of(
                new HeadlineTile(
                        "requests",
                        Stat.of("Requests at the peak", asked.peak()).withId("peakRequests"),
                        asked.total().text() + " in total",
                        true),
                new HeadlineTile(
                        "each",
                        Stat.of("Cost per 1,000 requests", each).withId("costPerThousand"),
                        "of the whole design",
                        false));
    }
}
