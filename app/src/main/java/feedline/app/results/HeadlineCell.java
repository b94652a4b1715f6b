package feedline.app.results;

import feedline.app.results.outlook.RangeBar;
import feedline.app.widgets.Readout;
import feedline.app.widgets.Ui;
import feedline.drawing.diagram.Diagram;
import feedline.outlook.Outlook;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.summary.Headline;
import feedline.summary.HeadlineTile;
import feedline.summary.LikelyRange;
import feedline.summary.Stat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One figure of the headline, with its note and its change since the last edit. */
final class HeadlineCell extends VBox {
    private static final double LEAST_RELATIVE_CHANGE = 1e-4;
    private static final double LEAST_CHANGE_OF_SHARE = 1e-3;

    private static final double BAR_WIDTH = 110;

    private final String key;
    private final boolean stacked;
    private final Label name = Ui.rigid(Ui.label("", "note"));
    private final HBox top = Ui.row(8, name);
    private final Label change;
    private final Label note = Ui.label("", "note", "beside");
    private final Label warning = Ui.toned(Ui.label("", "note", "basis"), Diagram.Tone.WARNING);
    private final VBox notes = Ui.styled(new VBox(-2), "notes");
    private final Label basis = Ui.label("", "note", "basis");
    private final HBox bottom = Ui.row(8, basis);
    private final Readout number;
    private @Nullable HeadlineTile shown;

    /** A {@code stacked} cell has its note under its figure, and its change without the explanation. */
    HeadlineCell(String id, boolean stacked) {
        key = id;
        this.stacked = stacked;
        change = Ui.named("change-" + id, Ui.label("", "note"));
        number = Ui.rigid(new Readout(control -> Ui.named("headline-" + id, Ui.rigid(control))));
        number.setAlignment(Pos.CENTER_LEFT);
        note.setWrapText(!stacked);
        notes.setAlignment(Pos.CENTER_LEFT);
        notes.getChildren().setAll(stacked ? List.of() : List.of(note, warning));
        getChildren()
                .setAll(
                        stacked
                                ? List.of(top, number, note)
                                : List.of(top, Ui.row(8, number, Ui.filling(notes)), bottom));
        Ui.filling(Ui.styled(this, "figure", id));
        if (stacked) {
            // Where room is short, each takes what its words need before the rest is shared.
            setPrefWidth(USE_COMPUTED_SIZE);
        }
    }

    String key() {
        return key;
    }

    void show(HeadlineTile tile, Stat before) {
        Stat stat = tile.stat();
        shown = tile;
        bottom.getChildren().setAll(basis);
        basis.setText(tile.basis());
        basis.setMinWidth(USE_COMPUTED_SIZE);
        name.setText(stat.label());
        showNote(stat, tile);
        number.show(stat.text(), stat.figure()).setAccessibleText(stat.label() + ": " + stat.text());
        if (!describeChange(stat, before, tile.moreIsBetter())) {
            top.getChildren().remove(change);
        } else if (change.getParent() == null) {
            top.getChildren().add(change);
        }
    }

    private void showNote(Stat stat, HeadlineTile tile) {
        Ui.say(warning, "");
        note.getStyleClass().remove("basis");
        note.setText(stacked && stat.note().isEmpty() ? tile.basis() : stat.note());
        Ui.tipped(Ui.toned(note, stat.tone()), tile.withBasis().note());
    }

    /** Adds the likely range and the chance. A warning about the estimate itself keeps its place. */
    void showOutlook(Outlook outlook) {
        HeadlineTile tile = shown;
        if (tile == null) {
            return;
        }
        Stat stat = Headline.withRisk(tile, outlook);
        showNote(stat, tile);
        LikelyRange likely = LikelyRange.of(outlook, stat).orElse(null);
        if (likely == null) {
            return;
        }
        Region bar = RangeBar.of(likely);
        bar.setPrefWidth(BAR_WIDTH);
        bar.setMinWidth(BAR_WIDTH / 3);
        basis.setText(likely.words());
        basis.setMinWidth(USE_PREF_SIZE);
        bottom.getChildren().setAll(bar, basis);
        // The likely range takes the place of the figure's own, as two ranges would contradict each other.
        String remark = stat.notesOnlyItsRange() ? "" : stat.note();
        if (stat.tone() == Diagram.Tone.NEUTRAL && !likely.chance().isEmpty()) {
            Ui.toned(note, likely.tone()).setText(likely.chance());
        } else if (stat.tone() == Diagram.Tone.WARNING && !likely.chance().isEmpty()) {
            showChanceAndWarning(likely, stat.note());
        } else if (remark.isEmpty()) {
            note.setText(stacked ? likely.words() : "");
        }
        Ui.tipped(
                note,
                Stream.of(remark, likely.chance(), likely.words())
                        .filter(words -> !words.isEmpty())
                        .collect(Collectors.joining("; ")));
    }

    /** Each keeps its own colour where there is room for two small lines. */
    private void showChanceAndWarning(LikelyRange likely, String words) {
        if (stacked) {
            note.setText(likely.briefChance() + "; " + words);
        } else {
            Ui.toned(Ui.styled(note, "basis"), likely.tone()).setText(likely.briefChance());
            Ui.say(warning, words);
        }
    }

    /** Returns whether there is any. A total that lacks prices cannot be compared with any other. */
    private boolean describeChange(Stat stat, Stat before, boolean moreIsBetter) {
        Figure now = stat.figure();
        Figure then = before.figure();
        if (now == null
                || then == null
                || !stat.id().equals(before.id())
                || stat.id().equals(Headline.INCOMPLETE_TOTAL)) {
            return false;
        }
        double by = now.value() - then.value();
        String amount = now.dimension().format(Math.abs(by));
        String words =
                (by > 0 ? "▲ " : "▼ ") + (now.dimension() == Dimension.SHARE ? amount.replace("%", " pts") : amount);
        change.setText(stacked ? words : words + " since last edit");
        Ui.tipped(change, words + " since the last edit");
        Ui.toned(change, (by > 0) == moreIsBetter ? Diagram.Tone.GOOD : Diagram.Tone.BAD);
        return Math.abs(by)
                > (now.dimension() == Dimension.SHARE
                        ? LEAST_CHANGE_OF_SHARE
                        : Math.abs(now.value()) * LEAST_RELATIVE_CHANGE);
    }
}
