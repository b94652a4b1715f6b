package feedline.app.shell.present;

import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.outlook.Outlook;
import feedline.summary.Headline;
import feedline.summary.HeadlineTile;
import feedline.summary.LikelyRange;
import feedline.summary.Stat;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The design's name, its headline figures, and the button that ends the presentation. */
final class PresentHeader extends HBox {
    private static final double WIDEST_TITLE = 320;

    private static final String TOTAL = "total";

    private final Label title = Ui.named("present-title", Ui.label("", "title"));
    private final HBox figures = new HBox() {
        /** Shows as many figures as fit whole: the total first, and then the others in their order. */
        @Override
        protected void layoutChildren() {
            double room = getWidth();
            for (Node cell : getChildren().stream()
                    .sorted(Comparator.comparing(each -> !each.getStyleClass().contains(TOTAL)))
                    .toList()) {
                room -= cell.prefWidth(-1);
                Ui.show(cell, room >= 0);
            }
            super.layoutChildren();
        }
    };

    PresentHeader(Runnable stop) {
        getStyleClass().add("present-header");
        title.setMaxWidth(WIDEST_TITLE);
        figures.setMinWidth(0);
        figures.setPrefWidth(0);
        figures.getStyleClass().add("figures");
        getChildren()
                .addAll(
                        Ui.rigid(Ui.styled(new HBox(title), "title-box")),
                        Ui.filling(figures),
                        Ui.rigid(Ui.named("stop-presenting", Ui.button("Stop presenting", stop))));
    }

    /** A figure that does not apply to the design, and so has neither a value nor a verdict, is left out. */
    void show(String name, List<HeadlineTile> tiles, Optional<Outlook> outlook) {
        title.setText(name);
        figures.getChildren()
                .setAll(tiles.stream()
                        .map(tile ->
                                outlook.map(known -> withRange(tile, known)).orElse(tile.stat()))
                        .filter(stat -> stat.figure() != null || stat.tone() != Tone.NEUTRAL)
                        .map(PresentHeader::cell)
                        .toList());
    }

    /** The audience should not take an estimate for an exact figure. A warning keeps its place. */
    private static Stat withRange(HeadlineTile tile, Outlook outlook) {
        Stat stat = Headline.withRisk(tile, outlook);
        return LikelyRange.of(outlook, stat)
                .map(likely -> {
                    if (stat.tone() == Tone.NEUTRAL && !likely.chance().isEmpty()) {
                        return stat.noting(likely.chance() + "\n" + likely.words(), likely.tone());
                    }
                    boolean hasRemark = !stat.note().isEmpty() && !stat.notesOnlyItsRange();
                    return stat.noting((hasRemark ? stat.note() + "\n" : "") + likely.words(), stat.tone());
                })
                .orElse(stat);
    }

    private static Node cell(Stat stat) {
        VBox words = Ui.styled(new VBox(Ui.label(stat.label(), "meaning")), "words");
        if (!stat.note().isEmpty()) {
            stat.note()
                    .lines()
                    .forEach(line -> words.getChildren().add(Ui.toned(Ui.label(line, "remark"), stat.tone())));
        }
        boolean isTotal = stat.id().equals(Headline.TOTAL) || stat.id().equals(Headline.INCOMPLETE_TOTAL);
        return Ui.styled(
                Ui.row(
                        8,
                        words,
                        Ui.rigid(Ui.named("present-" + stat.id(), Derivation.number(stat.text(), stat.figure())))),
                "stat",
                isTotal ? TOTAL : "other");
    }
}
