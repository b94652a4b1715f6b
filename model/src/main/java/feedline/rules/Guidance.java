package feedline.rules;

import java.util.Objects;

/** The public page that a rule is based on. */
public record Guidance(String title, String url) {
    /** A row of {@code guidance.csv}. */
    public static Guidance named(String key) {
        return Objects.requireNonNull(RuleTables.PAGES.get(key), key);
    }
}
