package feedline.summary;

import feedline.design.Design;
import feedline.outlook.Driver;
import feedline.outlook.MeasuringStep;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.outlook.SampleResult;
import feedline.outlook.Unknown;
import feedline.quantity.Format;
import feedline.workload.ServiceProperties;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An outlook in the words that the window, the command line and the reports share. */
public record OutlookWords(Outlook outlook) {
    /** A smaller share of a result is not worth a mention. */
    private static final double LEAST_SWING = 1e-4;

    /** A smaller share is written in words, which take no sign. */
    private static final double LEAST_SIGNED_SHARE = 1e-3;

    /** One line of a summary. */
    public record Line(String label, String text) {}

    /**
     * The chance of meeting one requirement.
     *
     * @param goal follows "the chance of"
     * @param outcome follows the number
     * @param enough whether it reaches the design's confidence
     */
    public record Chance(String text, String goal, String outcome, boolean enough) {
        String brief() {
            return text + " " + outcome;
        }

        String inFull() {
            return text + " chance of " + goal;
        }
    }

    public List<Line> summary() {
        Stream<Optional<Line>> ranges = results().stream()
                .map(result -> outlook.percentiles(result)
                        .map(range -> new Line(
                                title(result),
                                value(result, range.p50()) + (range.hasSpread() ? ", " + likely(result, range) : ""))));
        return Stream.concat(
                        ranges.flatMap(Optional::stream),
                        chances().stream().map(chance -> new Line("Chance of " + chance.goal(), chance.text())))
                .toList();
    }

    /** The chance of meeting each requirement that the design has. */
    public List<Chance> chances() {
        return Stream.of(Driver.Result.FINISH, Driver.Result.TOTAL, Driver.Result.PEAK_LOAD)
                .flatMap(result -> chanceOf(result).stream())
                .toList();
    }

    /** Of the requirement that applies to a result. A service with no latency target only has to keep up. */
    public Optional<Chance> chanceOf(Driver.Result result) {
        boolean hasTargets = outlook.analysis().design().workloads().stream()
                .anyMatch(work -> ServiceProperties.TARGETS.stream()
                        .anyMatch(target -> work.find(target).isPresent()));
        return outlook.chanceOf(result).map(share -> {
            String text = outlook.chanceInWords(share);
            boolean enough = share >= outlook.confidence();
            return switch (result) {
                case FINISH -> new Chance(text, "finishing on time", "on time", enough);
                case TOTAL -> new Chance(text, "staying within budget", "within budget", enough);
                case THROUGHPUT, PEAK_LOAD ->
                    hasTargets
                            ? new Chance(text, "meeting the targets", "within targets", enough)
                            : new Chance(text, "handling the peak load", "within capacity", enough);
            };
        });
    }

    /** A line for each requirement, such as "88% on time"; a dash if the design has none. */
    public String chancesInBrief() {
        return chances().isEmpty() ? "–" : chances().stream().map(Chance::brief).collect(Collectors.joining("\n"));
    }

    /** The results that this design has. */
    public List<Driver.Result> results() {
        return Arrays.stream(Driver.Result.values())
                .filter(result -> result == Driver.Result.THROUGHPUT
                        ? outlook.analysis().jobs().stream()
                                .anyMatch(job -> job.work().isContinuous())
                        : outlook.values(result).length > 0)
                .toList();
    }

    public String title(Driver.Result result) {
        return switch (result) {
            case TOTAL -> outlook.analysis().bill().isComplete() ? "Total" : "Total of the priced lines";
            case FINISH -> "Finish";
            case THROUGHPUT -> "Throughput relative to the estimate";
            case PEAK_LOAD -> "Peak load";
        };
    }

    /** The result within a sentence: "the total". */
    public static String noun(Driver.Result result) {
        return switch (result) {
            case TOTAL -> "total";
            case FINISH -> "finish";
            case THROUGHPUT -> "throughput";
            case PEAK_LOAD -> "peak load";
        };
    }

    public String value(Driver.Result result, double value) {
        return switch (result) {
            case TOTAL -> outlook.analysis().currency().format(value);
            case FINISH -> Format.hours(value);
            case THROUGHPUT, PEAK_LOAD -> Format.percent(value);
        };
    }

    /** "likely €1.0M to €1.3M". */
    public String likely(Driver.Result result, Percentiles range) {
        return "likely "
                + (result == Driver.Result.FINISH
                        ? Format.hoursBetween(range.p10(), range.p90())
                        : value(result, range.p10()) + " to " + value(result, range.p90()));
    }

    /** "+€160k", for one end of a driver. */
    public String change(Driver.Result result, Driver driver, SampleResult end) {
        double change = result.of(end) - result.of(driver.estimate());
        if (Double.isNaN(change)) {
            return "not analysed";
        }
        if (Math.abs(change) <= LEAST_SWING * Math.abs(result.of(driver.estimate()))) {
            return "no change";
        }
        boolean isShare = result == Driver.Result.THROUGHPUT || result == Driver.Result.PEAK_LOAD;
        return isShare && Math.abs(change) < LEAST_SIGNED_SHARE
                ? value(result, Math.abs(change)) + (change < 0 ? " lower" : " higher")
                : (change < 0 ? "−" : "+") + value(result, Math.abs(change));
    }

    /** "total +$46k, finish +9.7 days". */
    public String effects(Driver driver, SampleResult end) {
        String effects = results().stream()
                .filter(result -> !end.isAnalysed()
                        ? result == Driver.Result.TOTAL
                        : Math.abs(result.of(end) / result.of(driver.estimate()) - 1) > LEAST_SWING)
                .map(result -> noun(result) + " " + change(result, driver, end))
                .collect(Collectors.joining(", "));
        double run = end.slowestRunHours() - driver.estimate().slowestRunHours();
        if (Math.abs(run) > LEAST_SWING * driver.estimate().slowestRunHours()) {
            effects +=
                    (effects.isEmpty() ? "" : ", ") + "each run " + (run < 0 ? "−" : "+") + Format.hours(Math.abs(run));
        }
        return effects.isEmpty() ? "no change" : effects;
    }

    /** "If 8: total −$46k. If 18: total +$90k." */
    public String ends(Driver driver) {
        return "If " + driver.unknown().low().text() + ": " + effects(driver, driver.atLow()) + ". If "
                + driver.unknown().high().text() + ": " + effects(driver, driver.atHigh()) + ".";
    }

    /** The drivers that move one result, by how far. */
    public List<Driver> driversOf(Driver.Result result) {
        return outlook.drivers().stream()
                .filter(driver -> driver.swing(result) > LEAST_SWING)
                .sorted(Comparator.comparingDouble(driver -> -driver.swing(result)))
                .toList();
    }

    /** "Training and 2 more". */
    public String owners(Unknown unknown) {
        Design design = outlook.analysis().design();
        int others = unknown.items().size() - 1;
        return unknown.item().name(design) + (others > 0 ? " and " + Format.number(others) + " more" : "");
    }

    /** "assumed: it varies widely". */
    public static String basis(Unknown unknown) {
        return unknown.origin().word() + (unknown.basis().isEmpty() ? "" : ": " + unknown.basis());
    }

    public String advice(MeasuringStep first) {
        return first.unknown().label() + " (" + owners(first.unknown()) + "). " + first.step();
    }

    /** How the ranges were sampled, and what that leaves out. */
    public String method() {
        if (outlook.unknowns().isEmpty()) {
            return "No input has a range, so the results have none. Prices are not varied.";
        }
        return "From " + Format.count(outlook.samples().size(), "sample") + " of "
                + Format.count(outlook.unknowns().size(), "uncertain input")
                + (outlook.reduced() ? ", fewer than usual because the design is very large" : "")
                + ". The likely range covers 80% of the samples. Prices are not varied."
                + (outlook.tooLarge() == 0
                        ? ""
                        : " Too large to analyse, and counted as missing every limit: "
                                + Format.count(outlook.tooLarge(), "sample") + ".");
    }
}
