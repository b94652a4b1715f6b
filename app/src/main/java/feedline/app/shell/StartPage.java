package feedline.app.shell;

import feedline.app.canvas.painting.IconView;
import feedline.app.canvas.painting.Thumbnail;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.app.guide.GuidePage;
import feedline.app.shell.documents.Documents;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.diagramming.Diagrams;
import feedline.drawing.Drawing;
import feedline.engine.Engine;
import feedline.engine.Sample;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The guided start and the samples that the window opens on. */
final class StartPage extends ScrollPane {
    private static final double CARD_WIDTH = 340;
    private static final double PICTURE_HEIGHT = 150;
    private static final double LOGO_SIZE = 48;
    private static final double GAP = 20;
    private static final int COLUMNS = 3;

    /** Text is slow to lay out at first, so only the top row is there at once. The other cards come with the pictures, after the first frame. */
    private static final int FIRST_CARDS = COLUMNS;

    private final Documents documents;

    private final Worker painter = Worker.named("thumbnails");
    private final Deque<Map.Entry<Sample, Thumbnail>> blank = new ArrayDeque<>();
    private final StackPane logo = new StackPane();
    private final FlowPane cards = new FlowPane(GAP, GAP);
    private final FlowPane recent = Ui.named("recent", new FlowPane(GAP, 4));

    StartPage(Documents documents) {
        this.documents = documents;
        logo.setMinSize(LOGO_SIZE, LOGO_SIZE);
        cards.setRowValignment(VPos.TOP);
        Sample.ALL.stream().limit(FIRST_CARDS).forEach(this::addCard);
        String pitch = "Draw a GPU cluster. See its bottlenecks, how long the work takes and what it costs.";
        HBox top = Ui.row(
                12,
                logo,
                Ui.filling(new VBox(Ui.label("Feedline", "brand"), Ui.wrapped(pitch, "name"))),
                Ui.rigid(Ui.named("start-open", Ui.button("Open…", documents::open))),
                Ui.rigid(Ui.named("start-empty", Ui.button("Empty design", documents::openEmpty))));
        Node invitation = GuidePage.invitation(documents::startGuide);
        VBox.setMargin(invitation, new Insets(4, 0, 8, 0));
        VBox page = new VBox(10, top, invitation, recent, Ui.label("START FROM A SAMPLE", "caption"), cards);
        page.setMaxSize(COLUMNS * CARD_WIDTH + (COLUMNS - 1) * GAP, USE_PREF_SIZE);
        StackPane centred = Ui.styled(new StackPane(page), "start");
        centred.setMinHeight(USE_PREF_SIZE);
        // The first row must not move when the others are added.
        StackPane.setAlignment(page, Pos.TOP_CENTER);
        setContent(centred);
        setFitToHeight(true);
        Ui.scrollUpAndDown(this);
    }

    /** Draws the samples in the background, whenever the page shows and some are missing. */
    void showPictures(Engine engine) {
        logo.getChildren().add(new IconView("feedline", LOGO_SIZE));
        Sample.ALL.stream().skip(FIRST_CARDS).forEach(this::addCard);
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .subscribe(showing -> {
                    if (showing) {
                        drawMissing(engine);
                    } else {

                        painter.cancel();
                    }
                });
    }

    void showRecent(List<Path> files) {
        Ui.show(recent, !files.isEmpty());
        recent.getChildren().setAll(Ui.label("RECENT", "caption"));
        for (Path file : files) {
            Button link = Ui.link(String.valueOf(file.getFileName()), () -> documents.openRecent(file));
            link.setMaxWidth(CARD_WIDTH);
            recent.getChildren().add(Ui.tipped(link, file.toString()));
        }
    }

    /** Only while the page shows, so that the pictures never hold up the design that was chosen. */
    private void drawMissing(Engine engine) {
        List<Sample> missing = blank.stream().map(Map.Entry::getKey).toList();
        painter.<Drawing>start(
                (cancelled, publish) -> missing.stream()
                        .takeWhile(sample -> !cancelled.getAsBoolean())
                        .forEach(sample -> publish.accept(drawingOf(engine, sample))),
                drawn -> blank.remove().getValue().show(drawn),
                fault -> Faults.report("Drawing a sample failed", fault));
    }

    private static Drawing drawingOf(Engine engine, Sample sample) {
        Design design = sample.open(engine.files()).first();
        return Drawing.of(Diagrams.of(engine.kinds(), design, engine.rulebook().assess(design)));
    }

    private void addCard(Sample sample) {
        Thumbnail picture = new Thumbnail(CARD_WIDTH - 2, PICTURE_HEIGHT);
        blank.add(Map.entry(sample, picture));
        VBox words = Ui.styled(
                new VBox(3, Ui.label(sample.title(), "heading"), Ui.wrapped(sample.description(), "note")), "words");
        VBox content = new VBox(Ui.styled(new StackPane(picture), "picture"), words);
        content.setPrefWidth(CARD_WIDTH - 2);
        Button card = Ui.named("sample-" + sample.id(), Ui.button("", () -> documents.openSample(sample), "sample"));
        card.setGraphic(content);
        card.setAccessibleText(sample.title() + ". " + sample.description());
        cards.getChildren().add(card);
    }
}
