package feedline.app.inspector;

import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.Workload;
import feedline.kind.role.Family;
import feedline.trial.DesignItem;
import feedline.trial.DesignItem.Sort;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Shows the selection's fields and results, or the design's settings when nothing is selected. */
public final class Inspector extends VBox {
    private static final double HEADING_ROOM = 64;

    private final Editor editor;
    private final ModelImport models;
    private final TextField search = Ui.compact("inspector-search", "Find a setting", new TextField());
    private final ScrollPane scroll;
    private List<Subject> subjects;
    private int scenario;
    private InspectorPage page;

    public Inspector(Editor editor, ModelImport models) {
        this.editor = editor;
        this.models = models;
        subjects = subjectsOf(editor);
        page = new InspectorPage(editor, subjects, models);
        getStyleClass().add("inspector");
        getStylesheets().add(Ui.styleSheet(Inspector.class, "field-menu.css"));
        setAccessibleText("Inspector");
        scroll = Ui.scrolling(page);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        // It takes all the room that is left, so the page need not be measured for it.
        scroll.setPrefHeight(0);
        setMinHeight(0);
        getChildren().addAll(Ui.styled(new StackPane(search), "search"), scroll);
        search.setPromptText("Find a setting");
        search.textProperty().subscribe((before, typed) -> {
            page.search(typed);
            scroll.setVvalue(0);
        });
        search.setOnAction(
                event -> fields().stream().filter(Field::isShown).findFirst().ifPresent(this::focus));
        search.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
            }
        });
        editor.changed().listen(this::update);
        editor.selected().listen(this::update);
        editor.leaving().listen(() -> fields().forEach(Field::commit));
        editor.revealed().listen(this::revealSpot);
        editor.assessor().changed().listen(() -> page.showResults());
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Submits whatever is half typed. If some text is refused, shows that field and returns its label. */
    public Optional<String> commit() {
        Optional<Field<?>> refused =
                fields().stream().filter(field -> !field.commit()).findFirst();
        refused.ifPresent(this::focus);
        return refused.map(field -> field.slot.property().label());
    }

    private static List<Subject> subjectsOf(Editor editor) {
        Design design = editor.design();
        Selection selection = editor.selection();
        if (selection.size() == 0) {
            return List.of(Subject.of(DesignItem.DESIGN, "", false));
        }
        if (selection.size() > 1) {
            List<Subject.Member> members = design.components().stream()
                    .filter(component -> selection.components().contains(component.id())
                            && !editor.kinds().of(component).family().isAnnotation())
                    .map(component ->
                            new Subject.Member(new DesignItem(Sort.COMPONENT, component.id()), component.kind(), false))
                    .toList();
            return List.of(new Subject(members, true));
        }
        List<Subject> subjects = new ArrayList<>();
        for (String id : selection.components()) {
            subjects.add(Subject.of(
                    new DesignItem(Sort.COMPONENT, id), design.component(id).kind(), false));
            for (Workload work : design.workloadsOn(id)) {
                subjects.add(Subject.of(new DesignItem(Sort.WORKLOAD, work.id()), work.kind(), false));
            }
        }
        for (String id : selection.links()) {
            Link link = design.findLink(id).orElseThrow();
            boolean hasMount = editor.kinds().family(design, link.from()) == Family.OBJECT_STORE;
            subjects.add(Subject.of(new DesignItem(Sort.LINK, id), link.kind().name(), hasMount));
        }
        return subjects;
    }

    private List<Field<?>> fields() {
        return page.forms().stream().flatMap(form -> form.fields().stream()).toList();
    }

    private void update() {
        List<Subject> wanted = subjectsOf(editor);
        if (wanted.equals(subjects) && scenario == editor.scenario()) {
            // Fields do not change places while someone works in them.
            if (!Ui.holdsFocus(this)) {
                page.forms().forEach(Form::arrange);
            }
            page.refresh();
            return;
        }
        boolean sameItem = subjects.contains(wanted.get(0));
        for (Field<?> field : fields()) {
            // The reason would otherwise leave with the field, before anyone has read it.
            if (field.isTyped() && !field.refusal().isEmpty()) {
                editor.refuse(field.slot.property().label(), field.refusal());
            }
            field.retire();
        }
        subjects = wanted;
        scenario = editor.scenario();
        page = new InspectorPage(editor, subjects, models);
        scroll.setContent(page);
        search.clear();
        if (!sameItem) {
            scroll.setVvalue(0);
        }
    }

    private void revealSpot() {
        Editor.Spot spot = editor.spot();
        if (!spot.key().isEmpty()) {
            search.clear();
        }
        if (spot.equals(Editor.Spot.FIRST_FIELD)) {
            page.forms().get(0).fields().stream().findFirst().ifPresent(this::focus);
        }
        Optional<Field<?>> first = fields().stream()
                .filter(field -> field.slot.subject().id().equals(spot.owner()))
                .findFirst();
        if (spot.key().equals(Editor.Spot.HEADING)) {
            applyCss();
            layout();
            first.ifPresent(field -> Ui.scrollTo(scroll, field.node(), HEADING_ROOM));
        } else if (!spot.owner().isEmpty() && spot.key().equals(Editor.Spot.FIRST_FIELD.key())) {
            first.ifPresent(this::focus);
        }
        fields().stream()
                .filter(field -> field.slot.subject().id().equals(spot.owner())
                        && field.slot.property().key().equals(spot.key()))
                .forEach(this::focus);
    }

    private void focus(Field<?> field) {
        if (!field.isShown()) {
            search.clear();
        }
        page.forms().stream().filter(form -> form.fields().contains(field)).forEach(form -> form.focus(field));
        applyCss();
        layout();
        Ui.scrollTo(scroll, field.node(), scroll.getViewportBounds().getHeight() / 3);
    }
}
