package feedline.app.results.options;

import atlantafx.base.theme.Styles;
import feedline.app.editor.Editor;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.explore.options.Option;
import feedline.explore.options.Options;
import feedline.quantity.Currency;
import feedline.quantity.Figure;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The options side by side, beneath the reasons for the recommendation. */
record OptionRows(Editor editor, Options options) {

    Node node() {
        VBox all = Sheet.remarked(new VBox(4), String.join(" ", options.reasons()), "prose");
        all.getChildren().forEach(reasons -> reasons.setId("options-reasons"));
        all.getChildren()
                .add(new Sheet<>(options.all())
                        .column("Option", 54, this::name)
                        .numbers("Full cost", 16, this::total)
                        .numbers("Cash by year", 18, this::cash)
                        .numbers("", 12, this::action)
                        .filled());
        options.all().stream()
                .filter(option -> !option.notes().isEmpty())
                .forEach(option -> all.getChildren()
                        .add(Ui.wrapped(option.way().label() + ": " + String.join(" ", option.notes()), "note")));
        all.getChildren().add(Ui.wrapped(Options.BASIS, "note"));
        return all;
    }

    private Node name(Option option) {
        String id = "option-" + option.way().id();
        Label standing = Ui.named(
                id + "-standing",
                Ui.label(options.standingOf(option), options.isRecommended(option) ? Styles.ACCENT : "note"));
        Node heading = Ui.flow(8, Ui.label(option.way().label(), "strong"), standing);
        VBox cell = Sheet.remarked(new VBox(heading), option.what(), "note");
        if (!option.reason().isEmpty()) {
            Label reason = Ui.named(
                    id + "-reason",
                    option.cost() == null
                            ? Ui.wrapped(Ui.capitalised(option.reason()), "note")
                            : Ui.wrapped("Does not meet the requirements: " + option.reason() + ".", "error"));

            cell.getChildren().add(reason);
        }
        return cell;
    }

    private Node total(Option option) {
        Figure total = option.fullCost().orElse(null);
        String id = "option-" + option.way().id() + "-total";
        return total == null
                ? Ui.named(id, Ui.label("–", "note"))
                : rightAligned(
                        Ui.named(id, Derivation.number(total)),
                        total.rangeText().isEmpty() ? "" : "likely " + total.rangeText());
    }

    private Node cash(Option option) {
        Option.Cost cost = option.cost();
        if (cost == null) {
            return Ui.label("");
        }
        Currency money = options.analysis().currency();
        return rightAligned(
                Ui.wrapped(cost.byYear().stream().map(money::format).collect(Collectors.joining(" · "))),
                cost.beyond() > 0 ? money.format(cost.beyond()) + " of the cost is for later years" : "");
    }

    private static Node rightAligned(Node first, String remark) {
        VBox cell = Sheet.remarked(new VBox(first), remark, "note");
        cell.setAlignment(Pos.TOP_RIGHT);
        return cell;
    }

    private Node action(Option option) {
        if (option.design()
                .filter(design -> !design.equals(options.analysis().design()))
                .isEmpty()) {
            return Ui.label("");
        }
        Button add = Ui.link(
                "Add scenario", () -> editor.addScenario(option.way().label(), option.placedLike(editor.design())));
        add.setAccessibleText("Add a scenario: " + option.way().label());
        return Ui.named("option-" + option.way().id() + "-scenario", Ui.rigid(add));
    }
}
