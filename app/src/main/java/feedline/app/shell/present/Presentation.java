package feedline.app.shell.present;

import feedline.analysis.Analysis;
import feedline.app.canvas.CanvasView;
import feedline.app.canvas.painting.Spotlight;
import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.widgets.Ui;
import feedline.design.Link;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Tour;
import feedline.summary.Headline;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;

/** Steps through a design on its canvas. It follows the design, so that a change made meanwhile shows at once. */
public final class Presentation {
    private final Editor editor;
    private final CanvasView canvas;
    private final PresentHeader header;
    private final StepBar bar = new StepBar(this::move);
    private List<Tour.Stop> stops = List.of();
    private int at = StepBar.OVERVIEW;
    private boolean running;

    public Presentation(Editor editor, CanvasView canvas, Runnable stop) {
        this.editor = editor;
        this.canvas = canvas;
        header = new PresentHeader(stop);
        Stream.of(header, bar).forEach(part -> Ui.show(part, false));
        Stream.of(header, bar, canvas)
                .forEach(part -> part.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
                    if (running && !(event.getTarget() instanceof TextInputControl)) {
                        keyPressed(event);
                    }
                }));
        Stream.of(editor.assessor().changed(), editor.assessor().outlookChanged())
                .forEach(signal -> signal.listen(() -> {
                    if (running) {
                        update();
                    }
                }));
    }

    public Node header() {
        return header;
    }

    public Node bar() {
        return bar;
    }

    /** It always starts at the overview. */
    public void setRunning(boolean wanted) {
        running = wanted;
        at = StepBar.OVERVIEW;
        canvas.setPresenting(wanted);
        Ui.show(header, wanted);
        if (wanted) {
            editor.select(Selection.NONE);
            update();
        } else {
            stops = List.of();
            show();
        }
        canvas.requestFocus();
    }

    private void update() {
        Optional<Analysis> analysis = editor.assessor().analysis();
        header.show(
                editor.design().name(),
                editor.assessor().headline().map(Headline::tiles).orElse(List.of()),
                editor.assessor().outlook());
        String link = at == StepBar.OVERVIEW ? null : stops.get(at).link().id();
        stops = analysis.map(Tour::of).orElse(List.of());
        at = stops.stream().map(stop -> stop.link().id()).toList().indexOf(Objects.requireNonNullElse(link, ""));
        show();
    }

    /** Page Up and Page Down are the keys that a presenter's remote control sends. */
    private void keyPressed(KeyEvent event) {
        if (event.isShortcutDown() || event.isAltDown()) {
            return;
        }
        switch (event.getCode()) {
            case RIGHT, DOWN, PAGE_DOWN -> move(1);
            case LEFT, UP, PAGE_UP -> move(-1);
            case HOME -> move(-stops.size());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void move(int steps) {
        at = at + steps >= stops.size() ? StepBar.OVERVIEW : Math.max(StepBar.OVERVIEW, at + steps);
        show();
    }

    private void show() {
        Ui.show(bar, !stops.isEmpty());
        bar.show(stops, at);
        Link link = at == StepBar.OVERVIEW ? null : stops.get(at).link();
        canvas.light(link == null ? null : new Spotlight(Diagrams.connectorId(link.id()), link.from(), link.to()));
    }
}
