package feedline.app.canvas.painting;

import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Painter;
import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** Words over the page that keep their size at every zoom. It is no larger than they are, as each pixel costs. */
public final class Notice extends Canvas {
    public Notice() {
        setManaged(false);
        setMouseTransparent(true);
    }

    /** {@code words} paints in the view's coordinates. */
    public void show(boolean dark, Consumer<Painter> words) {
        Recording recording = new Recording(1, new Point(0, 0), dark);
        words.accept(recording);
        setVisible(!recording.strokes().isEmpty());
        recording.strokes().stream().map(Stroke::bounds).reduce(Rect::union).ifPresent(ink -> {
            double left = Math.floor(ink.x());
            double top = Math.floor(ink.y());
            relocate(left, top);
            setWidth(Math.ceil(ink.right()) - left);
            setHeight(Math.ceil(ink.bottom()) - top);
            GraphicsContext graphics = getGraphicsContext2D();
            graphics.setTransform(1, 0, 0, 1, 0, 0);
            graphics.clearRect(0, 0, getWidth(), getHeight());
            graphics.translate(-left, -top);
            recording.paintOn(graphics, new Rect(left, top, getWidth(), getHeight()));
        });
    }
}
