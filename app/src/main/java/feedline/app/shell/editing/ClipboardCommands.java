package feedline.app.shell.editing;

import static java.nio.charset.StandardCharsets.UTF_8;

import feedline.app.canvas.CanvasView;
import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Edit;
import feedline.design.Fragment;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Placing;
import feedline.drawing.Drawing;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.file.DesignFile;
import feedline.file.io.FileProblem;
import feedline.kind.Kinds;
import feedline.kind.editing.Containment;
import feedline.quantity.BadValue;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Cut, copy, paste and duplicate. The clipboard holds the text of a design file, so any window can read it. */
record ClipboardCommands(Editor editor, CanvasView view) {

    /** Returns whether the clipboard took it. */
    boolean copy() {
        String text = new DesignFile(editor.kinds()).text(Document.of(selected().design()));
        boolean taken = Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        if (!taken) {
            editor.refuse("Copy", "the clipboard is busy; try again");
        }
        return taken;
    }

    /** Unlike Delete, this takes a boundary's members too, as they were copied. */
    void cut() {
        if (copy()) {
            Selection taken =
                    new Selection(selected().componentIds(), editor.selection().links());
            editor.apply(new Edit("Cut", taken::removedFrom));
        }
    }

    /** Pastes into the selected boundary if it can hold everything, and otherwise beside the selection. */
    void paste() {
        String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
        if (!text.contains("{")) {
            editor.refuse("Paste", "the clipboard holds no components");
            return;
        }
        try {
            DesignFile files = new DesignFile(editor.kinds());
            Design copied =
                    files.read("the clipboard", text.getBytes(UTF_8)).document().first();
            Fragment excerpt = new Fragment(Placing.completed(editor.kinds(), copied)).inCurrencyOf(editor.design());
            Stream<String> selectedBoundary = editor.selection().components().stream()
                    .filter(id -> editor.selection().size() == 1
                            && editor.kinds().family(editor.design(), id).isBoundary()
                            && !excerpt.componentIds().contains(id));
            add("Paste", excerpt, Stream.concat(selectedBoundary, sharedBoundaries()));
        } catch (FileProblem problem) {
            editor.refuse("Paste", String.valueOf(problem.getMessage()));
        } catch (BadValue refused) {
            editor.refuse("Paste", refused.reason());
        }
    }

    void duplicate() {
        add("Duplicate", selected(), sharedBoundaries());
    }

    private Fragment selected() {
        return Fragment.of(editor.design(), editor.selection().components());
    }

    /** The boundaries around all of the selection, from the inside out. */
    private Stream<String> sharedBoundaries() {
        List<List<String>> around = editor.selection().components().stream()
                .map(id -> Containment.around(editor.design(), id))
                .toList();
        return around.stream()
                .limit(1)
                .flatMap(List::stream)
                .filter(boundary -> around.stream().allMatch(each -> each.contains(boundary)));
    }

    /** Adds a copy in the first of the boundaries that can hold it, or else on the bare page. */
    private void add(String label, Fragment excerpt, Stream<String> boundaries) {
        Kinds kinds = editor.kinds();
        Fragment copy = excerpt.renamedFor(editor.design());
        Set<String> outermost = copy.outermost();
        if (outermost.isEmpty()) {
            editor.refuse(label, "the clipboard holds no components");
            return;
        }
        Design joined = copy.addedTo(editor.design());
        String boundary = boundaries
                .filter(holder -> outermost.stream().allMatch(id -> Containment.admits(kinds, joined, holder, id)))
                .findFirst()
                .orElse(null);
        Drawing drawn = Drawing.unrouted(Diagrams.of(kinds, copy.design(), null));
        Rect block = outermost.stream().map(drawn::box).reduce(Rect::union).orElseThrow();
        Point corner = view.board().surroundings().freeSpot(block, boundary);
        Fragment placed = copy.shifted(corner.x() - block.x(), corner.y() - block.y());
        if (editor.apply(new Edit(label, design -> Containment.put(placed.addedTo(design), outermost, boundary)))) {
            editor.select(Selection.ofComponents(outermost));
            view.reveal(outermost);
            view.requestFocus();
        }
    }
}
