package feedline.export.page;

import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Typeface;
import feedline.export.page.SlideMark.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A style of text in a colour, which can fit words to a box. */
public record Lettering(TextStyle style, Colour colour, Anchor anchor) {
    /** The smallest text on a page. */
    public static final double LEAST_SIZE = 11;

    private static final double LEADING = 1.25;
    private static final Pattern BEFORE_A_UNIT = Pattern.compile("(?<=\\d) (?=(ms|s|min|h|days|[KMGT]B/s)\\b)");

    /** Text is measured in Inter. A deck shows it in Arial, whose bold is a little wider in places. */
    private static final double BOLD_WIDTH = 1.04;

    public static Lettering plain(double size, Colour colour) {
        return new Lettering(new TextStyle(Typeface.REGULAR, size), colour, Anchor.START);
    }

    public static Lettering bold(double size, Colour colour) {
        return new Lettering(new TextStyle(Typeface.SEMIBOLD, size), colour, Anchor.START);
    }

    public Lettering centred() {
        return new Lettering(style, colour, Anchor.MIDDLE);
    }

    public Lettering right() {
        return new Lettering(style, colour, Anchor.END);
    }

    public Lettering in(Colour other) {
        return new Lettering(style, other, anchor);
    }

    public Lettering sized(double size) {
        return new Lettering(style.sized(size), colour, anchor);
    }

    public double leading() {
        return LEADING * style.size();
    }

    /** The same text, with no-break spaces so that a line cannot end between a number and its unit. */
    public static String withUnitsAttached(String text) {
        return BEFORE_A_UNIT.matcher(text).replaceAll("\u00a0");
    }

    /** The room that one line needs. */
    public double width(String line) {
        return style.width(line) * spare() + 1;
    }

    public List<String> lines(String text, double width) {
        return style.wrapParagraphs(text, (width - 0.5) / spare());
    }

    public double height(String text, double width) {
        return lines(text, width).size() * leading();
    }

    /** The largest size, from its own down to the least, at which the text fits the box. */
    public Lettering shrunkTo(String text, Rect box, double least) {
        return style.size() <= least || height(text, box.width()) <= box.height() + 0.01
                ? this
                : sized(Math.max(least, style.size() - 1)).shrunkTo(text, box, least);
    }

    /** The text from the top of the box. What has no room is cut, with an ellipsis. */
    public Words set(String text, Rect box) {
        String clean = text.lines().map(TextStyle::oneLine).collect(Collectors.joining("\n"));
        List<String> lines = new ArrayList<>(lines(clean, box.width()));
        int most = (int) Math.max(1, (box.height() + 0.01) / leading());
        if (lines.size() > most) {
            String last = style.fit(lines.get(most - 1) + " " + lines.get(most) + "…", (box.width() - 0.5) / spare());
            lines.subList(most - 1, lines.size()).clear();
            lines.add(last);
            clean = String.join("\n", lines);
        }
        return new Words(
                new Rect(box.x(), box.y(), box.width(), lines.size() * leading()), clean, List.copyOf(lines), this);
    }

    private double spare() {
        return style.face() == Typeface.REGULAR ? 1 : BOLD_WIDTH;
    }
}
