package feedline.export.vsdx;

import feedline.design.Component;
import feedline.design.Link;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Route;
import feedline.drawing.painting.CardHeading;
import feedline.drawing.painting.CardPainter;
import feedline.drawing.painting.DrawingPainter;
import feedline.drawing.painting.Frame;
import feedline.drawing.painting.LabelPainter;
import feedline.drawing.painting.LinkPainter;
import feedline.drawing.painting.LinkWords;
import feedline.drawing.painting.Page;
import feedline.drawing.style.Bitmap;
import feedline.drawing.style.Ink;
import feedline.drawing.style.Painter;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Zoom;
import feedline.export.picture.Picture;
import feedline.export.picture.XmlElement;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Writes a Visio drawing of one page: containers for boundaries, groups for cards, and glued connectors. */
public final class VsdxWriter {
    // Visio's own codes.
    private static final int PLACEABLE = 1;
    private static final int ROUTABLE = 2;
    private static final int FILLED_ARROW = 4;
    private static final int BEGIN_PART = 9;
    private static final int END_PART = 12;
    private static final int WHOLE_SHAPE = 3;
    private static final int HOLDS = 1;
    private static final int HELD_BY = 4;

    /** Visio's usual distance between lines, in ems, which the bundled document.xml also sets. */
    private static final double LINE_SPACING = 1.2;

    private static final Map<String, String> BETWEEN_ENDS = Map.of(
            "PinX", "GUARD((BeginX+EndX)/2)",
            "PinY", "GUARD((BeginY+EndY)/2)",
            "Width", "GUARD(EndX-BeginX)",
            "Height", "GUARD(EndY-BeginY)");

    private final Picture picture;
    private final Page page;
    private final Drawing drawing;
    private final Map<String, Integer> componentIds = new HashMap<>();
    private final XmlElement shapes = new XmlElement("Shapes");
    private final XmlElement connects = new XmlElement("Connects");
    private final List<Bitmap> pictures = new ArrayList<>();
    private int lastId;

    private VsdxWriter(Picture picture) {
        this.picture = picture;
        page = picture.pageWithLimits();
        drawing = page.drawing();
    }

    /** Leaves the stream open. */
    public static void write(Picture picture, OutputStream out) throws IOException {
        VsdxWriter writer = new VsdxWriter(picture);
        VisioPackage.write(
                TextStyle.oneLine(picture.design().name()),
                writer.page.area(),
                writer.contents(),
                writer.pictures,
                out);
    }

    private XmlElement contents() {
        picture.design().components().forEach(component -> componentIds.put(component.id(), nextId()));
        ShapeSheet legend =
                new ShapeSheet(nextId(), page.area()).named("Title and legend").within(page.area());
        page.paintTitleAndLegend(painterIn(legend));
        shapes.add(legend.finished());
        drawing.outermostFirst().forEach(boundary -> addBoundary(Frame.of(drawing, boundary)));
        drawing.diagram().connectors().forEach(this::addLink);
        drawing.diagram().cards().forEach(this::addCard);
        XmlElement contents = VisioPackage.pageContents().add(shapes);
        return picture.design().links().isEmpty() ? contents : contents.add(connects);
    }

    private Painter painterIn(ShapeSheet group) {
        return page.icons().over(new SheetPainter(group, this::nextId, pictures));
    }

    private int nextId() {
        return ++lastId;
    }

    private int idOf(String component) {
        return Objects.requireNonNull(componentIds.get(component));
    }

    private void addBoundary(Frame frame) {
        ShapeSheet sheet = component(frame.boundary().id())
                .rectangle(DrawingPainter.FRAME_RADIUS, frame.fill(), frame.pen())
                .caption(frame.title().name(), frame.nameBox(), TextStyle.STRONG, frame.nameColour());
        sheet.markAsContainer();
        Painter parts = painterIn(sheet);
        frame.paintAroundName(parts);
        shapes.add(sheet.finished());
    }

    private void addCard(Card card) {
        Rect box = drawing.box(card.id());
        CardHeading heading = CardHeading.onOneLine(card);
        ShapeSheet sheet = component(card.id())
                .rectangle(CardPainter.radiusOf(card), CardPainter.fillOf(card), CardPainter.penOf(card))
                .caption(heading.label(), heading.nameBox(box), heading.nameStyle(), Ink.TEXT);
        sheet.cell("ObjType", PLACEABLE);
        Painter parts = painterIn(sheet);

        CardPainter.paintAroundName(parts, card, heading, box, Zoom.ACTUAL);
        shapes.add(sheet.finished());
    }

    private ShapeSheet component(String id) {
        Component component = picture.design().component(id);
        ShapeSheet sheet = new ShapeSheet(idOf(id), drawing.box(id))
                .named(component.kind() + "." + idOf(id))
                .within(page.area())
                .data(picture.dataOf(component));
        List<String> relations = new ArrayList<>();
        addRelation(relations, HOLDS, drawing.nesting().withContents(id));
        addRelation(relations, HELD_BY, drawing.nesting().lineage(id));
        if (!relations.isEmpty()) {
            sheet.cell("Relationships", 0).with("F", "SUM(" + String.join(",", relations) + ")");
        }
        return sheet;
    }

    /** How the first of these components is related to the rest, if there are any. */
    private void addRelation(List<String> relations, int sort, List<String> components) {
        if (components.size() > 1) {
            relations.add(components.stream()
                    .skip(1)
                    .map(other -> "Sheet." + idOf(other) + "!SheetRef()")
                    .collect(Collectors.joining(",", "DEPENDSON(" + sort + ",", ")")));
        }
    }

    private void addLink(Connector connector) {
        Link link = picture.linkOf(connector);
        Route route = drawing.route(connector.id()).orElseThrow();
        Point begin = route.start();
        Point end = route.end();
        int id = nextId();
        // A connector's own origin is its beginning, whichever way it runs.
        ShapeSheet sheet = new ShapeSheet(id, new Rect(begin.x(), end.y(), end.x() - begin.x(), begin.y() - end.y()))
                .named(link.kind().label() + "." + id)
                .within(page.area(), BETWEEN_ENDS)
                .outline(route.shape(), null, LinkPainter.penOf(connector))
                .data(picture.dataOf(link));
        sheet.cell("ObjType", ROUTABLE);
        sheet.cell("EndArrow", FILLED_ARROW);
        sheet.cell("EndArrowSize", 1);
        glue(sheet, "Begin", begin, "_WALKGLUE(BegTrigger,EndTrigger,WalkPreference)");
        glue(sheet, "End", end, "_WALKGLUE(EndTrigger,BegTrigger,WalkPreference)");
        sheet.cell("BegTrigger", 2).with("F", "_XFTRIGGER(Sheet." + idOf(link.from()) + "!EventXFMod)");
        sheet.cell("EndTrigger", 2).with("F", "_XFTRIGGER(Sheet." + idOf(link.to()) + "!EventXFMod)");
        LinkWords words = LinkWords.of(drawing, connector);
        label(sheet, words);
        shapes.add(sheet.finished());
        if (connector.step() > 0) {
            ShapeSheet step = new ShapeSheet(nextId(), words.stepBox())
                    .named("Step " + connector.step() + "." + id)
                    .within(page.area());
            LabelPainter.paintStep(painterIn(step), connector.step(), words.stepBox());
            shapes.add(step.finished());
        }
        connect(id, "BeginX", BEGIN_PART, link.from());
        connect(id, "EndX", END_PART, link.to());
    }

    private void glue(ShapeSheet sheet, String end, Point point, String formula) {
        sheet.length(end + "X", point.x() - page.area().x()).with("F", formula);
        sheet.length(end + "Y", page.area().bottom() - point.y()).with("F", formula);
    }

    private void connect(int connector, String cell, int part, String component) {
        connects.child("Connect")
                .with("FromSheet", connector)
                .with("FromCell", cell)
                .with("FromPart", part)
                .with("ToSheet", idOf(component))
                .with("ToCell", "PinX")
                .with("ToPart", WHOLE_SHAPE);
    }

    /** A connector has one block of text, so its two lines are spaced to lie on either side of it. */
    private static void label(ShapeSheet sheet, LinkWords words) {
        TextStyle style = words.style();
        double lineHeight = LINE_SPACING * style.size();
        double width = Math.max(style.width(words.label()), style.width(words.caption())) + style.size();
        Rect block = Rect.centredOn(words.labelAt(), width, lineHeight);
        List<String> lines = List.of(words.label());
        if (!words.caption().isEmpty()) {
            block = block.union(Rect.centredOn(words.captionAt(), width, lineHeight));
            lines = words.labelAt().y() < words.captionAt().y()
                    ? List.of(words.label(), words.caption())
                    : List.of(words.caption(), words.label());
        }
        double gap = Math.max(0, block.height() - 2 * lineHeight);
        sheet.text(lines, block, Painter.Anchor.MIDDLE, style, words.colour(), gap);
        if (words.onLine()) {
            sheet.textBackground(Ink.PAPER);
        }
    }
}
