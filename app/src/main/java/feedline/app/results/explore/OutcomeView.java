package feedline.app.results.explore;

import feedline.app.results.chart.Chart;
import feedline.app.results.chart.Curve;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Ui;
import feedline.drawing.diagram.Diagram;
import feedline.optimize.explain.Outcome;
import feedline.optimize.explain.OutcomeText;
import feedline.optimize.space.Candidate;
import feedline.quantity.Unit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.BooleanExpression;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What a search found. Any design of its frontier or its runners-up can be looked at, and applied in place of the best. */
final class OutcomeView extends VBox {
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final double CHART_WIDTH = 300;
    private static final double CHART_HEIGHT = 130;

    private final Outcome outcome;
    private final Label headline = Ui.named("outcome", Ui.filling(Ui.wrapped("", "strong")));
    private final VBox details = Ui.filling(new VBox(3));
    private final Map<Button, Candidate> dots = new HashMap<>();
    private @Nullable Candidate chosen;

    /** Once the design has changed, a result can only become a scenario: applying it would undo that change. */
    OutcomeView(
            Outcome outcome,
            BooleanExpression outdated,
            Consumer<Candidate> apply,
            Consumer<Candidate> addScenario,
            Runnable scrollToTop) {
        super(6);
        this.outcome = outcome;
        HBox top = Ui.row(10, headline);
        HBox middle = new HBox(16, details);
        Label stale = Ui.named("outcome-outdated", Ui.wrapped("The design has changed since this search.", "error"));
        stale.visibleProperty().bind(outdated);
        stale.managedProperty().bind(outdated);
        getChildren().addAll(top, stale, middle);
        if (outcome.found() != null) {
            Button applying = action("outcome-apply", "Apply", apply);
            applying.disableProperty().bind(outdated);
            top.getChildren().addAll(applying, action("outcome-scenario", "Add as a scenario", addScenario));
        }
        if (outcome.frontier().size() > 1) {
            middle.getChildren().add(frontier());
        }
        if (!outcome.runnersUp().isEmpty()) {
            getChildren().add(Ui.named("runners-up", runnersUp(scrollToTop)));
        }
        getChildren().add(Ui.wrapped(OutcomeText.effort(outcome.effort()), "note"));
        choose(outcome.found());
    }

    private Button action(String id, String text, Consumer<Candidate> action) {
        return Ui.rigid(Ui.named(id, Ui.button(text, () -> action.accept(Objects.requireNonNull(chosen)), "compact")));
    }

    @SuppressWarnings("ReferenceEquality") // The outcome holds each design once, and comparing two analyses is slow.
    private void choose(@Nullable Candidate candidate) {
        chosen = candidate;
        dots.forEach((dot, shown) -> dot.pseudoClassStateChanged(CHOSEN, shown == candidate));
        details.getChildren().clear();
        if (candidate == null || candidate == outcome.found()) {
            headline.setText(OutcomeText.headline(outcome));
            add(outcome.obstacles(), line -> Ui.wrapped(line, "error", "binds"));
        } else {
            headline.setText("Another design: " + OutcomeText.figures(outcome, candidate) + " ("
                    + candidate.against(outcome.drawn()) + ")");
            add(
                    outcome.limitMissedBy(candidate).stream().toList(),
                    line -> Ui.wrapped(Ui.capitalised(line) + ".", "error"));
            String back = "Back to the " + (outcome.best().isPresent() ? "best" : "nearest") + " design";
            details.getChildren().add(Ui.named("outcome-back", Ui.link(back, () -> choose(outcome.found()))));
        }
        if (candidate != null) {
            add(outcome.changesIn(candidate), line -> Ui.wrapped(line, "change"));
            if (candidate == outcome.found()) {
                OutcomeText.nearTie(outcome)
                        .ifPresent(line -> details.getChildren()
                                .add(Ui.row(
                                        10,
                                        Ui.filling(Ui.wrapped(line, "strong")),
                                        Ui.rigid(Ui.named(
                                                "outcome-near-tie",
                                                Ui.link(
                                                        "Show",
                                                        () -> choose(outcome.nearTie()
                                                                .orElseThrow())))))));
            }
            add(
                    candidate == outcome.found() ? outcome.notes() : outcome.notesOn(candidate),
                    line -> Ui.toned(Ui.wrapped(line, "note", "rests-on"), Diagram.Tone.WARNING));
        }
    }

    private void add(List<String> lines, Function<String, Node> shown) {
        lines.forEach(line -> details.getChildren().add(shown.apply(line)));
    }

    private Node frontier() {
        List<Candidate> points = outcome.frontier();
        Unit unit = Curve.timeUnit(points.get(points.size() - 1).hours());
        Curve curve = new Curve(Curve.time(unit, false), new Curve.Scale(outcome.drawn()::money, false));
        for (Candidate point : points) {
            Button dot = curve.add(
                    Curve.in(unit, point.hours()),
                    point.cost(),
                    OutcomeText.figures(outcome, point) + "\n" + OutcomeText.setup(point),
                    () -> choose(point));
            dot.setId("frontier-" + dots.size());
            outcome.limitMissedBy(point).ifPresent(missed -> Ui.styled(dot, "faulty"));
            dots.put(dot, point);
        }
        Chart plot = Ui.named("frontier", curve.chart());
        plot.setMinSize(CHART_WIDTH, CHART_HEIGHT);
        plot.setPrefSize(CHART_WIDTH, CHART_HEIGHT);
        return new VBox(
                Ui.label("Lowest cost by " + (outcome.drawn().isTimedByRun() ? "run time" : "finish time"), "caption"),
                plot);
    }

    private Node runnersUp(Runnable scrollToTop) {
        return new Sheet<>(outcome.runnersUp())
                .text("Runner-up", 42, Outcome.RunnerUp::label)
                .text("Why it was not chosen", 48, rival -> Ui.capitalised(rival.reason()), "name")
                .numbers("", 8, rival -> rival.qualifies() ? showLink(rival, scrollToTop) : new Label())
                .filled();
    }

    private Node showLink(Outcome.RunnerUp rival, Runnable scrollToTop) {
        Button show = Ui.link("Show", () -> {
            choose(rival.candidate());
            scrollToTop.run();
        });
        show.setAccessibleText("Show " + rival.label());
        return Ui.styled(show, "show-rival");
    }
}
