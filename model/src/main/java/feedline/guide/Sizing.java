package feedline.guide;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Profile;
import feedline.design.Removal;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.kind.pool.PoolProperties;
import feedline.optimize.Optimizer;
import feedline.optimize.explain.Outcome;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Freedom;
import feedline.optimize.space.Goal;
import feedline.outlook.Chances;
import feedline.quantity.Format;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Rulebook;
import feedline.rules.limits.LatencyAtRisk;
import feedline.trial.Evaluator;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Has the optimiser size a draft, and gives up what the user did not ask for if that brings it nearer. */
record Sizing(
        Rulebook rulebook,
        Answers answers,
        Evaluator evaluator,
        BooleanSupplier cancelled,
        Map<Design, Chances> sampled) {
    /** What no choice of sizes clears, and would otherwise get in the search's way. */
    private static final Set<String> FIXED_FIRST = Set.of(DraftRepair.SLOW_UPLOAD, "price-missing", "pool-size-limit");

    /** The layout with rough sizes, and in shards if the files as they are would hold the job back. */
    Design draftOf(StorageLayout layout) {
        Design plain = firstSizes().of(Blueprint.of(rulebook.kinds(), answers, layout));
        if (!Workloads.gainsFromShards(answers) || !isHeldBack(plain)) {
            return plain;
        }
        // Packing leaves a copy, and for a batch another on every run.
        return evaluator
                .tryOut(Blueprint.of(rulebook.kinds(), answers, layout.inShards()))
                .map(sharded -> firstSizes().of(sharded.design()))
                .filter(sharded -> !raises("storage-too-small", sharded))
                .orElse(plain);
    }

    private boolean raises(String rule, Design design) {
        return !rulebook.rule(rule).check(evaluator.analyse(design)).isEmpty();
    }

    private boolean isHeldBack(Design design) {
        return raises("small-files", design)
                || (answers.get(Questions.ACCESS).equals("random")
                        && evaluator.analyse(firstSizes().withoutWaitingVms(design)).jobs().stream()
                                .anyMatch(Subjects::isStarved));
    }

    SizedDraft of(Design draft) {
        Goal goal = Goal.LEAST_COST
                .without(Freedom.OTHER_MAKERS)
                .without(Freedom.STORAGE_SERVICES)
                .withSizes(size -> !size.arm())
                // Each pool may still keep the count that it starts with.
                .withMostVms(1)
                .allowing(Freedom.NO_SPARE, answers.get(Questions.PROFILE) == Profile.PROTOTYPE);
        return sized(draft, goal);
    }

    /** The same attempt after each concession that brings it nearer. */
    SizedDraft conceding(SizedDraft first) {
        SizedDraft best = first;
        if (best.mayBeLate() && !answers.knows(Questions.GPUS)) {
            best = nearer(
                    best, FirstSizes.counted(best.draft(), Blueprint.JOB_POOL, Goal.LEAST_COST.mostVms()), best.goal());
        }
        if (best.mayBeLate() || best.raises(DraftRepair.SLOW_UPLOAD)) {
            best = nearer(best, withoutAssumedDeadline(best.draft()), best.goal());
        }
        return answers.purpose().serves() && best.mayOverspend()
                ? nearer(best, best.draft(), best.goal().with(Freedom.NO_SPARE))
                : best;
    }

    private SizedDraft nearer(SizedDraft best, Design draft, Goal goal) {
        boolean same = draft.equals(best.draft()) && goal.equals(best.goal());
        return same ? best : Collections.min(List.of(best, sized(draft, goal)), SizedDraft.NEAREST);
    }

    private static Design withoutAssumedDeadline(Design draft) {
        Design open = draft.withSettings(Edits.withoutAssumed(draft.settings(), Settings.DEADLINE))
                .withWorkloads(draft.workloads().stream()
                        .map(work -> work.withValues(Edits.withoutAssumed(work.values(), Workload.WITHIN)))
                        .toList());
        return open.equals(draft)
                ? draft
                : Edits.explained(open, Blueprint.JOB_POOL, "The assumed deadline was out of reach, and was dropped.");
    }

    /** Searches the pools beside stores that suit the largest, and again once the stores suit the pools that it found. */
    SizedDraft sized(Design draft, Goal goal) {
        Design ready = new DraftRepair(rulebook, evaluator)
                .of(
                        firstSizes().withoutWaitingVms(draft),
                        finding -> FIXED_FIRST.contains(finding.ruleId()) && mayFix(finding))
                .analysis()
                .design();
        RelaxedService relaxed = RelaxedService.of(rulebook.kinds(), ready);
        Outcome first = search(relaxed.eased(), goal);
        Candidate found = first.found();
        if (found == null) {
            Design unsized = relaxed.restored(relaxed.eased());
            return new SizedDraft(
                    draft,
                    goal,
                    unsized,
                    rulebook.assess(evaluator.analyse(unsized)),
                    false,
                    first.obstacles(),
                    Chances.NONE);
        }
        Design refitted = withoutNeedlessOrchestrator(firstSizes().withoutWaitingVms(found.design()));
        Stream<Outcome> outcomes =
                refitted.equals(found.design()) ? Stream.of(first) : Stream.of(search(refitted, goal), first);
        // A goal's own deadline is not the user's, and the chances are worked out again for the finished design.
        return outcomes.filter(outcome -> outcome.found() != null)
                .map(outcome -> {
                    Candidate candidate = Objects.requireNonNull(outcome.found());
                    return completed(
                            draft,
                            goal,
                            relaxed.restored(candidate.design().withSettings(ready.settings())),
                            outcome.chancesOf(candidate).suffice() ? outcome.obstacles() : List.of());
                })
                .min(SizedDraft.NEAREST)
                .orElseThrow();
    }

    /** The same with enough VMs to meet the latency targets at the confidence, if the budget allows them. */
    SizedDraft withRoomForThePeak(SizedDraft sized) {
        Design design = sized.result().analysis().design();
        if (design.findWorkload(Workloads.SERVICE).isEmpty() || !sized.isSound()) {
            return sized;
        }
        Component pool = design.component(Blueprint.SERVICE_POOL);
        int needed = pool.get(PoolProperties.COUNT).intValue();
        int vms = LatencyAtRisk.fewestVms(evaluator, design, pool.id(), needed, Goal.LEAST_COST.mostVms())
                .orElse(needed);
        if (vms == needed) {
            return sized;
        }
        Design roomy = Edits.explained(
                FirstSizes.counted(sized.searched(), pool.id(), vms),
                pool.id(),
                "The estimate needs " + Format.count(needed, "VM")
                        + ", and the rest are there in case the load is higher.");
        SizedDraft larger = completed(sized.draft(), sized.goal(), roomy, List.of());
        return larger.isSound() ? larger : sized;
    }

    /** Adds what surrounds a design that has its sizes, lowers its cost, and clears its warnings. */
    SizedDraft completed(Design draft, Goal goal, Design searched, List<String> verdict) {
        Design whole = answers.get(Questions.FRONT_END)
                .addedTo(new PoolCopies(rulebook, answers).addedTo(searched), CloudKit.of(rulebook.kinds(), answers));
        Design cheaper = new Savings(evaluator).of(whole);
        Assessment result = new DraftRepair(rulebook, evaluator).of(cheaper, this::mayFix);
        Analysis analysis = result.analysis();
        // The optimiser's sentences quote figures, which hold only for the design as it left it. Paying less changes no
        // time.
        boolean unchanged = analysis.design().equals(cheaper)
                && (cheaper.equals(searched) || !raises(DraftRepair.OVER_BUDGET, whole));
        boolean withinLimits = DraftRepair.faultsOf(result).stream().noneMatch(DraftRepair::isLimit);
        return new SizedDraft(
                draft,
                goal,
                searched,
                result,
                true,
                unchanged ? verdict : List.of(),
                withinLimits
                        ? sampled.computeIfAbsent(analysis.design(), design -> Chances.of(analysis, cancelled))
                        : Chances.NONE);
    }

    /** A bandwidth that the user gave is not raised. */
    private boolean mayFix(Finding finding) {
        return !(finding.ruleId().equals(DraftRepair.SLOW_UPLOAD) && answers.knows(Questions.UPLOAD));
    }

    /** One VM that runs once needs none, unless the user named one. */
    private Design withoutNeedlessOrchestrator(Design design) {
        List<Link> schedules = design.links().stream()
                .filter(link -> link.kind() == LinkKind.SCHEDULE)
                .toList();
        boolean needless = schedules.size() == 1
                && !answers.knows(Questions.SCHEDULER)
                && !answers.purpose().serves()
                && answers.get(Questions.REPETITION) == Repetition.ONCE
                && design.component(schedules.get(0).to()).get(PoolProperties.COUNT) == 1;
        return needless ? Removal.ofComponent(design, schedules.get(0).from()) : design;
    }

    private Outcome search(Design design, Goal goal) {
        Outcome outcome = new Optimizer(rulebook).best(design, goal, cancelled::getAsBoolean);
        if (goal.deadline() == null) {
            sampled.putAll(outcome.chances());
        }
        return outcome;
    }

    private FirstSizes firstSizes() {
        return new FirstSizes(evaluator, answers);
    }
}
