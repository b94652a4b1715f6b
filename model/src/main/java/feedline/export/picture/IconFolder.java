package feedline.export.picture;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.view.ViewBox;
import feedline.catalog.Cloud;
import feedline.catalog.DataFile;
import feedline.drawing.style.Bitmap;
import feedline.drawing.style.VendorIcons;
import feedline.file.io.FileProblem;
import feedline.quantity.Format;
import feedline.quantity.Limit;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * The icons found in a folder that holds a cloud's unpacked icon set, or several. They are turned into pixels, so that
 * an export holds nothing of those files but how they look.
 *
 * @param unreadable the files that were wanted but could not be drawn; the bundled icon stands in for each
 */
public record IconFolder(VendorIcons icons, List<Path> unreadable) {
    /** Four times the size on a card. */
    private static final int PIXELS = 128;

    private static final int DEEPEST = 8;

    /** What the sets put around a product's name: "10086-icon-service-Storage-Accounts", "GKE-512-color-rgb". */
    private static final Pattern AROUND_NAME = Pattern.compile("^\\d+\\W*icon-service-|(-512.*)?\\.svg$|[^a-z]");

    /** The library would log a stack trace for each damaged file. A logger keeps its level only while it is held. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    static {
        LIBRARY_LOG.setLevel(Level.OFF);
    }

    public static IconFolder read(Path folder) throws FileProblem {
        if (!Files.isDirectory(folder)) {
            throw new FileProblem(
                    folder.toString(),
                    Files.exists(folder)
                            ? "it is not a folder; unpack the icon set, and choose the folder that holds it"
                            : "there is no such folder");
        }
        Map<String, List<Path>> files = FileProblem.reading(folder, () -> svgFilesIn(folder));
        Map<Path, Optional<Bitmap>> drawn = new LinkedHashMap<>();
        Map<String, Bitmap> icons = new HashMap<>();
        for (Cloud cloud : Cloud.all()) {
            for (DataFile.Row row : cloud.data("vendor-icons.csv")) {
                Stream.of(row.text("products").split(" "))
                        .flatMap(product -> files.getOrDefault(product, List.of()).stream())
                        .map(file -> drawn.computeIfAbsent(file, IconFolder::draw))
                        .flatMap(Optional::stream)
                        .findFirst()
                        .ifPresent(bitmap -> icons.put(row.text("icon"), bitmap));
            }
        }
        if (icons.isEmpty()) {
            throw new FileProblem(
                    folder.toString(),
                    "it holds no readable SVG icon of a service that Feedline draws; choose the folder into which"
                            + " the icon set of "
                            + Cloud.all().stream().map(Cloud::label).collect(Collectors.joining(" or "))
                            + " was unpacked");
        }
        return new IconFolder(
                new VendorIcons(Map.copyOf(icons)),
                drawn.entrySet().stream()
                        .filter(file -> file.getValue().isEmpty())
                        .map(Map.Entry::getKey)
                        .toList());
    }

    /** A sentence on the files that could not be drawn, if there are any. */
    public Optional<String> warning() {
        return Optional.of(unreadable)
                .filter(files -> !files.isEmpty())
                .map(files -> "These icons cannot be read as SVG, so Feedline's own are used instead: "
                        + Format.list(files, Path::toString) + ".");
    }

    /** By product. A ZIP made on a Mac has a hidden file of other data beside each. */
    private static Map<String, List<Path>> svgFilesIn(Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder.toRealPath(), DEEPEST)) {
            List<Path> all = walk.limit(Limit.ICON_FILES.most() + 1L).toList();
            Limit.ICON_FILES.check(all.size());
            return all.stream()
                    .filter(file ->
                            nameOf(file).endsWith(".svg") && !nameOf(file).startsWith(".") && Files.isRegularFile(file))
                    .sorted()
                    .collect(Collectors.groupingBy(
                            file -> AROUND_NAME.matcher(nameOf(file)).replaceAll("")));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static Optional<Bitmap> draw(Path file) {
        BufferedImage image = new BufferedImage(PIXELS, PIXELS, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        try {
            LoaderContext offline = LoaderContext.builder()
                    .externalResourcePolicy(ResourcePolicy.DENY_ALL)
                    .build();
            SVGDocument svg = new SVGLoader().load(new ByteArrayInputStream(Limit.ICON.read(file)), null, offline);
            if (svg == null) {
                return Optional.empty();
            }
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            svg.render(null, graphics, new ViewBox(PIXELS, PIXELS));
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            try (ImageOutputStream withoutTemporaryFile = new MemoryCacheImageOutputStream(png)) {
                ImageIO.write(image, "png", withoutTemporaryFile);
            }
            return Optional.of(new Bitmap(png.toByteArray()));
        } catch (IOException | RuntimeException damaged) {
            return Optional.empty();
        } finally {
            graphics.dispose();
        }
    }
}
