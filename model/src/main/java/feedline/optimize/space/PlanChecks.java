package feedline.optimize.space;

import feedline.analysis.query.Subjects;
import feedline.analysis.topology.PoolPlans;
import feedline.analysis.topology.Work;
import feedline.change.PoolSizer;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Terms;
import feedline.trial.Requirements;
import feedline.workload.ServiceProperties;
import java.util.Optional;

/** Whether one pool's work would run on another size or count as well as it does now. */
record PlanChecks(Pool drawn, Goal goal) {
    /** Why a workload would fail as it is planned on another pool, whatever the offer. */
    Optional<String> fault(Work work, PoolPlans plans) {
        Plan plan = plans.plan(work.id());
        return Requirements.faultInPlan(work.name(), plan)
                .or(() -> Optional.of("too few GPUs would be left for " + work.name())
                        .filter(words -> plans.isShort(work.id())))
                .or(() -> work.plan() instanceof Service
                                && Requirements.faultInPlan(work.name(), work.plan())
                                        .isPresent()
                        ? Optional.empty()
                        : loss(work, plan));
    }

    /** The same for how it is spread over its VMs, which more VMs do not fix. */
    Optional<String> faultInSpread(Work work, Plan plan, Pool part) {
        if (plan instanceof Job && !Subjects.isCoupled(plan, part)) {
            return Optional.empty();
        }
        if (PoolSizer.losesFabric(work, plan, part)) {
            return Optional.of(work.name() + " would span VMs that have no RDMA interconnect");
        }
        return part.terms() == Terms.SPOT && drawn.terms() != Terms.SPOT
                ? Optional.of(work.name() + " does not tolerate Spot evictions")
                : Optional.empty();
    }

    /** What has no target of its own may not get clearly worse. */
    private Optional<String> loss(Work work, Plan plan) {
        if (plan instanceof JobMix mix) {
            return Optional.of(work.name() + " has no wait target, and would have fewer GPUs than now")
                    .filter(words -> mix.target() == null && !PoolSizer.isNoWorse(work, mix));
        }
        if (!(plan instanceof Service service) || !(work.plan() instanceof Service was)) {
            return Optional.empty();
        }
        if (!goal.allows(Freedom.NO_SPARE) && was.hasSpare() && !service.hasSpare()) {
            return Optional.of(work.name() + " would miss its targets with one replica down");
        }
        return work.workload().find(ServiceProperties.ITL_TARGET).isEmpty() && PoolSizer.isMuchSlower(service, was)
                ? Optional.of(work.name() + " would answer much more slowly than it does now")
                : Optional.empty();
    }
}
