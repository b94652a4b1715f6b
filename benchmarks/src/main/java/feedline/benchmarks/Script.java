package feedline.benchmarks;

import feedline.drawing.Point;
import java.util.List;
import java.util.stream.IntStream;

/** What both canvases are put through. */
final class Script {
    static final int WIDTH = 1600;
    static final int HEIGHT = 900;
    static final int WARM_OPENS = 4;
    static final int TIMED_OPENS = 5;
    static final int WARM_MILLIS = 2500;
    static final int TIMED_MILLIS = 2500;
    static final int LEAST_FRAMES = 10;

    /** The pointer's offsets from the press: a circle in steps of 16 pixels, so that each frame differs. */
    static final List<Point> PATH = IntStream.rangeClosed(1, 60)
            .mapToDouble(step -> step * 2 * Math.PI / 60)
            .mapToObj(angle -> new Point(Math.rint(150 * Math.sin(angle)), Math.rint(150 * (1 - Math.cos(angle)))))
            .toList();

    private Script() {}
}
