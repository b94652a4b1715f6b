package feedline.app.shell.documents;

import feedline.app.shell.desktop.Desktop;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Edit;
import feedline.design.Logo;
import feedline.design.ProposalSection;
import feedline.design.ProposalSettings;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.design.value.TextType;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.drawing.style.Ink;
import feedline.file.io.FileProblem;
import feedline.quantity.BadValue;
import feedline.quantity.Limit;
import feedline.quantity.Spelling;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The fields of a proposal's settings. They change a copy, which the design takes only if the export goes ahead. */
final class ProposalForm {
    private final Desktop desktop;
    private final Values before;
    private final ObjectProperty<Values> settings;
    /** By key, why a field's text was not taken. */
    private final Map<String, String> refusals = new LinkedHashMap<>();

    private final Label problem = Ui.toned(Ui.named("proposal-problem", Ui.wrapped("", "note")), Tone.BAD);

    ProposalForm(Values settings, Desktop desktop) {
        this.desktop = desktop;
        before = settings;
        this.settings = new SimpleObjectProperty<>(settings);
        Ui.show(problem, false);
    }

    Values settings() {
        return settings.get();
    }

    void whenChanged(Runnable action) {
        settings.subscribe(action);
    }

    /** Nothing if no setting was changed. */
    Optional<Edit> edit() {
        Values chosen = settings();
        return chosen.equals(before)
                ? Optional.empty()
                : Optional.of(new Edit("Change the proposal", design -> {
                    Values changed = put(design.settings(), Settings.NAME, chosen);
                    for (Property<?> property : ProposalSettings.ALL) {
                        changed = put(changed, property, chosen);
                    }
                    return design.withSettings(changed);
                }));
    }

    private static <T> Values put(Values into, Property<T> property, Values from) {
        return from.find(property).map(value -> into.with(property, value)).orElseGet(() -> into.without(property));
    }

    private <T> void set(Property<T> property, Optional<T> value) {
        settings.set(value.map(known -> settings().with(property, known))
                .orElseGet(() -> settings().without(property)));
    }

    Node problem() {
        return problem;
    }

    /** The design's name leads the proposal, so it can be changed here. It must not be another scenario's. */
    Node name(Document document) {
        String own = before.find(Settings.NAME).orElse(Design.EMPTY.name());
        TextField field = bound(new TextField(), Settings.NAME, typed -> {
            String name = Settings.NAME.type().read(typed.strip());
            if (document.isTaken(name) && !Spelling.loose(name).equals(Spelling.loose(own))) {
                throw new BadValue("another scenario has that name");
            }
            return name;
        });
        field.setPromptText(Design.EMPTY.name());
        HBox.setHgrow(field, Priority.ALWAYS);
        return Ui.row(10, Ui.rigid(Ui.label("Design name", "strong")), field);
    }

    Node sections() {
        GridPane grid = new GridPane(14, 8);
        for (ProposalSection section : ProposalSection.values()) {
            CheckBox box = Ui.named("section-" + section.key(), new CheckBox(section.label()));
            box.setSelected(!leftOut().contains(section));
            box.selectedProperty()
                    .subscribe(() -> set(
                            ProposalSettings.LEFT_OUT,
                            Optional.of(Arrays.stream(ProposalSection.values())
                                            .filter(each -> each == section
                                                    ? !box.isSelected()
                                                    : leftOut().contains(each))
                                            .toList())
                                    .filter(some -> !some.isEmpty())));
            grid.add(box, grid.getChildren().size() % 2, grid.getChildren().size() / 2);
        }
        return grid;
    }

    private List<ProposalSection> leftOut() {
        return settings().find(ProposalSettings.LEFT_OUT).orElse(List.of());
    }

    Node look(boolean onPaper) {
        GridPane grid = new GridPane(10, 8);
        for (Property<String> property :
                List.of(ProposalSettings.CLIENT, ProposalSettings.AUTHOR, ProposalSettings.ACCENT)) {
            TextField field = bound(new TextField(), property);
            field.setPromptText(property.equals(ProposalSettings.ACCENT) ? Ink.ACCENT.hex() : property.whenUnset());
            GridPane.setHgrow(field, Priority.ALWAYS);
            grid.addRow(grid.getRowCount(), Ui.rigid(Ui.label(property.label())), field);
        }
        for (Property<Logo> logo : List.of(ProposalSettings.CLIENT_LOGO, ProposalSettings.FIRM_LOGO)) {
            Button remove = Ui.named("remove-" + logo.key(), Ui.link("Remove", () -> set(logo, Optional.empty())));
            settings.subscribe(values -> Ui.show(remove, values.find(logo).isPresent()));
            grid.addRow(
                    grid.getRowCount(),
                    Ui.rigid(Ui.label(logo.label())),
                    Ui.row(10, Ui.named("choose-" + logo.key(), Ui.button("Choose…", () -> choose(logo))), remove));
        }
        if (onPaper) {
            grid.addRow(grid.getRowCount(), Ui.label(ProposalSettings.PAPER.label()), papers());
        }
        return grid;
    }

    private Node papers() {
        ToggleGroup group = new ToggleGroup();
        HBox row = Ui.row(16);
        for (ProposalSettings.Paper paper : ProposalSettings.Paper.values()) {
            RadioButton button = Ui.named("paper-" + paper.key(), new RadioButton(paper.label()));
            button.setToggleGroup(group);
            button.setSelected(paper == settings().find(ProposalSettings.PAPER).orElse(ProposalSettings.Paper.LETTER));
            button.selectedProperty().subscribe((was, chosen) -> {
                if (chosen) {
                    set(ProposalSettings.PAPER, Optional.of(paper));
                }
            });
            row.getChildren().add(button);
        }
        return row;
    }

    TextArea recommendation() {
        return bound(new TextArea(), ProposalSettings.RECOMMENDATION);
    }

    private <F extends TextInputControl> F bound(F field, Property<String> property) {
        return bound(field, property, property.type()::read);
    }

    private <F extends TextInputControl> F bound(F field, Property<String> property, UnaryOperator<String> reader) {
        field.setText(settings().find(property).orElse(""));
        field.setAccessibleText(property.label());
        field.textProperty()
                .subscribe((old, text) -> attempt(
                        property,
                        () -> set(
                                property,
                                Optional.of(text)
                                        .filter(typed -> !typed.isBlank())
                                        .map(reader))));
        return Ui.named("proposal-" + property.key(), field);
    }

    /** Empty unless it has been overwritten. */
    String titleOf(ProposalSection section) {
        return settings().find(ProposalSettings.TITLES).orElse(Map.of()).getOrDefault(section, "");
    }

    void setTitle(ProposalSection section, String text) {
        attempt(ProposalSettings.TITLES, () -> {
            Map<ProposalSection, String> titles =
                    new HashMap<>(settings().find(ProposalSettings.TITLES).orElse(Map.of()));
            titles.put(section, TextType.TEXT.read(text));
            titles.values().removeIf(String::isBlank);
            set(ProposalSettings.TITLES, Optional.of(Map.copyOf(titles)).filter(some -> !some.isEmpty()));
        });
    }

    private void choose(Property<Logo> logo) {
        desktop.fileToOpen(
                        logo.label(),
                        new Desktop.FileType("PNG picture", "png"),
                        new Desktop.FileType("JPEG picture", "jpg"),
                        new Desktop.FileType("GIF picture", "gif"))
                .ifPresent(file -> attempt(logo, () -> {
                    try {
                        set(logo, Optional.of(FileProblem.reading(file, () -> Logo.of(Limit.LOGO.read(file)))));
                    } catch (FileProblem refused) {
                        throw new BadValue(refused.getMessage());
                    }
                }));
    }

    private void attempt(Property<?> property, Runnable change) {
        try {
            change.run();
            refusals.remove(property.key());
        } catch (BadValue refused) {
            refusals.put(property.key(), property.label() + " is unchanged: " + refused.getMessage());
        }
        problem.setText(String.join("\n", refusals.values()));
        Ui.show(problem, !refusals.isEmpty());
    }
}
