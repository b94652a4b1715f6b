package feedline.guide;

/** Has the optimiser size a draft, and gives up what the user did not ask for if that brings it nearer. */
record Sizing(Rulebook rulebook, Answers answers, BooleanSupplier cancelled) {
    private static final Set<String> WAITS = Set.of("gpu-starved", "small-files", "checkpoint-stall");
    /** What no choice of sizes clears, and would otherwise get in the search's way. */
    private static final Set<String> CURED_FIRST = Set.of("slow-upload", "price-missing");
    /** Their fixes would change the layout or the count behind the guide's back. */
    private static final Set<String> LEFT_TO_THE_SEARCH =
            Set.of("gpu-starved", "small-files", "gpu-memory", Cures.OVERLOADED);

    /** One thing that may be given up, and the faults that call for it. */
    private record Concession(Predicate<Attempt> helps, UnaryOperator<Design> draft, UnaryOperator<Goal> goal) {}

    Attempt of(Design draft) {
        Goal goal = Goal.LEAST_COST
                .without(Freedom.OTHER_MAKERS)
                .without(Freedom.STORAGE_SERVICES)
                .withSizes(size -> !size.arm())
                .avoiding(WAITS)
                .allowing(Freedom.NO_SPARE, answers.get(Questions.PROFILE) == Profile.PROTOTYPE);
        return sized(draft, goal);
    }

    /** The same attempt after each concession that brings it nearer. */
    Attempt conceding(Attempt first) {
        Attempt best = first;
        for (Concession concession : concessions()) {
            Design draft = concession.draft().apply(best.draft());
            Goal goal = concession.goal().apply(best.goal());
            if (concession.helps().test(best) && !(draft.equals(best.draft()) && goal.equals(best.goal()))) {
                Attempt next = sized(draft, goal);
                best = !best.sized() || isClearlyNearer(next, best) ? next : best;
            }
        }
        return best;
    }

    private static boolean isClearlyNearer(Attempt next, Attempt than) {
        return next.sized() && next.faults().size() < than.faults().size();
    }

    private List<Concession> concessions() {
        return List.of(
                new Concession(
                        attempt -> answers.knows(Questions.GPUS)
                                && (!attempt.sized() || attempt.raises("pool-size-limit")),
                        Sizing::withFreeCount,
                        goal -> goal),
                new Concession(attempt -> !attempt.sized(), draft -> draft, goal -> goal.avoiding(Set.of())),
                new Concession(
                        attempt -> attempt.raises(Cures.LATE, Cures.OVER_BUDGET, "slow-upload"),
                        Sizing::withoutAssumedDeadline,
                        goal -> goal),
                new Concession(
                        attempt -> answers.purpose().serves() && attempt.raises(Cures.OVER_BUDGET),
                        draft -> draft,
                        goal -> goal.with(Freedom.NO_SPARE)));
    }

    private static Design withFreeCount(Design draft) {
        return draft.findComponent(Blueprint.JOB_POOL)
                .map(pool -> Drafting.explained(
                        Locks.set(draft, pool, "count", false),
                        pool.id(),
                        "That many could not run the job or be fed, so their number was searched instead."))
                .orElse(draft);
    }

    private static Design withoutAssumedDeadline(Design draft) {
        return draft.withSettings(Drafting.withoutAssumed(draft.settings(), Settings.DEADLINE))
                .withWorkloads(draft.workloads().stream()
                        .map(work -> work.withValues(Drafting.withoutAssumed(work.values(), Workload.WITHIN)))
                        .toList());
    }

    private Attempt sized(Design draft, Goal goal) {
        Cures cures = new Cures(rulebook, cancelled);
        Design ready = cures.of(draft, finding -> CURED_FIRST.contains(finding.ruleId()))
                .analysis()
                .design();
        Easing easing = Easing.of(rulebook.kinds(), ready);
        Outcome outcome = new Optimizer(rulebook).best(easing.eased(), goal, cancelled::getAsBoolean);
        Candidate found = outcome.found();
        Design design = found == null ? ready : easing.restored(found.design());
        return new Attempt(
                draft,
                goal,
                cures.of(design, finding -> found != null && !LEFT_TO_THE_SEARCH.contains(finding.ruleId())),
                found != null,
                outcome.binds());
    }
}
