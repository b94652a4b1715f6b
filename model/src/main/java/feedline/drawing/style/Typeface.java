package feedline.drawing.style;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The bundled weights of Inter. Measuring with them makes a picture the same on every machine. */
public enum Typeface {
    REGULAR("Inter-Regular.ttf"),
    SEMIBOLD("Inter-SemiBold.ttf"),
    BOLD("Inter-Bold.ttf");

    /** Wide enough for the ideographs and emoji that some other font will have to supply. */
    private static final double MISSING_GLYPH_EMS = 1.25;

    private static final float MEASURING_SIZE = 1000;

    private static final Map<Typeface, Font> FONTS = new ConcurrentHashMap<>();
    private static final Map<Glyph, Double> ADVANCES = new ConcurrentHashMap<>();

    private record Glyph(Typeface face, int codePoint) {}

    private final String file;

    /** The widths of the commonest letters, which are looked up many times a frame; zero until measured. */
    @SuppressWarnings("ImmutableEnumChecker") // A cache, whose entries never change once they are set.
    private final float[] latin = new float[256];

    Typeface(String file) {
        this.file = file;
    }

    /** The TrueType file; the caller closes it. */
    public InputStream open() {
        return Objects.requireNonNull(Typeface.class.getResourceAsStream("/feedline/fonts/" + file), file);
    }

    public Font awtFont() {
        return FONTS.computeIfAbsent(this, Typeface::load);
    }

    double advanceInEms(int codePoint) {
        if (codePoint < latin.length) {
            if (latin[codePoint] == 0) {
                latin[codePoint] = (float) measure(codePoint);
            }
            return latin[codePoint];
        }
        return ADVANCES.computeIfAbsent(new Glyph(this, codePoint), glyph -> measure(glyph.codePoint()));
    }

    private double measure(int codePoint) {
        Font font = awtFont();
        FontRenderContext unhinted = new FontRenderContext(null, true, true);
        return font.canDisplay(codePoint)
                ? font.getStringBounds(Character.toString(codePoint), unhinted).getWidth() / MEASURING_SIZE
                : MISSING_GLYPH_EMS;
    }

    private Font load() {
        try (InputStream in = open()) {
            return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(MEASURING_SIZE);
        } catch (IOException | FontFormatException e) {
            throw new IllegalStateException("Cannot load the bundled font " + file, e);
        }
    }
}
