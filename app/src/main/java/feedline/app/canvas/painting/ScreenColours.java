package feedline.app.canvas.painting;

import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javafx.scene.paint.Color;

/** The colours of the drawing on the screen, in either theme. */
public final class ScreenColours {
    /** By identity, so that the white inside an icon stays white while paper turns dark. */
    private static final IdentityHashMap<Colour, Integer> DARK = new IdentityHashMap<>();

    /** JavaFX takes an equal colour in another object for a change, and paints the node again. */
    private static final Map<Colour, Color> CONVERTED = new ConcurrentHashMap<>();

    static {
        DARK.put(Ground.FILL, 0x0d1117);
        DARK.put(Ground.DOT, 0x2a313c);
        DARK.put(Ink.PAPER, 0x1c222b);
        DARK.put(Ink.TEXT, 0xe6edf3);
        DARK.put(Ink.MUTED, 0xa3adb8);
        DARK.put(Ink.LINE, 0x7d8590);
        DARK.put(Ink.BORDER, 0x3d444d);
        DARK.put(Ink.ACCENT, 0x58a6ff);
        DARK.put(Ink.GOOD, 0x3fb950);
        DARK.put(Ink.WARNING, 0xd29922);
        DARK.put(Ink.BAD, 0xff7b72);
        DARK.put(Ink.BAD_TINT, 0x3a1a1d);
        DARK.put(Ink.OVERFLOW, 0xf0883e);
        DARK.put(Ink.OVERFLOW_BORDER, 0x7d4618);
        DARK.put(Ink.STEP, 0xcae0fb);
        DARK.put(Ink.NOTE_FILL, 0x2e2913);
        DARK.put(Ink.NOTE_BORDER, 0x665a22);
        DARK.put(Ink.HIGHLIGHT, 0x9e7a12);
        DARK.put(Ink.TRACK, 0x30363d);
        DARK.put(Ink.OUTER_FILL, 0x101b2b);
        DARK.put(Ink.OUTER_BORDER, 0x28558f);
        DARK.put(Ink.INNER_FILL, 0x11161d);
        DARK.put(Ink.INNER_BORDER, 0x525b66);
    }

    private ScreenColours() {}

    public static Color of(Colour light, boolean dark) {
        return CONVERTED.computeIfAbsent(
                dark ? darkened(light) : light, colour -> Color.web(colour.hex(), colour.opacity()));
    }

    static Colour darkened(Colour light) {
        Integer dark = DARK.get(light);
        if (dark != null) {
            return Colour.of(dark);
        }
        // Icons are opaque, so a faded colour is always one of the inks.
        return light.opacity() == 1
                ? light
                : DARK.entrySet().stream()
                        .filter(ink -> ink.getKey().rgb() == light.rgb())
                        .map(ink -> new Colour(ink.getValue(), light.opacity()))
                        .findFirst()
                        .orElse(light);
    }
}
