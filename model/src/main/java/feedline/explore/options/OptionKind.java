package feedline.explore.options;

/** A purchase option. Of two that cost the same, the earlier is preferred. */
public enum OptionKind {
    ON_DEMAND("on-demand", "On demand", "renting by the hour"),
    COMMITTED("committed", "Committed base plus burst", "a committed base"),
    PER_TOKEN("per-token", "Pay per token", "paying per token"),
    OWNED("owned", "Own the servers", "owning the servers"),
    /** Listed only if some pools cost less to own, and others less to rent. */
    PARTLY_OWNED("partly-owned", "Own some, rent the rest", "owning some of the servers"),
    /** Listed only once a quote is entered. */
    QUOTED("quoted", "Another provider", "the other provider"),
    /** Listed only if the design is none of the others, as with Spot VMs or another base. */
    AS_DRAWN("as-drawn", "Current design", "the current design");

    private final String id;
    private final String label;
    private final String phrase;

    OptionKind(String id, String label, String phrase) {
        this.id = id;
        this.label = label;
        this.phrase = phrase;
    }

    public String id() {
        return id;
    }

    /** Whether a design can describe it. */
    boolean isInTheCloud() {
        return !isOwned() && this != QUOTED;
    }

    public boolean isOwned() {
        return this == OWNED || this == PARTLY_OWNED;
    }

    public String label() {
        return label;
    }

    /** The subject or object of a sentence, in lower case. */
    public String phrase() {
        return phrase;
    }
}
