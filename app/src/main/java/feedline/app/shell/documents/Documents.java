package feedline.app.shell.documents;

import feedline.app.editor.Editor;
import feedline.app.editor.Worker;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.desktop.Messages;
import feedline.app.shell.desktop.Progress;
import feedline.app.shell.preferences.Panel;
import feedline.app.shell.preferences.PanelVisibility;
import feedline.app.shell.recovery.Autosave;
import feedline.app.shell.recovery.Fingerprint;
import feedline.app.shell.recovery.Recovery;
import feedline.app.shell.review.ReviewDialog;
import feedline.app.shell.workspace.Workspace;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.engine.Sample;
import feedline.file.Opened;
import feedline.file.io.FileProblem;
import feedline.quantity.Lazy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Opens, saves and closes one window's documents, and never drops unsaved work without asking. */
public final class Documents {
    private static final Desktop.FileType DESIGN = new Desktop.FileType("Feedline design", "feedline");

    private static final int LONGEST_FILE_NAME = 80;

    private final SharedServices shared;

    private final Desktop desktop;
    private final Messages messages;
    private final PanelVisibility visibility;
    private final Runnable showGuide;
    private final Supplier<Progress> progress = new Lazy<>(Progress::new);
    private final ReadOnlyObjectWrapper<Optional<Workspace>> current = new ReadOnlyObjectWrapper<>(Optional.empty());

    public Documents(
            SharedServices shared, Desktop desktop, Messages messages, PanelVisibility visibility, Runnable showGuide) {
        this.showGuide = showGuide;
        this.shared = shared;
        this.desktop = desktop;
        this.messages = messages;
        this.visibility = visibility;
    }

    /** Empty while the start page shows. */
    public ReadOnlyObjectProperty<Optional<Workspace>> current() {
        return current.getReadOnlyProperty();
    }

    /** Shows slow imports and exports in the top bar. */
    public Progress progress() {
        return progress.get();
    }

    public void startGuide() {
        if (mayLeave()) {
            replace(Optional.empty());
            showGuide.run();
        }
    }

    /** It counts as unsaved, since it holds the user's answers. */
    public void openProposed(Document document) {
        showUntitled(document, true);
    }

    public void openEmpty() {
        if (mayLeave()) {
            showEmpty();
        }
    }

    Workspace showEmpty() {
        // The profile is stated, since a file that states none means production.
        return showUntitled(
                Document.of(Design.EMPTY.withSettings(Values.NONE.with(Settings.PROFILE, Profile.PROTOTYPE))), false);
    }

    public void openSample(Sample sample) {
        if (mayLeave()) {
            showUntitled(sample.open(shared.engine().files()), false);
        }
    }

    public void open() {
        if (mayLeave()) {
            desktop.fileToOpen("Open a design", DESIGN).ifPresent(this::read);
        }
    }

    public void openRecent(Path file) {
        if (mayLeave()) {
            read(file);
        }
    }

    /** Every file is offered, since its content tells its format. */
    public void importFile() {
        desktop.fileToOpen("Import a diagram, deployment, log or benchmark result")
                .ifPresent(this::takeDropped);
    }

    /** A dropped design is opened, and a diagram or deployment reviewed. Any other file is read as a log. */
    public void takeDropped(Path file) {
        if (DESIGN.suits(file)) {
            openRecent(file);
        } else if (shared.engine().importers().recognise(file)) {
            review(file, this::mayLeave);
        } else {
            new MeasurementImport(this, shared.engine(), messages).read(file);
        }
    }

    /** Returns whether it was opened. */
    boolean restore(Recovery.Abandoned found) {
        if (!mayLeave()) {
            return false;
        }
        show(found.work(), found.copy(), true);
        return true;
    }

    /** A bad file leaves whatever is open as it is. */
    public void read(Path file) {
        if (!DESIGN.suits(file) && shared.engine().importers().recognise(file)) {
            review(file, () -> true);
            return;
        }
        try {
            // Taken before reading, so that a change in between is asked about rather than overwritten.
            Fingerprint onDisk = Fingerprint.of(file);
            Opened opened = shared.engine().files().read(file);
            Recovery.Work work = new Recovery.Work(opened.document(), file, onDisk);
            show(work, shared.recovery().newCopy(), false).showNotices("", opened.notices());
            shared.prefer(preferences -> preferences.having(file));
        } catch (FileProblem problem) {
            if (shared.engine().importers().recognise(file)) {
                review(file, () -> true);
            } else {
                refuse("The design cannot be opened", problem);
            }
        }
    }

    /** The design has no file, so that saving it cannot overwrite the imported one. */
    private void review(Path file, BooleanSupplier mayReplace) {
        Platform.runLater(() -> new ReviewDialog(messages.stage(), shared.engine(), file, document -> {
                    boolean taken = mayReplace.getAsBoolean();
                    if (taken) {
                        showUntitled(document, true);
                    }
                    return taken;
                })
                .show());
    }

    /** Later, as at the start there is not yet a window for the dialog to belong to. */
    private void refuse(String title, FileProblem problem) {
        Platform.runLater(() -> messages.problem(title, problem.getMessage()));
    }

    public void close() {
        if (mayLeave()) {
            replace(Optional.empty());
        }
    }

    /** Ends the document after {@link #mayLeave} has agreed. */
    public void discard() {
        current.get().ifPresent(Documents::end);
    }

    /** Ends the document without asking the user, so unsaved work stays in its recovery copy. */
    public void abandon() {
        current.get().ifPresent(workspace -> {
            if (!workspace.editor().isClosed()) {
                workspace.editor().finishTyping();
            }
            workspace.autosave().abandon();
            workspace.close();
        });
    }

    private Workspace showUntitled(Document document, boolean unsaved) {
        return show(
                new Recovery.Work(document, null, Fingerprint.UNKNOWN),
                shared.recovery().newCopy(),
                unsaved);
    }

    private Workspace show(Recovery.Work work, Recovery.Copy copy, boolean unsaved) {
        Editor editor = new Editor(
                shared.engine().rulebook(),
                work.document(),
                work.file(),
                Worker.overlapping("analysis"),
                reason -> messages.toast("Nothing was changed", reason));
        // It listens before any view does, so a view that fails cannot keep an edit from the recovery copy.
        Autosave autosave = new Autosave(editor, copy, work.onDisk(), unsaved);

        Workspace workspace = new Workspace(editor, autosave, visibility, desktop, shared::priceProblem);
        replace(Optional.of(workspace));
        return workspace;
    }

    private void replace(Optional<Workspace> next) {
        Optional<Workspace> last = current.get();
        current.set(next);
        last.ifPresent(Documents::end);
    }

    private static void end(Workspace workspace) {
        workspace.autosave().discard();
        workspace.close();
    }

    /** Takes in what is half typed, and then asks about unsaved changes, if there are any. */
    public boolean mayLeave() {
        Workspace workspace = current.get().orElse(null);
        if (workspace == null) {
            return true;
        }
        if (!isReady(workspace, "The design stays open")) {
            return false;
        }
        if (!workspace.autosave().isUnsaved()) {
            return true;
        }
        return switch (messages.askToSave(nameOf(workspace))) {
            case YES -> save(workspace);
            case NO -> true;
            case CANCEL -> false;
        };
    }

    public boolean save(Workspace workspace) {
        Optional<Path> file = workspace.editor().file();
        return file.isEmpty() ? saveAs(workspace) : isReady(workspace, "Not saved") && saveTo(workspace, file.get());
    }

    public boolean saveAs(Workspace workspace) {
        return isReady(workspace, "Not saved")
                && destination("Save the design", DESIGN, nameOf(workspace))
                        .map(file -> saveTo(workspace, file))
                        .orElse(false);
    }

    private static String nameOf(Workspace workspace) {
        return workspace.editor().document().first().name();
    }

    private boolean saveTo(Workspace workspace, Path file) {
        if (!workspace.autosave().isChangedElsewhere(file)) {
            return write(workspace, file);
        }
        return switch (messages.askAboutChanged(file)) {
            case YES -> saveAs(workspace);
            case NO -> write(workspace, file);
            case CANCEL -> false;
        };
    }

    private boolean write(Workspace workspace, Path file) {
        try {
            workspace.autosave().save(shared.engine().files(), file);
        } catch (FileProblem problem) {
            messages.problem("The design was not saved", problem.getMessage());
            return false;
        }
        shared.prefer(preferences -> preferences.having(file));
        return true;
    }

    /** Takes in what is half typed. A file must not silently differ from what a field shows. */
    boolean isReady(Workspace workspace, String otherwise) {
        workspace.editor().finishTyping();
        Optional<String> refused = workspace.inspector().commit();
        refused.ifPresent(field -> {
            visibility.shown(Panel.INSPECTOR).set(true);
            messages.toast(otherwise, "Correct " + field + " first, or press Escape in it to drop what you typed.");
        });
        return refused.isEmpty();
    }

    public Optional<Path> destination(String title, Desktop.FileType type, String suggestedName) {
        String ending = "." + type.ending();
        String stem =
                suggestedName.replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]+", " ").strip();
        String name = stem.substring(0, Math.min(stem.length(), LONGEST_FILE_NAME)) + ending;
        return desktop.fileToWrite(title, type, name).flatMap(file -> {
            if (type.suits(file)) {
                return Optional.of(file);
            }
            // The dialog could only warn about the name as it was typed.
            return Optional.of(file.resolveSibling(file.getFileName() + ending))
                    .filter(whole -> !Files.exists(whole) || messages.askToReplace(whole));
        });
    }
}
