package feedline.installer;

import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The least that JavaFX can show: one colour, with no control, style sheet or text. */
public final class EmptyWindow {
    private EmptyWindow() {}

    /** With any argument, it closes again at once. */
    public static void main(String[] arguments) {
        Application.launch(App.class, arguments);
    }

    /** Apart from the main class, which the JVM refuses to start from the class path if it is an application. */
    public static final class App extends Application {
        @Override
        public void start(Stage stage) {
            Rectangle2D screen = Screen.getPrimary().getVisualBounds();
            stage.setScene(new Scene(new Group(), screen.getWidth(), screen.getHeight(), Color.web("#0969da")));
            stage.show();
            if (!getParameters().getRaw().isEmpty()) {
                stage.getScene().snapshot(null);
                Platform.runLater(Platform::exit);
            }
        }
    }
}
