package feedline.export.proposal.words;

import feedline.analysis.topology.Work;
import feedline.export.report.LeadingFix;
import feedline.export.report.Review;
import feedline.kind.Observation;
import feedline.kind.role.Service;
import feedline.kind.role.WeekShape;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.quantity.Format;
import feedline.rules.Finding;
import feedline.rules.Fix;
import feedline.rules.Severity;
import feedline.workload.ServiceProperties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The reasons for the recommendation of a design that has no errors. */
record RecommendationReasons(Review review) {
    private static final double MINUTE = 1.0 / 60;

    List<Statement> firstThree() {
        PurchaseAdvice purchase = new PurchaseAdvice(review);

        boolean changed = review.leadingFix().isPresent();
        return Stream.of(
                        review.leadingFix().map(this::change),
                        missed().filter(miss -> review.leadingFix()
                                        .filter(LeadingFix::isRemedy)
                                        .isEmpty())
                                .map(miss -> new Statement(
                                        "The current design misses a target", StringUtils.capitalize(miss) + ".")),
                        risk().filter(risk -> !changed && missed().isEmpty()),
                        observed(),
                        closingHours(),
                        purchase.reason(),
                        purchase.ruledOut(),
                        commitment()
                                .filter(commitment ->
                                        !changed && purchase.switchTo().isEmpty()),
                        utilization().filter(busy -> changed && observed().isEmpty()),
                        warning(),
                        largestCost(),
                        utilization().filter(busy -> observed().isEmpty()))
                .flatMap(Optional::stream)
                .distinct()
                .limit(3)
                .toList();
    }

    /** A finding with its best fix. */
    static Statement about(Finding finding) {
        return new Statement(
                finding.concern().title(),
                finding.fixes().stream()
                        .findFirst()
                        .map(fix -> "Fix: " + fix.label() + " (" + fix.effect().replace(" · ", "; ") + ").")
                        .orElse(finding.concern().detail()));
    }

    private Optional<String> missed() {
        return LeadingFix.missedBy(review.analysis());
    }

    /** The target that is least likely to be met. A finding that reports it also has a fix. */
    private Optional<Statement> risk() {
        return new TargetChecks(review)
                .atRisk().stream()
                        .min(Comparator.comparingDouble(TargetChecks.Risk::chance))
                        .map(risk -> review.assessment().open().stream()
                                .filter(finding -> finding.ruleId().equals(risk.ruleId()))
                                .findFirst()
                                .map(RecommendationReasons::about)
                                .orElseGet(() -> new Statement(
                                        StringUtils.capitalize(risk.target()) + " is at risk",
                                        "The chance of meeting it is " + Outlook.inWords(risk.chance())
                                                + ", and the design requires "
                                                + Format.percent(
                                                        review.outlook().confidence()) + ".")));
    }

    private Statement change(LeadingFix change) {
        Fix fix = change.fix();
        List<String> effects = new ArrayList<>(List.of(costEffect(change)));
        Double hours = fix.hoursChange();
        if (hours != null && Math.abs(hours) > MINUTE) {
            effects.add("finishes " + Format.hours(Math.abs(hours)) + (hours < 0 ? " sooner" : " later"));
        }
        if (fix.changesThroughput()) {
            effects.add(workDoneWith(fix));
        }
        String problem = missed().filter(miss -> change.isRemedy())
                .map(StringUtils::capitalize)
                .orElse(change.finding().concern().title());
        return new Statement(fix.label(), problem + ". The change " + Format.list(effects) + "." + cautionOn(change));
    }

    private String cautionOn(LeadingFix change) {
        Fix fix = change.fix();
        if (fix.saves()
                && fix.changesThroughput()
                && change.after().bill().total().compareTo(review.bill().total()) >= 0) {
            return " To save money instead, release the servers that this frees.";
        }
        Percentiles saving = fix.savingRange();
        return saving != null && saving.p10() < 0
                ? " It could instead cost " + amounts().about(-saving.p10()) + " more, so test it first."
                : "";
    }

    static String workDoneWith(Fix fix) {
        return "does " + Format.percent(Math.abs(fix.throughput() - 1)) + (fix.throughput() > 1 ? " more" : " less")
                + " work";
    }

    /** Compares the two bills, because a fix's own figure is for equal work, which is not always what is paid. */
    private String costEffect(LeadingFix change) {
        if (change.fix().costChange() == null) {
            return "has an unknown cost";
        }
        double after = change.after().bill().total().doubleValue();
        String from = amounts().about(amounts().total());
        String to = amounts().about(after);
        if (from.equals(to)) {
            return "leaves the cost at about " + to;
        }
        Percentiles range = change.fix().savingRange();
        return (after < amounts().total() ? "cuts" : "raises") + " the cost from " + from + " to " + to
                + (range == null || range.p10() < 0 || change.fix().changesThroughput()
                        ? ""
                        : " (likely saving: " + String.join(" to ", amounts().ends(range)) + ")");
    }

    private Optional<Statement> commitment() {
        return review.analysis().gpuPools().stream()
                .filter(pool -> pool.committedVms() > 0)
                .max(Comparator.comparingInt(
                        pool -> pool.committedVms() * pool.size().gpuCount()))
                .map(pool -> new Statement(
                        pool.committedVms() < pool.vms()
                                ? "Only the base load is committed"
                                : "The servers are committed",
                        pool.name() + " commits " + Format.number(pool.committedVms()) + " of "
                                + Format.count(pool.vms(), "server") + " and uses "
                                + Format.percent(
                                        review.analysis().commitments(pool.id()).utilization(pool.committedVms()))
                                + " of the committed hours."
                                + (pool.committedVms() < pool.vms() ? " The rest are rented by the hour." : "")));
    }

    /** The first warning that the leading fix does not address. */
    private Optional<Statement> warning() {
        return review.assessment().open().stream()
                .filter(finding -> finding.severity() == Severity.WARNING)
                .filter(finding -> review.leadingFix()
                        .filter(change -> finding.fixes().stream()
                                .anyMatch(fix -> fix.label().equals(change.fix().label())))
                        .isEmpty())
                .findFirst()
                .map(RecommendationReasons::about);
    }

    private Optional<Statement> largestCost() {
        double total = amounts().total();
        return review.charged().stream()
                .findFirst()
                .filter(account -> review.bill().isComplete() && total > 0)
                .map(account -> new Statement(
                        "The largest cost is " + account.name(),
                        "It" + currently() + " costs about "
                                + amounts().about(account.bill().total().doubleValue()) + ", or "
                                + Format.percent(account.bill().total().doubleValue() / total) + " of the total."));
    }

    /** The cost depends on it if the largest service gives its servers back outside its hours. */
    private Optional<Statement> closingHours() {
        return review.analysis().topology().works().stream()
                .filter(work -> work.plan() instanceof Service)
                .max(Comparator.comparingDouble(Work::gpus))
                .filter(work -> !work.pool().alwaysUp()
                        && work.pool().committedVms() < work.pool().vms())
                .flatMap(work -> work.workload()
                        .find(ServiceProperties.SERVICE_HOURS)
                        .filter(hours -> hours < WeekShape.HOURS)
                        .map(hours -> new Statement(
                                "The service closes outside its hours",
                                "The cost assumes that " + work.name() + " runs " + Format.count(hours, "hour")
                                        + " a week, and gives no answers at other times.")));
    }

    /** What a log of the running cluster showed. */
    private Optional<Statement> observed() {
        return review.analysis().jobs().stream()
                .flatMap(job -> job.work().workload().find(Observation.PROPERTY).stream())
                .filter(seen -> seen.verdict() == Observation.Verdict.LOADERS
                        || seen.verdict() == Observation.Verdict.EXPLAINED)
                .min(Comparator.comparingDouble(Observation::utilization))
                .map(seen -> new Statement(
                        "The log shows " + Format.percent(seen.utilization()) + " GPU utilization",
                        ("Cause: " + seen.cause() + ". " + idleCost()).strip()));
    }

    private Optional<Statement> utilization() {
        return review.analysis()
                .gpusBusy()
                .map(busy -> new Statement(
                        "The GPUs are" + currently() + " busy " + busy.text() + " of the paid time", idleCost()));
    }

    private String idleCost() {
        return review.analysis()
                .idleGpuCost()
                .filter(idle -> idle.value() >= 1)
                .map(idle -> "Idle GPU hours" + currently() + " cost about "
                        + amounts().about(idle.value()) + ".")
                .orElse("");
    }

    private String currently() {
        return new Recommendation(review).differsFromDesign() ? " currently" : "";
    }

    private Amounts amounts() {
        return new Amounts(review);
    }
}
