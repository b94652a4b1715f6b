package feedline.app.inspector;

import atlantafx.base.theme.Styles;
import feedline.analysis.Analysis;
import feedline.app.canvas.painting.IconView;
import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.widgets.Ui;
import feedline.change.ModelEdits;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.Removal;
import feedline.design.Settings;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.kind.WorkloadKind;
import feedline.kind.editing.Editing;
import feedline.kind.role.Family;
import feedline.quantity.Format;
import feedline.quantity.Spelling;
import feedline.summary.Results;
import feedline.summary.Stat;
import feedline.trial.DesignItem;
import feedline.workload.ServingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The inspector's content for one set of subjects. It outlives edits and analyses, and so do focus and typing. */
final class InspectorPage extends VBox {
    private static final double ICON_SIZE = 34;

    private final Editor editor;
    private final ModelImport models;
    private boolean searching;
    private final List<Form> forms = new ArrayList<>();
    private final List<StatList> results = new ArrayList<>();
    private final List<Runnable> headings = new ArrayList<>();
    private final Label noMatch = Ui.wrapped("No setting matches.", "name", "section");

    /** The subjects are one item and then its workloads; several selected items are one subject. */
    InspectorPage(Editor editor, List<Subject> subjects, ModelImport models) {
        this.editor = editor;
        this.models = models;
        for (Subject subject : subjects) {
            if (subject.several()) {
                addSeveral(subject);
            } else if (subject.is(DesignItem.Sort.COMPONENT)) {
                addComponent(subject, subjects.size() - 1);
            } else if (subject.is(DesignItem.Sort.WORKLOAD)) {
                addWorkload(subject);
            } else if (subject.is(DesignItem.Sort.LINK)) {
                addLink(subject);
            } else {
                addSection(
                        heading(() -> editor.design().name(), () -> "Design settings"),
                        reason(() -> editor.design().settings().find(Settings.REASON)),
                        form(subject));
            }
        }
        Ui.show(noMatch, false);
        getChildren().add(noMatch);
        refresh();
    }

    List<Form> forms() {
        return forms;
    }

    void refresh() {
        headings.forEach(Runnable::run);
        forms.forEach(Form::refresh);
        showResults();
    }

    /** Shows only the fields whose names have the typed words or, if there are none, whose help has. */
    void search(String typed) {
        Predicate<Property<?>> named = field -> Spelling.startsWords(typed, List.of(field.label(), field.key()));
        boolean anyNamed = forms.stream()
                .flatMap(form -> form.fields().stream())
                .anyMatch(field -> named.test(field.slot.property()));
        Predicate<Property<?>> sought = anyNamed ? named : field -> Spelling.startsWords(typed, List.of(field.help()));
        searching = !typed.isBlank();
        getChildren().forEach(section -> Ui.show(section, !searching));
        forms.forEach(form -> Ui.show(form.getParent(), form.search(searching ? sought : null)));
        Ui.show(noMatch, forms.stream().noneMatch(form -> form.getParent().isVisible()));
        refresh();
    }

    void showResults() {
        if (searching) {
            return;
        }
        results.forEach(list -> list.show(editor.assessor().analysis().orElse(null)));
    }

    private void addSeveral(Subject subject) {
        Form form = form(subject);
        String advice = form.fields().isEmpty()
                ? "Drag to move them together, or select one to edit it."
                : "A change here applies to " + Format.count(subject.members().size(), "component") + ".";
        addSection(
                heading(() -> Format.count(editor.selection().size(), "item"), () -> advice),
                form,
                Ui.button("Delete them", editor::deleteSelection));
    }

    private void addComponent(Subject subject, int workloads) {
        String id = subject.id();
        ComponentKind kind = editor.kinds().of(editor.design().component(id));
        StackPane icon = new StackPane();
        headings.add(() -> icon.getChildren()
                .setAll(new IconView(kind.icon(editor.kinds().resource(editor.design(), id)), ICON_SIZE)));
        Region heading = heading(() -> editor.design().component(id).name(), kind::title);
        addSection(
                Ui.row(10, icon, Ui.filling(heading)),
                reason(() -> editor.design().component(id).values().find(Component.REASON)),
                form(subject));
        if (kind.family().isAnnotation()) {
            return;
        }
        addResults(
                "RESULTS",
                analysis -> analysis.components().containsKey(id) ? new Results(analysis).ofComponent(id) : List.of());
        if (kind.family() == Family.POOL) {
            MenuButton add = Ui.named("add-workload", Ui.styled(new MenuButton("Add"), Styles.SMALL));
            for (WorkloadKind work : editor.kinds().workloads()) {
                MenuItem item = Ui.item(
                        work.title(),
                        () -> addWorkloadOf(
                                work,
                                new Edit("Add " + work.title(), design -> Editing.withWorkload(design, work, id))));
                item.setId("add-" + work.id());
                add.getItems().add(item);
            }
            MenuItem embedding =
                    Ui.item("Embedding model", () -> addWorkloadOf(new ServingKind(), ModelEdits.addingEmbedding(id)));
            embedding.setId("add-embedding");
            add.getItems().add(embedding);
            String caption = workloads == 0 ? "NO WORKLOAD YET" : "WORKLOADS";
            getChildren().add(Ui.styled(Ui.row(8, Ui.label(caption, "caption"), Ui.gap(), add), "band"));
        }
    }

    private void addWorkloadOf(WorkloadKind kind, Edit adding) {
        String id = editor.design().freeId(kind.defaultId());
        if (editor.apply(adding)) {
            editor.reveal(editor.selection(), new Editor.Spot(Selection.NONE, id, Workload.NAME.key()));
        }
    }

    private void addWorkload(Subject subject) {
        String id = subject.id();
        Supplier<String> name = () -> editor.design().workload(id).name();
        Button remove = Ui.link(
                "Remove",
                () -> editor.apply(new Edit("Remove " + name.get(), design -> Removal.ofWorkload(design, id))));
        WorkloadKind kind =
                editor.kinds().workloadKind(editor.design().workload(id).kind());
        Region heading = heading(name, kind::title);
        addSection(Ui.row(8, Ui.filling(heading), Ui.rigid(Ui.named("remove-" + id, remove))), form(subject));
        addResults(
                "WORKLOAD RESULTS",
                analysis -> analysis.works().containsKey(id) ? new Results(analysis).ofWork(id) : List.of());
    }

    private void addLink(Subject subject) {
        String id = subject.id();
        Supplier<Link> link = () -> editor.design().findLink(id).orElseThrow();
        Function<String, String> name = end -> editor.design().component(end).name();
        Supplier<String> ends = () ->
                name.apply(link.get().from()) + " → " + name.apply(link.get().to());
        LinkKindRow kind = new LinkKindRow(editor, id);
        headings.add(kind::refresh);
        addSection(
                heading(() -> link.get().isArrow() ? "Arrow" : link.get().kind().label() + " link", ends),
                kind.node(),
                form(subject));
        addResults(
                "RESULTS",
                analysis -> analysis.design()
                        .findLink(id)
                        .map(new Results(analysis)::ofLink)
                        .orElse(List.of()));
    }

    private Region heading(Supplier<String> title, Supplier<String> subtitle) {
        Label first = Ui.wrapped("", "heading");
        Label second = Ui.wrapped("", "note");
        headings.add(() -> {
            first.setText(title.get());
            second.setText(subtitle.get());
        });
        return new VBox(1, first, second);
    }

    /** The reason that the guided start gave for choosing the item; hidden if there is none. */
    private Node reason(Supplier<Optional<String>> words) {
        Label text = Ui.named("reason", Ui.wrapped("", "note"));
        VBox section = new VBox(3, Ui.label("WHY IT WAS CHOSEN", "caption"), text);
        headings.add(() -> {
            text.setText(words.get().orElse(""));
            Ui.show(section, !searching && !text.getText().isBlank());
        });
        return section;
    }

    private Form form(Subject subject) {
        Form form = new Form(editor, subject, models);
        forms.add(form);
        return form;
    }

    private void addSection(Node... parts) {
        getChildren().add(Ui.styled(new VBox(parts), "section"));
    }

    private void addResults(String caption, Function<Analysis, List<Stat>> source) {
        StatList list = Ui.styled(new StatList(caption, source), "section");
        results.add(list);
        getChildren().add(list);
    }
}
