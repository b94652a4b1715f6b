package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.JobResult;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.analysis.training.Stall;
import feedline.change.Addition;
import feedline.change.CheckpointEdits;
import feedline.change.Edits;
import feedline.change.Resizing;
import feedline.cloud.CloudService;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.kind.role.Need;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.workload.Checkpointing;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Training spends much of its time waiting for checkpoints to be written. */
public final class CheckpointStall implements Rule {
    private static final double MOST_SHARE = 0.05;

    /** Fixes aim a little under the limit, as a store's size and an interval come in steps. */
    private static final double AIM = 0.04;

    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachPool(analysis, work -> stalls(analysis, work), CheckpointStall::concern);
    }

    static boolean stalls(Analysis analysis, Work work) {
        return stallOf(analysis, work).isPresent() && share(analysis, work) > MOST_SHARE;
    }

    static Optional<Stall> stallOf(Analysis analysis, Work work) {
        return Optional.ofNullable(analysis.work(work.id()).job()).map(JobResult::stall);
    }

    private static double share(Analysis analysis, Work work) {
        return analysis.work(work.id()).schedule().time().shares().checkpoint();
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Work worst = Collections.max(works, Comparator.comparingDouble(work -> share(analysis, work)));
        Stall stall = stallOf(analysis, worst).orElseThrow();
        Store store = stall.write().flow().store();
        Figure size = worst.savedCheckpoints().orElseThrow().size();
        Edit async = Edits.settingOn("Checkpoint asynchronously", works, Checkpointing.MODE, "async");
        Edit sharded = Edits.settingOn("Shard checkpoints across all VMs", works, Checkpointing.WRITERS, "sharded");

        return Concern.of(
                        "Checkpoints stall " + Phrases.workNames(works) + " " + Format.percent(share(analysis, worst))
                                + " of the time",
                        "Writing " + size.text() + " to " + store.name() + " at "
                                + Format.rate(stall.write().rate()) + " stalls the GPUs for "
                                + stall.seconds().text() + " every "
                                + Format.duration(stall.interval().value()) + ".",
                        List.of(worst.pool().id()))
                .on(works.stream().flatMap(work -> work.checkpoints().stream()).toList())
                .wasting(Subjects.waste(analysis, works, GpuTime::checkpoint))
                .aiming(Concern.Aim.EFFICIENCY)
                .trying(() -> Stream.of(
                                List.of(async, sharded),
                                lessOften(analysis, works),
                                faster(
                                        analysis,
                                        store,
                                        size.value() / (AIM * stall.interval().value())),
                                viaLocalDisks(analysis, store, works))
                        .flatMap(List::stream)
                        .toList())
                .offering(
                        () -> Edits.all("Checkpoint asynchronously, sharded across all VMs", List.of(async, sharded)));
    }

    private static List<Edit> lessOften(Analysis analysis, List<Work> works) {
        List<Edit> edits = works.stream()
                .flatMap(work -> {
                    double least =
                            stallOf(analysis, work).orElseThrow().seconds().value() / AIM;
                    return CheckpointEdits.intervalsFor(work).stream()
                            .filter(interval -> interval.value() >= least)
                            .limit(1)
                            .map(interval -> CheckpointEdits.every(work, interval));
                })
                .toList();
        return edits.size() > 1 ? List.of(Edits.all("Checkpoint less often", edits)) : edits;
    }

    private static List<Edit> faster(Analysis analysis, Store store, double writeRate) {
        Need need = Resizing.needOf(analysis, store.id());
        return writeRate <= store.valueOr(Store.Limit.WRITE, Double.MAX_VALUE)
                ? List.of()
                : Resizing.toMeet(
                        analysis, store.id(), need.withRates(need.readRate(), Math.max(need.writeRate(), writeRate)));
    }

    /** Only where the disks' rate is published, and the copy to the store ends before the next checkpoint. */
    private static List<Edit> viaLocalDisks(Analysis analysis, Store store, List<Work> works) {
        Pool pool = works.get(0).pool();
        boolean disksTaken = analysis.topology().roles(Store.class).stream()
                .anyMatch(other -> pool.id().equals(other.host()));
        boolean keepsUp = works.stream().allMatch(work -> {
            Stall stall = stallOf(analysis, work).orElseThrow();
            return work.savedCheckpoints().orElseThrow().size().value()
                            / stall.write().rate()
                    < stall.interval().value();
        });
        String kind = analysis.kinds().provider(pool.cloud()).services().get(CloudService.LOCAL_DISKS);
        if (kind == null
                || disksTaken
                || !keepsUp
                || pool.size().localWriteRate().isEmpty()) {
            return List.of();
        }
        Addition disks = Addition.of(analysis, kind, "Local checkpoints", Values.NONE, pool.id());
        Stream<Edit> rerouted = works.stream()
                .flatMap(work -> work.checkpoints().stream())
                .filter(link -> link.to().equals(store.id()))
                .distinct()
                .map(link -> Edits.rerouting(link, store.id(), disks.id()));
        return List.of(disks.edit(
                "Write to local NVMe first",
                Stream.concat(rerouted, Stream.of(Edits.exporting("Export", disks.id(), store.id())))
                        .toList()));
    }
}
