package feedline.rules.crosscloud;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.catalog.Gpu;
import feedline.catalog.PriceList;
import feedline.catalog.VmSize;
import feedline.change.Edits;
import feedline.change.PoolSizes;
import feedline.change.Resizing;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.NumberType;
import feedline.kind.Change;
import feedline.kind.Resource;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolOffer;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Family;
import feedline.kind.role.Need;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.kind.store.LifecycleStep;
import feedline.kind.store.ObjectStoreKind;
import feedline.kind.store.StorageTier;
import feedline.trial.Evaluator;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Configures a component on another cloud to match the original as closely as it can. */
record NearestEquivalent(Analysis analysis, Resource old, TranslationTarget target) {
    /** A slower or smaller GPU may not do the work, so it counts this many times as far as a faster or larger one. */
    private static final double SHORTFALL = 2;
    /** GPUs that differ by less than this, on a logarithmic scale, are taken to be alike. */
    private static final double ALIKE = 0.1;

    /** The keys that {@link #fitted} accounts for. */
    static final Set<String> KEYS = Set.of(
            "size",
            "count",
            "offer",
            "sku",
            "tier",
            "class",
            "lifecycle",
            "capacity",
            "level",
            "largeVolume",
            "throughput",
            "writeThroughput",
            "workspace");

    Component fitted(Resource fresh) {
        if (fresh.kind() instanceof PoolKind kind) {
            return pool(fresh, kind);
        }
        if (fresh.kind() instanceof ObjectStoreKind kind) {
            return objectStore(fresh.component(), kind);
        }
        if (fresh.kind().family() == Family.FILE_SYSTEM) {
            return fileSystem(fresh);
        }
        if (fresh.kind() instanceof HostedModelKind kind && old.kind() instanceof HostedModelKind was) {
            return kind.labelled(old.get(was.model()).label())
                    .map(model -> fresh.component().with(kind.model(), model))
                    .orElse(fresh.component());
        }
        return target.configured(fresh);
    }

    private Component pool(Resource fresh, PoolKind kind) {
        Pool pool = analysis.topology().pool(old.id());
        VmSize was = pool.size();
        Component bought = kind.withOffer(fresh.component(), ((PoolKind) old.kind()).offerOf(old.component()));
        PoolOffer offer = kind.offerOf(bought);
        PriceList prices = old.kinds().catalog().prices();
        List<VmSize> sizes = kind.sizes().stream()
                .filter(size -> size.endOfLife().isEmpty() && pool.terms().isOfferedFor(size))
                .filter(size -> size.isAlternativeTo(was) && (was.gpu() == null) == (size.gpu() == null))
                .toList();
        double nearest =
                sizes.stream().mapToDouble(size -> apart(was, size)).min().orElseThrow();
        boolean coupled = analysis.topology().worksUsing(pool.id()).stream().anyMatch(Subjects::isCoupled);
        VmSize size = sizes.stream()
                .filter(each -> apart(was, each) <= nearest + ALIKE)
                .min(Comparator.<VmSize, Boolean>comparing(each -> coupled && was.hasRdma() && !each.hasRdma())
                        .thenComparingDouble(each -> ratio(Math.max(1, was.gpuCount()), Math.max(1, each.gpuCount())))
                        .thenComparing(each ->
                                prices.find(offer.item(each), fresh.region()).isEmpty())
                        .thenComparingDouble(each -> apart(was, each))
                        .thenComparingDouble(each -> Math.abs(was.fabricRate() - each.fabricRate()))
                        .thenComparingDouble(each -> ratio(was.vcpus(), each.vcpus())))
                .orElseThrow();
        double vms = was.gpu() == null
                ? Math.ceil((double) pool.vms() * was.vcpus() / size.vcpus())
                : PoolSizes.countFor(pool, size);
        return bought.with(kind.size(), size)
                .with(PoolProperties.COUNT, Math.min(vms, ((NumberType) PoolProperties.COUNT.type()).most()));
    }

    /** CPU sizes are told apart by the memory that each vCPU has. */
    private static double apart(VmSize was, VmSize size) {
        Gpu from = was.gpu();
        Gpu to = size.gpu();
        if (from == null || to == null) {
            return ratio(was.memoryBytes() / was.vcpus(), size.memoryBytes() / size.vcpus());
        }
        return gap(from.speed().median(), to.speed().median()) + gap(from.memoryBytes(), to.memoryBytes());
    }

    private static double gap(double from, double to) {
        return ratio(from, to) * (to < from ? SHORTFALL : 1);
    }

    private static double ratio(double one, double other) {
        return Math.abs(Math.log(one / other));
    }

    /** Tiers match in order of coldness, except that an offline tier holds nothing that is read. */
    private Component objectStore(Component fresh, ObjectStoreKind kind) {
        boolean read = Subjects.isRead(analysis, analysis.topology().store(old.id()));
        List<StorageTier> tiers = kind.tiers().stream()
                .filter(tier -> !read || !target.isOffline(tier))
                .toList();
        List<LifecycleStep> steps = ((ObjectStoreKind) old.kind())
                .path(old.component()).stream()
                        .map(step -> new LifecycleStep(
                                tiers.get(Math.min(step.tier().ordinal(), tiers.size() - 1)), step.after()))
                        .toList();
        List<LifecycleStep> path = LifecycleStep.path(steps.get(0).tier(), steps);
        return kind.withFirstTier(fresh, path.get(0).tier())
                .with(kind.lifecycle(), List.copyOf(path.subList(1, path.size())));
    }

    /** The cheapest that is as large and as fast. A pool's own disks come whole, so there the work's need counts. */
    private Component fileSystem(Resource fresh) {
        Store was = analysis.topology().store(old.id());
        Need need = was.host() != null ? Resizing.needOf(analysis, old.id()) : Resizing.asLargeAndFast(analysis, was);
        return target.sized(fresh, need).orElseGet(() -> cheapestTier(fresh, need));
    }

    private static Component cheapestTier(Resource fresh, Need need) {
        Store usual = (Store) fresh.role();
        boolean defaultIsEnough = usual.valueOr(Store.Limit.CAPACITY, 0) >= need.bytes()
                && usual.holdsFiles(need.files())
                && usual.valueOr(Store.Limit.READ, 0) >= need.readRate();
        Component alone = Edits.unset(fresh.component(), Component.IN);
        Design design = Design.EMPTY
                .withSettings(Values.NONE.with(Settings.REGION, fresh.region()))
                .with(alone);
        List<Edit> settings = Stream.concat(
                        Stream.of(alone).filter(same -> defaultIsEnough),
                        fresh.kind().resizings(new Resource(alone, design, fresh.kinds()), need).stream()
                                .map(Change::changed))
                .map(setting -> new Edit("Size", before -> before.with(setting)))
                .toList();
        Component cheapest = Resizing.cheapest(new Evaluator(fresh.kinds()), design, settings)
                .map(edit -> edit.apply(design))
                .orElse(design)
                .component(fresh.id());
        return fresh.values()
                .find(Component.IN)
                .map(boundary -> cheapest.with(Component.IN, boundary))
                .orElse(cheapest);
    }
}
