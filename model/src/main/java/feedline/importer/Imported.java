package feedline.importer;

import feedline.design.Design;
import feedline.design.Document;
import feedline.drawing.style.TextStyle;
import feedline.file.Opened;
import java.util.List;

/**
 * What an import gave.
 *
 * @param document the imported scenario, and then any others that an internal export carries
 * @param notices what was not understood or had to be left out, a line each, without the file's name
 * @param questions the clues to unknown values, and the design's settings to ask for; {@link ImportReview} asks them all
 * @param pages the names of a diagram's pages; empty for a format that has none
 * @param page the number of the one that was read, from 1
 */
public record Imported(
        Document document, List<String> notices, List<OpenQuestion> questions, List<String> pages, int page) {
    public Imported(Document document, List<String> notices, List<OpenQuestion> questions) {
        this(document, notices, questions, List.of(), 1);
    }

    public Imported {
        notices = Opened.firstOf(notices).stream().map(TextStyle::oneLine).toList();
    }

    public Design design() {
        return document.first();
    }
}
