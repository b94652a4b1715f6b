package feedline.app.canvas.painting;

import feedline.app.canvas.board.Viewport;
import feedline.drawing.Drawing;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.painting.DrawingPainter;
import feedline.drawing.style.Zoom;
import javafx.scene.canvas.Canvas;

/** A whole drawing, small and still. */
public final class Thumbnail extends Canvas {
    private static final double MARGIN = 12;

    public Thumbnail(double width, double height) {
        super(width, height);
    }

    public void show(Drawing drawing) {
        drawing.extent().ifPresent(extent -> {
            Viewport viewport = Viewport.fitting(extent, new Rect(0, 0, getWidth(), getHeight()).grown(-MARGIN));
            Point zero = viewport.toView(new Point(0, 0));
            Recording recording = new Recording(viewport.zoom(), zero, false);
            DrawingPainter.paint(drawing, recording, extent, Zoom.ACTUAL);
            recording.paintOn(getGraphicsContext2D(), new Rect(0, 0, getWidth(), getHeight()));
        });
    }
}
