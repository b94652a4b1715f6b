package feedline.summary;

import feedline.design.Design;
import feedline.kind.Kinds;
import feedline.rules.clouds.Translation;

/** A design's translation to the other cloud, as a new scenario. */
public record OtherCloud(Translation translation) {
    public static OtherCloud of(Kinds kinds, Design design) {
        return new OtherCloud(Translation.of(kinds, design));
    }

    /** "Campaign on Google Cloud", also for "Campaign on Azure". */
    public String name() {
        String stem = translation.design().name();
        String old = " on " + translation.cloud().other().label();
        return (stem.endsWith(old) ? stem.substring(0, stem.length() - old.length()) : stem) + " on "
                + translation.cloud().label();
    }

    /** Leads the list of what has no equivalent. */
    public String verdict(String scenario) {
        return "Added the scenario \"" + scenario + "\". "
                + (translation.unmatched().isEmpty()
                        ? "Everything has an equivalent."
                        : "What has no exact equivalent:");
    }
}
