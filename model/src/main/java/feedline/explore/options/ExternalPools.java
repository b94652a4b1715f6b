package feedline.explore.options;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.catalog.Gpu;
import feedline.design.OptionSettings;
import feedline.kind.Slice;
import feedline.kind.VmLoad;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.role.Pool;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.collections4.ListUtils;

/** GPU pools that are bought or rented outside the cloud, and the analysis in which the cloud rents them by the hour. */
public record ExternalPools(Analysis hourly, List<Pool> pools) {
    static final String NO_GPUS = "the design has no GPUs";

    public static ExternalPools allOf(Analysis analysis) {
        return new ExternalPools(
                analysis,
                analysis.topology().roles(Pool.class).stream()
                        .filter(pool -> pool.gpus() > 0)
                        .toList());
    }

    /** Without the pools that are used too little to be bought. */
    public ExternalPools toBuy() {
        double least =
                hourly.design().settings().find(OptionSettings.RENT_BELOW).orElse(0.0);
        return new ExternalPools(
                hourly,
                pools.stream().filter(pool -> utilization(pool) >= least).toList());
    }

    public List<Gpu> models() {
        return pools.stream()
                .map(pool -> Objects.requireNonNull(pool.size().gpu()))
                .distinct()
                .toList();
    }

    public int gpus() {
        return pools.stream().mapToInt(Pool::gpus).sum();
    }

    ExternalPools with(Gpu model) {
        return new ExternalPools(
                hourly,
                pools.stream().filter(pool -> model.equals(pool.size().gpu())).toList());
    }

    /** The horizon, or until the work ends. */
    double hours() {
        return hourly.bill().months().endHour();
    }

    /** The share of its hours that a pool's work needs. */
    double utilization(Pool pool) {
        return loadOf(pool).vmHours() / (pool.vms() * hours());
    }

    double gpuHours() {
        return Slice.areaOf(gpusInUse());
    }

    /** The part of the GPU-hours that falls in each month. */
    double[] useByMonth() {
        return hourly.bill().months().sharesOf(gpusInUse());
    }

    private List<Slice> gpusInUse() {
        return pools.stream()
                .flatMap(pool -> loadOf(pool).averages().stream()
                        .map(slice -> new Slice(
                                slice.span(), slice.level() * pool.size().gpuCount())))
                .toList();
    }

    private VmLoad loadOf(Pool pool) {
        return hourly.component(pool.id()).usage().load();
    }

    /** The bill of everything but these pools. */
    Bill rest() {
        Set<String> ids = pools.stream().map(Pool::id).collect(Collectors.toSet());
        return hourly.bill().where(line -> !ids.contains(line.component()));
    }

    /** These costs, with the rest of the design at the cloud's prices. */
    Option option(OptionKind way, String what, List<Option.Outlay> outlays, double beyond, List<String> notes) {
        Bill rest = rest();
        Optional<CostLine> unpriced = rest.unpriced().stream()
                .filter(line -> Requirements.isEssential(line) || line.meter().equals(HostedModelKind.METER))
                .findFirst();
        if (unpriced.isPresent()) {
            return Option.unpriced(
                    way,
                    hourly.nameOf(unpriced.get().component()) + " has no price for "
                            + unpriced.get().description());
        }
        List<Figure> others = List.of(rest.figure("The rest of the design"));
        Figure total = Figure.sum(
                way.label(),
                hourly.currency(),
                ListUtils.union(outlays.stream().map(Option.Outlay::charged).toList(), others));
        Figure full = Renting.fullCost(
                way, ListUtils.union(outlays.stream().map(Option.Outlay::inFull).toList(), others), rest);
        return Option.priced(
                way,
                what,
                new Option.Cost(total, full, rest, outlays, beyond + Option.owedAfter(rest), hourly),
                Renting.withGaps(
                        ListUtils.union(
                                notes, List.of("Storage and the rest of the design stay at the cloud's prices.")),
                        rest));
    }

    /** At another provider's price for each GPU-hour that the work needs. Nothing until one of its GPUs has a quote. */
    Optional<Option> quoted() {
        OwningInputs inputs = new OwningInputs(hourly.kinds().catalog(), hourly.design());
        ExternalPools quoted = new ExternalPools(
                hourly,
                pools.stream()
                        .filter(pool -> inputs.quote(
                                        Objects.requireNonNull(pool.size().gpu()))
                                .isPresent())
                        .toList());
        if (quoted.pools.isEmpty()) {
            return Optional.empty();
        }
        List<Option.Outlay> parts = new ArrayList<>();
        for (Gpu model : quoted.models()) {
            Figure cost = Figure.product(
                    model.model() + " by the hour",
                    hourly.currency(),
                    with(model).hoursInUse(model),
                    inputs.quote(model).orElseThrow());
            parts.add(Option.Outlay.running(cost, with(model).useByMonth()));
        }
        List<Pool> staying = ListUtils.subtract(pools, quoted.pools);
        return Optional.of(quoted.option(
                OptionKind.QUOTED,
                "The same GPUs by the hour, at the quoted price",
                parts,
                0,
                staying.isEmpty()
                        ? List.of()
                        : List.of("These have no quote, and stay on demand in the cloud: "
                                + Format.list(staying, Pool::name) + ".")));
    }

    Figure hoursInUse(Gpu model) {
        return Figure.solved(
                "GPU-hours in use, " + model.model(),
                gpuHours(),
                Dimension.NUMBER,
                "the hours for which the work holds its servers × their GPUs");
    }
}
