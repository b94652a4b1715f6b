package feedline.app.editor;

import feedline.design.Design;
import feedline.design.Document;
import java.util.List;
import java.util.Objects;

/** Which scenario the others are set against, and whether the canvas marks how the shown one differs. Not saved. */
public final class Baseline {
    private final Signal changed = new Signal();
    private List<String> names = List.of();
    private int index;
    private boolean marking = true;

    Baseline() {}

    public Signal changed() {
        return changed;
    }

    public int index() {
        return index;
    }

    public void choose(int scenario) {
        index = Objects.checkIndex(scenario, names.size());
        changed.fire();
    }

    public boolean isMarking() {
        return marking;
    }

    public void setMarking(boolean wanted) {
        marking = wanted;
        changed.fire();
    }

    /** Keeps the baseline as others come and go. If it goes itself, the first scenario takes over. */
    void follow(Document document) {
        List<String> now = document.scenarios().stream().map(Design::name).toList();
        if (!names.isEmpty() && now.size() != names.size()) {
            index = Math.max(0, now.indexOf(names.get(index)));
        }
        names = now;
    }
}
