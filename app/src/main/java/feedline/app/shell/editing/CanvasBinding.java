package feedline.app.shell.editing;

import feedline.app.canvas.CanvasView;
import feedline.app.canvas.board.CanvasActions;
import feedline.app.canvas.board.FreeSpot;
import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.editor.Worker;
import feedline.app.palette.Palette;
import feedline.design.Bend;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.value.Property;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Placing;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Move;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.kind.Annotation;
import feedline.kind.Kinds;
import feedline.kind.Template;
import feedline.kind.editing.Containment;
import feedline.kind.editing.Editing;
import feedline.kind.editing.Linking;
import feedline.kind.editing.Reconnection;
import feedline.kind.role.Family;
import feedline.rules.Assessment;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** Shows an editor's design on a canvas, and turns gestures and drops from the palette into edits. */
public final class CanvasBinding implements CanvasActions, Palette.Target {
    private final Editor editor;
    private final Kinds kinds;
    private final CanvasView view;
    private Set<String> drawn = Set.of();
    private final Layers layers;
    private final EditCommands commands;
    private @Nullable ContextMenu menu;
    private @Nullable Design shownDesign;
    private @Nullable Assessment shownAssessment;

    public CanvasBinding(Editor editor, Worker router) {
        this.editor = editor;
        kinds = editor.kinds();
        view = new CanvasView(this, router);
        layers = new Layers(editor, view.board());
        editor.leaving().listen(view::finishEditingText);
        commands = new EditCommands(editor, this);
        editor.changed().listen(this::show);
        editor.assessor().changed().listen(this::show);
        editor.selected().listen(() -> {
            view.select(editor.selection().diagramIds());
            view.board().setHighlighted(Set.of());
        });
        editor.revealed().listen(() -> {
            Set<String> ids = editor.spot().items().diagramIds();
            layers.showLayersOf(ids);
            view.board().setHighlighted(ids);
            view.reveal(ids);
        });
        show();
        view.fit();
    }

    public CanvasView view() {
        return view;
    }

    public EditCommands commands() {
        return commands;
    }

    public Layers layers() {
        return layers;
    }

    void arrange() {
        editor.apply(new Edit("Arrange", design -> Placing.arranged(kinds, design)));
        view.fit();
    }

    @SuppressWarnings("ReferenceEquality") // An edit is announced twice, and comparing designs is slow.
    private void show() {
        view.setFiguresDue(!editor.assessor().isCurrent());
        if (!editor.assessor().isCurrent()) {
            view.board().setHighlighted(Set.of());
        }
        Assessment assessment = editor.assessor().latest().orElse(null);
        if (editor.design() == shownDesign && assessment == shownAssessment) {
            return;
        }
        shownDesign = editor.design();
        shownAssessment = assessment;
        view.show(Diagrams.of(kinds, shownDesign, assessment));
        // A fix may add cards where nobody is looking.
        Set<String> known = drawn;
        drawn = Selection.all(editor.design()).components();
        view.fitIfHidden(drawn.stream().filter(id -> !known.contains(id)).toList());
    }

    @Override
    public void selected(Set<String> ids) {
        editor.select(Selection.ofDiagramIds(editor.design(), ids));
    }

    @Override
    public void moved(Move move) {
        move("Move", move);
    }

    void move(String label, Move move) {
        if (!editor.apply(new Edit(
                label,
                design -> Containment.put(Placing.at(design, move.positions()), move.rehomed(), move.parent())))) {
            show();
        }
    }

    @Override
    public boolean mayContain(String boundary, String member) {
        return Containment.admits(kinds, editor.design(), boundary, member);
    }

    @Override
    public Optional<String> refusalToLink(String from, String to) {
        return Linking.refusal(kinds, editor.design(), from, to);
    }

    @Override
    public void linked(String from, String to) {
        String ends = editor.design().component(from).name() + " and "
                + editor.design().component(to).name();
        Design before = editor.design();
        editor.apply(new Edit("Link " + ends, design -> Linking.joined(kinds, design, from, to)));
        layers.showLayersOf(editor.design().links().stream()
                .filter(link -> before.findLink(link.id()).isEmpty())
                .map(link -> Diagrams.connectorId(link.id()))
                .collect(Collectors.toSet()));
    }

    @Override
    public Optional<String> refusalToReconnect(String link, boolean start, String card) {
        return new Reconnection(linkOf(link), start, card).refusal(kinds, editor.design());
    }

    @Override
    public void reconnected(String link, boolean start, String card) {
        editor.finishTyping();
        Reconnection change = new Reconnection(linkOf(link), start, card);
        String id = change.newId(editor.design());
        if (editor.apply(new Edit("Reconnect link", change::appliedTo))) {
            editor.select(Selection.ofLink(id));
        }
    }

    @Override
    public void bent(String link, List<Point> bends) {
        Link bent = linkOf(link)
                .withBends(bends.stream().map(at -> new Bend(at.x(), at.y())).toList());
        editor.apply(new Edit("Bend link", design -> design.with(bent)));
    }

    private Link linkOf(String connector) {
        return editor.design().findLink(Diagrams.linkId(connector)).orElseThrow();
    }

    @Override
    public void opened(boolean inPlace) {
        Selection selection = editor.selection();
        if (inPlace && selection.size() == 1 && selection.links().isEmpty()) {
            editInPlace(selection.components().iterator().next());
        } else {
            editor.reveal(selection, Editor.Spot.FIRST_FIELD);
        }
    }

    @Override
    public void workloadOpened(String workload, boolean typing) {
        editor.reveal(
                editor.selection(),
                new Editor.Spot(
                        Selection.NONE, workload, typing ? Editor.Spot.FIRST_FIELD.key() : Editor.Spot.HEADING));
    }

    /** Edits a name, or the words of a note. Blank text goes back to the default. */
    private void editInPlace(String id) {
        Component component = editor.design().component(id);
        boolean isNote = kinds.of(component).family() == Family.NOTE;
        Property<String> words = isNote ? Annotation.TEXT : Component.NAME;
        String before = isNote ? component.values().find(words).orElse("") : component.name();
        String label = (isNote ? "Edit " : "Rename ") + component.name();
        view.editText(id, before, text -> {
            Component now = editor.design().findComponent(id).orElse(null);
            if (now != null && !text.equals(before)) {
                Component changed =
                        text.isEmpty() ? now.withValues(now.values().without(words)) : now.with(words, text);
                editor.apply(new Edit(label, design -> design.with(changed)));
            }
        });
    }

    @Override
    public void menuWanted(double screenX, double screenY) {
        popUp(commands.context(), screenX, screenY);
    }

    void popUp(List<MenuItem> items, double screenX, double screenY) {
        if (menu != null) {
            menu.hide();
        }
        view.requestFocus();
        menu = new ContextMenu(items.toArray(MenuItem[]::new));
        // Owned by the window: a menu that the canvas owned would stay open through clicks on the canvas.
        menu.show(view.getScene().getWindow(), screenX, screenY);
    }

    @Override
    public void deleteSelection() {
        editor.deleteSelection();
    }

    @Override
    public void preview(Template template, Point2D pointer) {
        view.previewDrop(template.icon(), template.title(), pointer.getX(), pointer.getY());
    }

    @Override
    public void endPreview() {
        view.endPreview();
    }

    @Override
    public void drop(Template template, Point2D pointer) {
        view.toPage(pointer.getX(), pointer.getY()).ifPresent(point -> {
            Family family = kinds.componentKind(template.kind()).family();
            String holder = holderAt(point, family);
            place(template, clearOfCards(FreeSpot.cornerOfCardAround(point), holder), holder);
            view.requestFocus();
        });
    }

    @Override
    public void add(Template template) {
        view.reveal(Set.of(place(template, view.board().surroundings().freeSpot(), null)));
    }

    /** A boundary fits its members closely, so a card that is dropped in one often needs a place beside them. */
    private Point clearOfCards(Point corner, @Nullable String holder) {
        Drawing drawing = view.board().drawing();
        Rect card = Sizes.cardAt(corner);
        boolean covers = drawing.diagram().cards().stream()
                .anyMatch(other -> drawing.box(other.id()).overlaps(card));
        return covers ? view.board().surroundings().freeSpot(card, holder) : corner;
    }

    /** The innermost boundary at a point that can hold this family. */
    private @Nullable String holderAt(Point point, Family family) {
        Design design = editor.design();
        Optional<String> holder = view.board().picker().boundaryAt(point, id -> true);
        while (holder.isPresent() && !Containment.admits(kinds, design, holder.get(), family)) {
            holder = design.component(holder.get()).values().find(Component.IN);
        }
        return holder.orElse(null);
    }

    private String place(Template template, Point corner, @Nullable String boundary) {
        String id = editor.design().freeId(template.id());
        editor.apply(new Edit("Add " + template.title(), design -> {
            Design added = Editing.added(kinds, design, template, id);
            return Containment.put(added.with(added.component(id).at(corner.x(), corner.y())), Set.of(id), boundary);
        }));
        editor.select(Selection.ofComponent(id));
        return id;
    }
}
