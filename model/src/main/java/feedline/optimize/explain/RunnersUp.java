package feedline.optimize.explain;

import feedline.analysis.Analysis;
import feedline.catalog.VmSize;
import feedline.change.PoolSizes;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.Resource;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.optimize.search.BranchAndBound.Answer;
import feedline.optimize.search.BranchAndBound.Filter;
import feedline.optimize.search.CandidateEvaluator.Trial;
import feedline.optimize.search.Problem;
import feedline.optimize.search.RuleScreen;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Locks;
import feedline.optimize.space.PoolOffers;
import feedline.optimize.space.Space;
import feedline.outlook.Chances;
import feedline.quantity.Format;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;

/** The best design's nearest rivals, and why each lost: other counts, sizes, offers, stores and regions. */
public final class RunnersUp {
    /** Each runner-up is sampled for its chances, which takes far longer than finding it. */
    private static final int MOST_SIZES = 3;

    private final Problem problem;
    private final Trial best;
    private final Requirements withMargins;
    private final Design design;
    private final Space space;
    private final List<Outcome.RunnerUp> rivals = new ArrayList<>();

    private RunnersUp(Problem problem, Trial best, Requirements withMargins) {
        this.withMargins = withMargins;
        this.problem = problem;
        this.best = best;
        design = best.candidate().design();
        space = best.space();
    }

    /** Those that qualify first, the closest leading; then those that miss a limit; then those ruled out. */
    public static List<Outcome.RunnerUp> of(Problem problem, Trial best, Requirements withMargins) {
        RunnersUp all = new RunnersUp(problem, best, withMargins);
        int variables = all.space.checkpointVariable(0);
        for (int variable = 0; variable < variables; variable++) {
            problem.reached("Comparing the runners-up", 0.4 + 0.3 * variable / variables);
            if (all.space.isPool(variable)) {
                all.addCounts(variable);
                all.addSizes(variable);
            } else {
                all.addStores(variable);
            }
        }
        all.addRegion();

        all.rivals.sort(Comparator.comparing((Outcome.RunnerUp rival) -> !rival.qualifies())
                .thenComparingDouble(
                        rival -> rival.candidate() == null ? Double.MAX_VALUE : all.valueOf(rival.candidate())));
        return List.copyOf(all.rivals);
    }

    /** The reason for each list of sizes that fail for the same one. */
    static Map<String, String> refused(Map<VmSize, String> reasons) {
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        reasons.forEach((size, reason) ->
                byReason.computeIfAbsent(reason, same -> new ArrayList<>()).add(size.shortName()));
        Map<String, String> bySizes = new LinkedHashMap<>();
        byReason.forEach((reason, sizes) -> bySizes.put(Format.list(sizes), reason));
        return bySizes;
    }

    private void ruleOut(int variable, String what, String reason) {
        rivals.add(new Outcome.RunnerUp(space.roleOf(variable).name() + ": " + what, reason, null, false));
    }

    private Pool chosen(int variable) {
        return best.analysis().topology().pool(space.roleOf(variable).id());
    }

    /** The same design with one VM fewer, and one more. */
    private void addCounts(int variable) {
        Pool pool = chosen(variable);
        Component component = design.component(pool.id());

        boolean serves = space.workPlan.tasks.stream()
                .anyMatch(task -> task.pool() == variable
                        && task.work().plan() instanceof Service service
                        && !service.traffic().overflows());
        for (int vms : serves ? List.of(pool.vms() - 1) : List.of(pool.vms() - 1, pool.vms() + 1)) {
            if (vms >= 1 && vms <= problem.goal().mostVms() && !Locks.has(component, PoolProperties.COUNT.key())) {
                Design resized = PoolSizes.withCount(space.kinds, design, component, vms);
                problem.evaluator()
                        .tryOut(resized)
                        .ifPresent(tried -> addCount(variable, problem.screen().of(tried)));
            }
        }
    }

    private void addCount(int variable, RuleScreen.Verdict verdict) {
        Analysis analysis = verdict.analysis();
        Optional<String> fault = Requirements.faultInWork(analysis)
                .or(() -> space.choices.pools().get(variable).faultIn(analysis.topology()))
                .or(() -> space.workPlan.lessWorkIn(analysis))
                .or(() -> problem.requirements().limitMissedBy(analysis))
                .or(() -> Optional.ofNullable(verdict.objection())
                        .map(finding -> finding.concern().title()));
        add(labelOf(new Candidate(analysis), variable), new Candidate(analysis), fault);
    }

    private void addSizes(int variable) {
        PoolOffers offers = space.choices.pools().get(variable).offers();
        Map<VmSize, String> refused = new LinkedHashMap<>(offers.refusals());
        Pool chosen = chosen(variable);
        List<Pool> pools =
                space.pool(variable).stream().map(option -> option.setup.pool()).toList();
        refused.remove(chosen.size());
        List<Candidate> found = new ArrayList<>();
        for (VmSize size : pools.stream().map(Pool::size).distinct().toList()) {
            refused.remove(size);
            if (!size.equals(chosen.size())) {
                rival(variable, choice -> pools.get(choice).size().equals(size), found::add)
                        .ifPresent(reason -> refused.put(size, offers.refusals().getOrDefault(size, reason)));
            }
        }
        found.sort(Comparator.comparingDouble(this::valueOf));
        found.stream().limit(MOST_SIZES).forEach(candidate -> add(variable, candidate));
        found.stream()
                .skip(MOST_SIZES)
                .forEach(candidate -> refused.put(
                        candidate.analysis().topology().pool(chosen.id()).size(),
                        problem.goal().aim() == Goal.Aim.LEAST_COST
                                ? "it costs more than the sizes above"
                                : "it is slower than the sizes above"));
        pools.stream()
                .map(Pool::terms)
                .distinct()
                .filter(terms -> terms != chosen.terms())
                .forEach(terms -> rival(
                        variable, choice -> pools.get(choice).terms() == terms, candidate -> add(variable, candidate)));
        refused(refused).forEach((sizes, reason) -> ruleOut(variable, sizes, reason));
    }

    /** Each other service of a file system, and its own in another tier or size. */
    private void addStores(int variable) {
        int store = variable - space.storeVariable(0);

        Component chosen = design.component(space.roleOf(variable).id());
        List<Component> options = space.store(store).stream()
                .map(option -> option.setting().component())
                .toList();
        String detail = detailOf(chosen);
        for (String kind : options.stream().map(Component::kind).distinct().toList()) {
            boolean own = kind.equals(chosen.kind());
            IntPredicate other = choice -> options.get(choice).kind().equals(kind)
                    && !(own && detailOf(options.get(choice)).equals(detail));
            rival(variable, other, candidate -> add(variable, candidate))
                    .filter(reason -> !own)
                    .ifPresent(reason ->
                            ruleOut(variable, space.kinds.componentKind(kind).title(), reason));
        }
        space.choices.stores().get(store).refusals().forEach((service, reason) -> ruleOut(variable, service, reason));
    }

    private String detailOf(Component component) {
        return space.kinds.of(component).detail(new Resource(component, design, space.kinds));
    }

    private void addRegion() {
        if (problem.spaces().size() > 1) {
            Filter elsewhere = (where, variable, choice) -> !where.equals(space);
            Trial other = problem.quickBest(problem.goal().aim(), withMargins, elsewhere)
                    .best();
            if (other != null) {
                add(other.candidate().region().name(), other.candidate(), Optional.empty());
            }
        }
    }

    /** Hands over the best design whose variable has one of these choices, or else says why there is none. */
    private Optional<String> rival(int variable, IntPredicate wanted, Consumer<Candidate> receiver) {
        Filter filter = (where, each, choice) -> where.equals(space) && (each != variable || wanted.test(choice));
        Requirements limits = problem.requirements();
        Answer answer = problem.quickBest(Goal.Aim.LEAST_COST, withMargins.atAnyCost(), filter);
        if (answer.best() == null && !withMargins.atAnyCost().equals(limits.atAnyCost())) {
            answer = problem.quickBest(Goal.Aim.LEAST_COST, limits.atAnyCost(), filter);
        }
        if (problem.goal().aim() == Goal.Aim.LEAST_TIME
                && answer.best() != null
                && answer.best().missing(limits).isEmpty()) {
            Answer fastest = problem.quickBest(Goal.Aim.LEAST_TIME, withMargins, filter);
            answer = fastest.best() == null ? answer : fastest;
        }
        if (answer.best() != null) {
            receiver.accept(answer.best().candidate());
            return Optional.empty();
        }
        String refusal = answer.refusal().isEmpty()
                ? "no design that uses it has enough capacity and a published throughput, and finishes on time"
                : answer.refusal();
        return Optional.of(space.bans(variable).entrySet().stream()
                .filter(ban -> wanted.test(ban.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(refusal));
    }

    private double valueOf(Candidate candidate) {
        return problem.goal().aim() == Goal.Aim.LEAST_COST ? candidate.cost() : candidate.hours();
    }

    private void add(int variable, Candidate candidate) {
        add(labelOf(candidate, variable), candidate, problem.requirements().limitMissedBy(candidate.analysis()));
    }

    private String labelOf(Candidate candidate, int variable) {
        Resource resource =
                candidate.analysis().topology().resource(space.roleOf(variable).id());
        return resource.name() + ": " + resource.kind().detail(resource);
    }

    private void add(String label, Candidate candidate, Optional<String> fault) {
        Chances chances = fault.isEmpty() ? problem.odds().of(candidate.analysis()) : Chances.NONE;
        Optional<String> missed = fault.or(chances::shortfall);
        String effect =
                candidate.against(best.candidate()) + (chances.words().isEmpty() ? "" : " · " + chances.words());
        rivals.add(new Outcome.RunnerUp(label, missed.orElse(effect), candidate, missed.isEmpty()));
    }
}
