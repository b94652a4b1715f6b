package feedline.app.guide;

import feedline.app.canvas.painting.Thumbnail;
import feedline.app.widgets.Ui;
import feedline.design.Component;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram;
import feedline.guide.Proposal;
import feedline.guide.Suggestion;
import feedline.kind.Kinds;
import feedline.summary.Headline;
import feedline.summary.Stat;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** One design on offer: its figures, its picture, its verdict, and the reason for each part. */
final class ProposalCard extends VBox {
    private static final double PICTURE_HEIGHT = 190;
    private static final double NAME_WIDTH = 112;

    private final Kinds kinds;
    private final String key;
    private final String title;
    private final Label heading = Ui.label("", "heading");
    private final Label summary = Ui.wrapped("", "note");
    private final Button open;
    private final ScrollPane body = Ui.scrolling(new VBox());

    ProposalCard(Kinds kinds, String title, Runnable opening) {
        this.title = title;
        this.kinds = kinds;
        key = title.toLowerCase(Locale.ROOT);
        open = Ui.rigid(Ui.named("open-" + key, Ui.button("Open this one", opening)));

        body.setFocusTraversable(true);

        VBox.setVgrow(body, Priority.ALWAYS);
        VBox words = new VBox(1, heading, summary);
        getStyleClass().add("proposal");
        getChildren().addAll(Ui.styled(Ui.row(12, Ui.filling(words), open), "title"), body);
    }

    private void name(String name, String words) {
        heading.setText(name);
        summary.setText(words);
        open.setAccessibleText("Open only: " + name);
        body.setAccessibleText(name + ": figures and reasons");
    }

    void showNone() {
        show(
                false,
                Ui.named(
                        "verdict-" + key,
                        Ui.wrapped(
                                "No safer design meets the requirements. A larger budget, a later deadline or more GPUs may allow one.",
                                "name")));
    }

    void showWaiting() {
        name(title, "");
        show(false, Ui.label("Sizing the pools and stores…", "name"));
    }

    void showFailure(String words) {
        show(false, Ui.wrapped(words, "error"));
    }

    void show(Suggestion offer, Drawing drawing) {
        Proposal proposal = offer.proposal();
        name(offer.title(), offer.summary());
        HBox figures = new HBox(10);
        Headline.of(proposal.assessment().analysis())
                .tiles()
                .forEach(tile -> figures.getChildren().add(Ui.tipped(figure(tile.stat()), tile.basis())));
        Label caption = Ui.label("WHY EACH PART WAS CHOSEN", "caption");
        show(true, figures, verdict(proposal), picture(drawing), caption, reasons(proposal));
    }

    private void show(boolean ready, Node... parts) {
        open.setDisable(!ready);
        body.setContent(Ui.styled(new VBox(10, parts), "body"));
        body.setVvalue(0);
    }

    private static Node figure(Stat stat) {

        VBox figure = Ui.filling(new VBox(
                Ui.rigid(Ui.label(stat.label(), "note")),
                Ui.rigid(Ui.label(stat.text(), "amount")),
                Ui.toned(Ui.wrapped(stat.note(), "note"), stat.tone())));
        figure.setMinWidth(Region.USE_COMPUTED_SIZE);
        return figure;
    }

    private Node verdict(Proposal proposal) {
        Label words = Ui.wrapped(proposal.verdict(), "verdict");
        words.setMaxWidth(Double.MAX_VALUE);
        return Ui.named(
                "verdict-" + key, Ui.toned(words, proposal.isSafe() ? Diagram.Tone.GOOD : Diagram.Tone.WARNING));
    }

    private static Node picture(Drawing drawing) {
        StackPane frame = Ui.styled(new StackPane(), "picture");
        frame.setMinSize(0, PICTURE_HEIGHT);
        frame.widthProperty().addListener((property, before, width) -> {
            Thumbnail picture = new Thumbnail(Math.max(PICTURE_HEIGHT, width.doubleValue()), PICTURE_HEIGHT);
            picture.setManaged(false);
            picture.show(drawing);
            frame.getChildren().setAll(picture);
        });
        return frame;
    }

    private Node reasons(Proposal proposal) {
        VBox list = Ui.named("reasons-" + key, new VBox(7));
        for (Component component : proposal.design().components()) {
            Label name = Ui.rigid(Ui.wrapped(component.name(), "strong"));
            name.setPrefWidth(NAME_WIDTH);
            Ui.tipped(name, kinds.of(component).title());
            list.getChildren().add(new HBox(8, name, Ui.filling(Ui.wrapped(component.get(Component.REASON), "note"))));
        }
        return list;
    }
}
