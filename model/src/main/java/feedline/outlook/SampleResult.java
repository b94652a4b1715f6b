package feedline.outlook;

import feedline.analysis.Analysis;
import feedline.analysis.SameWork;
import feedline.analysis.WorkResult;
import feedline.kind.role.Service;
import feedline.quantity.Rounding;
import feedline.quantity.Unit;
import feedline.trial.Requirements;
import java.util.List;

/**
 * What is kept of one sample's analysis. A number that it does not have is NaN.
 *
 * @param planned the total with its contingency
 * @param slowestRunHours of the jobs that recur
 * @param throughput that of the continuous jobs, over the estimate's; 1 if there are none
 * @param peakLoad the share of its capacity that the busiest service uses
 * @param overruns each time limit that it misses
 * @param meetsTargets whether all its work runs, and its services meet their targets
 */
public record SampleResult(
        double total,
        double planned,
        double finishHours,
        double slowestRunHours,
        double throughput,
        double peakLoad,
        List<Overrun> overruns,
        boolean onTime,
        boolean inBudget,
        boolean meetsTargets) {
    /** A sample that passes a limit of the analysis has no figures, and is taken to meet nothing. */
    static final SampleResult TOO_LARGE = new SampleResult(
            Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, Double.NaN, List.of(), false, false, false);

    /** A {@link Requirements.Delay} that does not hold on to its analysis. */
    public record Overrun(Requirements.TimeLimit limit, String workload, double hours, double allowed) {}

    static SampleResult of(Analysis estimate, Analysis sample, Requirements requirements) {
        List<Requirements.Delay> delays = requirements.delays(sample);
        return new SampleResult(
                sample.bill().total().doubleValue(),
                sample.bill().planned().doubleValue(),
                sample.finish().map(end -> end.value() / Unit.HOUR.size()).orElse(Double.NaN),
                sample.jobs().stream()
                        .filter(job -> job.work().periodHours().isPresent())
                        .mapToDouble(WorkResult::slowestRunHours)
                        .max()
                        .orElse(Double.NaN),
                SameWork.throughputOf(estimate, sample),
                sample.works().values().stream()
                        .filter(work -> work.work().plan() instanceof Service)
                        .mapToDouble(work ->
                                ((Service) work.work().plan()).peak().used().value())
                        .max()
                        .orElse(Double.NaN),
                delays.stream()
                        .map(late -> new Overrun(late.limit(), late.result().id(), late.hours(), late.allowed()))
                        .toList(),
                delays.isEmpty() && !Rounding.exceeds(Requirements.hoursTaken(sample), requirements.hours()),
                requirements.overspends(sample).isEmpty(),
                Requirements.faultInWork(sample).isEmpty());
    }

    public boolean isAnalysed() {
        return !Double.isNaN(total);
    }
}
