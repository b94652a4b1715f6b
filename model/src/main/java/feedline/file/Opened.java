package feedline.file;

import feedline.design.Document;
import feedline.quantity.Limit;
import java.util.List;
import java.util.stream.Stream;

/**
 * A design file that was read.
 *
 * @param notices what the user should hear of, such as unknown keys; each gives its place, but not the file's name
 */
public record Opened(Document document, List<String> notices) {
    public Opened {
        notices = firstOf(notices);
    }

    /** As many as anyone would read, and then a word that there are more. */
    public static List<String> firstOf(List<String> notices) {
        int most = Limit.NOTICES.most();
        return notices.size() <= most
                ? List.copyOf(notices)
                : Stream.concat(notices.stream().limit(most), Stream.of("further notices are left out"))
                        .toList();
    }
}
