package feedline.export.proposal.words;

import feedline.catalog.DataFile;
import feedline.design.Design;
import feedline.design.MeasuredValues;
import feedline.export.report.Review;
import feedline.kind.Observation;
import feedline.kind.role.JobMix;
import feedline.outlook.MeasuringStep;
import feedline.outlook.Unknown;
import feedline.summary.OutlookWords;
import feedline.trial.DesignItem;
import feedline.workload.DataLoaders;
import feedline.workload.mix.JobMixKind;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/** What is not known yet, in a manager's words. */
public record UnknownWords(Review review) {
    private static final List<DataFile.Row> ROWS = DataFile.read(UnknownWords.class, "unknowns.csv");
    /** An unknown that moves no result by this share is no reason to delay a decision. */
    private static final double LEAST_WEIGHT = 0.01;

    /** "the number of requests from Staff". An unknown with no row in the table keeps its label. */
    public String nameOf(Unknown unknown) {
        Design design = review.analysis().design();
        DesignItem item = unknown.item();
        String kind = item.sort() == DesignItem.Sort.WORKLOAD
                ? design.workload(item.id()).kind()
                : design.component(item.id()).kind();
        String owners = new OutlookWords(review.outlook()).owners(unknown);
        return ROWS.stream()
                .filter(row -> (row.text("kind").isEmpty() || row.text("kind").equals(kind))
                        && List.of(row.text("keys").split(" ", -1)).contains(unknown.key()))
                .findFirst()
                .map(row -> row.text("words").replace("{}", owners))
                .orElseGet(() -> unknown.label() + " (" + owners + ")");
    }

    public String headingOf(Unknown unknown) {
        return StringUtils.capitalize(nameOf(unknown).replaceFirst("^the ", ""));
    }

    /** The one to confirm before deciding, if any matters that much. */
    public Optional<String> largest() {
        // Neither a preset's load nor an inferred cause has a range, and yet the advice follows from them.
        if (!presetJobs().isEmpty()) {
            return Optional.of("the real job history. The jobs costed here come from another organisation's cluster");
        }
        if (review.analysis().topology().works().stream()
                .map(work -> work.workload().values())
                .anyMatch(values ->
                        MeasuredValues.sourceOf(values, DataLoaders.RATE).isPresent()
                                && values.find(Observation.PROPERTY).isPresent())) {
            return Optional.of("whether data loading is the bottleneck, which is only inferred from a log");
        }
        if (!new AssumedInputs(review).amounts().isEmpty()) {
            return Optional.of("the amount of work, which is only assumed");
        }
        return review.outlook().drivers().stream()
                .findFirst()
                .filter(driver -> driver.weight() >= LEAST_WEIGHT)
                .map(driver -> nameOf(driver.unknown()));
    }

    /** The job mixes that have no history of the client's own. */
    public List<JobMix> presetJobs() {
        return review.analysis().topology().works().stream()
                .filter(work -> work.plan() instanceof JobMix
                        && JobMixKind.historyInUse(work.workload().values()).isEmpty())
                .map(work -> (JobMix) work.plan())
                .toList();
    }

    /** The first sentence of a step says what to measure. The rest is for whoever enters the result. */
    public String advice(MeasuringStep first) {
        return new Statement(headingOf(first.unknown()), StringUtils.substringBefore(first.step(), ". ")).sentences();
    }
}
