package feedline.analysis;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.Commitments;
import feedline.analysis.cost.CostLine;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.topology.Topology;
import feedline.analysis.training.GpuTime;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.kind.Kinds;
import feedline.kind.PartKind;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Stage;
import feedline.kind.role.Store;
import feedline.quantity.Currency;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Everything that follows from one design. Each map is by id, in order of id. */
public record Analysis(
        Topology topology,
        Timeline timeline,
        Map<String, WorkResult> works,
        Map<String, ComponentResult> components,
        Map<String, LinkResult> links,
        Bill bill) {

    /** The design must have passed {@link Integrity}. */
    public static Analysis of(Kinds kinds, Design design) {
        return Analyzer.analyse(kinds, design, null);
    }

    /**
     * Gives what {@link #of} would for a changed design, but simulates only those of its independent parts whose pools,
     * stores, links or work differ from this one's. A change of price simulates nothing.
     */
    public Analysis reanalyse(Design changed) {
        return Analyzer.analyse(topology.kinds(), changed, this);
    }

    public Kinds kinds() {
        return topology.kinds();
    }

    public Design design() {
        return topology.design();
    }

    /** That of every amount here, and of the design's budgets. */
    public Currency currency() {
        return bill.currency();
    }

    public WorkResult work(String id) {
        return Objects.requireNonNull(works.get(id), id);
    }

    public ComponentResult component(String id) {
        return Objects.requireNonNull(components.get(id), id);
    }

    public StoreLoad storeLoad(String id) {
        return Objects.requireNonNull(component(id).store(), id);
    }

    /** Whether nothing says how much a store holds: it has no size, and is mounted or is the archive of such a store. */
    public boolean holdsUnknown(String store) {
        return storeLoad(store).held().value() == 0
                && (!topology.linksOutOf(store, LinkKind.MOUNT).isEmpty()
                        || topology.linksInto(store, LinkKind.EXPORT).stream()
                                .anyMatch(link -> holdsUnknown(link.from())));
    }

    /** Whether it is a store that is billed by what it holds, and that is unknown. */
    public boolean omitsContentsOf(String component) {
        return component(component).role() instanceof Store store
                && store.family() == Family.OBJECT_STORE
                && holdsUnknown(component);
    }

    public PoolLoad poolLoad(String id) {
        return Objects.requireNonNull(component(id).pool(), id);
    }

    /** What a pool's load would cost with each committed base. */
    public Commitments commitments(String pool) {
        return new Commitments(topology, timeline, pool, component(pool).usage().load());
    }

    /** Nothing for a link that carries no data. */
    public Optional<LinkResult> link(String id) {
        return Optional.ofNullable(links.get(id));
    }

    /** The work that runs on a pool, or that reads or writes a store. */
    public List<WorkResult> worksUsing(String component) {
        return topology.worksUsing(component).stream()
                .map(work -> work(work.id()))
                .toList();
    }

    public List<WorkResult> jobs() {
        return works.values().stream().filter(work -> work.job() != null).toList();
    }

    public String nameOf(String component) {
        return component.equals(CostLine.NO_COMPONENT)
                ? "Custom lines"
                : topology.role(component).name();
    }

    /** When the last job ends, counted from hour 0. A continuous job has no end, and is left out. One that recurs to
     * the horizon counts only where no job has an end of its own. */
    public Optional<Figure> finish() {
        return jobs().stream()
                .filter(job -> !job.work().isContinuous())
                .max(Comparator.comparing((WorkResult job) -> !job.work().recursToHorizon())
                        .thenComparingDouble(job -> job.schedule().span().to()))
                .map(Analysis::finishOf);
    }

    private static Figure finishOf(WorkResult last) {
        double end = last.schedule().span().to() * Unit.HOUR.size();
        double start = last.schedule().span().from() * Unit.HOUR.size();
        List<Figure> parts = new ArrayList<>();
        parts.add(Figure.solved(
                "Start of " + last.work().name(),
                start,
                Dimension.SECONDS,
                "after earlier work, imports and VM start-up"));
        parts.add(last.duration());
        double between = end - start - last.duration().value();
        if (between > 1) {
            parts.add(Figure.solved("Time between its runs", between, Dimension.SECONDS, "until each next period"));
        }
        Figure finish = Figure.solved("Finishes in", end, Dimension.SECONDS, "when the last job ends", parts);
        Figure.Range range = last.duration().range();
        double lastRuns = between > 1 ? 1.0 / last.schedule().runs().size() : 1;
        return range == null
                ? finish
                : finish.between(
                        end + (range.low() - last.duration().value()) * lastRuns,
                        end + (range.high() - last.duration().value()) * lastRuns);
    }

    /** Those that have a line. Together they hold the whole bill. */
    public List<Account> accounts() {
        return Stream.concat(
                        components.values().stream()
                                .map(component -> new Account(
                                        component.id(), component.role().name(), component.bill(), component.stages())),
                        Stream.of(new Account(
                                CostLine.NO_COMPONENT,
                                nameOf(CostLine.NO_COMPONENT),
                                bill.where(CostLine::isCustom),
                                Map.of(Stage.SHARED, 1.0))))
                .filter(account -> !account.bill().lines().isEmpty())
                .toList();
    }

    /** The total with its contingency. */
    public Figure planned() {
        Figure total = total();
        Figure share =
                Figure.input("Contingency", bill.contingency().doubleValue(), Dimension.SHARE, Origin.ENTERED, "");
        return Figure.sum(
                "With contingency",
                currency(),
                List.of(total, Figure.product("Contingency", currency(), total, share)));
    }

    public Figure total() {
        List<Figure> parts = accounts().stream()
                .map(account ->
                        account.bill().figure(account.name() + (account.bill().isComplete() ? "" : " (incomplete)")))
                .toList();
        return Figure.solved(
                "Total cost",
                bill.total().doubleValue(),
                currency(),
                bill.isComplete() ? "the sum of all lines, after discount" : "incomplete: some lines have no price",
                parts);
    }

    public Map<Stage, Double> costByStage() {
        Map<Stage, Double> costs = new EnumMap<>(Stage.class);
        for (Account account : accounts()) {
            double cost = account.bill().total().doubleValue();
            account.stages().forEach((stage, share) -> costs.merge(stage, cost * share, Double::sum));
        }
        costs.values().removeIf(cost -> cost == 0);
        return costs;
    }

    /** Whether a pool only waits for a failover, so that its hours are neither busy nor idle. */
    public boolean onlyStandsBy(String pool) {
        return design().component(pool).find(Component.STANDBY_FOR).isPresent()
                && topology.worksUsing(pool).isEmpty();
    }

    /** Without those that only stand by. */
    public List<Pool> gpuPools() {
        return topology.roles(Pool.class).stream()
                .filter(pool -> pool.gpus() > 0 && !onlyStandsBy(pool.id()))
                .toList();
    }

    /** Unknown if any GPU pool has no price. */
    public Optional<Figure> idleGpuCost() {
        List<Figure> costs = gpuPools().stream()
                .flatMap(pool -> Stream.ofNullable(poolLoad(pool.id()).idleCost()))
                .toList();
        return costs.size() < gpuPools().size()
                ? Optional.empty()
                : Optional.of(Figure.sum("Idle GPU cost", currency(), costs));
    }

    /** What a job's VMs cost during one part of its time. Unknown if they have no price. */
    public Optional<Figure> costOfWaiting(WorkResult job, ToDoubleFunction<GpuTime> part) {
        Pool pool = job.work().pool();
        Figure paid = poolLoad(pool.id()).paid();
        double vmHours = part.applyAsDouble(job.schedule().time())
                / Unit.HOUR.size()
                * job.work().part().vmsHeld().value();
        Figure share = Figure.solved(
                "Share of the paid VM-hours",
                paid.value() > 0 ? vmHours / paid.value() : 0,
                Dimension.SHARE,
                Format.number(vmHours) + " VM-hours",
                paid);
        return component(pool.id())
                .bill()
                .vmHours()
                .known("Cost of the VMs")
                .map(cost -> Figure.product("Cost of this time", currency(), cost, share));
    }

    /** The share of paid GPU-hours that is computing. Nothing for a design that pays for none. */
    public Optional<Figure> gpusBusy() {
        double paid = gpuHours(PoolLoad::paid);
        List<Figure> pools = gpuPools().stream()
                .map(pool -> poolLoad(pool.id()).busy().named(pool.name()))
                .toList();
        return paid <= 0
                ? Optional.empty()
                : Optional.of(Figure.solved(
                        "GPUs busy",
                        gpuHours(PoolLoad::computing) / paid,
                        Dimension.SHARE,
                        "GPU-hours computing ÷ GPU-hours paid for",
                        pools));
    }

    private double gpuHours(Function<PoolLoad, Figure> vmHours) {
        return gpuPools().stream()
                .mapToDouble(pool ->
                        vmHours.apply(poolLoad(pool.id())).value() * pool.size().gpuCount())
                .sum();
    }

    /** What the figures leave out, each with the name of what it concerns. */
    public List<String> caveats() {
        return Caveats.of(this);
    }

    /** What the total does not include. */
    public List<String> exclusions() {
        Stream<String> parts = topology().resourcesOfKind(PartKind.ID).stream()
                .filter(PartKind::isLeftOut)
                .map(part -> part.name() + ", which has no monthly cost");
        Stream<String> contents = topology.roles(Store.class).stream()
                .filter(store -> omitsContentsOf(store.id()))
                .map(store -> "the data in " + store.name() + ", whose size is not entered");
        return Stream.of(bill().exclusions().stream(), parts, contents)
                .flatMap(each -> each)
                .toList();
    }
}
