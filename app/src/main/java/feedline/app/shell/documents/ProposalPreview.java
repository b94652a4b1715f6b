package feedline.app.shell.documents;

import atlantafx.base.theme.Styles;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.app.widgets.Ui;
import feedline.design.ProposalSection;
import feedline.design.Values;
import feedline.drawing.geometry.Rect;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import feedline.export.page.Slide;
import feedline.export.page.SlideDeck;
import feedline.export.page.SlideMark.Words;
import feedline.export.page.SlideMaster;
import feedline.export.pdf.PdfWriter;
import feedline.export.picture.PngWriter;
import feedline.export.proposal.words.Recommendation;
import feedline.quantity.BadValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows one page of a proposal at a time, with the fields that overwrite its words. Pages are made off the UI thread. */
final class ProposalPreview extends VBox {
    private static final double WIDTH = 512;
    private static final double HEIGHT = 288;
    /** Twice the size shown, for a sharp picture on any display. */
    private static final double PIXELS = 2 * WIDTH / SlideMaster.WIDTH;

    /** {@code title} is the one built from the results; null for a page whose title cannot be overwritten. */
    private record Shown(
            int page,
            int pages,
            ProposalSection section,
            @Nullable String title,
            String decision,
            String text,
            Image image) {}

    private final ProposalForm form;
    private final Supplier<ExportScope> scope;
    private final Function<ExportScope, Disclosure> disclosing;
    private final boolean onPaper;
    private final Worker worker = Worker.named("proposal-preview");
    /** Only the worker uses these. Each keeps its analyses, so that a change of words or colour is quick. */
    private final Map<ExportScope, Disclosure> disclosed = new HashMap<>();

    private final ImageView picture = Ui.named("preview-page", new ImageView());
    private final Label status = Ui.named("preview-status", Ui.label("Preparing the preview…", "note"));
    private final Button previous = Ui.named("preview-previous", Ui.button("Previous", () -> turn(-1)));
    private final Button next = Ui.named("preview-next", Ui.button("Next", () -> turn(1)));
    private final TextField title = Ui.named("proposal-title", new TextField());
    private final TextArea recommendation;
    private @Nullable ProposalSection titled;
    private int page;

    ProposalPreview(
            ProposalForm form,
            Supplier<ExportScope> scope,
            Function<ExportScope, Disclosure> disclosing,
            boolean onPaper) {
        super(8);
        this.form = form;
        this.scope = scope;
        this.disclosing = disclosing;
        this.onPaper = onPaper;
        picture.setPreserveRatio(true);
        picture.setFitWidth(WIDTH);
        picture.setFitHeight(HEIGHT);
        StackPane frame = Ui.styled(new StackPane(picture), Styles.BG_INSET, Styles.BORDER_DEFAULT);
        frame.setMinSize(WIDTH + 2, HEIGHT + 2);
        title.setAccessibleText("Title of this page");
        title.setDisable(true);
        title.textProperty()
                .subscribe(
                        (old, text) -> Optional.ofNullable(titled).ifPresent(section -> form.setTitle(section, text)));
        recommendation = form.recommendation();
        recommendation.setWrapText(true);
        recommendation.setPrefRowCount(2);
        recommendation.setPrefColumnCount(10);
        GridPane words = new GridPane(10, 6);
        GridPane.setHgrow(title, Priority.ALWAYS);
        words.addRow(0, Ui.rigid(Ui.label("Title")), title);
        words.addRow(1, Ui.rigid(Ui.label("Recommendation")), recommendation);
        getChildren().addAll(frame, Ui.row(8, previous, next, status), words);
        setPrefWidth(WIDTH + 2);
        form.whenChanged(this::refresh);
    }

    void refresh() {
        ExportScope wanted = scope.get();
        Values settings = form.settings();
        int at = page;
        worker.compute(cancelled -> pageOf(wanted, settings, at), this::show, fault -> {
            picture.setImage(null);
            status.setText("No preview: "
                    + (fault instanceof BadValue ? fault.getMessage() : Faults.report("The preview failed", fault)));
        });
    }

    void stop() {
        worker.cancel();
    }

    private void turn(int by) {
        page = Math.max(0, page + by);
        refresh();
    }

    private Shown pageOf(ExportScope wanted, Values settings, int at) {
        Disclosure shown = disclosed.computeIfAbsent(wanted, disclosing);
        double height = onPaper ? PdfWriter.heightOf(settings) : SlideMaster.SLIDE_HEIGHT;
        SlideDeck deck = shown.proposal().layOut(settings, height);
        int index = Math.min(at, deck.slides().size() - 1);
        Slide slide = deck.slides().get(index);
        boolean opens = index == 0 || deck.slides().get(index - 1).section() != slide.section();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            PngWriter.write(
                    new Rect(0, 0, SlideMaster.WIDTH, height), painter -> deck.paint(index, painter), png, PIXELS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Shown(
                index,
                deck.slides().size(),
                slide.section(),
                opens ? shown.proposal().titles(settings, height).get(slide.section()) : null,
                new Recommendation(shown.review()).decision(Values.NONE).sentences(),
                slide.words().stream().map(Words::text).collect(Collectors.joining("\n")),
                new Image(new ByteArrayInputStream(png.toByteArray())));
    }

    private void show(Shown shown) {
        page = shown.page();
        picture.setImage(shown.image());
        picture.setAccessibleText(shown.text());
        status.setText("Page " + (page + 1) + " of " + shown.pages() + " · "
                + shown.section().label());
        recommendation.setPromptText(shown.decision());
        title.setPromptText(Objects.requireNonNullElse(shown.title(), ""));
        title.setDisable(shown.title() == null);
        ProposalSection section = shown.title() == null ? null : shown.section();
        if (section != titled) {
            // Filling the field must not count as typing in it.
            titled = null;
            title.setText(section == null ? "" : form.titleOf(section));
            titled = section;
        }
    }
}
