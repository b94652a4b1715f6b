package feedline.outlook;

import feedline.analysis.Analysis;
import feedline.design.Settings;
import feedline.quantity.Format;
import feedline.trial.Requirements;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A design's chances of keeping to its limits on time and money. There is none for a limit that it does not have, nor
 * where nothing is uncertain.
 *
 * @param rough whether they come from only the first of the outlook's samples
 */
public record Chances(Optional<Double> onTime, Optional<Double> inBudget, double confidence, boolean rough) {
    public static final Chances NONE = new Chances(Optional.empty(), Optional.empty(), 0, false);

    public static Chances of(Outlook outlook) {
        return outlook.unknowns().isEmpty()
                ? NONE
                : new Chances(
                        outlook.chanceOnTime(), outlook.chanceInBudget(), outlook.confidence(), outlook.isRough());
    }

    /** From enough samples to tell whether they suffice. */
    public static Chances of(Analysis analysis, BooleanSupplier cancelled) {
        return apply(analysis, Requirements.of(analysis.design()))
                ? of(new Sampler(analysis, cancelled).deciding())
                : NONE;
    }

    /** Whether there is a limit that must be met with some chance. */
    public static boolean apply(Analysis analysis, Requirements requirements) {
        return analysis.design().settings().get(Settings.CONFIDENCE) > 0
                && (Outlook.hasTimeLimit(analysis, requirements) || Outlook.hasBudget(analysis, requirements));
    }

    public double least() {
        return Math.min(onTime.orElse(1.0), inBudget.orElse(1.0));
    }

    /** As in the findings, each limit is held to the confidence on its own. */
    public boolean suffice() {
        return least() >= confidence;
    }

    public boolean risksTime() {
        return onTime.orElse(1.0) < confidence;
    }

    public boolean risksBudget() {
        return inBudget.orElse(1.0) < confidence;
    }

    /** "84% chance on time, over 99% chance within budget"; empty if there is none. */
    public String words() {
        return Stream.of(
                        onTime.map(chance -> share(chance) + " chance on time"),
                        inBudget.map(chance -> share(chance) + " chance within budget"))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(", "));
    }

    /** "64% chance on time, where 80% is required"; nothing if they suffice. */
    public Optional<String> shortfall() {
        return suffice()
                ? Optional.empty()
                : Optional.of(words() + ", where " + Format.percent(confidence) + " is required");
    }

    private String share(double chance) {
        return rough ? Outlook.roughly(chance) : Outlook.inWords(chance);
    }
}
