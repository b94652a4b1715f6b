package feedline.summary;

import feedline.analysis.WorkResult;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.outlook.Driver;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.outlook.SampleResult;
import feedline.quantity.Format;
import feedline.trial.Requirements;
import java.util.Comparator;
import java.util.Optional;

/**
 * What the outlook adds to the total, the finish or the run time in the headline.
 *
 * @param chance such as "85% chance within budget"; empty if there is no limit
 * @param limit the budget without its contingency, or the deadline; infinite if there is none
 */
public record LikelyRange(
        Percentiles range, String words, double estimate, double limit, String chance, String briefChance, Tone tone) {
    /** Nothing for another figure, or for one that has no spread. */
    public static Optional<LikelyRange> of(Outlook outlook, Stat stat) {
        return switch (stat.id()) {
            case Headline.TOTAL -> of(outlook, Driver.Result.TOTAL);
            case Headline.FINISH -> of(outlook, Driver.Result.FINISH);
            case Headline.EACH_RUN -> ofSlowestRun(outlook);
            default -> Optional.empty();
        };
    }

    public static Optional<LikelyRange> of(Outlook outlook, Driver.Result result) {

        return outlook.percentiles(result)
                .filter(Percentiles::hasSpread)
                .map(range -> of(
                        outlook,
                        result,
                        range,
                        new OutlookWords(outlook).likely(result, range),
                        result.of(outlook.estimate()),
                        outlook.limitOn(result)));
    }

    /** The headline shows the mean run, but the slowest decides whether the job is on time. */
    private static Optional<LikelyRange> ofSlowestRun(Outlook outlook) {
        double allowed = outlook.analysis().jobs().stream()
                .max(Comparator.comparingDouble(WorkResult::slowestRunHours))
                .map(job -> Requirements.timeAllowed(job.work()))
                .orElse(Double.POSITIVE_INFINITY);
        return Percentiles.of(outlook.samples().stream()
                        .mapToDouble(SampleResult::slowestRunHours)
                        .toArray())
                .filter(Percentiles::hasSpread)
                .map(range -> of(
                        outlook,
                        Driver.Result.FINISH,
                        range,
                        "slowest run " + Format.hoursBetween(range.p10(), range.p90()),
                        outlook.estimate().slowestRunHours(),
                        allowed));
    }

    private static LikelyRange of(
            Outlook outlook, Driver.Result result, Percentiles range, String words, double estimate, double limit) {
        OutlookWords.Chance chance = new OutlookWords(outlook).chanceOf(result).orElse(null);
        if (chance == null) {
            return new LikelyRange(range, words, estimate, limit, "", "", Tone.NEUTRAL);
        }
        String full =
                result == Driver.Result.PEAK_LOAD ? chance.inFull() : chance.text() + " chance " + chance.outcome();
        return new LikelyRange(
                range, words, estimate, limit, full, chance.brief(), chance.enough() ? Tone.GOOD : Tone.WARNING);
    }
}
