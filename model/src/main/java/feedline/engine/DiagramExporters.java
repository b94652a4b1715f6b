package feedline.engine;

import feedline.export.Exporter;
import feedline.export.Picture;
import feedline.export.PictureOptions;
import feedline.export.PngWriter;
import feedline.export.SvgWriter;
import feedline.export.drawio.DrawioWriter;
import feedline.export.report.Review;
import feedline.export.vsdx.VsdxWriter;
import feedline.file.DesignFile;
import feedline.kind.Kinds;
import java.util.List;
import java.util.function.Function;

/** The formats that hold the diagram alone. */
public final class DiagramExporters {
    /** Sharp on a slide and on a dense screen. */
    public static final double PNG_SCALE = 2;

    private DiagramExporters() {}

    /** They show what the options say, with {@code pngScale} pixels for each unit of the page. */
    public static List<Exporter> all(Kinds kinds, PictureOptions options, double pngScale) {
        DesignFile files = new DesignFile(kinds);
        Function<Review, Picture> picture = review -> new Picture(kinds, review.design(), review.assessment(), options);
        return List.of(
                new Exporter(
                        "svg",
                        "SVG diagram",
                        (review, out) -> SvgWriter.write(picture.apply(review).page(), out)),
                new Exporter(
                        "png",
                        "PNG diagram",
                        (review, out) -> PngWriter.write(picture.apply(review).page(), out, pngScale)),
                new Exporter(
                        "drawio",
                        "draw.io diagram",
                        (review, out) -> DrawioWriter.write(picture.apply(review), files, out)),
                new Exporter("vsdx", "Visio drawing", (review, out) -> VsdxWriter.write(picture.apply(review), out)));
    }
}
