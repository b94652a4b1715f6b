package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.JobResult;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.analysis.flow.Ceiling;
import feedline.analysis.flow.Share;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.analysis.training.DataSupply;
import feedline.analysis.training.GpuTime;
import feedline.change.Edits;
import feedline.change.FileCache;
import feedline.change.JobSizes;
import feedline.change.LustreInFront;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.change.Resizing;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A job gets less data than it can use. */
public final class GpuStarved implements Rule {
    /** Random access and imports that run meanwhile take more of a store than the bytes alone suggest. */
    private static final double AMPLE = 1.4;

    private record Starved(WorkResult result, JobResult job, Share held, Ceiling limit) {
        Work work() {
            return result.work();
        }

        Store store() {
            return held.flow().store();
        }
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Map<String, List<Starved>> byLimit = new TreeMap<>();
        for (WorkResult result : analysis.jobs()) {
            JobResult job = Objects.requireNonNull(result.job());
            job.feed()
                    .held()
                    .filter(held -> Subjects.isStarved(result) && !Subjects.waitsForLoaders(result))
                    .ifPresent(held -> {
                        Ceiling limit = Objects.requireNonNull(held.binding());
                        byLimit.computeIfAbsent(limit.component(), id -> new ArrayList<>())
                                .add(new Starved(result, job, held, limit));
                    });
        }
        return byLimit.values().stream()
                .map(starved -> concern(analysis, starved))
                .toList();
    }

    private static Concern concern(Analysis analysis, List<Starved> all) {
        Starved worst = Collections.min(
                all, Comparator.comparingDouble(starved -> starved.job().fed().value()));
        List<Work> works = all.stream().map(Starved::work).toList();
        List<Share> shares = all.stream()
                .flatMap(starved -> starved.job().feed().shares().stream())
                .toList();
        List<Optional<Figure>> waits = all.stream()
                .map(starved -> analysis.costOfWaiting(starved.result(), GpuTime::data))
                .toList();
        double waste = waits.stream()
                .flatMap(Optional::stream)
                .mapToDouble(Figure::value)
                .sum();
        String title = (worst.work().pool().gpus() > 0 ? "GPUs" : "VMs") + " wait for data "
                + Format.percent(worst.job().time().shares().data()) + " of the time";
        String detail = supplyInWords(analysis, worst)
                + (works.size() > 1 ? " " + Phrases.workNames(works) + " share this limit." : "")
                + (waits.stream().allMatch(Optional::isPresent)
                        ? " The wait costs about " + analysis.currency().format(waste) + "."
                        : " The cost of the wait is unknown, because the pool has no price.")
                + Phrases.asObserved(worst.result());
        List<String> components = Stream.of(
                        List.of(worst.limit().component()),
                        shares.stream().map(share -> share.flow().store().id()).toList(),
                        Phrases.poolIds(works))
                .flatMap(List::stream)
                .toList();
        return Concern.of(title, detail, components)
                .on(shares.stream().map(share -> share.flow().link()).toList())
                .wasting(waste)
                .causedBy(worst.limit().component(), worst.limit().cause())
                .aiming(Concern.Aim.EFFICIENCY)
                .trying(evaluator -> direct(evaluator, analysis, worst, works))
                .trying(evaluator -> combined(evaluator, analysis, worst, works))
                .offering(() -> Edits.all(
                        fewerVms(analysis, all).get(0).label()
                                + (works.size() > 1 ? ", and fewer for the other jobs" : ""),
                        fewerVms(analysis, all)));
    }

    private static String supplyInWords(Analysis analysis, Starved starved) {
        DataSupply feed = starved.job().feed();
        String limited = analysis.nameOf(starved.limit().component());
        String verb = starved.held().flow().link().kind() == LinkKind.READ ? " delivers " : " accepts ";
        String supply = switch (starved.limit().constraint()) {
            case VM_NETWORK -> "The network of " + limited + " carries " + Format.rate(feed.rate());
            case OPENS, RANDOM_READS -> limited + verb + Format.rate(feed.rate()) + " at this request size";
            case CREATES -> limited + verb + Format.rate(feed.rate()) + " at this file size";
            case READ_QUOTA -> "The project's read quota for buckets allows " + Format.rate(feed.rate());
            case COOL_ACCESS -> "With cool access, " + limited + verb + Format.rate(feed.rate());
            default ->
                (feed.shares().size() > 1 ? "With the other stores, " : "") + limited + verb + Format.rate(feed.rate());
        };
        return supply + "; " + starved.work().pool().name() + " needs "
                + feed.demand().text() + ".";
    }

    private static List<Edit> direct(Evaluator evaluator, Analysis analysis, Starved starved, List<Work> works) {
        if (starved.limit().cause() == Cause.REQUESTS) {
            return SmallFiles.direct(evaluator, analysis, starved.held(), works);
        }
        List<Edit> edits = new ArrayList<>(FileCache.remedies(analysis, starved.store(), works));
        edits.addAll(
                starved.limit().cause() == Cause.VM_NETWORK
                        ? fasterNetwork(analysis, starved.work().pool())
                        : Resizing.toFeed(analysis, starved.store().id(), 1));
        return edits;
    }

    // A slower GPU would stop waiting too, but only because it needs less data.
    private static List<Edit> fasterNetwork(Analysis analysis, Pool pool) {
        return new PoolSizer(analysis, pool)
                .replacements(size -> size.ethernetRate() * PoolSizes.countFor(pool, size)
                        > pool.size().ethernetRate() * pool.vms());
    }

    private static List<Edit> combined(Evaluator evaluator, Analysis analysis, Starved starved, List<Work> works) {
        Store store = starved.store();
        List<Edit> edits = new ArrayList<>(Resizing.toFeed(analysis, store.id(), AMPLE));
        for (Edit first : SmallFiles.remedies(evaluator, analysis, store, works)) {
            edits.add(Resizing.thenFeeding(
                    evaluator,
                    analysis.design(),
                    first.named(first.label() + " and resize"
                            + (store.is(Store.Trait.MEASURED) ? ", scaling the measured reads" : "")),
                    store.id()));
        }
        if (store.is(Store.Trait.DURABLE)) {
            edits.add(LustreInFront.withLustre(evaluator, analysis, store, works));
        }
        return edits;
    }

    /** Where no storage keeps up, a smaller pool finishes as soon for less. */
    private static List<Edit> fewerVms(Analysis analysis, List<Starved> all) {
        return all.stream()
                .map(starved -> JobSizes.scaled(
                        analysis, starved.work(), starved.job().feed().fed()))
                .toList();
    }
}
