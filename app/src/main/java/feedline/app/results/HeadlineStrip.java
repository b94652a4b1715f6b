package feedline.app.results;

import feedline.analysis.Analysis;
import feedline.app.editor.Assessor;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.drawing.Diagram;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.summary.Headline;
import feedline.summary.Stat;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The four figures that matter most, each with its change since the last edit. */
public final class HeadlineStrip extends HBox {
    /** Below this width a note goes under its figure, and a change is shown without its explanation. */
    private static final double ROOMY = 1040;

    private static final double LEAST_RELATIVE_CHANGE = 1e-4;

    private final Assessor assessor;
    private @Nullable Analysis shown;
    private boolean narrow;
    private boolean large;

    public HeadlineStrip(Assessor assessor) {
        this.assessor = assessor;
        getStyleClass().add("headline");
        assessor.changed().listen(this::update);
        widthProperty().addListener((property, before, width) -> {
            if (narrow != (width.doubleValue() < ROOMY)) {
                narrow = !narrow;
                // Styles that change in the middle of a layout are not applied until the next.
                Platform.runLater(() -> {
                    pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), narrow);
                    shown = null;
                    update();
                });
            }
        });
        sayWhyEmpty();
    }

    /** Large type leaves no room for a note beside its figure. */
    public void setLarge(boolean wanted) {
        large = wanted;
        shown = null;
        update();
    }

    @SuppressWarnings("ReferenceEquality") // Both passes share one analysis, and comparing two is slow.
    private void update() {
        Analysis analysis = assessor.analysis().orElse(null);
        if (analysis == null) {
            sayWhyEmpty();
        } else if (analysis != shown) {
            Headline now = Headline.of(analysis);
            // Amounts in two currencies have no difference.
            Headline before = assessor.before()
                    .filter(was -> was.total().figure() == null
                            || was.total().figure().dimension().equals(analysis.currency()))
                    .orElse(now);
            getChildren()
                    .setAll(
                            cell("busy", now.gpusBusy(), before.gpusBusy(), true),
                            cell("finish", now.finish(), before.finish(), false),
                            cell("total", now.total(), before.total(), false),
                            cell("idle", now.idleCost(), before.idleCost(), false));
        }
        shown = analysis;
    }

    private void sayWhyEmpty() {
        Label words = assessor.failure()
                .map(failure -> Ui.wrapped(failure, "error"))
                .orElseGet(() -> Ui.label("Working out the figures…", "name"));
        HBox.setMargin(words, new Insets(0, 20, 0, 20));
        getChildren().setAll(words);
    }

    private Node cell(String id, Stat stat, Stat before, boolean moreIsBetter) {
        HBox top = Ui.row(8, Ui.rigid(Ui.label(stat.label(), "note")));
        Figure now = stat.figure();
        Figure then = before.figure();
        // A total that lacks prices cannot be compared with any other.
        if (now != null
                && then != null
                && now.label().equals(then.label())
                && now.text().equals(stat.text())
                && then.text().equals(before.text())) {
            change(now, now.value() - then.value(), moreIsBetter)
                    .ifPresent(label -> top.getChildren().add(Ui.named("change-" + id, label)));
        }
        Label note = Ui.toned(Ui.label(stat.note(), "note", "beside"), stat.tone());
        note.setWrapText(!narrow && !large);
        Ui.tipped(note, stat.note());
        Labeled number = Ui.named("headline-" + id, Ui.rigid(Derivation.number(stat.text(), now)));
        number.setAccessibleText(stat.label() + ": " + stat.text());
        VBox cell = narrow || large ? new VBox(top, number, note) : new VBox(top, Ui.row(8, number, Ui.filling(note)));
        return Ui.filling(Ui.styled(cell, "figure", id));
    }

    private Optional<Label> change(Figure now, double by, boolean moreIsBetter) {
        if (Math.abs(by) <= Math.abs(now.value()) * LEAST_RELATIVE_CHANGE) {
            return Optional.empty();
        }
        String amount = now.dimension().format(Math.abs(by));
        String words =
                (by > 0 ? "▲ " : "▼ ") + (now.dimension() == Dimension.SHARE ? amount.replace("%", " pts") : amount);
        Label label = Ui.tipped(
                Ui.label(narrow || large ? words : words + " since last edit", "note"), words + " since the last edit");
        return Optional.of(Ui.toned(label, (by > 0) == moreIsBetter ? Diagram.Tone.GOOD : Diagram.Tone.BAD));
    }
}
