package feedline.app.shell.preferences;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import feedline.app.widgets.Ui;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;

/** Chooses the style sheets. Whole sheets, unlike a class on the root, also reach popovers and dialogs. */
public final class Theme {
    private Theme() {}

    /** Unless this comes before the first control, JavaFX loads its own theme too. */
    public static void chooseBase(boolean dark) {
        String base = (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
    }

    /** The first frame has only the start page, and is sooner without the sheet for the rest. */
    public static void apply(Scene scene, boolean dark, boolean presenting, boolean firstFrame) {
        chooseBase(dark);
        List<String> sheets = Stream.of(dark ? "dark" : "light", "controls", "window", "workspace", "present")
                .filter(name -> !firstFrame || !name.equals("workspace"))
                .filter(name -> presenting || !name.equals("present"))
                .map(name -> Ui.styleSheet(Theme.class, name + ".css"))
                .toList();
        if (!scene.getStylesheets().equals(sheets)) {
            scene.getStylesheets().setAll(sheets);
        }
    }
}
