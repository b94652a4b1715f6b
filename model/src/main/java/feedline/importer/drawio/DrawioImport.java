package feedline.importer.drawio;

import static java.nio.charset.StandardCharsets.UTF_8;

import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Settings;
import feedline.diagramming.Placing;
import feedline.drawing.style.TextStyle;
import feedline.export.drawio.DrawioWriter;
import feedline.file.DesignFile;
import feedline.file.Opened;
import feedline.file.io.FileProblem;
import feedline.importer.Imported;
import feedline.importer.Importer;
import feedline.importer.OpenQuestion;
import feedline.kind.Kinds;
import feedline.kind.RegionKind;
import feedline.kind.editing.Integrity;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Makes a design of a page of a draw.io file: Feedline's own export with its edits, or anyone else's diagram. */
public record DrawioImport(Kinds kinds) {
    private static final Pattern UNNAMED_PAGE = Pattern.compile("(Page-)?\\d*");

    public static boolean recognises(byte[] bytes) {
        return DrawioReader.startsAsDiagram(bytes);
    }

    public Imported read(String name, byte[] bytes) throws FileProblem {
        return read(name, bytes, Importer.ANY_PAGE);
    }

    /** Reads a file's content; messages call it by the given name. Pages count from 1. */
    public Imported read(String name, byte[] bytes, int wanted) throws FileProblem {
        try {
            List<DrawioPage> pages = DrawioReader.read(bytes);
            ShapeLibrary library = new ShapeLibrary(kinds);
            int number = wanted == Importer.ANY_PAGE ? likeliest(pages, library) : wanted;
            if (number > pages.size()) {
                throw new BadValue("it has " + Format.count(pages.size(), "page") + ", and no page " + number);
            }
            DrawioPage page = pages.get(number - 1);
            List<String> notices = new ArrayList<>();
            Document embedded = embedded(name, page, notices);
            Design exported = embedded.first();
            ShapeImport.Result shapes = ShapeImport.of(kinds, library, page, exported, notices);
            Design design = EdgeImport.of(kinds, page, exported, shapes, notices);
            if (design.components().isEmpty() && page.design().isEmpty()) {
                throw new BadValue("page " + number + " has no shape to import");
            }
            new DesignFile(kinds).checkChange(Document.of(Design.EMPTY), Document.of(design));
            Integrity.check(kinds, design);
            if (page.hidden() > 0) {
                notices.add("left out: " + Format.count((double) page.hidden(), "hidden item"));
            }
            List<OpenQuestion> questions = new ArrayList<>(shapes.clues());
            if (page.design().isEmpty()) {
                design = inItsRegion(design, questions);
            }
            boolean foreign = page.shapes().stream().noneMatch(Cell::isOurs)
                    && !design.components().isEmpty();
            Design placed = foreign ? CardSpacing.of(kinds, design, shapes.boxes()) : Placing.completed(kinds, design);
            return new Imported(
                    embedded.with(0, named(foreign ? namedAfter(name, placed) : placed, page)),
                    notices,
                    questions,
                    pages.stream().map(DrawioPage::name).toList(),
                    number);
        } catch (BadValue e) {
            throw new FileProblem(name, e.reason());
        }
    }

    /** The number of the page that carries a design, or else of the one with the most icons, and then the most shapes. */
    private static int likeliest(List<DrawioPage> pages, ShapeLibrary library) {
        return 1
                + pages.indexOf(pages.stream()
                        .filter(page -> page.design().isPresent())
                        .findFirst()
                        .or(() -> pages.stream()
                                .map(page -> Map.entry(page, page.shapes()))
                                .filter(page -> !page.getValue().isEmpty())
                                .map(page -> new Contents(
                                        page.getKey(),
                                        page.getValue().stream()
                                                .filter(cell -> cell.isOurs() || library.names(cell.picture()))
                                                .count(),
                                        page.getValue().size()))
                                .max(Comparator.comparingLong(Contents::known).thenComparingInt(Contents::shapes))
                                .map(Contents::page))
                        .orElseThrow(() -> new BadValue("no page has a shape")));
    }

    private record Contents(DrawioPage page, long known, int shapes) {}

    /** The design takes the region of its first region frame. Without one, that is a question. */
    private static Design inItsRegion(Design design, List<OpenQuestion> questions) {
        Optional<Region> framed = design.components().stream()
                .filter(Component::isRegionFrame)
                .flatMap(frame -> frame.find(RegionKind.REGION).stream())
                .findFirst();
        if (framed.isPresent()) {
            return design.withSettings(design.settings().with(Settings.REGION, framed.get()));
        }
        Optional<Cloud> cloud = design.components().stream()
                .flatMap(each -> Cloud.ofKind(each.kind()).stream())
                .findFirst();
        if (cloud.isEmpty()) {
            return design;
        }
        Region usual = cloud.get().usualRegion();
        questions.add(new OpenQuestion(
                "", Settings.REGION.key(), "The diagram names no region, so " + usual.name() + " is assumed."));
        return design.withSettings(design.settings().assuming(Settings.REGION, usual));
    }

    private Document embedded(String name, DrawioPage page, List<String> notices) throws FileProblem {
        Optional<String> text = page.design();
        if (text.isEmpty()) {
            return Document.of(Design.EMPTY);
        }
        Opened opened = new DesignFile(kinds)
                .read(name + ": the page's " + DrawioWriter.DESIGN, text.get().getBytes(UTF_8));
        notices.addAll(opened.notices());
        return opened.document();
    }

    private static Design namedAfter(String file, Design design) {
        String stem = file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1)
                .replaceFirst("(\\.(drawio|xml|svg|png))+$", "");
        return stem.isBlank() ? design : design.withSettings(design.settings().with(Settings.NAME, stem));
    }

    private static Design named(Design design, DrawioPage page) {
        String name = page.name().strip();
        return UNNAMED_PAGE.matcher(name).matches() || name.equals(TextStyle.oneLine(design.name()))
                ? design
                : design.withSettings(design.settings().with(Settings.NAME, name));
    }
}
