package feedline.app.results.explore;

import atlantafx.base.theme.Styles;
import feedline.app.editor.Editor;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.value.MoneyType;
import feedline.design.value.ValueType;
import feedline.optimize.space.Freedom;
import feedline.optimize.space.Goal;
import feedline.quantity.BadValue;
import feedline.quantity.Quantity;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** What the optimiser is to look for, and what it may vary. */
final class GoalBar extends HBox {
    private static final Map<Freedom, String> FREEDOMS = new EnumMap<>(Map.of(
            Freedom.STORAGE_SERVICES, "File system service",
            Freedom.SCALED_RATES, "VM sizes whose speed is only estimated",
            Freedom.OTHER_MAKERS, "GPUs of another maker",
            Freedom.OFFERS, "Purchase options: Spot and commitments",
            Freedom.REGIONS, "Region",
            Freedom.NO_SPARE, "Remove a service's spare replica"));

    private final Editor editor;
    private final Chooser<Goal.Aim> aims = Chooser.required(0, this::aimAt);
    private final TextField deadline = field("goal-deadline", "Deadline");
    private final TextField budget = field("goal-budget", "Budget");
    private Goal goal = Goal.LEAST_COST;

    /** Enter in a field runs {@code start}. */
    GoalBar(Editor editor, Runnable start) {
        super(6);
        this.editor = editor;
        setAlignment(Pos.CENTER_LEFT);
        Ui.rigid(Ui.compact("goal-aim", "Goal", aims.control()));
        aimAt(goal.aim());
        MenuButton vary = Ui.rigid(Ui.named("goal-vary", Ui.styled(new MenuButton("May change"), "compact")));
        FREEDOMS.forEach((freedom, words) -> {
            CheckMenuItem item = new CheckMenuItem(words);
            item.setId("vary-" + freedom.name().toLowerCase(Locale.ROOT).replace('_', '-'));
            item.setSelected(goal.allows(freedom));
            item.setOnAction(event -> goal = goal.allowing(freedom, item.isSelected()));
            vary.getItems().add(item);
        });
        Ui.tipped(
                vary,
                "Sizes, counts, tiers, checkpoints and serving layouts may always change. Lock a property in the inspector to keep it.");
        Stream.of(deadline, budget).forEach(field -> field.setOnAction(event -> start.run()));
        getChildren().addAll(aims.control(), labelFor(deadline), deadline, labelFor(budget), budget, vary);
        editor.changed().listen(this::showOwnLimits);
        showOwnLimits();
    }

    private static TextField field(String id, String name) {
        TextField field = Ui.compact(id, name, new TextField());
        field.setPrefWidth(80);
        return field;
    }

    private static Label labelFor(TextField field) {
        Label label = Ui.rigid(Ui.label(field.getAccessibleText(), "note"));
        label.setLabelFor(field);
        return label;
    }

    private void aimAt(Goal.Aim aim) {
        goal = goal.aimingAt(aim);
        aims.show(
                List.of(Goal.Aim.LEAST_COST, Goal.Aim.LEAST_TIME),
                each -> each == Goal.Aim.LEAST_COST ? "Lowest cost" : "Shortest time",
                aim);
    }

    /** An empty field means the design's own limit, which its prompt shows. */
    private void showOwnLimits() {
        Design design = editor.design();
        deadline.setPromptText(design.settings()
                .find(Settings.DEADLINE)
                .map(Quantity::toString)
                .orElse("none"));
        budget.setPromptText(design.settings()
                .find(Settings.BUDGET)
                .map(design.currency()::format)
                .orElse("none"));
    }

    /** @throws BadValue naming the field that cannot be read, which is then marked */
    Goal goal() {
        Design design = editor.design();
        Quantity own = design.settings().find(Settings.DEADLINE).orElse(null);
        return goal.withDeadline(read(deadline, Settings.DEADLINE.type(), own))
                .withBudget(read(budget, new MoneyType(design.currency()), null));
    }

    private static <T> @Nullable T read(TextField field, ValueType<T> type, @Nullable T own) {
        field.pseudoClassStateChanged(Styles.STATE_DANGER, false);
        try {
            return field.getText().isBlank() ? null : type.parse(field.getText(), own);
        } catch (BadValue refused) {
            field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
            throw new BadValue(field.getAccessibleText() + ": " + refused.reason());
        }
    }
}
