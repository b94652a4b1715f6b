package feedline.app.canvas.board;

import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.geometry.Rect;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of the canvas, free of the toolkit. It tells one listener of every change. */
public final class Board {
    private final CanvasActions actions;
    private final Worker router;
    private final Runnable changed;
    private Drawing drawing = Drawing.of(new Diagram("", "", List.of(), List.of(), List.of()));
    private Viewport viewport = Viewport.HOME;
    private Set<String> selection = Set.of();
    private Set<String> highlighted = Set.of();
    private Set<String> hidden = Set.of();
    private Map<String, String> marks = Map.of();
    private Rect view = new Rect(0, 0, 0, 0);
    private Feedback feedback = Feedback.NONE;
    private @Nullable String cardWithHandles;
    private long revision;
    private boolean routing;

    /** @param router where links are routed */
    public Board(CanvasActions actions, Worker router, Runnable changed) {
        this.router = router;
        this.actions = actions;
        this.changed = changed;
    }

    /** Rises whenever the page may look different, which panning alone never makes it. */
    public long revision() {
        return revision;
    }

    private void revise() {
        revision++;
        changed.run();
    }

    public CanvasActions actions() {
        return actions;
    }

    public Drawing drawing() {
        return drawing;
    }

    /** Shows a drawing at once, and again when its links are routed and labelled, unless it is out of date by then. */
    public void setDrawing(Drawing later) {
        boolean underWay = routing && later.sharesGeometryWith(drawing);
        drawing = later;
        revise();
        if (underWay) {
            return;
        }
        routing = !later.isComplete();
        if (routing) {
            router.compute(later::completed, this::receive, fault -> {
                routing = false;
                Faults.report("Routing the links failed", fault);
            });
        } else {
            router.cancel();
        }
    }

    /** New figures do not interrupt the routing, so they may have come meanwhile. */
    private void receive(Drawing complete) {
        routing = false;
        setDrawing(complete.diagram().equals(drawing.diagram()) ? complete : complete.updatedTo(drawing.diagram()));
    }

    public Viewport viewport() {
        return viewport;
    }

    public void setViewport(Viewport viewport) {
        if (viewport.zoom() != this.viewport.zoom()) {
            revision++;
        }
        this.viewport = viewport;
        changed.run();
    }

    public Set<String> selection() {
        return selection;
    }

    public void setSelection(Set<String> ids) {
        selection = Set.copyOf(ids);
        revise();
    }

    /** Selects on the user's behalf, telling the owner if that changes anything. */
    public void choose(Set<String> ids) {
        if (!ids.equals(selection)) {
            setSelection(ids);
            actions.selected(selection);
        }
    }

    public void toggle(String id) {
        Set<String> ids = new HashSet<>(selection);
        if (!ids.remove(id)) {
            ids.add(id);
        }
        choose(ids);
    }

    public Set<String> highlighted() {
        return highlighted;
    }

    /** Makes items glow, such as those that a finding concerns. */
    public void setHighlighted(Set<String> ids) {
        highlighted = Set.copyOf(ids);
        revise();
    }

    /** The word on each marked item that is not hidden. */
    public Map<String, String> marks() {
        Map<String, String> shown = new TreeMap<>(marks);
        shown.keySet().removeIf(hidden::contains);
        return shown;
    }

    /** Rings items, each with its word, such as "changed". */
    public void setMarks(Map<String, String> words) {
        marks = Map.copyOf(words);
        revise();
    }

    public Feedback feedback() {
        return feedback;
    }

    public void setFeedback(Feedback feedback) {
        boolean stillPanning = feedback instanceof Feedback.Panning && this.feedback instanceof Feedback.Panning;
        this.feedback = feedback;
        if (!stillPanning) {
            revise();
        }
    }

    public Optional<String> cardWithHandles() {
        return Optional.ofNullable(cardWithHandles).filter(drawing::hasBox);
    }

    public void showHandlesOf(@Nullable String card) {
        if (!Objects.equals(card, cardWithHandles)) {
            cardWithHandles = card;
            revise();
        }
    }

    public Picker picker() {
        return new Picker(drawing, viewport, hidden);
    }

    /** The items that keep their place, but are neither painted nor picked. */
    public Set<String> hidden() {
        return hidden;
    }

    public void setHidden(Set<String> ids) {
        hidden = Set.copyOf(ids);
        revise();
    }

    /** The view's own rectangle. */
    public Rect view() {
        return view;
    }

    /** The part of the page that is in view. */
    public Rect visibleArea() {
        return viewport.toPage(view);
    }

    public Surroundings surroundings() {
        return new Surroundings(this);
    }

    public void setView(Rect view) {
        this.view = view;
    }

    public Optional<Connector> link(String id) {
        return drawing.diagram().connectors().stream()
                .filter(link -> link.id().equals(id))
                .findFirst();
    }

    /** The selected item, if there is exactly one. */
    public Optional<String> onlySelected() {
        return selection.size() == 1 ? selection.stream().findFirst() : Optional.empty();
    }

    public String nameOf(String id) {
        Diagram diagram = drawing.diagram();
        return Stream.concat(
                        diagram.cards().stream()
                                .filter(card -> card.id().equals(id))
                                .map(Card::name),
                        diagram.boundaries().stream()
                                .filter(frame -> frame.id().equals(id))
                                .map(Boundary::name))
                .findFirst()
                .or(() -> link(id).map(link ->
                        "Link from " + nameOf(link.from()) + " to " + nameOf(link.to()) + ", " + link.label()))
                .orElse(id);
    }
}
