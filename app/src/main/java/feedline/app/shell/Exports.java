package feedline.app.shell;

import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.design.Design;
import feedline.design.Document;
import feedline.engine.Engine;
import feedline.export.Exporter;
import feedline.export.report.Review;
import feedline.file.FileProblem;
import feedline.file.SafeFile;
import feedline.quantity.BadValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Writes exports and copies the picture, off the UI thread. */
final class Exports {
    private final Windows windows;
    private final Documents documents;
    private final Messages messages;
    private final Progress progress = new Progress();
    private PictureChoice picture = PictureChoice.USUAL;

    /** Does the slow part, and returns what is left for the UI thread. */
    private interface Job {
        Runnable run(Review review) throws FileProblem, IOException;
    }

    Exports(Windows windows, Documents documents, Messages messages) {
        this.windows = windows;
        this.documents = documents;
        this.messages = messages;
    }

    Progress progress() {
        return progress;
    }

    void export(Workspace workspace, Exporter format) {
        if (!documents.isReady(workspace, "Not exported")) {
            return;
        }
        Design design = workspace.editor().design();
        withOptions(format)
                .ifPresent(chosen -> documents
                        .destination("Export", new Desktop.FileType(format.title(), format.ending()), design)
                        .ifPresent(file ->
                                start(workspace.editor(), "The design was not exported", format.title(), review -> {
                                    SafeFile.write(file, out -> chosen.writer().write(review, out));
                                    return () -> messages.toast("Exported " + file.getFileName(), file.toString());
                                })));
    }

    /** As the last picture was exported. */
    void copyPicture(Workspace workspace) {
        if (!documents.isReady(workspace, "Not copied")) {
            return;
        }
        Exporter png = picture.exporter(windows.engine().kinds(), PictureChoice.PNG);
        start(workspace.editor(), "The picture was not copied", "picture", review -> {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            png.writer().write(review, bytes);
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

    private Optional<Exporter> withOptions(Exporter format) {
        if (!PictureChoice.appliesTo(format)) {
            return Optional.of(format);
        }
        return picture.askAgain(messages, format).map(choice -> {
            picture = choice;
            return choice.exporter(windows.engine().kinds(), format.ending());
        });
    }

    private void start(Editor editor, String otherwise, String what, Job job) {
        Engine engine = windows.engine();
        Document document = editor.document();
        int scenario = editor.scenario();
        int baseline = editor.baseline().index();
        Consumer<String> stage = words -> Platform.runLater(() -> progress.say(words));
        progress.begin();
        windows.queueExport(() -> {
            Runnable outcome = attempt(otherwise, () -> {
                stage.accept("Working out the figures…");
                Review review = engine.review(document, scenario, baseline);
                stage.accept("Writing: " + what + "…");
                return job.run(review);
            });
            Platform.runLater(() -> {
                progress.end();
                outcome.run();
            });
        });
    }

    private interface Attempt {
        Runnable run() throws FileProblem, IOException;
    }

    private Runnable attempt(String otherwise, Attempt work) {
        String failure;
        try {
            return work.run();
        } catch (FileProblem | IOException | BadValue problem) {
            failure = String.valueOf(problem.getMessage());
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError fault) {
            failure = Faults.report("The export failed", fault);
        }
        String reason = failure;
        return () -> messages.problem(otherwise, reason);
    }
}
