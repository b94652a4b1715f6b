package feedline.guide;

import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Service;
import feedline.rules.Rulebook;
import feedline.workload.LlmServingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.ServingKind;

/** Adds a test pool and a standby pool, of the same VM size as the serving pool. */
record PoolCopies(Rulebook rulebook, Answers answers) {
    static final String TEST = "test";
    static final String STANDBY = "standby";

    // These two are assumptions, and are saved as such on the test workload.
    private static final double TEST_HOURS_A_WEEK = 20;
    private static final double TEST_REQUESTS_A_SECOND = 0.1;

    Design addedTo(Design sized) {
        Environments wanted = answers.get(Questions.ENVIRONMENTS);
        Design design = wanted.hasTest() ? withTest(sized) : sized;
        return wanted.hasStandby() ? withStandby(design) : design;
    }

    private Design withTest(Design sized) {
        Workload service = sized.workload(Workloads.SERVICE);
        Values values = service.values()
                .with(Workload.NAME, "Release tests")
                .with(Workload.ON, TEST)
                .without(ServiceProperties.P95_TARGET)
                .without(ServiceProperties.ITL_TARGET)
                .without(ServingKind.REQUESTS_PER_SECOND)
                .assuming(ServiceProperties.SERVICE_HOURS, TEST_HOURS_A_WEEK)
                .assuming(
                        answers.purpose().isLanguage()
                                ? LlmServingKind.REQUESTS_PER_SECOND
                                : ServingKind.REQUESTS_PER_SECOND,
                        TEST_REQUESTS_A_SECOND);
        Design design = withCopy(sized, TEST, "Test pool", "It runs one replica, to test each release.", LinkKind.READ)
                .with(new Workload("tests", service.kind(), values))
                .withSettings(sized.settings().with(Settings.ENVIRONMENT, "production"));
        Component pool = design.component(TEST).with(Component.ENVIRONMENT, TEST);
        int vms = PoolSizer.fewest(rulebook.kinds(), design, pool, 1, pool.get(PoolProperties.COUNT), tried -> {
                    Service plan = (Service) PoolSizer.planIn(rulebook.kinds(), tried, "tests");
                    return Subjects.fits(plan) && plan.peak().meetsTargets();
                })
                .orElse(1);
        return fixed(
                FirstSizes.counted(design.with(pool), TEST, vms),
                "network-isolation",
                "This keeps tests apart from production.");
    }

    /** The rule's own fix chooses the region, and gives the pool a network and an orchestrator there. */
    private Design withStandby(Design sized) {
        Design copied = withCopy(
                sized,
                STANDBY,
                "Standby pool",
                "It keeps one VM running, and takes over if the main region fails.",
                LinkKind.SCHEDULE);
        Design beside = copied.with(copied.component(STANDBY).with(Component.STANDBY_FOR, Blueprint.SERVICE_POOL));
        return fixed(beside, "standby-same-region", "The standby pool needs this in its own region.");
    }

    /** The design after a rule's first fix, with a reason on each part that the fix adds. */
    private Design fixed(Design design, String rule, String reason) {
        return rulebook.nextFixable(rulebook.rule(rule), design, finding -> true)
                .map(finding -> finding.fixes().get(0).edit().apply(design))
                .orElse(design)
                .mapComponents(part ->
                        design.findComponent(part.id()).isPresent() ? part : part.with(Component.REASON, reason));
    }

    private static Design withCopy(Design design, String id, String name, String reason, LinkKind linked) {
        Component original = design.component(Blueprint.SERVICE_POOL);
        Design copied = CloudKit.added(design, id, name, new CloudKit.Part(original.kind(), original.values()), reason);
        return Edits.inTurn(
                copied,
                design.linksAt(original.id()).stream()
                        .filter(link -> link.kind() == linked)
                        .toList(),
                (changed, link) -> changed.linked(link.from(), id, link.kind()));
    }
}
