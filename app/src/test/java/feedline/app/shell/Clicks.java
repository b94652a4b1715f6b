package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.testfx.api.FxRobot;

/** Clicks whose meaning must not depend on how fast the machine is. */
final class Clicks {
    private Clicks() {}

    /** Clicks where the pointer is until the toolkit counts a double click, which it does by the clock. */
    static void doubleClick(FxRobot robot, Node under) {
        AtomicInteger count = new AtomicInteger();
        EventHandler<MouseEvent> counter = event -> count.set(event.getClickCount());
        robot.interact(() -> under.addEventFilter(MouseEvent.MOUSE_PRESSED, counter));
        for (int clicks = 0; count.get() < 2; clicks++) {
            assertThat(clicks).as("Clicks that were too far apart").isLessThan(20);
            robot.clickOn(MouseButton.PRIMARY);
        }
        robot.interact(() -> under.removeEventFilter(MouseEvent.MOUSE_PRESSED, counter));
    }
}
