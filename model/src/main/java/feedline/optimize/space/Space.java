package feedline.optimize.space;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.Usage;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.kind.pool.Standby;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.kind.role.Terms;
import feedline.quantity.Sums;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The priced choices in one region. A design is one choice for each variable: first the pools, then the stores, then the
 * training jobs' checkpoints.
 */
public final class Space {
    public static final int OPEN = -1;

    /** Further than any two counts are from each other. */
    private static final double OTHER_SIZE_OR_OFFER = 100;

    public final Choices choices;
    public final WorkPlan workPlan;
    public final Kinds kinds;
    private final UnaryOperator<Design> move;
    private final List<String> standbys;
    private final List<List<PoolOption>> pools = new ArrayList<>();
    private final List<List<StoreOption>> stores = new ArrayList<>();
    private final List<List<UnaryOperator<Design>>> edits = new ArrayList<>();
    private final List<Map<Integer, String>> bans = new ArrayList<>();
    public final double overheads;

    /** The move takes a design to this region. */
    public Space(Choices choices, UnaryOperator<Design> move) {
        this.choices = choices;
        this.move = move;
        workPlan = choices.workPlan();
        kinds = workPlan.drawn.topology().kinds();
        Design here = move.apply(workPlan.drawn.design());
        ComponentPrices prices = new ComponentPrices(kinds, here);
        standbys = standbysOfServices(here);
        overheads = prices.overheads()
                + tokens(here)
                + standbyCost(workPlan.drawn)
                + workPlan.drawn.bill().where(CostLine::isCustom).total().doubleValue();
        choices.pools().forEach(setups -> pools.add(priced(setups, prices)));
        choices.stores().forEach(settings -> stores.add(priced(settings, prices)));
        pools.forEach(options -> addVariable(options, (option, design) -> option.setup.applyTo(design)));
        stores.forEach(options ->
                addVariable(options, (option, design) -> option.setting().applyTo(design)));
        choices.checkpointed().forEach(job -> addVariable(job.options(), job::apply));
    }

    /** What hosted models bill for requests that no pool has a say in. Only the drawn regions' prices are at hand. */
    private double tokens(Design here) {
        Analysis drawn = workPlan.drawn;
        return drawn.topology().resourcesOf(Family.HOSTED_MODEL).stream()
                .filter(model -> drawn.topology()
                                .linksInto(model.id(), LinkKind.OVERFLOW)
                                .isEmpty()
                        && here.regionOf(here.component(model.id())).equals(model.region()))
                .mapToDouble(model -> drawn.component(model.id()).bill().total().doubleValue())
                .sum();
    }

    /** Those that stay in their region. Their cost depends only on when the services open. */
    private List<String> standbysOfServices(Design here) {
        Analysis drawn = workPlan.drawn;
        return Standby.allIn(drawn.design()).stream()
                .filter(standby -> drawn.onlyStandsBy(standby.pool().id())
                        && drawn.worksUsing(standby.primary().id()).stream().allMatch(work -> work.job() == null)
                        && here.regionOf(here.component(standby.pool().id()))
                                .equals(drawn.design().regionOf(standby.pool())))
                .map(standby -> standby.pool().id())
                .toList();
    }

    /** What the standby pools of services cost in one of this space's designs. */
    public double standbyCost(Analysis analysis) {
        return Sums.of(standbys, id -> analysis.component(id).bill().total().doubleValue());
    }

    private <T> void addVariable(List<T> options, BiFunction<T, Design, Design> edit) {
        edits.add(options.stream()
                .<UnaryOperator<Design>>map(option -> design -> edit.apply(option, design))
                .toList());
        bans.add(new HashMap<>());
    }

    private List<PoolOption> priced(PoolSetups setups, ComponentPrices prices) {
        double horizon = prices.design().horizonHours();
        WorkPlan.PoolTimes times = workPlan.timesOf(setups.drawn().id());
        List<PoolOption> options = new ArrayList<>();
        for (PoolOffers.Sku sku : setups.offers().all()) {
            Component pool = placed(sku.component(), prices.design());
            Bill bill = prices.of(pool, horizon, 0, List.of());
            PoolKind kind = (PoolKind) kinds.of(pool);
            Component was = workPlan.drawn.design().component(pool.id());
            boolean asDrawn = kind.offerOf(pool).equals(kind.offerOf(was))
                    && !sku.freeBase()
                    && pool.find(PoolProperties.COMMITTED).equals(was.find(PoolProperties.COMMITTED));
            if (bill.unpriced().stream().anyMatch(Requirements::isEssential)) {
                Region region = prices.design().regionOf(pool);
                setups.offers().refuse(sku.pool().size(), "it has no price in " + region.name());
            } else if (asDrawn || !ComponentPrices.outlastsHorizon(bill)) {
                double hourly = pool.find(PoolProperties.COMMITTED).isPresent() && kind.committedVms(pool) > 0
                        ? Math.min(
                                prices.hourly(pool), prices.hourly(kind.withOffer(pool, kind.offerOn(Terms.ON_DEMAND))))
                        : prices.hourly(pool);
                double newTerm = asDrawn || kind.committedVms(pool) == 0
                        ? 0
                        : kind.offerOf(pool).termHours() / ComponentPrices.WHOLE_TERM;
                setups.on(sku).forEach(setup -> options.add(new PoolOption(setup, hourly, newTerm, times)));
            }
        }
        return options;
    }

    /** The hour at which each of a pool's workloads begins, by slot. */
    public static List<Double> begins(Analysis analysis, String pool) {
        return analysis.worksUsing(pool).stream()
                .map(work -> work.schedule().span().from())
                .toList();
    }

    private List<StoreOption> priced(StoreSettings settings, ComponentPrices prices) {
        Design here = prices.design();
        String id = settings.drawn().id();
        List<Usage.Traffic> traffic = workPlan.traffic(id, here.regionOf(here.component(id)));
        double longest = Math.max(here.horizonHours(), Requirements.of(here).latestEnd());
        List<StoreSettings.Setting> all = settings.all();
        List<StoreOption> options = new ArrayList<>();
        for (StoreSettings.Setting setting : all) {
            Component component = placed(setting.component(), here);
            Store store = (Store) new Resource(component, here, kinds).role();
            // An hour costs no more in a long life than in a short one, so the longest gives the least.
            boolean always = store.identity().lifetime().always();
            double hours = always ? here.horizonHours() : longest;
            Bill bill = prices.of(component, hours, workPlan.needed(id), always ? traffic : List.of());
            boolean holds = store.host() != null
                    || !Requirements.exceeds(workPlan.held(id), store.valueOr(Store.Limit.CAPACITY, Double.MAX_VALUE));
            if (all.size() == 1 || (holds && bill.unpriced().stream().noneMatch(Requirements::isEssential))) {
                options.add(StoreOption.of(setting, store, ComponentPrices.leastOf(bill), hours));
            }
        }
        return options;
    }

    private static Component placed(Component component, Design here) {
        return component.with(Component.REGION, here.regionOf(here.component(component.id())));
    }

    public int variables() {
        return edits.size();
    }

    public int storeVariable(int store) {
        return pools.size() + store;
    }

    public int checkpointVariable(int job) {
        return pools.size() + stores.size() + job;
    }

    public boolean isPool(int variable) {
        return variable < pools.size();
    }

    public List<PoolOption> pool(int variable) {
        return pools.get(variable);
    }

    public List<StoreOption> store(int store) {
        return stores.get(store);
    }

    /** The pool or store that a variable sets. */
    public Role roleOf(int variable) {
        return isPool(variable) ? workPlan.pools.get(variable) : workPlan.stores.get(variable - pools.size());
    }

    public int options(int variable) {
        return edits.get(variable).size();
    }

    public double designs() {
        return IntStream.range(0, variables()).mapToDouble(this::options).reduce(1, (one, other) -> one * other);
    }

    public int[] allOpen() {
        int[] assignment = new int[variables()];
        Arrays.fill(assignment, OPEN);
        return assignment;
    }

    /** The assignment that comes closest to the design as it is drawn. A variable with no option stays open. */
    public List<Integer> nearestToDrawn() {
        return IntStream.range(0, variables())
                .mapToObj(variable -> IntStream.range(0, options(variable))
                        .boxed()
                        .min(Comparator.comparingDouble(
                                choice -> isPool(variable) ? distance(variable, choice) : choice))
                        .orElse(OPEN))
                .toList();
    }

    private double distance(int variable, int choice) {
        Pool drawn = workPlan.pools.get(variable);
        PoolOption option = pool(variable).get(choice);
        double ratio = option.setup.pool().workers().value() / drawn.workers().value();
        return Math.abs(Math.log(ratio)) + (option.isLike(drawn) ? 0 : OTHER_SIZE_OR_OFFER);
    }

    /** The options of a variable that a rule forbids, each with the finding's title. */
    public Map<Integer, String> bans(int variable) {
        return bans.get(variable);
    }

    /** An open variable stays as drawn. */
    public Design design(int[] assignment) {
        Design design = workPlan.drawn.design();
        for (int variable = 0; variable < assignment.length; variable++) {
            if (assignment[variable] != OPEN) {
                design = edits.get(variable).get(assignment[variable]).apply(design);
            }
        }
        return move.apply(design);
    }
}
