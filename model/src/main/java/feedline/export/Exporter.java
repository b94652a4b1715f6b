package feedline.export;

import feedline.export.report.Review;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;

/** One format that a design can be written in. */
public record Exporter(String ending, String title, Writer writer) {
    /** It leaves the stream open. */
    public interface Writer {
        void write(Review review, OutputStream out) throws IOException;
    }

    public boolean suits(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + ending);
    }
}
