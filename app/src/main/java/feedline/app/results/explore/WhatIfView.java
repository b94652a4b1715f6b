package feedline.app.results.explore;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.editor.Faults;
import feedline.app.editor.Selection;
import feedline.app.editor.Worker;
import feedline.app.results.common.AnalysisView;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.value.Property;
import feedline.explore.sweep.Alternatives;
import feedline.explore.sweep.Sweep;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.trial.DesignItem;
import feedline.trial.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Any one property across its values, or a pool in other counts, offers and sizes, each a click from being the design. */
public final class WhatIfView extends AnalysisView {
    /** Stands for a pool's table of alternatives among the keys of its properties. */
    private static final String ALTERNATIVES = "*";

    private static final int MANY = 100;

    private final Worker worker = Worker.named("what-if");
    private final Chooser<DesignItem> items = Chooser.required(MANY, chosen -> ask(chosen, ""));
    private final Chooser<String> properties = Chooser.required(MANY, this::askAbout);
    private final TextField from = end("what-if-from", "First value");
    private final TextField to = end("what-if-to", "Last value");
    private final HBox ends = Ui.row(6, Ui.rigid(Ui.label("from", "note")), from, Ui.rigid(Ui.label("to", "note")), to);
    private final Label status = Ui.label("", "note");
    private final Node itemList = chooser("what-if-item", "What to vary", items);
    private final Node propertyList = chooser("what-if-property", "Property", properties);
    private final HBox bar = Ui.row(8, itemList, propertyList, ends, Ui.filling(status));
    private final VBox content = new VBox();
    private @Nullable DesignItem item;
    private String key = "";
    private Sweep.@Nullable Range range;

    public WhatIfView(Editor editor) {
        super(editor);

        editor.selected().listen(this::followSelection);
        followSelection();
    }

    private static Node chooser(String id, String name, Chooser<?> chooser) {
        Control control = Ui.compact(id, name, chooser.control());
        control.setPrefWidth(190);
        control.setMaxHeight(26);
        return control;
    }

    private TextField end(String id, String name) {
        TextField field = Ui.compact(id, name, new TextField());
        field.setPrefWidth(84);
        field.setOnAction(event -> takeRange());
        field.focusedProperty().subscribe((was, focused) -> {
            if (!focused && !ends.isFocusWithin()) {
                takeRange();
            }
        });
        return field;
    }

    private void takeRange() {
        Sweep.Range typed = from.getText().isBlank() || to.getText().isBlank()
                ? null
                : new Sweep.Range(from.getText(), to.getText());
        if (!Objects.equals(typed, range)) {
            range = typed;
            again();
        }
    }

    private void followSelection() {
        Selection selection = editor.selection();
        selection.components().stream()
                .map(id -> new DesignItem(DesignItem.Sort.COMPONENT, id))
                .filter(chosen -> selection.size() == 1
                        && !chosen.equals(item)
                        && DesignItem.allIn(editor.kinds(), editor.design()).contains(chosen))
                .forEach(chosen -> ask(chosen, ""));
    }

    private void askAbout(String wanted) {
        ask(Objects.requireNonNull(item), wanted);
    }

    /** An empty key stands for the item's first common numeric property. */
    public void ask(DesignItem wanted, String wantedKey) {
        item = wanted;
        key = wantedKey;
        range = null;
        from.clear();
        to.clear();
        content.getChildren().clear();
        again();
    }

    private void again() {
        if (isShown()) {
            editor.assessor().analysis().ifPresent(this::show);
        }
    }

    @Override
    protected void show(Analysis analysis) {
        stop();
        Design design = analysis.design();
        if (design.components().isEmpty()) {
            showOnly("Add a component to see how its settings affect cost and time.");
            return;
        }
        DesignItem shown = item != null
                        && item.isIn(design)
                        && !item.variables(editor.kinds(), design).isEmpty()
                ? item
                : costliestPool(analysis);
        List<Property<?>> variables = shown.variables(editor.kinds(), design);
        boolean isPool =
                shown.sort() == DesignItem.Sort.COMPONENT && editor.kinds().family(design, shown.id()) == Family.POOL;
        List<Chooser.Option<String>> keys = new ArrayList<>();
        if (isPool) {
            keys.add(new Chooser.Option<>(ALTERNATIVES, "VM count, size and purchase option"));
        }
        variables.forEach(property -> keys.add(new Chooser.Option<>(property.key(), property.label())));
        if (!shown.equals(item) || keys.stream().noneMatch(option -> key.equals(option.value()))) {
            key = variables.stream()
                    .filter(property ->
                            shown.sort() != DesignItem.Sort.DESIGN && Variable.isNumeric(property) && !property.rare())
                    .findFirst()
                    .orElse(variables.get(0))
                    .key();
            range = null;
        }
        item = shown;
        Set<DesignItem> all = new LinkedHashSet<>(DesignItem.allIn(editor.kinds(), design));
        all.add(shown);
        items.show(List.copyOf(all), each -> each.name(design), shown);
        properties.show(keys, key);
        Optional<Property<?>> property =
                variables.stream().filter(each -> each.key().equals(key)).findFirst();
        Ui.show(ends, property.filter(Variable::isNumeric).isPresent());
        setBar(bar);
        setBody(content);
        status.setText("Trying…");
        if (editor.assessor().isCurrent()) {
            property.ifPresentOrElse(chosen -> sweep(analysis, shown, chosen), () -> compare(analysis, shown.id()));
        }
    }

    private static DesignItem costliestPool(Analysis analysis) {
        return analysis.topology().roles(Pool.class).stream()
                .max(Comparator.comparing(
                        pool -> analysis.component(pool.id()).bill().total()))
                .map(pool -> new DesignItem(DesignItem.Sort.COMPONENT, pool.id()))
                .orElse(DesignItem.DESIGN);
    }

    private void sweep(Analysis analysis, DesignItem varied, Property<?> property) {
        Sweep.Range asked = range;
        worker.compute(
                cancelled -> Sweep.of(
                        editor.assessor().rulebook(), analysis, new Variable<>(varied, property), asked, cancelled),
                sweep -> {
                    if (sweep.points().isEmpty()) {
                        fill(Ui.wrapped("None of these values is valid for this design.", "name"), sweep.notTried());
                        return;
                    }
                    // The range stays put while its points are applied.
                    if (sweep.unit() != null && asked == null && sweep.points().size() > 1) {
                        range = sweep.range();
                        from.setText(range.from());
                        to.setText(range.to());
                    }
                    fill(new SweepView(sweep, property.label(), room(), this::apply), sweep.notTried());
                },
                this::fail);
    }

    private void compare(Analysis analysis, String pool) {
        worker.compute(
                cancelled -> Alternatives.of(editor.assessor().rulebook(), analysis, pool, cancelled),
                alternatives -> fill(new AlternativesSheet(alternatives, this::apply), alternatives.notTried()),
                this::fail);
    }

    private void apply(Edit edit) {
        if (!content.isMouseTransparent()) {
            editor.apply(edit);
        }
    }

    private void fail(Throwable fault) {
        String reason = fault instanceof BadValue bad
                ? Ui.capitalised(bad.reason()) + "."
                : Faults.report("The trial failed", fault);
        fill(Ui.named("what-if-problem", Ui.wrapped(reason, "name")), 0);
    }

    private void fill(Node view, long notTried) {
        Ui.keepingFocus(content, () -> content.getChildren().setAll(view));
        Ui.setStale(content, false);
        status.setText(notTried == 0 ? "" : "Too large to analyse: " + Format.count((double) notTried, "trial"));
    }

    @Override
    protected void stop() {
        worker.cancel();
        Ui.setStale(content, true);
    }
}
