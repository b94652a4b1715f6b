package feedline.app.shell;

import java.util.List;

final class HelpMenu {
    private HelpMenu() {}

    static List<javafx.scene.control.MenuItem> items(Windows windows, Messages messages) {
        return List.of(feedline.app.widgets.Ui.item("About Feedline", messages::about));
    }
}
