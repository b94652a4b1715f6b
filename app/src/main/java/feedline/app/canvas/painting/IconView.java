package feedline.app.canvas.painting;

import feedline.drawing.geometry.Rect;
import javafx.scene.canvas.Canvas;

/** A named icon on its tinted tile. */
public final class IconView extends Canvas {

    public IconView(String name, double size) {
        super(size, size);
        Rect box = new Rect(0, 0, size, size);
        Recording recording = new Recording(1, box.corner(), false);
        recording.icon(name, box);
        recording.paintOn(getGraphicsContext2D(), box);
    }
}
