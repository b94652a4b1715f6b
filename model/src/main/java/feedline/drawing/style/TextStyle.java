package feedline.drawing.style;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A weight and size of text, which can measure a line and cut it to fit. */
public record TextStyle(Typeface face, double size) {
    public static final TextStyle TITLE = new TextStyle(Typeface.SEMIBOLD, 20);
    public static final TextStyle NAME = new TextStyle(Typeface.SEMIBOLD, 14);
    public static final TextStyle BODY = new TextStyle(Typeface.REGULAR, 12);
    public static final TextStyle STRONG = new TextStyle(Typeface.SEMIBOLD, 12);
    public static final TextStyle SMALL = new TextStyle(Typeface.REGULAR, 11.5);
    public static final TextStyle SMALL_STRONG = new TextStyle(Typeface.SEMIBOLD, 11.5);

    /** From the middle of a line to its baseline, in ems. */
    private static final double BASELINE_DROP = 0.35;

    private static final double LINE_HEIGHT = 1.4;
    private static final double LEADING = 4.0 / 3;
    private static final String ELLIPSIS = "…";
    private static final Pattern WORD_ENDS = Pattern.compile("(?<=[ _/-])(?=[^ ])");
    private static final Pattern GRAPHEME = Pattern.compile("\\X");
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
    private static final Pattern NOT_TEXT = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    public double width(String text) {
        double ems = 0;
        for (int at = 0; at < text.length(); ) {
            int letter = text.codePointAt(at);
            ems += face.advanceInEms(letter);
            at += Character.charCount(letter);
        }
        return size * ems;
    }

    /** The box in whose middle a line must be put to lie on a baseline, for formats that place text by its box. */
    public Rect lineBox(double width, double x, double baseline, Painter.Anchor anchor) {
        double centre = anchor.middleOf(x, width);
        return Rect.centredOn(new Point(centre, baseline - BASELINE_DROP * size), width, LINE_HEIGHT * size);
    }

    /** The text as one line no wider than {@code room}, ending in an ellipsis if it was cut. */
    public String fit(String text, double room) {
        String line = oneLine(text);
        if (width(line) <= room) {
            return line;
        }
        double left = room - width(ELLIPSIS);
        if (left < 0) {
            return "";
        }
        StringBuilder kept = new StringBuilder();
        for (String letter : letters(line)) {
            left -= width(letter);
            if (left < 0) {
                break;
            }
            kept.append(letter);
        }
        return kept.toString().stripTrailing() + ELLIPSIS;
    }

    /** The text broken at spaces into lines no wider than {@code room}. A word too long for a line is cut. */
    public List<String> wrap(String text, double room) {
        List<String> lines = new ArrayList<>();
        for (String word : oneLine(text).split(" +", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && width(lines.get(last) + " " + word) <= room) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(fit(word, room));
            }
        }
        return lines;
    }

    /** The same on at most this many lines, the last of which is cut if more would follow. */
    public List<String> wrap(String text, double room, int mostLines) {
        List<String> lines = wrap(text, room);
        if (lines.size() > mostLines) {
            List<String> rest = lines.subList(mostLines - 1, lines.size());
            String last = fit(String.join(" ", rest), room);
            rest.clear();
            lines.add(last);
        }
        return lines;
    }

    /** The text on as many lines as it takes. A word too long for a line is split, after a hyphen if it has one. */
    public List<String> wrapWhole(String text, double room) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : WORD_ENDS.split(oneLine(text), -1)) {
            for (String piece : width(word.stripTrailing()) <= room ? List.of(word) : letters(word)) {
                if (!line.isEmpty() && width((line + piece).stripTrailing()) > room) {
                    lines.add(line.stripTrailing());
                    line = "";
                }
                line += piece;
            }
        }
        lines.add(line.stripTrailing());
        return lines;
    }

    /** The widest of the pieces that {@link #wrapWhole} would rather not split. */
    public String widestWord(String text) {
        return WORD_ENDS
                .splitAsStream(oneLine(text))
                .map(String::stripTrailing)
                .max(Comparator.comparingDouble(this::width))
                .orElse("");
    }

    /** Like {@link #wrapWhole}, and each of the text's own lines starts a new one. */
    public List<String> wrapParagraphs(String text, double room) {
        return text.lines()
                .flatMap(paragraph -> wrapWhole(paragraph, room).stream())
                .toList();
    }

    /** From one baseline of running text to the next. */
    public double leading() {
        return LEADING * size;
    }

    public TextStyle sized(double newSize) {
        return new TextStyle(face, newSize);
    }

    /** The characters as a reader sees them: an accent stays with its letter. */
    public static List<String> letters(String text) {
        return GRAPHEME.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Turns control characters into spaces and drops non-characters, which also leaves only what XML allows. */
    public static String oneLine(String text) {
        // Each frame asks this of every line, and the patterns are slow to find that nearly all are plain.
        if (isPlain(text)) {
            return text.strip();
        }
        return NOT_TEXT.matcher(BREAKS.matcher(text).replaceAll(" "))
                .replaceAll("")
                .strip();
    }

    private static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (Character.isISOControl(letter) || letter >= '\u2028') {
                return false;
            }
        }
        return true;
    }

    /** Text in parts, such as "10.0.0.0/24 · NSG", loses its later parts whole before its first is cut. */
    public String fitParts(String text, double room) {
        int lastPart = text.lastIndexOf(" · ");
        return lastPart > 0 && width(text) > room ? fitParts(text.substring(0, lastPart), room) : fit(text, room);
    }

    /** As many of those parts as fit whole, which may be none. */
    public String wholeParts(String text, double room) {
        String line = oneLine(text);
        return width(line) <= room
                ? line
                : line.contains(" · ") ? wholeParts(line.substring(0, line.lastIndexOf(" · ")), room) : "";
    }
}
