package feedline.app.shell.documents;

import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.editor.Selection;
import feedline.app.editor.Worker;
import feedline.app.shell.desktop.Messages;
import feedline.app.shell.desktop.Progress;
import feedline.app.shell.workspace.Workspace;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.engine.Engine;
import feedline.engine.MeasurementReaders;
import feedline.file.io.FileProblem;
import feedline.importer.measure.Measured;
import feedline.quantity.BadValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ComboBox;

/** Reads a log or a benchmark result into the open design, or into a new one, as one undo step. */
record MeasurementImport(Documents documents, Engine engine, Messages messages) {
    private static final String REFUSED = "Nothing was read";

    /** A year's log takes seconds to read, so that is done off the UI thread. */
    void read(Path file) {
        Optional<Workspace> open = documents.current().get();
        open.ifPresent(workspace -> workspace.editor().finishTyping());
        Progress progress = documents.progress();
        progress.begin();
        progress.say("Reading " + file.getFileName() + "…");
        Worker.named("measure")
                .<Runnable>compute(
                        cancelled -> {
                            try {
                                Measured measured = MeasurementReaders.read(
                                        file, engine.importers().expected());
                                return () -> {
                                    if (open.equals(documents.current().get())) {
                                        place(open, file, measured);
                                    }
                                };
                            } catch (FileProblem problem) {
                                return () -> messages.problem(REFUSED, problem.getMessage());
                            }
                        },
                        outcome -> {
                            progress.end();
                            outcome.run();
                        },
                        fault -> {
                            progress.end();
                            messages.problem(
                                    REFUSED, Faults.report("Reading " + file.getFileName() + " failed", fault));
                        });
    }

    private void place(Optional<Workspace> open, Path file, Measured measured) {
        if (open.filter(workspace -> workspace.editor().isClosed()).isPresent()) {
            return;
        }
        try {
            List<Measured.Target> targets = measured.targets(
                    engine.kinds(), open.map(each -> each.editor().design()).orElse(Design.EMPTY));
            Workspace workspace = open.orElseGet(documents::showEmpty);
            Editor editor = workspace.editor();
            choose(editor, file, targets)
                    .ifPresent(target -> placed(editor, file, measured, target).ifPresent(placement -> {
                        if (editor.apply(placement.edit())) {
                            editor.select(Selection.ofComponent(target.component()));
                            editor.remark(placement.summary(), placement.notices());
                            workspace.showTab(measured.isDemand() ? "demand" : "findings");
                        }
                    }));
        } catch (BadValue e) {
            messages.problem(REFUSED, new FileProblem(file.toString(), e.reason()).getMessage());
        }
    }

    private Optional<Measured.Placement> placed(Editor editor, Path file, Measured measured, Measured.Target target) {
        Function<Values, Measured.Placement> place =
                answers -> measured.into(editor.kinds(), editor.design(), target.id(), answers);
        List<Property<?>> questions = measured.questions(editor.kinds(), editor.design(), target.id());
        return questions.isEmpty()
                ? Optional.of(place.apply(Values.NONE))
                : new MeasurementQuestions(questions)
                        .ask(messages, "How was " + file.getFileName() + " measured on " + target.name() + "?", place);
    }

    /** The only target, or the only one that is selected. Otherwise the user picks. */
    private Optional<Measured.Target> choose(Editor editor, Path file, List<Measured.Target> targets) {
        List<Measured.Target> selected = targets.stream()
                .filter(target -> editor.selection().components().contains(target.component()))
                .toList();
        List<Measured.Target> likely = selected.isEmpty() ? targets : selected;
        if (likely.size() == 1) {
            return Optional.of(likely.get(0));
        }
        ComboBox<String> names = Ui.compact("measure-target", "What the file describes", new ComboBox<>());
        likely.forEach(target -> names.getItems().add(target.name()));
        names.getSelectionModel().selectFirst();
        return messages.askWith("What does " + file.getFileName() + " describe?", names, "Read")
                ? Optional.of(likely.get(names.getSelectionModel().getSelectedIndex()))
                : Optional.empty();
    }
}
