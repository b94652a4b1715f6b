package feedline.app.shell.review;

import feedline.app.canvas.painting.IconView;
import feedline.app.inspector.Descriptions;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.catalog.Region;
import feedline.catalog.VmSize;
import feedline.design.Component;
import feedline.design.Design;
import feedline.importer.ImportReview;
import feedline.importer.Imported;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.trial.ItemChanges;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** What an import understood and what became a plain part, beside the questions that remain. */
final class ContentsPage implements ReviewPage {
    /** More rows than this are counted, since each is several controls. */
    private static final int MOST_ROWS = 100;

    private static final double LIST_WIDTH = 350;
    private static final double NAME_WIDTH = 130;

    private final Kinds kinds;
    private final Design design;

    /** By the component's id, which is empty for the design. */
    private final Map<String, List<ReviewField<?>>> fields = new LinkedHashMap<>();

    private final ScrollPane questions;
    private final HBox view;

    ContentsPage(Kinds kinds, Imported imported, ImportReview review) {
        this.kinds = kinds;
        design = imported.design();

        ScrollPane lists = column(
                section(
                        "review-understood",
                        "Understood",
                        "",
                        review.understood(),
                        each -> row(each, each.kind().title())),
                section(
                        "review-parts",
                        "Plain parts",
                        "Drawn, but left out of the total until you give them a cost.",
                        review.parts(),
                        each -> row(each, "")),
                section(
                        "review-notices",
                        "Notes",
                        "",
                        imported.notices(),
                        notice -> Ui.wrapped(Ui.capitalised(notice), "note")));
        lists.setMinWidth(LIST_WIDTH);
        lists.setPrefWidth(LIST_WIDTH);
        List<List<ImportReview.Query>> subjects = List.copyOf(review.questions().stream()
                .collect(Collectors.groupingBy(ImportReview.Query::component, LinkedHashMap::new, Collectors.toList()))
                .values());
        questions = Ui.filling(column(
                subjects.isEmpty()
                        ? Ui.named("review-questions", Ui.wrapped("The file gives every size, count and capacity."))
                        : section(
                                "review-questions",
                                "Questions",
                                "Answer what you know. The rest stays unknown and unpriced, and can be entered later.",
                                subjects,
                                this::question)));
        view = new HBox(10, lists, new Separator(Orientation.VERTICAL), questions);
    }

    private static ScrollPane column(Node... sections) {
        VBox box = new VBox(16, sections);
        box.setPadding(new Insets(0, 12, 4, 2));
        return Ui.scrolling(box);
    }

    private static <T> Node section(String id, String title, String remark, List<T> items, Function<T, Node> row) {
        VBox box = Ui.named(id, new VBox(7, Ui.label(title + " (" + items.size() + ")", "strong")));
        if (!remark.isEmpty()) {
            box.getChildren().add(Ui.wrapped(remark, "note"));
        }
        items.stream().limit(MOST_ROWS).map(row).forEach(box.getChildren()::add);
        if (items.size() > MOST_ROWS) {
            box.getChildren().add(Ui.label("And " + Format.number(items.size() - MOST_ROWS) + " more", "note"));
        }
        Ui.show(box, !items.isEmpty());
        return box;
    }

    private static Node row(Resource resource, String kind) {
        String detail = kind.isEmpty() || resource.detail().isEmpty()
                ? kind + resource.detail()
                : kind + " · " + resource.detail();
        VBox words = new VBox(Ui.wrapped(resource.name()));
        if (!detail.isEmpty()) {
            words.getChildren().add(Ui.wrapped(detail, "note"));
        }
        return Ui.row(8, new IconView(resource.kind().icon(resource), 24), Ui.filling(words));
    }

    private Node question(List<ImportReview.Query> queries) {
        String id = queries.get(0).component();
        String subject = queries.get(0).subject();
        List<ReviewField<?>> own = new ArrayList<>();
        queries.forEach(query -> own.add(new ReviewField<>(
                "review-" + (id.isEmpty() ? "design" : id),
                subject,
                query.property(),
                "I don't know",
                choice -> described(choice, id))));
        fields.put(id, own);
        FlowPane controls = new FlowPane(10, 4);
        controls.setRowValignment(VPos.TOP);
        controls.getChildren().addAll(own);
        Label name = Ui.wrapped(subject);
        name.setMinWidth(NAME_WIDTH);
        name.setPrefWidth(NAME_WIDTH);
        VBox box = new VBox(3, new Separator(), Ui.row(10, name, Ui.filling(controls)));
        queries.stream()
                .map(ImportReview.Query::clue)
                .filter(clue -> !clue.isEmpty())
                .distinct()
                .forEach(clue -> box.getChildren().add(Ui.wrapped(clue, "note")));

        return box;
    }

    private Chooser.Description described(Object choice, String component) {
        if (choice instanceof VmSize size) {
            return Descriptions.of(size, kinds.resource(design, component));
        }
        return choice instanceof Region region ? Descriptions.of(region) : Chooser.Description.NONE;
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public Optional<Design> answered() {
        if (!ReviewPage.commit(fields.values().stream().flatMap(List::stream).toList(), questions)) {
            return Optional.empty();
        }
        Design result = design;
        for (Map.Entry<String, List<ReviewField<?>>> subject : fields.entrySet()) {
            for (ReviewField<?> field : subject.getValue()) {
                result = field.isAnswered() ? applied(result, subject.getKey(), field) : result;
            }
        }
        return Optional.of(result);
    }

    private Design applied(Design before, String id, ReviewField<?> field) {
        if (id.isEmpty()) {
            return before.withSettings(field.appliedTo(before.settings()));
        }
        Component component = before.component(id);
        return ItemChanges.changed(kinds, before, component.withValues(field.appliedTo(component.values())));
    }
}
