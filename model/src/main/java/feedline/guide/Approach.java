package feedline.guide;

/** The two ways to give the stages their storage. */
public enum Approach {
    EACH_STAGE(
            "Best store for each stage",
            "Each stage gets the storage that suits it, at the price of more parts and copies between them."),
    ONE_STORE("One store for all", "Every stage uses the same store, so there is the least to run and nothing to copy.");

    private final String title;
    private final String summary;

    Approach(String title, String summary) {
        this.title = title;
        this.summary = summary;
    }

    public String title() {
        return title;
    }

    public String summary() {
        return summary;
    }
}
