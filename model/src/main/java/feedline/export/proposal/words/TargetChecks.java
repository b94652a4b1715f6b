package feedline.export.proposal.words;

import feedline.analysis.WorkResult;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.export.report.Review;
import feedline.kind.role.JobMix;
import feedline.kind.role.Service;
import feedline.outlook.Outlook;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.summary.Headline;
import feedline.summary.Stat;
import feedline.trial.Requirements;
import feedline.workload.ServiceProperties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Whether a design meets each of its targets. */
public record TargetChecks(Review review) {
    /** It is {@code stated} if the client set this target, and it is not only a good practice. */
    public record Check(Tone tone, boolean stated, Statement words) {}

    /** {@code ruleId} is the rule that reports this risk. */
    record Risk(String target, String ruleId, double chance) {}

    /** Those that are missed come first, then those that were stated. */
    public List<Check> all() {
        List<Check> all = new ArrayList<>();
        finish().ifPresent(all::add);
        List<WorkResult> works = review.analysis().works().values().stream()
                .sorted(Comparator.comparingDouble(result -> -result.work().gpus()))
                .toList();
        for (WorkResult result : works) {
            Work work = result.work();
            String owner = works.size() > 1 ? work.name() + ": " : "";
            if (!Subjects.fits(work.plan())) {
                all.add(check(Tone.BAD, true, "The model does not fit", owner + "it needs more GPU memory"));
            } else if (work.plan() instanceof Service service && service.layoutRefusal() != null) {
                all.add(check(
                        Tone.BAD,
                        true,
                        "The model would not start",
                        owner + "it cannot be split over that number of GPUs"));
            } else if (work.plan() instanceof Service service) {
                all.add(response(work, service, owner));
                failure(service, owner).ifPresent(all::add);
            } else if (work.plan() instanceof JobMix mix) {
                all.add(waits(mix, owner));
            } else if (work.recurs() || Double.isFinite(Requirements.timeAllowed(work))) {
                all.add(eachRun(result, owner));
            }
        }
        all.add(budget().orElse(
                        check(Tone.NEUTRAL, false, "No budget was set", "The cost is not checked against a limit")));
        // Of the checks that the client did not ask for, only the first two are worth their space.
        return Stream.concat(
                        all.stream().filter(Check::stated),
                        all.stream().filter(each -> !each.stated()).limit(2))
                .sorted(Comparator.comparing(each -> each.tone() != Tone.BAD))
                .toList();
    }

    /** The targets that the estimate meets, but with less than the design's required confidence. */
    List<Risk> atRisk() {
        Outlook outlook = review.outlook();
        return Stream.of(
                        outlook.chanceOnTime().map(chance -> new Risk("the deadline", "deadline-at-risk", chance)),
                        outlook.chanceInBudget().map(chance -> new Risk("the budget", "budget-at-risk", chance)),
                        outlook.chanceOfTargets()
                                .map(chance -> new Risk("the response time", "latency-at-risk", chance)))
                .flatMap(Optional::stream)
                .filter(risk -> isLow(risk.chance()))
                .toList();
    }

    private boolean isLow(double chance) {
        return chance < review.outlook().confidence();
    }

    private Optional<Check> finish() {
        Stat finish = Headline.finishOf(review.analysis());
        Figure time = finish.figure();
        if (time == null || !finish.id().equals(Headline.FINISH)) {
            return Optional.empty();
        }
        String heading = "Finishes in " + time.text();
        boolean late = finish.tone() == Tone.BAD;
        return Optional.of(review.design()
                .settings()
                .find(Settings.DEADLINE)
                .map(deadline -> withOdds(
                        late,
                        review.outlook().chanceOnTime(),
                        heading,
                        (AssumedInputs.isStated(review.design().settings(), Settings.DEADLINE)
                                        ? "Deadline: "
                                        : "Assumed limit: ")
                                + deadline))
                .orElseGet(() -> check(
                        late ? Tone.BAD : Tone.NEUTRAL,
                        late,
                        heading,
                        late ? "That is after the period costed" : "No deadline was set")));
    }

    private Check eachRun(WorkResult job, String owner) {
        double allowed = Requirements.timeAllowed(job.work());
        String heading = "Each run takes about " + Format.hours(job.slowestRunHours());
        return Double.isFinite(allowed)
                ? withOdds(
                        Requirements.exceeds(job.slowestRunHours(), allowed),
                        review.outlook().chanceOnTime(),
                        heading,
                        owner + "limit " + Format.hours(allowed))
                : check(Tone.NEUTRAL, false, heading, owner + "it runs continuously");
    }

    private Check response(Work work, Service service, String owner) {
        Figure tail = service.latencyP95();
        if (tail == null || service.peak().overloaded()) {
            return check(Tone.BAD, true, "Overloaded at the peak", owner + "the queue keeps growing");
        }
        Values values = work.workload().values();
        Optional<Quantity> mean = values.find(ServiceProperties.LATENCY_TARGET);
        Optional<Quantity> target = values.find(ServiceProperties.P95_TARGET);
        boolean byMean = target.isEmpty() && mean.isPresent();
        String answers = service.tokens() == null ? "arrive" : "start";
        String heading = byMean
                ? "Answers " + answers + " in " + Stat.textOf(service.peak().latency()) + " on average"
                : "95% of answers " + answers + " within " + tail.text();
        if (!service.peak().meetsTargets()) {
            return check(
                    Tone.BAD,
                    true,
                    "Too slow at the peak",
                    owner + service.peak().missed().get(0));
        }
        return target.or(() -> mean)
                .map(limit -> withOdds(false, review.outlook().chanceOfTargets(), heading, owner + "target " + limit))
                .orElseGet(() -> check(Tone.NEUTRAL, false, heading, owner + "no target was set"));
    }

    private static Optional<Check> failure(Service service, String owner) {
        Service.Load oneDown = service.oneDown();
        if (!service.peak().meetsTargets()) {
            return Optional.empty();
        }
        return Optional.of(
                oneDown == null
                        ? check(
                                Tone.WARNING,
                                false,
                                "One failure stops the service",
                                owner + "only one model copy runs")
                        : check(
                                oneDown.meetsTargets() ? Tone.GOOD : Tone.WARNING,
                                false,
                                (oneDown.meetsTargets() ? "Keeps up" : "Falls behind") + " if one model copy fails",
                                owner + "the load is then " + oneDown.used().text()));
    }

    private static Check waits(JobMix mix, String owner) {
        JobMix.Waits waits = mix.waits();
        Figure target = mix.target();
        if (waits == null || mix.overloaded()) {
            return check(
                    Tone.BAD,
                    true,
                    waits == null ? "Some jobs never start" : "The queue keeps growing",
                    owner + "too few GPUs");
        }
        String heading = waits.p90().value() == 0
                ? "90% of jobs start at once"
                : "90% of jobs start within " + waits.p90().text();
        return target == null
                ? check(Tone.NEUTRAL, false, heading, owner + "no target was set")
                : check(mix.missesTarget() ? Tone.BAD : Tone.GOOD, true, heading, owner + "target " + target.text());
    }

    private Optional<Check> budget() {
        Requirements required = Requirements.of(review.design());
        List<Requirements.Overspend> over = required.overspends(review.analysis());
        boolean monthly = over.isEmpty()
                ? Double.isInfinite(required.budget())
                : over.get(0).month() > 0;
        double allowed = monthly ? required.monthly() : required.budget();
        if (Double.isInfinite(allowed)) {
            return Optional.empty();
        }
        Amounts amounts = new Amounts(review);
        String budget = "Budget: " + amounts.plain(allowed) + (monthly ? " a month" : "");
        if (!over.isEmpty()) {
            return Optional.of(check(
                    Tone.BAD,
                    true,
                    "Over budget by " + amounts.about(over.get(0).spent() - allowed),
                    budget));
        }
        if (!review.assessment().errors().isEmpty()) {
            return Optional.of(check(Tone.NEUTRAL, true, "The errors may change the cost", budget));
        }
        return Optional.of(
                review.bill().isComplete()
                        ? withOdds(false, review.outlook().chanceInBudget(), "Within the budget", budget)
                        : check(Tone.WARNING, true, "Some prices are missing", budget));
    }

    private Check withOdds(boolean missed, Optional<Double> chance, String heading, String target) {
        Optional<Double> odds =
                chance.filter(known -> !missed && !review.outlook().unknowns().isEmpty());
        return check(
                missed ? Tone.BAD : odds.filter(this::isLow).isPresent() ? Tone.WARNING : Tone.GOOD,
                true,
                heading,
                target
                        + odds.filter(known -> known < 1)
                                .map(known -> "; " + Outlook.inWords(known) + " likely")
                                .orElse(""));
    }

    private static Check check(Tone tone, boolean stated, String heading, String detail) {
        return new Check(tone, stated, new Statement(heading, StringUtils.capitalize(detail)));
    }
}
