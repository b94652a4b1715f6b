package feedline.guide;

/** The two ways to give the stages their storage. */
public enum Approach {
    EACH_STAGE(
            "Best store for each stage",
            "Each stage gets the storage that suits it, so there are more services to operate."),
    ONE_STORE("One store for all", "It has the fewest services to operate, and no data is copied between stages.");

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
