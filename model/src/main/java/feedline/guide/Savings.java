package feedline.guide;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Commitments;
import feedline.change.Edits;
import feedline.change.PoolSizes;
import feedline.design.Design;
import feedline.design.Workload;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Terms;
import feedline.quantity.Format;
import feedline.rules.Gains;
import feedline.trial.Evaluator;
import feedline.workload.ServiceProperties;
import java.util.List;
import java.util.Optional;

/** Pays less for pools that have their sizes: replicas follow the load, and the VMs that run steadily are committed. */
record Savings(Evaluator evaluator) {
    /** The least of them is taken under which a replica can still be lost at the peak. */
    private static final List<Double> HEADROOMS = List.of(0.2, 0.25, 0.35, 0.5);

    Design of(Design sized) {
        Design scaled = sized.findWorkload(Workloads.SERVICE)
                .flatMap(service -> scaled(sized, service))
                .orElse(sized);
        return Edits.inTurn(scaled, evaluator.analyse(scaled).topology().roles(Pool.class), this::committed);
    }

    private Optional<Design> scaled(Design design, Workload workload) {
        Analysis fixed = evaluator.analyse(design);
        Service service = serviceOf(fixed);
        boolean spare = hasSpare(service);
        double fewest = spare ? 2 : 1;
        if (!service.peak().meetsTargets() || service.replicas() <= fewest) {
            return Optional.empty();
        }
        Workload scaling = workload.withValues(workload.values().assuming(ServiceProperties.MIN_REPLICAS, fewest));
        return HEADROOMS.stream()
                .map(headroom -> evaluator.analyse(design.with(
                        scaling.withValues(scaling.values().assuming(ServiceProperties.HEADROOM, headroom)))))
                .filter(tried -> serviceOf(tried).peak().meetsTargets() && (!spare || hasSpare(serviceOf(tried))))
                .findFirst()
                .filter(tried -> tried.bill().total().compareTo(fixed.bill().total()) < 0)
                .map(tried -> Edits.explained(
                        tried.design(),
                        workload.pool(),
                        "Replicas follow the load, down to " + Format.number(fewest) + "."));
    }

    private static Service serviceOf(Analysis analysis) {
        return (Service) analysis.work(Workloads.SERVICE).work().plan();
    }

    private static boolean hasSpare(Service service) {
        return service.oneDown() != null && service.oneDown().meetsTargets();
    }

    /** Only where the saving is clear beside the spending that it binds, since the answers are estimates. */
    private Design committed(Design design, Pool pool) {
        if (pool.terms() != Terms.ON_DEMAND) {
            return design;
        }
        Analysis analysis = evaluator.analyse(design);
        Commitments commitments = analysis.commitments(pool.id());
        Commitments.Base hourly = commitments.onDemand().orElse(null);
        Commitments.Base best = commitments.best().orElse(null);
        if (hourly == null || best == null || best.vms() == 0) {
            return design;
        }
        double saving = hourly.cost() - best.cost();
        return saving < Gains.CLEAR_SHARE * (best.owed() + saving)
                ? design
                : Edits.explained(
                        PoolSizes.committing(analysis, pool, best).apply(design),
                        pool.id(),
                        "Committing " + Format.count(best.vms(), "VM") + " for "
                                + Format.count(best.offer().years(), "year") + " saves "
                                + analysis.currency().format(saving) + " against paying by the hour.");
    }
}
