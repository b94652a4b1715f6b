package feedline.optimize.space;

import feedline.analysis.topology.Work;
import feedline.catalog.Gpu;
import feedline.catalog.VmSize;
import feedline.change.JobSizes;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.value.Property;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolOffer;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Terms;
import feedline.trial.ItemChanges;
import feedline.trial.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The sizes and offers that one pool may have, and why each other size is refused. */
public final class PoolOffers {
    /** A size on an offer, before its count is chosen. */
    record Sku(Component component, Pool pool, boolean freeBase) {}

    private final Kinds kinds;
    private final Goal goal;
    private final Design alone;
    private final Component drawn;
    private final Pool pool;
    private final List<Work> works;
    private final Map<VmSize, String> refusals = new LinkedHashMap<>();
    private final List<Sku> skus;

    /** The design holds only what the plans of the pool's work rest on. */
    PoolOffers(Kinds kinds, Design alone, Pool pool, List<Work> works, Goal goal) {
        this.works = works;
        this.kinds = kinds;
        this.alone = alone;
        this.pool = pool;
        this.goal = goal;
        drawn = alone.component(pool.id());
        PoolKind kind = (PoolKind) kinds.of(drawn);
        skus = choices(drawn, kind.size(), true)
                .map(this::sku)
                .filter(sku -> Locks.has(drawn, kind.size().key()) || admits(sku))
                .flatMap(sku -> choices(sku.component(), kind.offer(), goal.allows(Freedom.OFFERS)))
                .map(this::sku)
                .filter(this::isSold)
                .flatMap(this::bases)
                .toList();
    }

    /** A commitment for all the VMs, and where the load has more than one level, for only a base of them. */
    private Stream<Sku> bases(Sku sku) {
        PoolOffer offer = ((PoolKind) kinds.of(drawn)).offerOf(sku.component());
        if (offer.terms() != Terms.COMMITTED
                || !goal.allows(Freedom.OFFERS)
                || Locks.has(drawn, PoolProperties.COMMITTED.key())
                || Math.abs(Math.IEEEremainder(alone.horizonHours(), offer.termHours())) > 1e-3 * offer.termHours()) {
            return Stream.of(sku);
        }
        Sku all = sku(sku.component().without(PoolProperties.COMMITTED));
        Sku some = sku(sku.component().with(PoolProperties.COMMITTED, 1.0));
        return hasLevels() && Terms.ON_DEMAND.isOfferedFor(sku.pool().size())
                ? Stream.of(all, new Sku(some.component(), some.pool(), true))
                : Stream.of(all);
    }

    private boolean hasLevels() {
        return works.stream()
                .anyMatch(work -> work.plan() instanceof Service service
                        ? service.scales()
                        : work.job().isEmpty()
                                || JobSizes.isFixed(work)
                                || work.gpus() < pool.workers().value());
    }

    List<Sku> all() {
        return skus;
    }

    /** Why a size has no setup, for those that have none. */
    public Map<VmSize, String> refusals() {
        return refusals;
    }

    void refuse(VmSize size, String reason) {
        refusals.putIfAbsent(size, reason);
    }

    /** Whether the pool may stay on its size. */
    public boolean mayStay() {
        return skus.stream().anyMatch(sku -> sku.pool().size().equals(pool.size()));
    }

    private Stream<Component> choices(Component from, Property<?> property, boolean free) {
        return free && !Locks.has(drawn, property.key())
                ? Variable.eachChoice(from.values(), property).stream().map(from::withValues)
                : Stream.of(from);
    }

    private boolean isSold(Sku sku) {
        boolean sold = sku.pool().terms().isOfferedFor(sku.pool().size());
        if (!sold) {
            refuse(
                    sku.pool().size(),
                    sku.pool().size().spotOnly() ? "it is sold only as Spot" : "it is not sold on demand");
        }
        return sold;
    }

    private Sku sku(Component component) {
        return new Sku(component, (Pool) new Resource(component, alone, kinds).role(), false);
    }

    // No pace is known from a GPU to a CPU, or back.
    private boolean admits(Sku sku) {
        VmSize size = sku.pool().size();

        if ((size.gpuCount() > 0) != (pool.gpus() > 0)
                || !size.isAlternativeTo(pool.size())
                || !goal.sizes().test(size)) {
            return false;
        }
        if (!size.endOfLife().isEmpty()) {
            refuse(size, "it " + size.endOfLife());
            return false;
        }
        Gpu gpu = size.gpu();
        Gpu was = pool.size().gpu();
        if (!goal.allows(Freedom.OTHER_MAKERS)
                && gpu != null
                && was != null
                && !gpu.vendor().equals(was.vendor())) {
            refuse(size, "its GPUs are not " + was.vendor() + "'s");
            return false;
        }
        if (works.stream().anyMatch(work -> work.plan() instanceof JobMix) && !Objects.equals(gpu, was)) {
            refuse(size, "the job mix's run times are known only for its current GPUs");
            return false;
        }
        Design moved = ItemChanges.changed(kinds, alone, sku.component());
        if (!goal.allows(Freedom.SCALED_RATES)
                && !size.equals(pool.size())
                && moved.workloadsOn(pool.id()).stream()
                        .anyMatch(workload ->
                                ScaledRates.of(kinds, workload, size).isPresent())) {
            refuse(size, "its rate would be scaled from another size's");
            return false;
        }
        return true;
    }
}
