package feedline.app.help;

import java.net.URI;
import java.util.Objects;

/**
 * A place in the manual.
 *
 * @param path of a file, from the README's folder
 * @param anchor of a heading; empty for the top
 */
record Address(String path, String anchor) {
    static final Address HOME = new Address("README.md", "");

    static boolean isOnTheWeb(String link) {
        return link.matches("(?i)https?://.*");
    }

    /** Where a link that is written here leads. */
    Address resolve(String link) {
        URI target = URI.create(path).resolve(link.replace(" ", "%20"));
        return new Address(
                Objects.requireNonNullElse(target.getPath(), link),
                Objects.requireNonNullElse(target.getFragment(), ""));
    }
}
