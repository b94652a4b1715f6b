package feedline.drawing.style;

import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Painter.Anchor;
import java.awt.Shape;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The clouds' own icons that the user has supplied, by the names of the bundled icons that they replace. */
public record VendorIcons(Map<String, Bitmap> byName) {
    public static final VendorIcons NONE = new VendorIcons(Map.of());

    /** A painter that passes everything on, with these icons in place of the bundled ones. */
    public Painter over(Painter surface) {
        return byName.isEmpty() ? surface : new Replacing(surface, byName);
    }

    private record Replacing(Painter surface, Map<String, Bitmap> byName) implements Painter {
        @Override
        public void item(String id, List<?> inputs, Consumer<Painter> painting) {
            surface.item(id, List.of(inputs, byName), inner -> painting.accept(new Replacing(inner, byName)));
        }

        @Override
        public void icon(String name, Rect box) {
            Bitmap vendors = byName.get(name);
            if (vendors == null) {
                surface.icon(name, box);
            } else {
                surface.icon(name, vendors, box);
            }
        }

        @Override
        public void box(Rect box, double radius, @Nullable Colour fill, @Nullable Pen pen) {
            surface.box(box, radius, fill, pen);
        }

        @Override
        public void shape(Shape shape, @Nullable Colour fill, @Nullable Pen pen) {
            surface.shape(shape, fill, pen);
        }

        @Override
        public void text(String line, double x, double baseline, Anchor anchor, TextStyle style, Colour colour) {
            surface.text(line, x, baseline, anchor, style, colour);
        }

        @Override
        public void paragraphs(String text, Rect block, TextStyle style, Colour colour) {
            surface.paragraphs(text, block, style, colour);
        }
    }
}
