package feedline.guide;

import feedline.design.Design;
import feedline.design.Settings;
import java.util.Locale;

/** A proposal, and why the guide offers it. */
public record Suggestion(Ground ground, Proposal proposal) {
    public enum Ground {
        CHEAPEST,

        /** It has more room before the deadline, or at the peak. */
        SAFER,

        /** There is no safer design, but the other approach gives other figures. */
        OTHER_STORAGE
    }

    public String title() {
        return switch (ground) {
            case CHEAPEST -> proposal.shortfalls().isEmpty() ? "Cheapest" : "Nearest";
            case SAFER -> "Safer";
            case OTHER_STORAGE -> proposal.approach().title();
        };
    }

    public String summary() {
        Approach approach = proposal.approach();
        return switch (ground) {
            case CHEAPEST -> approach.title() + ". " + approach.summary();
            case SAFER -> approach.title() + ", and more GPUs than the estimate needs.";
            case OTHER_STORAGE -> "No safer design meets the requirements. " + approach.summary();
        };
    }

    /** Its design, with a name that tells it from the other suggestion. */
    public Design asScenario() {
        Design design = proposal.design();
        return design.withSettings(
                design.settings().with(Settings.NAME, design.name() + " (" + title().toLowerCase(Locale.ROOT) + ")"));
    }
}
