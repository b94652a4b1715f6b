package feedline.rules.throughput;

import feedline.analysis.Analysis;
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
import feedline.change.LustreInFront;
import feedline.change.Packing;
import feedline.change.PoolSizes;
import feedline.change.Resizing;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.kind.role.Family;
import feedline.kind.role.Job;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import feedline.workload.BatchKind;
import feedline.workload.TrainingKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Requests, not bytes, hold a job back, or nearly do. */
public final class SmallFiles implements Rule {
    private static final double NEARLY = 0.8;

    private record RequestLoad(Work work, Share share, Ceiling limit, double demand) {
        double load() {
            return demand / limit.rate().value();
        }
    }

    @Override
    public Optional<String> adviceAfterFailedSearch() {
        return Optional.of(
                "File opens limit this design, and the search does not repack files. Apply the fix of the finding "
                        + about().id() + " first, and then search again.");
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Map<String, List<RequestLoad>> byStore = analysis.jobs().stream()
                .filter(result -> !Packing.isPackingJob(result.work()))
                .flatMap(result -> result.schedule().supplies().stream()
                        .flatMap(feed ->
                                feed.shares().stream().flatMap(share -> pressed(result.work(), feed, share).stream())))
                .collect(Collectors.groupingBy(
                        pressed -> pressed.share().flow().store().id(), TreeMap::new, Collectors.toList()));
        return byStore.values().stream()
                .map(pressed -> concern(analysis, pressed))
                .toList();
    }

    private static Optional<RequestLoad> pressed(Work work, DataSupply feed, Share share) {
        double demand = feed.demandOn(share);
        double otherwise = share.flow().limits().stream()
                .filter(limit -> limit.cause() != Cause.REQUESTS)
                .mapToDouble(limit -> limit.rate().value())
                .reduce(demand, Math::min);
        return share.flow().limits().stream()
                .filter(limit -> limit.cause() == Cause.REQUESTS)
                .filter(limit ->
                        otherwise >= NEARLY * limit.rate().value() || (feed.fed() < 1 && limit.equals(share.binding())))
                .min(Comparator.comparingDouble(limit -> limit.rate().value()))
                .map(limit -> new RequestLoad(work, share, limit, demand));
    }

    private static Concern concern(Analysis analysis, List<RequestLoad> all) {
        RequestLoad worst = Collections.max(all, Comparator.comparingDouble(RequestLoad::load));
        Store store = worst.share().flow().store();
        List<Work> works = all.stream()
                .map(pressed -> pressed.work().id())
                .distinct()
                .map(analysis.topology()::work)
                .toList();
        Job job = worst.work().job().orElseThrow();
        boolean reading = worst.share().flow().link().kind() == LinkKind.READ;
        double request =
                reading ? job.reading().request().value() : job.output().fileBytes();
        String requests = !reading ? "file creates" : request < job.input().fileBytes() ? "random reads" : "file opens";
        String detail = worst.work().name() + " needs " + Format.number(Math.rint(worst.demand() / request)) + " "
                + requests + " a second, of "
                + Format.bytes(request) + " each; " + store.name() + " allows "
                + Format.number(Math.rint(worst.limit().rate().value() / request))
                + (worst.limit().rate().operands().get(0).origin() == Origin.ASSUMED
                                && worst.limit().sharedLimit().owner().equals(store.id())
                        ? " (an assumed limit)."
                        : ".");
        return Concern.of(
                        StringUtils.capitalize(requests)
                                + (worst.load() > 1 ? " are the bottleneck on " : " are near the limit of ")
                                + store.name(),
                        detail,
                        Stream.concat(Stream.of(store.id()), Phrases.poolIds(works).stream())
                                .toList())
                .on(all.stream().map(pressed -> pressed.share().flow().link()).toList())
                .wasting(Subjects.waste(analysis, works, GpuTime::data))
                .causedBy(worst.limit().component(), Cause.REQUESTS)
                .aiming(Concern.Aim.EFFICIENCY)
                .trying(evaluator -> direct(evaluator, analysis, worst.share(), works))
                .trying(evaluator -> store.family() == Family.OBJECT_STORE
                        ? List.of(LustreInFront.withLustre(evaluator, analysis, store, works))
                        : List.of())
                .trying(() -> fewerVms(analysis, worst));
    }

    /** Fewer and larger requests, or a store that takes more of them. */
    static List<Edit> direct(Evaluator evaluator, Analysis analysis, Share held, List<Work> works) {
        Store store = held.flow().store();
        List<Edit> edits = new ArrayList<>(Resizing.toFeed(analysis, store.id(), 1));
        if (held.flow().link().kind() == LinkKind.READ) {
            edits.addAll(remedies(evaluator, analysis, store, works));
            edits.addAll(FileCache.remedies(analysis, store, works));
        } else {
            edits.add(Edits.settingOn(
                    "Write results in 1 GiB files",
                    works.stream().filter(work -> !work.isTraining()).toList(),
                    BatchKind.OUTPUT_FILE_SIZE,
                    Quantity.of(1, Unit.GIB)));
        }
        return edits;
    }

    /** Where the files are read too seldom for packing to pay, the VMs that only wait can go. */
    private static List<Edit> fewerVms(Analysis analysis, RequestLoad worst) {
        Pool pool = worst.work().pool();
        int vms = (int) Math.ceil(pool.vms() * NEARLY / worst.load()) - 1;
        return worst.load() > 1 && vms >= 1 ? List.of(PoolSizes.to(analysis, pool, pool.size(), vms)) : List.of();
    }

    static List<Edit> remedies(Evaluator evaluator, Analysis analysis, Store store, List<Work> works) {
        List<Edit> edits = new ArrayList<>();
        new Packing(evaluator, analysis, store).edit(works).ifPresent(edits::add);
        List<Work> random = works.stream()
                .filter(work -> work.job().orElseThrow().reading().random())
                .toList();
        edits.addAll(
                random.isEmpty()
                        ? List.of()
                        : List.of(Edits.settingOn(
                                "Read files sequentially", random, TrainingKind.ACCESS_PATTERN, "sequential")));
        return edits;
    }
}
