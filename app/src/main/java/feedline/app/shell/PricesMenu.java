package feedline.app.shell;

import java.util.List;

final class PricesMenu {
    private PricesMenu() {}

    static List<javafx.scene.control.MenuItem> items(Windows windows, Documents documents, Messages messages) {
        return List.of();
    }
}
