package feedline.app.results.explore;

import atlantafx.base.theme.Styles;
import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.app.results.common.AnalysisView;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.diagramming.Placing;
import feedline.optimize.Optimizer;
import feedline.optimize.explain.Outcome;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Watcher;
import feedline.quantity.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Runs the optimiser on the shown scenario. A search goes on while other tabs are shown, and ends if the design changes. */
public final class OptimiseView extends AnalysisView {
    private static final String INVITATION =
            "Searches VM sizes and counts, storage, checkpoints and serving layouts. The work itself never"
                    + " changes. To keep a property as it is, lock it in the inspector.";

    /** A step of a search, or with an outcome its end. */
    private record Update(
            String step, double share, @Nullable Outcome outcome) {}

    private final Worker worker = Worker.named("optimiser");
    private final GoalBar goals;
    private final Button start = Ui.named("optimise", Ui.button("", this::startOrCancel, "compact", Styles.ACCENT));
    private final ProgressBar progress = Ui.named("optimise-progress", new ProgressBar(0));
    private final HBox bar;
    private final VBox content = new VBox(Ui.wrapped(INVITATION, "name"));
    private final BooleanProperty outdated = new SimpleBooleanProperty();

    /** The design that was searched, and those of its results that have been applied since. */
    private final List<Design> known = new ArrayList<>();

    private boolean running;

    public OptimiseView(Editor editor) {
        super(editor);
        goals = new GoalBar(editor, this::start);
        progress.setAccessibleText("Progress of the search");
        progress.setMinWidth(60);
        progress.setPrefWidth(90);
        bar = Ui.row(8, goals, Ui.rigid(start), progress);
        setRunning(false);
        editor.changed().listen(this::checkDesign);
    }

    @Override
    protected void show(Analysis analysis) {
        setBar(bar);
        setBody(content);
    }

    public void focusStart() {
        start.requestFocus();
    }

    private void startOrCancel() {
        if (running) {
            cancel("The search was cancelled.");
        } else {
            start();
        }
    }

    private void start() {
        editor.finishTyping();
        Goal goal;
        try {
            goal = goals.goal();
        } catch (BadValue refused) {
            cancel(refused.reason() + ".");
            return;
        }
        Design design = shownDesign();
        known.clear();
        known.add(design);
        outdated.set(false);
        setRunning(true);
        receive(new Update("Starting", 0, null));
        Optimizer optimizer = new Optimizer(editor.assessor().rulebook());
        worker.<Update>start(
                (cancelled, publish) -> publish.accept(
                        new Update("", 1, optimizer.optimize(design, goal, watcher(cancelled, publish)))),
                this::receive,
                fault -> cancel(Faults.report("The search failed", fault)));
    }

    private static Watcher watcher(BooleanSupplier cancelled, Consumer<Update> publish) {
        return new Watcher() {
            @Override
            public boolean isCancelled() {
                return cancelled.getAsBoolean();
            }

            @Override
            public void reached(String step, double share) {
                publish.accept(new Update(step, share, null));
            }
        };
    }

    private void receive(Update update) {
        progress.setProgress(update.share());
        if (update.outcome() == null) {
            say(update.step() + "…");
        } else {
            setRunning(false);
            content.getChildren()
                    .setAll(new OutcomeView(
                            update.outcome(), outdated, this::apply, this::addScenario, this::scrollToTop));
            scrollToTop();
        }
    }

    private void cancel(String why) {
        worker.cancel();
        setRunning(false);
        say(why);
    }

    private void say(String words) {
        content.getChildren().setAll(Ui.named("optimise-status", Ui.wrapped(words, "name")));
    }

    private void setRunning(boolean now) {
        running = now;
        start.setText(now ? "Cancel" : "Search");
        Ui.show(progress, now);
    }

    private Design shownDesign() {
        return Placing.straightened(editor.design());
    }

    private void checkDesign() {
        if (!known.isEmpty()) {
            outdated.set(!known.contains(shownDesign()));
            if (running && outdated.get()) {
                cancel("The design changed, so the search was stopped.");
            }
        }
    }

    private void apply(Candidate candidate) {
        editor.finishTyping();
        if (!outdated.get() && editor.apply(new Edit("Optimise", design -> candidate.design()))) {
            known.add(shownDesign());
            checkDesign();
        }
    }

    private void addScenario(Candidate candidate) {
        editor.addScenario(candidate.design().name() + ", optimised", candidate.design());
    }
}
