package feedline.analysis.cost;

import feedline.analysis.timeline.ScratchRetention;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.timeline.WorkSchedule;
import feedline.analysis.topology.Topology;
import feedline.design.Lifetime;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.kind.Slice;
import feedline.kind.VmLoad;
import feedline.kind.pool.Standby;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** When each component exists, and so is billed. */
public record BilledTime(Topology topology, Timeline timeline) {
    /** The slices in which it is billed, what is in use within them, and their length without a service's closed hours. */
    public record Life(List<Slice> billed, VmLoad load, Figure time) {
        private Life(List<Slice> billed, Figure time) {
            this(billed, VmLoad.steady(billed), time);
        }
    }

    /**
     * What a pool needs, however it is bought.
     *
     * @param hourly its life if nothing is committed
     * @param commitment from the month in which its first work starts to the horizon, or until its work ends
     */
    record PoolUse(Life hourly, Span commitment, Figure horizon) {
        Life with(int committedVms) {
            return committedVms == 0
                    ? hourly
                    : new Life(
                            hourly.load().paidWith(committedVms, commitment),
                            hourly.load(),
                            billedTime(
                                    hourly.load().commitsFrom() + commitment.hours(),
                                    (hourly.load().commitsFrom() > 0 ? "on demand, and then " : "")
                                            + "committed: from the month in which its first work starts to the horizon, or until its work ends",
                                    horizon));
        }
    }

    public Life of(Role role) {
        return role instanceof Pool pool && pool.committedVms() > 0
                ? useOf(uncommitted(pool)).with(pool.committedVms())
                : uncommitted(role);
    }

    PoolUse useOf(VmLoad load) {
        return useOf(new Life(load.averages(), load, billedTime(load.hours(), "while any VM runs")));
    }

    private PoolUse useOf(Life hourly) {
        Span used = hourly.billed().stream()
                .map(Slice::span)
                .reduce(Span::joined)
                .orElse(new Span(topology.horizonHours(), topology.horizonHours()));
        double from = Math.max(startOfMonth(used), hourly.load().commitsFrom());
        return new PoolUse(
                hourly,
                new Span(from, Math.max(used.to(), topology.horizonHours())),
                topology.design().settings().figure(Settings.HORIZON));
    }

    private static double startOfMonth(Span span) {
        return Math.floor(span.from() / Span.HOURS_A_MONTH) * Span.HOURS_A_MONTH;
    }

    private Life uncommitted(Role role) {
        List<Span> uses = usesOf(role);
        Optional<Span> used = joined(uses);
        Lifetime lifetime = role.identity().lifetime();
        double level = role instanceof Pool pool ? pool.vms() : 1;
        boolean always = lifetime.always();
        if (!always && lifetime.fixed() != null) {
            double from = used.map(Span::from).orElse(0.0);
            Span life = new Span(from, from + lifetime.fixed().in(Unit.HOUR));
            return whole(
                    used.map(life::joined).orElse(life),
                    level,
                    "its lifetime of " + lifetime.fixed() + ", or until its work ends");
        }
        if (always || used.isEmpty() || !servesWork(role)) {
            Span life = new Span(0, topology.horizonHours());
            Life standing = whole(
                    used.map(life::joined).orElse(life),
                    level,
                    always
                            ? "always on: until the horizon, or until its work ends if that is later"
                            : "no work uses it, so it is billed for the whole horizon",
                    topology.design().settings().figure(Settings.HORIZON));
            double firstWork = used.map(BilledTime::startOfMonth).orElse(0.0);
            return role instanceof Pool && firstWork > 0
                    ? new Life(
                            standing.billed(),
                            VmLoad.standing(standing.billed().get(0).span(), level, firstWork),
                            standing.time())
                    : standing;
        }
        if (role instanceof Pool pool) {
            return whileUsed(pool);
        }
        ScratchRetention retention = timeline.retention(role.id()).orElse(null);
        String kept = retention == null || retention.idleHours() <= 0
                ? ""
                : "; kept through " + Format.hours(retention.idleHours()) + " between runs, since "
                        + retention.reason().words();
        if (retention == null
                || retention.deletions() == 0
                || !topology.linksOutOf(role.id(), LinkKind.MOUNT).isEmpty()) {
            return whole(used.get(), level, "from its first use to its last, imports and exports included" + kept);
        }
        return new Life(
                retention.spans().stream().map(span -> new Slice(span, level)).toList(),
                billedTime(
                        retention.hours(),
                        "its runs with their imports and exports; deleted in between, which costs less" + kept,
                        Figure.solved(
                                "Number of times created",
                                retention.spans().size(),
                                Dimension.NUMBER,
                                "once, and again after each deletion",
                                creation(role))));
    }

    private List<Figure> creation(Role role) {
        Figure time = topology.kinds().catalog().fact("lustre.creation");
        return role instanceof Store store && store.host() == null
                ? List.of(Figure.solved(
                        "Billed for each new creation",
                        time.value(),
                        Dimension.SECONDS,
                        "an assumption: no source says whether billing begins before it is ready",
                        time))
                : List.of();
    }

    /** A copy that no work reads is kept for its own sake, so the copying alone does not bound its store's life. */
    private boolean servesWork(Role role) {
        return role instanceof Role.Orchestrator
                || standbyOf(role).isPresent()
                || !topology.linksOutOf(role.id(), LinkKind.MOUNT).isEmpty()
                || !timeline.schedulesOn(role.id()).isEmpty()
                || timeline.transfersAt(role.id()).stream()
                        .anyMatch(transfer -> transfer.link().from().equals(role.id())
                                && !transfer.payload().works().isEmpty());
    }

    private static Life whole(Span span, double level, String how, Figure... from) {
        return new Life(List.of(new Slice(span, level)), billedTime(span.hours(), how, from));
    }

    private static Figure billedTime(double hours, String how, Figure... from) {
        return Figure.solved("Billed time", hours * Unit.HOUR.size(), Dimension.SECONDS, how, from);
    }

    private List<Span> usesOf(Role role) {
        List<Span> uses = new ArrayList<>();
        if (role instanceof Pool pool) {
            timeline.schedulesOn(pool.id()).forEach(schedule -> uses.add(billedSpan(schedule)));
            uses.addAll(staging(pool));
            standbyOf(pool).map(this::waiting).ifPresent(uses::add);
        } else if (role instanceof Role.Orchestrator) {
            topology.linksOutOf(role.id(), LinkKind.SCHEDULE)
                    .forEach(link -> uses.addAll(usesOf(topology.role(link.to()))));
        } else {
            uses.addAll(workOn(role));
            topology.linksOutOf(role.id(), LinkKind.MOUNT).forEach(link -> uses.add(lifeOf(topology.pool(link.to()))));
        }
        return uses;
    }

    private List<Span> workOn(Role store) {
        List<Span> spans = new ArrayList<>();
        timeline.schedulesOn(store.id()).forEach(schedule -> spans.add(billedSpan(schedule)));
        timeline.transfersAt(store.id()).forEach(transfer -> spans.add(transfer.span()));
        return spans;
    }

    private static Optional<Span> joined(List<Span> spans) {
        Span all = null;
        for (Span span : spans) {
            all = all == null ? span : all.joined(span);
        }
        return Optional.ofNullable(all);
    }

    private static Span billedSpan(WorkSchedule schedule) {
        return schedule.span().joined(schedule.runs().get(0).billed());
    }

    /** Data that is staged on a pool's disks lasts only while the pool stays up. */
    private List<Span> staging(Pool pool) {
        List<Span> spans = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Link link : topology.design().linksAt(pool.id())) {
            if (topology.role(link.otherEnd(pool.id())) instanceof Store store
                    && pool.id().equals(store.host())
                    && seen.add(store.id())
                    && !timeline.transfersAt(store.id()).isEmpty()) {
                spans.addAll(timeline.retention(store.id())
                        .filter(retention -> retention.deletions() > 0)
                        .map(ScratchRetention::spans)
                        .orElseGet(() -> joined(workOn(store)).stream().toList()));
            }
        }
        return spans;
    }

    /** The VMs that its work holds, and the whole pool while data is staged on its disks. */
    private Life whileUsed(Pool pool) {
        PoolDemand demand = new PoolDemand(pool);
        staging(pool).forEach(span -> demand.holdVms(span, pool.vms()));
        timeline.schedulesOn(pool.id()).forEach(demand::add);
        standbyOf(pool).ifPresent(standby -> demand.holdVms(waiting(standby), standby.runningVms()));
        VmLoad load = demand.load();
        return new Life(
                load.averages(),
                load,
                billedTime(
                        load.hours(),
                        standbyOf(pool).isPresent()
                                ? "on standby while its primary is in use, and while any work of its own runs"
                                : "while its work runs, with start-up and any staging onto its disks",
                        pool.startup()));
    }

    private Optional<Standby> standbyOf(Role role) {
        return Standby.of(topology.design(), topology.design().component(role.id()));
    }

    private Span waiting(Standby standby) {
        return lifeOf(topology.pool(standby.primary().id()));
    }

    /** From a pool's first use to its last, without working out its hourly load. */
    private Span lifeOf(Pool pool) {
        return joined(usesOf(pool))
                .filter(used -> pool.identity().lifetime().equals(Lifetime.WHILE_USED))
                .orElseGet(() -> uncommitted(pool).billed().get(0).span());
    }
}
