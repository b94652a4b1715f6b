package feedline.app.shell;

import atlantafx.base.theme.Styles;
import feedline.app.editor.Editor;
import feedline.app.inspector.Descriptions;
import feedline.app.shell.documents.Exports;
import feedline.app.shell.menus.Menus;
import feedline.app.shell.menus.ScenariosMenu;
import feedline.app.shell.preferences.Panel;
import feedline.app.shell.preferences.PanelVisibility;
import feedline.app.shell.workspace.Workspace;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.CurrencyPrompt;
import feedline.app.widgets.Ui;
import feedline.catalog.Region;
import feedline.design.Edit;
import feedline.design.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The menus and, while a design is open, its name and the controls that a workshop uses most. */
final class TopBar extends HBox {
    private static final double NARROWEST_TITLE = 140;
    private static final double ROOMY = 1200;
    private static final double TWO_LINES = 42;

    private final Menus menus;
    private final Exports exports;
    private final PanelVisibility visibility;
    private final BooleanProperty narrow = new SimpleBooleanProperty();
    private final List<Runnable> updates = new ArrayList<>();

    TopBar(Menus menus, Exports exports, PanelVisibility visibility) {
        this.menus = menus;
        this.exports = exports;
        this.visibility = visibility;
        getStyleClass().add("top-bar");
        getChildren().add(Ui.rigid(menus.bar()));
        Ui.whenNarrower(this, ROOMY, narrow::set);
    }

    /** The controls are made for each design, since even hidden ones would delay the window's first frame. */
    void attach(@Nullable Workspace workspace) {
        getChildren().remove(1, getChildren().size());
        updates.clear();
        if (workspace != null) {
            Editor editor = workspace.editor();
            MenuButton export = Ui.named("export", Ui.styled(new MenuButton("Export"), Styles.ACCENT));
            export.getItems().addAll(menus.exports(workspace));
            getChildren().addAll(Ui.filling(title(editor)), exports.progress());
            Stream.of(panels(), choosers(editor), actions(workspace), export)
                    .map(Ui::rigid)
                    .forEach(getChildren()::add);
        }
    }

    void update() {
        updates.forEach(Runnable::run);
    }

    private StackPane title(Editor editor) {
        Label name = Ui.named("design-name", Ui.label("", "heading"));
        name.setWrapText(true);
        // Squeezed by an export's progress, it would wrap letter by letter and stretch the bar.
        name.setMaxHeight(TWO_LINES);
        name.setTextAlignment(TextAlignment.CENTER);
        MenuButton scenario = Ui.named("scenario", Ui.tipped(new MenuButton(), "Switch scenario (F3)"));
        scenario.setMnemonicParsing(false);
        scenario.setMinWidth(0);
        updates.add(() -> {
            boolean several = editor.document().scenarios().size() > 1;
            Ui.show(name, !several);
            Ui.show(scenario, several);
            name.setText(editor.design().name());
            scenario.setText(editor.design().name());
            scenario.setAccessibleText("Scenario: " + editor.design().name());
            scenario.getItems().setAll(ScenariosMenu.choices(editor));
        });
        StackPane title = new StackPane(name, scenario);
        // A long export's progress may leave no room for a name that can be read.
        title.visibleProperty()
                .bind(exports.progress()
                        .visibleProperty()
                        .not()
                        .or(title.widthProperty().greaterThan(NARROWEST_TITLE)));
        return title;
    }

    private HBox panels() {
        return Ui.row(0, toggle(Panel.PALETTE), toggle(Panel.DRAWER), toggle(Panel.INSPECTOR));
    }

    private ToggleButton toggle(Panel panel) {
        ToggleButton button = Ui.named("show-" + panel.key(), Ui.styled(new ToggleButton(), "panel-toggle"));
        button.setGraphic(Ui.styled(new Pane(), "glyph"));
        button.setAccessibleText("Show the " + panel.key());
        button.selectedProperty().bindBidirectional(visibility.shown(panel));
        return Ui.tipped(
                button, (panel == Panel.PALETTE ? "Expand or collapse the " : "Show or hide the ") + panel.key());
    }

    private HBox choosers(Editor editor) {
        List<Region> regions = Settings.REGION.type().choices();
        Chooser<Region> region = new Chooser<>(
                regions.size(),
                Descriptions::of,
                chosen -> editor.apply(new Edit(
                        "Change Region",
                        design -> design.withSettings(
                                design.settings().with(Settings.REGION, Objects.requireNonNull(chosen.value()))))));
        region.control().setAccessibleText("Region");
        Button currency = CurrencyPrompt.button("currency", editor::design, editor::submit);
        updates.add(() -> {
            currency.setText(editor.design().currency().code());
            region.show(regions, Region::name, editor.design().settings().get(Settings.REGION));
        });
        return Ui.row(
                4,
                Ui.named("region", Ui.tipped(region.control(), "The design's region")),
                Ui.tipped(currency, "The design's currency and exchange rate"));
    }

    private HBox actions(Workspace workspace) {
        Button present = Ui.named(
                "present", Ui.button("Present", () -> visibility.presenting().set(true)));
        Button optimise = Ui.named("open-optimiser", Ui.button("Optimise", workspace::showOptimiser));
        // The drawer also leads to the optimiser, so its button is the first to go.
        optimise.visibleProperty().bind(narrow.not());
        optimise.managedProperty().bind(narrow.not());
        return Ui.row(8, Ui.tipped(present, "Fill the screen with the diagram, and step through it (F5)"), optimise);
    }
}
