package feedline.workload;

import feedline.design.Values;
import feedline.kind.GpuShare;
import feedline.kind.ServiceKind;
import feedline.kind.ServiceSizing;
import feedline.kind.role.DataSet;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.ServiceWeeks;
import feedline.kind.role.WeekShape;
import feedline.quantity.Bisection;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Lazy;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import feedline.workload.scaling.HourlyServing;
import feedline.workload.scaling.OfferedLoad;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.DoubleToIntFunction;

/** Sizes a service for its load, and plans it on the replicas that it gets. */
final class ServicePlanner implements ServiceSizing {
    private static final int MOST_REPLICAS = 10_000_000;
    /** A GPU is divided in twentieths. */
    private static final int SHARES = 20;
    /** A service that needs more of them would slow a larger one too much to run on its GPUs. */
    private static final int MOST_SHARES_ON_A_HOST = 5;
    /** 10 × 0.3 is a little over 3 in binary, and must not cost a fourth replica. */
    private static final double ROUNDED_DOWN = 1 - 1e-12;

    private final Values values;
    private final Pool pool;
    private final ServiceKind.Context context;
    private final OfferedLoad offered;
    private final ReplicaModel model;
    private final double peak;
    /** The load under which its latency and replicas are reported. */
    private final Figure judged;

    private final double usable;
    private final OptionalInt least;
    /** The share of its GPUs that a replica has. */
    private final GpuShare share;
    /** The GPUs that smaller services hold within its replicas. */
    private final double lentGpus;

    ServicePlanner(Values values, Pool pool, ServiceKind.Context context, OfferedLoad offered, ReplicaModel model) {
        this(values, pool, context, offered, offered.peak(), model, GpuShare.WHOLE, 0);
    }

    private ServicePlanner(
            Values values,
            Pool pool,
            ServiceKind.Context context,
            OfferedLoad offered,
            Figure judged,
            ReplicaModel model,
            GpuShare share,
            double lentGpus) {
        this.judged = judged;
        this.share = share;
        this.lentGpus = lentGpus;
        this.values = values;
        this.pool = pool;
        this.context = context;
        this.offered = offered;
        this.model = model;
        peak = offered.peak().value();
        usable = 1 - values.get(ServiceProperties.HEADROOM);
        least = LanguageModels.whole(values, ServiceProperties.MIN_REPLICAS);
    }

    @Override
    public double gpusEach() {
        double gpus = isOnPartOfAGpu() ? share.time() : model.gpus();
        if (gpus < 1 || gpus >= gpusPerVm()) {
            return gpus;
        }
        return Math.min(gpusPerVm() / Math.floor(gpusPerVm() / gpus), (double) gpusPerVm() * pool.vms() / model.room());
    }

    @Override
    public int most() {
        return Math.min(model.room(), model.entered().orElse(Integer.MAX_VALUE));
    }

    @Override
    public int needed() {
        return withinSettings(context.overflows() ? 1 : fewestFor(peak));
    }

    @Override
    public int wanted() {
        return withinSettings(fewestWithHeadroom());
    }

    /** For the busiest hour, whatever number the user has set. */
    int fewestWithHeadroom() {
        return fewestFor(peak / usable);
    }

    @Override
    public boolean scales() {
        return least.isPresent();
    }

    @Override
    public int[] busiestWeek() {
        int[] week = HourlyServing.busiestWeek(
                offered, model.isClosedLoop() ? load -> MOST_REPLICAS : scaling(MOST_REPLICAS));
        // A replica that has smaller services on it cannot lend its GPUs to others when it closes.
        return lentGpus > 0
                ? Arrays.stream(week).map(replicas -> Math.max(1, replicas)).toArray()
                : week;
    }

    @Override
    public OptionalDouble leastShare() {
        if (model.gpus() != 1 || needed() > 1 || !model.fits()) {
            return OptionalDouble.empty();
        }
        int shares = fewestShares(1, context.overflows() ? 0 : peak, SHARES);
        return shares < SHARES ? OptionalDouble.of((double) shares / SHARES) : OptionalDouble.empty();
    }

    /** The twentieths of a GPU that each of so many replicas needs for this load, or {@code most} if fewer are too few. */
    private int fewestShares(int replicas, double load, int most) {

        return Bisection.first(1, most, count -> serves(GpuShare.of((double) count / SHARES), replicas, load));
    }

    private boolean serves(GpuShare offered, int replicas, double load) {
        ReplicaModel part = model.sharing(offered);
        double served = model.withinTargets(replicas) > 0 ? part.withinTargets(replicas) : replicas * part.capacity();
        return part.fits() && served > 0 && served >= load * ROUNDED_DOWN;
    }

    @Override
    public ServiceSizing sharing(double part) {
        return sharing(GpuShare.of(part));
    }

    private ServiceSizing sharing(GpuShare part) {
        return new ServicePlanner(values, pool, context, offered, judged, model.sharing(part), part, 0);
    }

    @Override
    public GpuShare share() {
        return share;
    }

    @Override
    public Optional<ServiceSizing> onSmallShare() {
        if (!values.get(ServiceProperties.SHARES_GPU) || model.gpus() != 1 || pool.gpus() == 0) {
            return Optional.empty();
        }
        int shares = fewestShares(withinSettings(1), peak / usable, MOST_SHARES_ON_A_HOST + 1);
        if (shares > MOST_SHARES_ON_A_HOST) {
            return Optional.empty();
        }
        // Its load sets its time, but its memory comes out of the host's KV cache, so it takes only what it needs.
        double time = (double) shares / SHARES;
        int memory = Bisection.first(
                1,
                shares,
                count -> serves(new GpuShare(time, (double) count / SHARES), withinSettings(1), peak / usable));
        return Optional.of(sharing(new GpuShare(time, (double) memory / SHARES)));
    }

    @Override
    public int fewestUnderLoad() {
        return scales() ? withinSettings(1) : needed();
    }

    @Override
    public Optional<ServiceSizing> hosting(GpuShare taken, double lent) {
        ReplicaModel rest = model.sharing(taken.rest());
        return rest.fits()
                ? Optional.of(new ServicePlanner(values, pool, context, offered, judged, rest, taken.rest(), lent))
                : Optional.empty();
    }

    @Override
    public ServiceSizing judgedIn(Span span) {
        return new ServicePlanner(values, pool, context, offered, offered.peakIn(span), model, share, lentGpus);
    }

    @Override
    public double judgedLoad() {
        return judged.value();
    }

    private boolean isOnPartOfAGpu() {
        return share.time() < 1 && lentGpus == 0;
    }

    @Override
    public Service on(int allowed, boolean crowded) {
        DoubleToIntFunction replicasFor = scaling(allowed);
        int running = allowed == 0 ? 0 : Math.max(1, replicasFor.applyAsInt(judged.value()));
        double mostServed =
                allowed == 0 ? 0 : context.overflows() ? beforeOverflow(allowed) : allowed * model.capacity();
        Figure load = loadOn(allowed);
        ReplicaModel.Performance performance = model.under(load, Math.max(1, running));
        double taken = Math.min(load.value(), Math.max(1, running) * model.capacity());
        double requestsPerLoad = !model.isClosedLoop()
                ? 1
                : taken > 0 ? performance.answered() / taken : model.throughput() / model.capacity();
        Figure requests = model.isClosedLoop()
                ? Figure.solved(
                        "Requests a second at the peak",
                        peak * requestsPerLoad,
                        Dimension.PER_SECOND,
                        "the open requests ÷ the time that each takes",
                        offered.peak())
                : offered.peak();
        Service.Load atPeak = running > 0
                ? performance.load()
                : new Service.Load(performance.load().used(), null, List.of());
        List<Figure> scaling = scales()
                ? List.of(
                        requests,
                        values.figure(ServiceProperties.MIN_REPLICAS),
                        values.figure(ServiceProperties.HEADROOM),
                        coldStart())
                : List.of();
        return new Service(
                new DataSet(model.weightBytes(), model.weightBytes()),
                new Service.Replicas(
                        running,
                        allowed,
                        needed(),
                        wanted(),
                        gpusEach(),
                        lentGpus,
                        context.shared() ? gpusPerVm() / gpusEach() : (double) model.room() / pool.vms(),
                        scaling,
                        crowded || (scales() && model.fits() && withinSettings(1) > most())),
                new Service.Traffic(
                        requests,
                        values.get(ServiceProperties.SERVICE_HOURS) / WeekShape.HOURS,
                        new Span(0, context.horizonHours()),
                        context.overflows(),
                        atPeak.meetsTargets() || allowed == 0
                                ? OptionalInt.empty()
                                : offered.growsPast(model.withinTargets(allowed)),
                        model.tokens()),
                new ServiceWeeks(
                        new HourlyServing(
                                offered,
                                replicasFor,
                                gpusEach(),
                                lentGpus,
                                mostServed,
                                context.overflows(),
                                requestsPerLoad)::week,
                        offered.months(),
                        footprint()),
                model.engine(),
                atPeak.overflowing(shareBeyond(load)),
                running > 1 ? new Lazy<>(() -> loadWith(running - 1)) : null,
                outline(performance.outline(), requests, running));
    }

    private Service.Load loadWith(int replicas) {
        Figure load = loadOn(replicas);
        return model.load(load, replicas).overflowing(shareBeyond(load));
    }

    private double shareBeyond(Figure load) {
        return load.value() < judged.value() ? 1 - load.value() / judged.value() : 0;
    }

    private Figure loadOn(int replicas) {
        if (!context.overflows() || replicas == 0 || judged.value() <= beforeOverflow(replicas)) {
            return judged;
        }
        return Figure.solved(
                "Load that the pool takes",
                beforeOverflow(replicas),
                judged.dimension(),
                "the most that " + (hasTargets() ? "meets its targets" : "leaves its headroom")
                        + "; the rest overflows",
                judged);
    }

    /** With no target, replicas that were filled to their capacity would queue requests for as long as the peak lasts. */
    private double beforeOverflow(int replicas) {
        return hasTargets()
                ? model.withinTargets(replicas)
                : replicas * model.capacity() * (1 - values.get(ServiceProperties.HEADROOM));
    }

    private boolean hasTargets() {
        return ServiceProperties.TARGETS.stream()
                .anyMatch(target -> values.find(target).isPresent());
    }

    private DoubleToIntFunction scaling(int allowed) {
        if (!scales() || allowed == 0) {
            return load -> allowed;
        }
        int fewest = least.getAsInt();
        // In a closed loop fewer replicas would answer fewer requests, so each keeps the load that it has at the peak.
        DoubleToIntFunction asked = model.isClosedLoop()
                ? load -> Math.max(roundUp(allowed * load / peak), fewestFor(load))
                : load -> fewestFor(load / usable);
        return load -> Math.min(allowed, Math.max(fewest, load > 0 ? asked.applyAsInt(load) : 0));
    }

    /** Where no number meets the targets, those that keep up with the load. */
    private int fewestFor(double load) {
        int keepingUp = Math.max(1, roundUp(load / model.capacity()));
        double enough = load * ROUNDED_DOWN;
        if (model.withinTargets(keepingUp) >= enough || model.withinTargets(MOST_REPLICAS) < enough) {
            return keepingUp;
        }
        return Bisection.firstByDoubling(keepingUp, MOST_REPLICAS, count -> model.withinTargets(count) >= enough)
                .orElse(keepingUp);
    }

    private int withinSettings(int replicas) {
        if (!model.fits()) {
            return 1;
        }
        int fewest = Math.max(replicas, least.orElse(1));
        int entered = model.entered().orElse(fewest);
        return scales() ? Math.min(entered, fewest) : entered;
    }

    private ServiceWeeks.Footprint footprint() {
        return new ServiceWeeks.Footprint(
                gpusPerVm(),
                !context.shared(),
                context.shared() || scales() ? 0 : pool.vms(),
                scales() ? Math.min(1, coldStart().value() / Unit.HOUR.size()) : 0,
                model.throughput(),
                gpusEach());
    }

    /** The store's rate is not known yet, so the weights come in at the loader's. */
    private Figure coldStart() {
        Service.Engine engine = model.engine();
        List<Figure> steps = new ArrayList<>(List.of(pool.startup(), engine.start()));
        Figure loaderRate = engine.loaderRate();
        if (loaderRate != null) {
            Figure weights = Figure.solved("Weights of a replica", model.weightBytes(), Dimension.BYTES, "one copy");
            steps.add(1, Figure.quotient("Loading the weights", Dimension.SECONDS, weights, loaderRate));
        }
        return Figure.sum("Start of each added replica", Dimension.SECONDS, steps);
    }

    private Plan.Outline outline(Plan.Outline estimated, Figure requests, int running) {
        Map<String, Figure> figures = new LinkedHashMap<>(running > 0 ? estimated.figures() : Map.of());
        figures.put(
                "peakRequestsPerSecond",
                Figure.solved(
                        "Peak requests a second",
                        requests.value(),
                        Dimension.PER_SECOND,
                        "in the busiest hour of the horizon",
                        requests));
        List<String> caveats = new ArrayList<>(estimated.caveats());
        if (running == 0) {
            caveats.add("The pool has no room for a replica, so it answers nothing.");
        }
        if (share.time() < 1) {
            caveats.add((isOnPartOfAGpu() ? "It shares a GPU" : "It shares its GPUs with a smaller service")
                    + ", and is assumed to get " + Format.percent(share.time()) + " of the speed and "
                    + Format.percent(share.memory())
                    + " of the memory. That has not been measured.");
        }
        if (values.get(ServiceProperties.SHARES_GPU) && !isOnPartOfAGpu()) {
            caveats.add("It does not share a GPU. To share one, it must need at most a quarter of it,"
                    + " and a larger service on the pool must have at least as many replicas.");
        }
        if (context.demand() != null && model.ownLoad().stream().anyMatch(values::isEntered)) {
            caveats.add("Its load comes from its request links, so the load entered for it is not used.");
        }
        return new Plan.Outline(
                estimated.memory(), estimated.output(), Collections.unmodifiableMap(figures), List.copyOf(caveats));
    }

    private int gpusPerVm() {
        return Math.max(1, pool.size().gpuCount());
    }

    private static int roundUp(double count) {
        return (int) Math.min(MOST_REPLICAS, Math.ceil(count * ROUNDED_DOWN));
    }
}
