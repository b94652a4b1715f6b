package feedline.app.shell.documents;

import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.editor.Selection;
import feedline.app.editor.Worker;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.desktop.Messages;
import feedline.app.shell.workspace.Workspace;
import feedline.app.widgets.Ui;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.engine.MeasurementReaders;
import feedline.file.io.FileProblem;
import feedline.importer.measure.Measured;
import feedline.quantity.BadValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.ComboBox;

/** Reads a log or a benchmark result into the open design, as one undo step. */
record MeasurementImport(Workspace workspace, Messages messages) {
    private static final String REFUSED = "Nothing was read";

    void ask(Desktop desktop) {
        desktop.fileToOpen("Read a log or benchmark into the design").ifPresent(this::read);
    }

    /** A year's log takes seconds to read, so that is done off the UI thread. */
    void read(Path file) {
        workspace.editor().finishTyping();
        Worker.named("measure")
                .<Runnable>compute(
                        cancelled -> {
                            try {
                                Measured measured = MeasurementReaders.read(file);
                                return () -> place(file, measured);
                            } catch (FileProblem problem) {
                                return () -> messages.problem(REFUSED, problem.getMessage());
                            }
                        },
                        Runnable::run,
                        fault -> messages.problem(
                                REFUSED, Faults.report("Reading " + file.getFileName() + " failed", fault)));
    }

    private void place(Path file, Measured measured) {
        Editor editor = workspace.editor();
        if (editor.isClosed()) {
            return;
        }
        try {
            choose(file, measured.targets(editor.kinds(), editor.design()))
                    .ifPresent(target -> placed(file, measured, target).ifPresent(placement -> {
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

    private Optional<Measured.Placement> placed(Path file, Measured measured, Measured.Target target) {
        Editor editor = workspace.editor();
        Function<Values, Measured.Placement> place =
                answers -> measured.into(editor.kinds(), editor.design(), target.id(), answers);
        List<Property<?>> questions = measured.questions(editor.kinds(), editor.design(), target.id());
        return questions.isEmpty()
                ? Optional.of(place.apply(Values.NONE))
                : new MeasurementQuestions(questions)
                        .ask(messages, "How was " + file.getFileName() + " measured on " + target.name() + "?", place);
    }

    /** The only target, or the only one that is selected. Otherwise the user picks. */
    private Optional<Measured.Target> choose(Path file, List<Measured.Target> targets) {
        List<Measured.Target> selected = targets.stream()
                .filter(target -> workspace.editor().selection().components().contains(target.component()))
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
