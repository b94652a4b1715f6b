package feedline.rules;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.design.Waiver;
import feedline.design.value.ChoiceType;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.Unstated;
import feedline.kind.role.Family;
import feedline.quantity.Limit;
import feedline.trial.Deployability;
import feedline.trial.Evaluator;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the rules in two passes: findings at once, and then, in the background, what each fix would do. */
public record Rulebook(Kinds kinds, List<Rule> rules, Clock clock) implements Deployability {
    /** A waiver's last day is counted in UTC, so that a result is the same in every time zone. */
    public Rulebook(Kinds kinds, List<Rule> rules) {
        this(kinds, rules, Clock.systemUTC());
    }

    public Assessment assess(Design design) {
        return assess(new Evaluator(kinds).analyse(design));
    }

    /**
     * The same assessment, for a user who is waiting for it. The rules are checked on every core, and what the edit left
     * alone is taken from the analysis before it, which must have been made with this rulebook.
     */
    public Assessment assessEdited(Design design, @Nullable Analysis before) {
        Analysis analysis =
                before == null ? new Evaluator(kinds).analyse(design) : Evaluator.analyseOnce(before, design);
        return new Assessment(
                analysis, certain(analysis).parallel().sorted(Finding.ORDER).toList(), false);
    }

    public Assessment assess(Analysis analysis) {
        return new Assessment(analysis, certain(analysis).sorted(Finding.ORDER).toList(), false);
    }

    @Override
    public Optional<String> obstacleTo(Analysis analysis) {
        return assess(analysis).errors().stream()
                .map(finding -> finding.concern().title())
                .findFirst();
    }

    /**
     * The second pass.
     *
     * @throws CancellationException as soon as {@code cancelled} says so
     */
    public Assessment withFixes(Analysis analysis, BooleanSupplier cancelled) {
        return new Assessment(
                analysis, new SavingRanges(analysis, cancelled).addedTo(priced(analysis, rules, cancelled)), true);
    }

    /** The most severe open finding of a rule that has a fix and passes the test, with no other's fixes worked out. */
    public Optional<Finding> nextFixable(Rule rule, Design design, Predicate<Finding> wanted) {
        Analysis analysis = new Evaluator(kinds).analyse(design);
        FixPricing pricing = new FixPricing(this, analysis, forFixes(() -> false));
        for (Finding finding : pricing.findingsOf(List.of(rule)).toList()) {
            List<Fix> fixes = !finding.isWaived() && wanted.test(finding) ? pricing.fixesOf(finding) : List.of();
            if (!fixes.isEmpty()) {
                return Optional.of(finding.with(fixes));
            }
        }
        return Optional.empty();
    }

    /** One rule's findings, with their fixes. */
    public List<Finding> findingsOf(Rule rule, Design design) {
        return priced(new Evaluator(kinds).analyse(design), List.of(rule), () -> false);
    }

    public Rule rule(String id) {
        return new ChoiceType<Rule>(
                        "a rule",
                        rules,
                        rule -> rule.about().id(),
                        rule -> rule.about().id())
                .read(id);
    }

    private List<Finding> priced(Analysis analysis, List<Rule> wanted, BooleanSupplier cancelled) {
        return new FixPricing(this, analysis, forFixes(cancelled)).priced(wanted);
    }

    /** The findings that hold whatever their fixes turn out to do. */
    Stream<Finding> certain(Analysis analysis) {
        return raised(analysis, rules).filter(finding -> finding.concern().worthwhile() == null);
    }

    Evaluator forFixes(BooleanSupplier cancelled) {
        return Evaluator.limited(kinds, cancelled, Limit.FIX_TRIALS.most());
    }

    /** A network whose range is unknown is analysed with the default, about which there is nothing to say. */
    private static boolean restsOnUnknownRange(Rule rule, Concern concern, Analysis analysis) {
        return rule.readsAddresses()
                && concern.components().stream()
                        .flatMap(id -> analysis.design().findComponent(id).stream())
                        .map(component -> new Resource(component, analysis.design(), analysis.kinds()))
                        .flatMap(each -> Stream.concat(Stream.of(each), each.enclosing(Family.NETWORK).stream()))
                        .anyMatch(each -> each.kind().family().isBoundary()
                                && !Unstated.of(each).isEmpty());
    }

    List<Waiver> waiversInForce(Design design) {
        LocalDate today = LocalDate.now(clock);
        return design.waivers().stream().filter(waiver -> waiver.holdsOn(today)).toList();
    }

    Stream<Finding> raised(Analysis analysis, List<Rule> wanted) {
        List<Waiver> waivers = waiversInForce(analysis.design());
        Profile profile = analysis.design().settings().get(Settings.PROFILE);
        return wanted.stream()
                .filter(rule -> profile.compareTo(rule.about().from()) >= 0)
                .flatMap(rule -> rule.check(analysis).stream()
                        .filter(concern -> !restsOnUnknownRange(rule, concern, analysis))
                        .map(concern -> Finding.of(rule, FewerVms.addedTo(concern, analysis), waivers)));
    }
}
