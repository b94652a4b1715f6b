package feedline.app.shell.documents;

import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.desktop.Messages;
import feedline.app.shell.desktop.Progress;
import feedline.app.shell.workspace.Workspace;
import feedline.design.Document;
import feedline.export.Exporter;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import feedline.export.report.Appraisals;
import feedline.file.io.FileProblem;
import feedline.file.io.SafeFile;
import feedline.quantity.BadValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Writes exports and copies the picture, off the UI thread. */
public final class Exports {
    private final SharedServices shared;
    private final Documents documents;
    private final Desktop desktop;
    private final Messages messages;

    private PictureChoice picture = PictureChoice.USUAL;

    /** Does the slow part, and returns what is left for the UI thread. */
    private interface Job {
        Runnable run(Disclosure shown) throws FileProblem, IOException;
    }

    public Exports(SharedServices shared, Documents documents, Desktop desktop, Messages messages) {
        this.desktop = desktop;
        this.shared = shared;
        this.documents = documents;
        this.messages = messages;
    }

    public Progress progress() {
        return documents.progress();
    }

    public void export(Workspace workspace, Exporter format) {
        if (!documents.isReady(workspace, "Not exported")) {
            return;
        }
        Editor editor = workspace.editor();
        Document shownInTheDialog = editor.document();
        // The export takes over what the preview has worked out, or is still working out.
        AtomicBoolean over = new AtomicBoolean();
        Appraisals appraisals = shared.engine().appraisalsFor(shownInTheDialog, over::get);
        Optional<ExportDialog.Choice> answer = new ExportDialog(format, editor, picture, desktop)
                .ask(messages, scope -> shared.engine().disclose(shownInTheDialog, scope, shared.icons(), appraisals));
        answer.ifPresent(choice -> {
            choice.edit().ifPresent(editor::apply);
            picture = choice.picture();
        });
        Desktop.FileType type = new Desktop.FileType(format.title(), format.ending());
        Path file = answer.flatMap(choice ->
                        documents.destination("Export", type, editor.design().name()))
                .orElse(null);
        if (file == null) {
            over.set(true);
            return;
        }
        // A ZIP offers no choice of picture, so it follows none that was made for another format.
        Exporter chosen = format.content() == Exporter.Content.DIAGRAM
                ? picture.exporter(shared.engine(), format.ending())
                : format;
        ExportScope scope = answer.orElseThrow().scope();
        String readers = scope.audience() == Audience.CLIENT ? " for a client" : " for internal use";
        start(editor, scope, appraisals, "The design was not exported", format.title(), shown -> {
            try {
                SafeFile.write(file, out -> chosen.writer().write(shown, out));
            } finally {
                over.set(true);
            }
            return () -> messages.toast("Exported " + file.getFileName() + readers, file.toString());
        });
    }

    /** For a client, with the figures, findings and scale of the last diagram that was exported. */
    public void copyPicture(Workspace workspace) {
        if (!documents.isReady(workspace, "Not copied")) {
            return;
        }
        Exporter png = picture.exporter(shared.engine(), PictureChoice.PNG);
        ExportScope scope = ExportScope.of(workspace.editor().scenario(), Audience.CLIENT);
        Appraisals appraisals = shared.engine().appraisalsFor(workspace.editor().document(), () -> false);
        start(workspace.editor(), scope, appraisals, "The picture was not copied", "picture", shown -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            png.writer().write(shown, bytes);
            Image image = new Image(new ByteArrayInputStream(bytes.toByteArray()));
            if (image.isError()) {
                throw new IOException("It is too large for the clipboard. Export it as PNG or SVG.");
            }
            return () -> {
                if (Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, image))) {
                    messages.toast("Picture copied", "Paste it into a slide or a message.");
                } else {
                    messages.toast("Not copied", "The system's clipboard refused the picture.");
                }
            };
        });
    }

    private void start(
            Editor editor, ExportScope scope, Appraisals appraisals, String otherwise, String what, Job job) {
        Document document = editor.document();
        progress().begin();
        shared.queueExport(() -> {
            Platform.runLater(() -> progress().say("Writing: " + what + "…"));
            Runnable outcome =
                    attempt(job, shared.engine().disclose(document, scope, shared.icons(), appraisals), otherwise);
            Platform.runLater(() -> {
                progress().end();
                outcome.run();
            });
        });
    }

    private Runnable attempt(Job job, Disclosure shown, String otherwise) {
        try {
            return job.run(shown);
        } catch (FileProblem | IOException | BadValue problem) {
            return () -> messages.problem(otherwise, String.valueOf(problem.getMessage()));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError fault) {
            String reason = Faults.report("The export failed", fault);
            return () -> messages.problem(otherwise, reason);
        }
    }
}
