package feedline.design;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The snapshots of a document, and where undo and redo stand among them. */
public final class History {
    private static final int MOST_STEPS = 1000;

    /** {@code from} and {@code to} are the scenarios that were shown before and after the step. */
    private record Step(String label, Document document, int from, int to) {}

    private final List<Step> steps = new ArrayList<>();
    private int position;
    private int shown;

    public History(Document opened) {
        steps.add(new Step("", opened, 0, 0));
    }

    public Document current() {
        return steps.get(position).document();
    }

    /** The scenario in view. Undo and redo show the one that they change, or the change would go unseen. */
    public int shown() {
        return shown;
    }

    public void show(int scenario) {
        shown = Objects.checkIndex(scenario, current().scenarios().size());
    }

    /** Makes one undo step, unless nothing changed. */
    public void push(String label, Document changed, int thenShown) {
        if (changed.equals(current())) {
            return;
        }
        steps.subList(position + 1, steps.size()).clear();
        steps.add(new Step(label, changed, shown, thenShown));
        shown = thenShown;
        if (steps.size() > MOST_STEPS) {
            steps.remove(0);
        }
        position = steps.size() - 1;
    }

    /** Changes every snapshot, for what is not to be undone. */
    public void rewrite(UnaryOperator<Document> change) {
        steps.replaceAll(step -> new Step(step.label(), change.apply(step.document()), step.from(), step.to()));
    }

    public Optional<String> undoLabel() {
        return position > 0 ? Optional.of(steps.get(position).label()) : Optional.empty();
    }

    public Optional<String> redoLabel() {
        return position + 1 < steps.size() ? Optional.of(steps.get(position + 1).label()) : Optional.empty();
    }

    public void undo() {
        if (position > 0) {
            shown = steps.get(position--).from();
        }
    }

    public void redo() {
        if (position + 1 < steps.size()) {
            shown = steps.get(++position).to();
        }
    }
}
