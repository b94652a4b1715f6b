package feedline.drawing.diagram;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works out the rectangles of cards and of the boundaries that wrap them. */
public final class Boxes {
    private Boxes() {}

    /** The corners that the diagram gives, by id. */
    public static Map<String, Point> corners(Diagram diagram) {
        Map<String, Point> corners = new HashMap<>();
        diagram.cards().forEach(card -> Optional.ofNullable(card.at()).ifPresent(at -> corners.put(card.id(), at)));
        diagram.boundaries().forEach(box -> Optional.ofNullable(box.at()).ifPresent(at -> corners.put(box.id(), at)));
        return corners;
    }

    /** Leaves out whatever has neither a corner nor a placed member. */
    public static Map<String, Rect> of(Nesting nesting, Map<String, Point> corners) {
        return of(nesting, corners, Double.MAX_VALUE);
    }

    /** As if no card were higher than {@code tallest}. */
    public static Map<String, Rect> of(Nesting nesting, Map<String, Point> corners, double tallest) {
        Map<String, Rect> boxes = new LinkedHashMap<>();
        nesting.membersOf(null).forEach(id -> measure(id, nesting, corners, tallest, boxes));
        return boxes;
    }

    /** Of what lies in one boundary alone, or on the page for null. */
    public static Map<String, Rect> within(@Nullable String boundary, Nesting nesting, Map<String, Point> corners) {
        Map<String, Rect> boxes = new LinkedHashMap<>();
        nesting.membersOf(boundary).forEach(id -> measure(id, nesting, corners, Double.MAX_VALUE, boxes));
        return boxes;
    }

    private static @Nullable Rect measure(
            String id, Nesting nesting, Map<String, Point> corners, double tallest, Map<String, Rect> boxes) {
        Rect members = null;
        for (String member : nesting.membersOf(id)) {
            Rect box = measure(member, nesting, corners, tallest, boxes);
            if (box != null) {
                members = members == null ? box : members.union(box);
            }
        }
        Point corner = corners.get(id);
        Rect box;
        if (members != null) {
            box = Sizes.frameAround(members);
        } else if (corner == null) {
            return null;
        } else {
            box = nesting.isBoundary(id)
                    ? Sizes.emptyFrameAt(corner)
                    : Sizes.cardAt(corner, Math.min(tallest, nesting.heightOf(id)));
        }
        boxes.put(id, box);
        return box;
    }

    /** The rectangle of a card, or of a boundary without members. */
    public static Rect alone(String id, Point corner, Nesting nesting) {
        return nesting.isBoundary(id) ? Sizes.emptyFrameAt(corner) : Sizes.cardAt(corner, nesting.heightOf(id));
    }
}
