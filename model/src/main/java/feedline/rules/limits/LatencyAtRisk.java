package feedline.rules.limits;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.outlook.Driver;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.outlook.SampleResult;
import feedline.outlook.Sampler;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.RiskRule;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import feedline.workload.ServiceProperties;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** The estimate meets the services' latency targets, but too many samples do not. */
public final class LatencyAtRisk implements RiskRule {
    /** If this many times the VMs do not meet the targets, the replicas are too slow and not too few. */
    private static final int MOST_GROWTH = 4;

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
        double overload = loads.length == 0 ? 1 : Math.max(1, Percentiles.at(loads, outlook.confidence()));
        boolean scales = busiest.workload().find(ServiceProperties.MIN_REPLICAS).isPresent();
        int least = (int) Math.max(pool.vms() + 1, pool.vms() * overload);
        return concern.trying(evaluator ->
                fewestVms(evaluator, analysis.design(), pool.id(), least, PoolSizes.MOST_VMS).stream()
                        .mapToObj(vms -> {
                            Edit resize = PoolSizes.to(analysis, pool, pool.size(), vms);
                            // A pool that scales runs the added VMs only under a high load, which is why they cost so
                            // little.
                            return scales
                                    ? new Edit("Let it scale up to " + Format.count(vms, "VM"), resize::apply)
                                    : resize;
                        })
                        .toList());
    }

    /** The fewest VMs in a pool with which the services meet their targets at the design's confidence. */
    public static OptionalInt fewestVms(Evaluator evaluator, Design design, String pool, int least, int most) {
        return PoolSizer.fewest(
                evaluator.kinds(),
                design,
                design.component(pool),
                least,
                Math.min(MOST_GROWTH * least, most),
                larger -> evaluator.allowsSampling()
                        && evaluator
                                .tryOut(larger)
                                .filter(tried -> isSafe(tried, evaluator))
                                .isPresent());
    }

    private static boolean isSafe(Analysis analysis, Evaluator evaluator) {
        Sampler sampler = new Sampler(analysis, evaluator::isCancelled);
        boolean safe = sampler.reaches(
                SampleResult::meetsTargets, analysis.design().settings().get(Settings.CONFIDENCE));
        evaluator.countSamples(analysis, sampler.taken());
        return safe;
    }

    private static Stream<Work> services(Analysis analysis) {
        return analysis.topology().works().stream().filter(work -> work.plan() instanceof Service);
    }
}
