package feedline.rules;

import feedline.analysis.Analysis;
import feedline.outlook.Percentiles;
import feedline.outlook.SavingOdds;
import feedline.quantity.Limit;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Gives the best fixes that save most the range of their saving, and the value at which they stop paying. */
record SavingRanges(Analysis analysis, BooleanSupplier cancelled) {
    private static final int MOST_FIXES = 3;

    /** The least share of the total that is worth sampling for. */
    private static final double MUCH_AT_STAKE = 0.02;

    /** A range narrower than this share of the saving says nothing that its rounding does not. */
    private static final double NARROW = 0.1;

    /** The share of the work limit on fixes that all this may add. */
    private static final double ALLOWANCE = 0.025;

    /** Several findings may offer the same fix, which is sampled once. */
    private record Change(String label, @Nullable Double cost) {
        static Change of(Fix fix) {
            return new Change(fix.label(), fix.costChange());
        }
    }

    private record Sampled(Percentiles range, Optional<SavingOdds.BreakEven> breakEven) {}

    List<Finding> addedTo(List<Finding> findings) {
        double affordable = ALLOWANCE
                * Limit.FIX_TRIALS.most()
                / SavingOdds.MOST_ANALYSES
                / Math.max(1, Evaluator.workOf(analysis));
        double least = MUCH_AT_STAKE * analysis.bill().total().doubleValue();
        Map<Change, Fix> offered = new LinkedHashMap<>();
        findings.stream()
                .filter(finding -> !finding.isWaived())
                .flatMap(finding -> finding.fixes().stream().limit(1))
                .filter(fix -> fix.saves() && savingOf(fix) > least)
                .sorted(Comparator.comparingDouble(fix -> -savingOf(fix)))
                .forEach(fix -> offered.putIfAbsent(Change.of(fix), fix));
        Map<Change, Sampled> sampled = new HashMap<>();
        offered.values().stream()
                .limit((long) Math.min(MOST_FIXES, affordable))
                .forEach(fix -> sampled(fix).ifPresent(result -> sampled.put(Change.of(fix), result)));
        return findings.stream().map(finding -> with(finding, sampled)).toList();
    }

    private static double savingOf(Fix fix) {
        return -Objects.requireNonNull(fix.costChange());
    }

    private Optional<Sampled> sampled(Fix fix) {
        Evaluator evaluator = new Evaluator(analysis.kinds(), cancelled).varying(analysis);
        return evaluator
                .tryOut(fix.edit().apply(analysis.design()))
                .map(after -> new SavingOdds(analysis, after, evaluator))
                .flatMap(odds -> odds.range()
                        .filter(range -> range.p90() - range.p10() > NARROW * savingOf(fix))
                        .map(range -> new Sampled(range, odds.breakEven())));
    }

    private static Finding with(Finding finding, Map<Change, Sampled> sampled) {
        Concern concern = finding.concern();
        List<Fix> fixes = new ArrayList<>();
        for (Fix fix : finding.fixes()) {
            Sampled result = sampled.get(Change.of(fix));
            fixes.add(result == null ? fix : fix.saving(result.range()));
            if (result != null && result.breakEven().isPresent()) {
                concern = concern.adding(inWords(fix, result.breakEven().get()));
            }
        }
        return new Finding(finding.rule(), concern, finding.waiver(), List.copyOf(fixes));
    }

    private static String inWords(Fix fix, SavingOdds.BreakEven point) {
        return "“" + fix.label() + "” no longer saves money if “"
                + point.unknown().label() + "” is "
                + (point.above() ? "above " : "below ") + point.level().text() + "; the estimate uses "
                + point.unknown().median().text() + ".";
    }
}
