package feedline.app.shell.documents;

import feedline.app.editor.Editor;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.desktop.Messages;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.export.Exporter;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import feedline.export.picture.PictureOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * Asks who an export is for, and what it shows. It always starts at a client and no other scenario, so that an earlier
 * choice cannot give anything away.
 */
final class ExportDialog {
    private static final double WIDTH = 460;
    private static final double INDENT = 22;
    private static final double TALLEST_LIST = 170;
    private static final int LARGEST_SCALE = 4;
    private static final double WIDTH_BESIDE_A_PREVIEW = 380;
    private static final double HEIGHT_WITH_A_PREVIEW = 445;
    private static final Set<String> WITH_A_PROPOSAL = Set.of("pdf", "pptx", "zip");

    /** {@code edit} keeps what was changed of the proposal. */
    record Choice(ExportScope scope, PictureChoice picture, Optional<Edit> edit) {}

    private final Exporter format;
    private final Editor editor;
    private final RadioButton client = Ui.named("audience-client", new RadioButton("A client"));
    private final RadioButton internal = Ui.named("audience-internal", new RadioButton("Internal use"));
    private final Map<Integer, CheckBox> others = new LinkedHashMap<>();
    private final CheckBox figures =
            Ui.named("with-figures", new CheckBox("Figures: meters, rates, costs and the bottleneck"));
    private final CheckBox findings =
            Ui.named("with-findings", new CheckBox("Findings: badges, and a list beneath the legend"));
    private final ToggleGroup scales = new ToggleGroup();
    private final VBox content = new VBox(18);

    private final ProposalForm proposal;

    ExportDialog(Exporter format, Editor editor, PictureChoice last, Desktop desktop) {
        proposal = new ProposalForm(editor.design().settings(), desktop);
        this.format = format;
        this.editor = editor;
        content.setPrefWidth(WIDTH);
        content.getChildren().addAll(audiences(), scenarios(), picture(last));
    }

    /** {@code disclosing} is called off the UI thread, for the preview. */
    Optional<Choice> ask(Messages messages, Function<ExportScope, Disclosure> disclosing) {
        boolean ahead;
        if (WITH_A_PROPOSAL.contains(format.ending())) {
            ProposalPreview preview = new ProposalPreview(
                    proposal, this::scope, disclosing, format.ending().equals("pdf"));
            ahead = messages.askWith(format.title(), beside(preview), "Export…");
            preview.stop();
        } else {
            ahead = messages.askWith(format.title(), content, "Export…");
        }
        PictureOptions shown = new PictureOptions(figures.isSelected(), findings.isSelected());
        double scale = (double) scales.getSelectedToggle().getUserData();
        return ahead
                ? Optional.of(new Choice(scope(), new PictureChoice(shown, scale), proposal.edit()))
                : Optional.empty();
    }

    private ExportScope scope() {
        Set<Integer> compared = others.entrySet().stream()
                .filter(other -> other.getValue().isSelected())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return new ExportScope(
                editor.scenario(),
                internal.isSelected() ? Audience.INTERNAL : Audience.CLIENT,
                compared,
                editor.baseline().index());
    }

    private Node beside(ProposalPreview preview) {
        content.getChildren().add(0, proposal.name(editor.document()));
        content.getChildren()
                .addAll(
                        section("Sections", proposal.sections()),
                        section("Look", proposal.look(!format.ending().equals("pptx"))));
        content.setPadding(new Insets(2, 14, 2, 2));
        ScrollPane choices = Ui.scrolling(content);
        VBox.setVgrow(choices, Priority.ALWAYS);
        VBox left = new VBox(6, choices, proposal.problem());
        left.setPrefSize(WIDTH_BESIDE_A_PREVIEW, HEIGHT_WITH_A_PREVIEW);
        // The theme limits the width of a dialog, which only a least width overrules.
        left.setMinWidth(WIDTH_BESIDE_A_PREVIEW);
        internal.selectedProperty().subscribe(preview::refresh);
        others.values().forEach(box -> box.selectedProperty().subscribe(preview::refresh));
        preview.refresh();
        return new HBox(14, left, preview);
    }

    private Node audiences() {
        new ToggleGroup().getToggles().addAll(client, internal);
        client.setSelected(true);
        return section(
                "Who is it for?",
                new VBox(3, client, beneath("client-sees", forAClient())),
                new VBox(3, internal, beneath("internal-sees", forInternalUse())));
    }

    private String forAClient() {
        return switch (format.content()) {
            case REPORT ->
                "Includes this scenario's bill, with its discounts, prices and budget, and which findings were accepted."
                        + " Leaves out waivers' owners and reasons, and any scenario that you do not add.";
            case COST_LINES -> "Includes this scenario's bill, with its discounts and prices.";
            case DIAGRAM ->
                "Leaves out discounts, typed prices, custom lines, budgets, waivers and other scenarios."
                        + " The costs that it shows are still those after discount."
                        + (isDrawio() ? " An import brings it back at list prices." : "");
            case TEMPLATE -> "Includes the architecture, with no commercial terms, waivers or other scenarios.";
            case EVERY_FORMAT ->
                "The workbook, CSV, PDF and deck include this scenario's bill, with its terms; the diagrams and the"
                        + " template include no terms. All leave out waivers' owners and reasons, and any scenario that"
                        + " you do not add.";
        };
    }

    private String forInternalUse() {
        if (isDrawio()) {
            return "Includes the whole design file, with its terms, waivers and every scenario, and can be imported whole.";
        }
        return switch (format.content()) {
            case REPORT, EVERY_FORMAT -> "Includes everything: terms, waivers' owners and reasons, and every scenario.";
            case DIAGRAM -> "Nothing is withheld: it may show commercial terms and findings about the budget.";
            case COST_LINES, TEMPLATE -> "The same file, as this format has nothing to withhold.";
        };
    }

    private boolean isDrawio() {
        return format.ending().equals("drawio");
    }

    private Node scenarios() {
        List<Design> all = editor.document().scenarios();
        VBox boxes = new VBox(8);
        // Room for the ring around a focused box, which the list would clip.
        boxes.setPadding(new Insets(2, 0, 2, 0));
        for (int index = 0; index < all.size(); index++) {
            if (index != editor.scenario()) {
                CheckBox box =
                        Ui.named("compare-" + index, new CheckBox(all.get(index).name()));
                box.setMnemonicParsing(false);
                // The names of copies and translations differ only at their ends.
                box.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
                others.put(index, box);
                boxes.getChildren().add(box);
            }
        }
        boxes.disableProperty().bind(internal.selectedProperty());
        internal.selectedProperty().subscribe(every -> others.values().forEach(box -> box.setSelected(every)));
        ScrollPane list = Ui.scrolling(boxes);
        list.setMaxHeight(TALLEST_LIST);
        Node section = section(
                "Compare with",
                list,
                Ui.wrapped("Each adds its figures and its differences, discounts and prices included.", "note"));
        Ui.show(section, format.content().comparesScenarios() && !others.isEmpty());
        return section;
    }

    private Node picture(PictureChoice last) {
        figures.setSelected(last.options().figures());
        findings.setSelected(last.options().findings());
        HBox row = Ui.row(16, Ui.label("Scale"));
        for (int times = 1; times <= LARGEST_SCALE; times++) {
            RadioButton button = Ui.named("scale-" + times, new RadioButton(times + "×"));
            button.setUserData((double) times);
            button.setToggleGroup(scales);
            button.setSelected(times == last.scale());
            row.getChildren().add(button);
        }
        Ui.show(row, format.ending().equals(PictureChoice.PNG));
        Node section = section("Show", figures, findings, row);
        Ui.show(section, format.content() == Exporter.Content.DIAGRAM);
        return section;
    }

    private static Node section(String heading, Node... parts) {
        VBox section = new VBox(10, Ui.label(heading, "strong"));
        section.getChildren().addAll(parts);
        return section;
    }

    private static Label beneath(String id, String text) {
        Label label = Ui.named(id, Ui.wrapped(text, "note"));
        VBox.setMargin(label, new Insets(0, 0, 0, INDENT));
        return label;
    }
}
