package feedline.rules.limits;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.change.PoolSizes;
import feedline.design.Edit;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.outlook.Driver;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.outlook.SampleResult;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.RiskRule;
import feedline.trial.Requirements;
import feedline.workload.ServiceProperties;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The estimate meets the services' latency targets, but too many samples do not. */
public final class LatencyAtRisk implements RiskRule {
    /** A fix aims for this load at the peak, since latency rises steeply nearer to full capacity. */
    private static final double AIMED_LOAD = 0.9;

    /** A tight target needs a lower load, so larger pools are tried in turn. */
    private static final List<Double> MARGINS = List.of(1.0, 1.25, 1.5, 2.0, 3.0);

    @Override
    public boolean hasLimit(Analysis analysis) {
        return services(analysis)
                .anyMatch(service -> ServiceProperties.TARGETS.stream()
                        .anyMatch(target -> service.workload().find(target).isPresent()));
    }

    @Override
    public boolean isMetBy(Analysis analysis) {
        return Requirements.faultInWork(analysis).isEmpty();
    }

    @Override
    public boolean isMetBy(SampleResult sample) {
        return sample.meetsTargets();
    }

    @Override
    public String limit() {
        return "latency target";
    }

    @Override
    public Concern concern(Outlook outlook) {
        Analysis analysis = outlook.analysis();
        Work busiest = services(analysis)
                .max(Comparator.comparingDouble(
                        service -> ((Service) service.plan()).peak().used().value()))
                .orElseThrow();
        Pool pool = busiest.pool();
        String range = outlook.percentiles(Driver.Result.PEAK_LOAD)
                .map(load -> " The peak load is likely to be " + Format.percent(load.p10()) + " to "
                        + Format.percent(load.p90()) + " of capacity.")
                .orElse("");
        Concern concern = Concern.of(
                "The chance of meeting the latency target is " + Outlook.inWords(outlook.chance(this::isMetBy)),
                "The estimate meets the target, but the design requires a confidence of "
                        + Format.percent(outlook.confidence()) + "." + range,
                List.of(pool.id()));
        double[] loads = outlook.values(Driver.Result.PEAK_LOAD);
        double growth = loads.length == 0 ? 1 : Math.max(1, Percentiles.at(loads, outlook.confidence()) / AIMED_LOAD);
        boolean scales = busiest.workload().find(ServiceProperties.MIN_REPLICAS).isPresent();
        for (double margin : MARGINS) {
            int vms = (int)
                    Math.min(PoolSizes.MOST_VMS, Math.max(pool.vms() + 1, Math.ceil(pool.vms() * growth * margin)));
            concern = concern.offering(() -> {
                Edit resize = PoolSizes.to(analysis, pool, pool.size(), vms);
                // A pool that scales runs the added VMs only under a high load, which is why they cost so little.
                return scales ? new Edit("Let it scale up to " + Format.count(vms, "VM"), resize::apply) : resize;
            });
        }
        return concern;
    }

    private static Stream<Work> services(Analysis analysis) {
        return analysis.topology().works().stream().filter(work -> work.plan() instanceof Service);
    }
}
