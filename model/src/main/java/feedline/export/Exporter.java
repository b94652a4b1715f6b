package feedline.export;

import feedline.design.Design;
import feedline.export.report.Review;
import feedline.rules.Assessment;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** One format that a design can be written in. */
public record Exporter(String ending, String title, Writer writer) {
    /** It leaves the stream open. */
    public interface Writer {
        void write(Review review, OutputStream out) throws IOException;

        default void write(Design design, Assessment assessment, OutputStream out) throws IOException {
            write(new Review(design, assessment, Optional::empty), out);
        }
    }

    public boolean suits(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending);
    }
}
