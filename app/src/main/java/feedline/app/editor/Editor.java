package feedline.app.editor;

import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Edit;
import feedline.design.History;
import feedline.diagramming.Placing;
import feedline.file.DesignFile;
import feedline.kind.Kinds;
import feedline.kind.editing.Integrity;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.rules.Rulebook;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One open document. Every change to it comes through here, on the UI thread. */
public final class Editor {
    private final Kinds kinds;
    private final History history;
    private final Assessor assessor;
    private final Consumer<String> refusals;
    private final Signal changed = new Signal();
    private final Signal selected = new Signal();
    private final Signal revealed = new Signal();
    private final Signal leaving = new Signal();
    private final Baseline baseline = new Baseline();
    private BiConsumer<String, List<String>> remarks = (heading, lines) -> {};
    private boolean closed;
    private Document saved;
    private @Nullable Path file;
    private Selection selection = Selection.NONE;
    private Spot spot = Spot.NONE;
    private int scenarioAnnounced;
    private int scenariosAnnounced;

    /**
     * What to bring into view.
     *
     * @param items on the canvas
     * @param owner the component or workload whose field is wanted; empty for the design
     * @param key the field's property; empty for no field
     */
    public record Spot(Selection items, String owner, String key) {
        static final Spot NONE = new Spot(Selection.NONE, "", "");

        /** As a key: shows the start of the owner's fields, and leaves the keyboard where it is. */
        public static final String HEADING = "^";

        /** Whichever field the inspector shows first. */
        public static final Spot FIRST_FIELD = new Spot(Selection.NONE, "", "*");
    }

    public Editor(Rulebook rulebook, Document opened, @Nullable Path file, Worker worker, Consumer<String> refusals) {
        this.kinds = rulebook.kinds();
        this.file = file;
        this.refusals = refusals;
        saved = new Document(opened.scenarios().stream()
                .map(design -> Placing.completed(rulebook.kinds(), design))
                .toList());
        history = new History(saved);
        scenariosAnnounced = saved.scenarios().size();
        baseline.follow(saved);
        assessor = new Assessor(rulebook, worker);
        assessor.request(Placing.straightened(saved.first()));
    }

    public Kinds kinds() {
        return kinds;
    }

    public Document document() {
        return history.current();
    }

    public Design design() {
        return document().scenarios().get(scenario());
    }

    public Assessor assessor() {
        return assessor;
    }

    public Baseline baseline() {
        return baseline;
    }

    /** Fires when the design, or whether it is saved, changes. */
    public Signal changed() {
        return changed;
    }

    public Signal selected() {
        return selected;
    }

    /** Fires when {@link #spot} should be brought into view. */
    public Signal revealed() {
        return revealed;
    }

    /** Fires just before the selection or the scenario changes: the last chance to submit what is half typed. */
    public Signal leaving() {
        return leaving;
    }

    /** Makes the edit one undo step, or tells the user why not. Returns whether it was accepted. */
    public boolean apply(Edit edit) {
        return accepted(edit.label(), submit(edit));
    }

    private boolean accepted(String action, Optional<String> refusal) {
        refusal.ifPresent(reason -> refuse(action, reason));
        return refusal.isEmpty();
    }

    /** Submits whatever is half typed. */
    public void finishTyping() {
        leaving.fire();
    }

    /** Tells the user of a list, which stays until it is dismissed. */
    public void remark(String heading, List<String> lines) {
        remarks.accept(heading, lines);
    }

    public void showRemarksWith(BiConsumer<String, List<String>> view) {
        remarks = view;
    }

    /** Tells the user why something cannot be done. */
    public void refuse(String action, String reason) {
        refusals.accept(action + ": " + reason);
    }

    /** Makes the edit one undo step, or changes nothing and returns the reason. */
    public Optional<String> submit(Edit edit) {
        return commit(edit.label(), () -> withShown(checked(edit.apply(design()))), scenario());
    }

    private Optional<String> commit(String label, Supplier<Document> change, int thenShown) {
        Document edited;
        try {
            edited = change.get();
            new DesignFile(kinds).checkChange(document(), edited);
        } catch (BadValue refused) {
            return Optional.of(refused.reason());
        } catch (RuntimeException fault) {
            return Optional.of(Faults.report("The change failed", fault));
        }
        history.push(label, edited, thenShown);
        announce();
        return Optional.empty();
    }

    private Design checked(Design design) {
        Integrity.check(kinds, design);
        return Placing.afterEdit(kinds, design(), design);
    }

    private Document withShown(Design edited) {
        boolean renamed = !edited.name().equals(design().name());
        if (renamed
                && document().scenarios().size() > 1
                && document().without(scenario()).isTaken(edited.name())) {
            throw new BadValue("another scenario is called \"" + edited.name() + "\"");
        }
        return document().with(scenario(), edited);
    }

    public void deleteSelection() {
        if (selection.size() > 0) {
            String what = selection.size() > 1
                    ? Format.count(selection.size(), "item")
                    : selection.components().stream()
                            .map(id -> design().component(id).name())
                            .findFirst()
                            .orElse("link");
            apply(new Edit("Delete " + what, selection::removedFrom));
        }
    }

    public Optional<String> undoLabel() {
        return history.undoLabel();
    }

    public Optional<String> redoLabel() {
        return history.redoLabel();
    }

    public void undo() {
        history.undo();
        announce();
    }

    public void redo() {
        history.redo();
        announce();
    }

    public int scenario() {
        return history.shown();
    }

    public void showScenario(int index) {
        leaving.fire();
        history.show(index);
        announce();
    }

    /**
     * Adds the design as a new scenario and shows it, as one undo step, or tells the user why not. A name that is
     * taken gets a number. Components without a position take the one that they have in the shown scenario. Returns
     * whether it was accepted.
     */
    public boolean addScenario(String name, Design design) {
        leaving.fire();
        String label = "Add scenario " + name;
        int last = document().scenarios().size();
        return accepted(label, commit(label, () -> document().plus(name, checked(design)), last));
    }

    /** Deletes the shown scenario and shows the one before it. */
    public void deleteScenario() {
        leaving.fire();
        String label = "Delete scenario " + design().name();
        accepted(label, commit(label, () -> document().without(scenario()), Math.max(0, scenario() - 1)));
    }

    public Selection selection() {
        return selection;
    }

    public void select(Selection wanted) {
        if (!wanted.equals(selection)) {
            leaving.fire();
            selection = wanted.within(design());
            selected.fire();
        }
    }

    /** Selects the items, and brings them into view. */
    public void reveal(Selection items) {
        reveal(items, new Spot(items, "", ""));
    }

    /** Selects, and brings a spot into view. */
    public void reveal(Selection wanted, Spot where) {
        select(wanted);
        spot = where;
        revealed.fire();
    }

    public Spot spot() {
        return spot;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean isDirty() {
        return !document().equals(saved);
    }

    /** Keeps the prices that saving stored, in every undo step too: the price lists may have changed since. */
    public void keepPricesOf(List<Design> stored) {
        history.rewrite(snapshot -> new Document(IntStream.range(
                        0, snapshot.scenarios().size())
                .mapToObj(index -> {
                    Design design = snapshot.scenarios().get(index);
                    Design source = Stream.concat(
                                    Stream.concat(stored.stream().skip(index).limit(1), stored.stream())
                                            .filter(other -> other.name().equals(design.name())),
                                    stored.stream().skip(index))
                            .findFirst()
                            .orElse(stored.get(0));
                    return source.currency().equals(design.currency()) ? design.keeping(source.storedPrices()) : design;
                })
                .toList()));
        assessor.request(Placing.straightened(design()));
    }

    /** Makes an edit of every scenario one undo step, or tells the user why not. */
    public void applyToAll(Edit edit) {
        Supplier<Document> edited = () ->
                new Document(document().scenarios().stream().map(edit::apply).toList());
        accepted(edit.label(), commit(edit.label(), edited, scenario()));
    }

    public void markSaved(Path as) {
        file = as;
        saved = document();
        changed.fire();
    }

    public boolean isClosed() {
        return closed;
    }

    public void close() {
        closed = true;
        assessor.stop();
    }

    private void announce() {
        baseline.follow(document());
        Selection before = selection;
        selection = selection.within(design());
        // Deleting the first scenario puts another at the same index.
        if (scenario() != scenarioAnnounced || document().scenarios().size() != scenariosAnnounced) {
            assessor.expectOtherScenario();
        }
        scenarioAnnounced = scenario();
        scenariosAnnounced = document().scenarios().size();
        assessor.request(Placing.straightened(design()));
        changed.fire();
        if (!selection.equals(before)) {
            selected.fire();
        }
    }
}
