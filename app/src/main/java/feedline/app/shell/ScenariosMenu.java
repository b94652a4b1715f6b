package feedline.app.shell;

import java.util.List;

final class ScenariosMenu {
    private ScenariosMenu() {}

    static List<javafx.scene.control.MenuItem> items(Workspace workspace) {
        return List.of();
    }
}
