package feedline.app.canvas;

import javafx.animation.PauseTransition;
import javafx.util.Duration;

/**
 * Puts off painting for a moment, without blocking, while links are routed or an edit is analysed. Both are nearly always
 * done by then, so the page is painted once and no link blinks.
 */
final class PaintingDelay {
    private final PauseTransition pause = new PauseTransition(Duration.millis(100));
    private boolean over;

    PaintingDelay(Runnable repaint) {
        pause.setOnFinished(event -> {
            over = true;
            repaint.run();
        });
    }

    /** Further edits do not prolong the wait. */
    boolean allowsPainting(boolean ready) {
        if (ready) {
            pause.stop();
            over = false;
        } else if (!over) {
            pause.play();
        }
        return ready || over;
    }
}
