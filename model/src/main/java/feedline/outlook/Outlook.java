package feedline.outlook;

import feedline.analysis.Analysis;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.kind.role.Service;
import feedline.quantity.Rounding;
import feedline.trial.Requirements;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The likely range of a design's results, its chances of meeting its requirements, and what drives them.
 *
 * @param wanted the samples that it has once it is complete
 * @param reduced whether that is fewer than usual, because the design is very large
 * @param drivers the unknowns that move a result, the most influential first; none until it is complete
 */
public record Outlook(
        Analysis analysis,
        Requirements requirements,
        List<Unknown> unknowns,
        List<SampleResult> samples,
        int wanted,
        boolean reduced,
        List<Driver> drivers,
        boolean complete) {
    /** Of the priced lines, without the contingency. Nothing if no sample could be analysed. */
    public Optional<Percentiles> total() {
        return percentiles(Driver.Result.TOTAL);
    }

    public Optional<Percentiles> finishHours() {
        return percentiles(Driver.Result.FINISH);
    }

    public Optional<Percentiles> percentiles(Driver.Result result) {
        return Percentiles.of(values(result));
    }

    /** The results with every unknown at its median. */
    public SampleResult estimate() {
        return SampleResult.of(analysis, analysis, requirements);
    }

    /** What a result must not pass; infinite if nothing limits it. The total's is the budget less its contingency. */
    public double limitOn(Driver.Result result) {
        return switch (result) {
            case TOTAL ->
                requirements.budget() / (1 + analysis.bill().contingency().doubleValue());
            case FINISH -> requirements.deadline();
            case THROUGHPUT -> Double.POSITIVE_INFINITY;
            case PEAK_LOAD -> 1;
        };
    }

    /** The chance of meeting the requirements that apply to a result. */
    public Optional<Double> chanceOf(Driver.Result result) {
        return switch (result) {
            case TOTAL -> chanceInBudget();
            case FINISH -> chanceOnTime();
            case THROUGHPUT -> Optional.empty();
            case PEAK_LOAD -> chanceOfTargets();
        };
    }

    /** For a {@link Histogram}. */
    public double[] values(Driver.Result result) {
        return samples.stream().mapToDouble(result::of).filter(Double::isFinite).toArray();
    }

    /** Nothing unless there is a deadline, or a time allowed for a run. */
    public Optional<Double> chanceOnTime() {
        return hasTimeLimit(analysis, requirements) ? Optional.of(chance(SampleResult::onTime)) : Optional.empty();
    }

    /** Nothing without a budget, or while a missing price hides part of the total. */
    public Optional<Double> chanceInBudget() {
        return hasBudget(analysis, requirements) ? Optional.of(chance(SampleResult::inBudget)) : Optional.empty();
    }

    /** That no service is overloaded or misses a latency target. Nothing without a service. */
    public Optional<Double> chanceOfTargets() {
        return analysis.topology().works().stream().anyMatch(work -> work.plan() instanceof Service)
                ? Optional.of(chance(SampleResult::meetsTargets))
                : Optional.empty();
    }

    public double chance(Predicate<SampleResult> test) {
        return (double) samples.stream().filter(test).count() / samples.size();
    }

    /** The chance that the design requires. */
    public double confidence() {
        return analysis.design().settings().get(Settings.CONFIDENCE);
    }

    /** The samples that passed a limit of the analysis. */
    public int tooLarge() {
        return (int) samples.stream().filter(sample -> !sample.isAnalysed()).count();
    }

    /** The unknown whose measurement would narrow the results most, and how to measure it. */
    public Optional<MeasuringStep> measureFirst() {
        return drivers.stream().findFirst().map(this::measuring);
    }

    public MeasuringStep measuring(Driver driver) {
        return MeasuringStep.of(analysis.design(), driver.unknown());
    }

    /** In whole percent, rounded down so that a near miss never reads as the confidence. Samples prove no certainty. */
    public static String inWords(double chance) {
        int percent = (int) Rounding.down(chance * 100);
        return percent >= 99 ? "over 99%" : percent < 1 ? "under 1%" : percent + "%";
    }

    /** For a chance from only the first samples. */
    static String roughly(double chance) {
        return chance > 0.95 ? "over 90%" : chance < 0.05 ? "under 10%" : "about " + 5 * Math.round(chance * 20) + "%";
    }

    /** Whether samples are still to come. */
    boolean isRough() {
        return samples.size() < wanted;
    }

    /** As exact as its samples allow. If all agree, it claims no more than one more sample could undo. */
    public String chanceInWords(double chance) {
        if (isRough()) {
            return roughly(chance);
        }
        int step = unknowns.isEmpty() ? 1 : (int) Math.ceil(100.0 / samples.size());
        return chance == 1 ? "over " + (100 - step) + "%" : chance == 0 ? "under " + step + "%" : inWords(chance);
    }

    public static boolean hasTimeLimit(Analysis analysis, Requirements requirements) {
        double tightest = Math.min(requirements.deadline(), Math.min(requirements.eachRun(), requirements.hours()));
        return analysis.jobs().stream()
                .anyMatch(job -> Double.isFinite(tightest)
                        || job.work().workload().find(Workload.WITHIN).isPresent());
    }

    public static boolean hasBudget(Analysis analysis, Requirements requirements) {
        return Double.isFinite(Math.min(requirements.budget(), requirements.monthly()))
                && analysis.bill().isComplete();
    }
}
