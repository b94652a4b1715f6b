package feedline.app.results;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.results.DrawerTab.Entry;
import feedline.app.results.cost.CostView;
import feedline.app.results.demand.DemandView;
import feedline.app.results.explore.OptimiseView;
import feedline.app.results.explore.ScenariosView;
import feedline.app.results.explore.WhatIfView;
import feedline.app.results.findings.ChecklistView;
import feedline.app.results.findings.FindingsView;
import feedline.app.results.options.CommitmentView;
import feedline.app.results.options.OptionsView;
import feedline.app.results.outlook.UncertaintyView;
import feedline.app.results.time.TimelineView;
import feedline.app.widgets.Ui;
import feedline.trial.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.control.TabPane;

/** The tabs below the canvas. A tab with nothing to say about the design is hidden until a command asks for it. */
public final class Drawer extends TabPane {
    private static final double ROOMY = 800;

    private final Editor editor;
    private final Entry<WhatIfView> whatIf;
    private final Entry<OptimiseView> optimise;
    private final DrawerTab findings;
    private final List<DrawerTab> all;

    /** {@code browser} opens a web address. */
    public Drawer(Editor editor, Consumer<String> browser) {
        this.editor = editor;
        getStyleClass().add("drawer");
        getStylesheets().add(Ui.styleSheet(Drawer.class, "drawer.css"));
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        setAccessibleText("Results");
        Ui.whenNarrower(this, ROOMY, narrow -> {});

        whatIf = new Entry<>("what-if", "One setting", () -> new WhatIfView(editor));
        optimise = new Entry<>("optimise", "Optimise", () -> new OptimiseView(editor));
        findings = new DrawerTab(
                "Findings",
                "What needs attention?",
                analysis -> true,
                new Entry<>("findings", "Findings", () -> new FindingsView(editor, browser)),
                new Entry<>("checklist", "Checklist and quotas", () -> new ChecklistView(editor, browser)));
        DrawerTab cost = new DrawerTab(
                "Cost",
                "What does it cost?",
                analysis -> true,
                new Entry<>("cost", "Lines", () -> CostView.lines(editor)),
                new Entry<>("breakdown", "Breakdown", () -> CostView.breakdown(editor)),
                new Entry<>("terms", "Terms", () -> CostView.terms(editor)));
        DrawerTab options = new DrawerTab(
                "Purchase options",
                "How should the capacity be bought?",
                OptionsView::isRelevantTo,
                new Entry<>("options", "Compare", () -> OptionsView.comparison(editor)),
                new Entry<>("commitments", "Commitments", () -> new CommitmentView(editor)),
                new Entry<>("assumptions", "Assumptions", () -> OptionsView.assumptions(editor)));
        DrawerTab demand = new DrawerTab(
                "Demand",
                "Does the capacity meet the demand?",
                DemandView::isRelevantTo,
                new Entry<>("demand", "Demand", () -> new DemandView(editor)));
        DrawerTab timeline = new DrawerTab(
                "Timeline",
                "Where does the time go?",
                TimelineView::isRelevantTo,
                new Entry<>("timeline", "Timeline", () -> new TimelineView(editor)));
        DrawerTab uncertainty = new DrawerTab(
                "Uncertainty",
                "How sure is the estimate?",
                Drawer::hasComponents,
                new Entry<>("uncertainty", "Uncertainty", () -> new UncertaintyView(editor)));
        DrawerTab changes =
                new DrawerTab("What if", "What would a change do?", Drawer::hasComponents, whatIf, optimise);
        DrawerTab scenarios = new DrawerTab(
                "Scenarios",
                "How do the scenarios compare?",
                analysis -> editor.document().scenarios().size() > 1,
                new Entry<>("scenarios", "Scenarios", () -> new ScenariosView(editor)));
        all = List.of(findings, cost, options, demand, timeline, uncertainty, changes, scenarios);

        getTabs().addAll(findings, cost);
        visibleProperty().subscribe(() -> all.forEach(DrawerTab::refresh));
        findings.refresh();
        editor.assessor().changed().listen(this::update);
        update();
    }

    /** Each view's name, by its id. */
    public Map<String, String> titles() {
        Map<String, String> titles = new LinkedHashMap<>();
        all.forEach(tab -> tab.entries().forEach(entry -> titles.put(entry.id, tab.nameOf(entry))));
        return titles;
    }

    /** Shows the view with this id, even if its tab was hidden. */
    public void show(String id) {
        for (DrawerTab tab : all) {
            tab.entries().stream().filter(entry -> entry.id.equals(id)).forEach(entry -> {
                setListed(tab, true);
                tab.choose(entry);
                getSelectionModel().select(tab);
            });
        }
    }

    public void askWhatIf(Variable<?> variable) {
        whatIf.view().ask(variable.item(), variable.property().key());
    }

    public void focusOptimiser() {
        optimise.view().focusStart();
    }

    private static boolean hasComponents(Analysis analysis) {
        return !analysis.design().components().isEmpty();
    }

    private void update() {
        editor.assessor()
                .latest()
                .filter(latest -> editor.assessor().isCurrent())
                .ifPresent(latest -> {
                    findings.showCount(latest.openCauses().size());
                    all.forEach(tab -> setListed(tab, tab.isSelected() || tab.isRelevantTo(latest.analysis())));
                });
    }

    private void setListed(DrawerTab tab, boolean listed) {
        if (!listed) {
            getTabs().remove(tab);
        } else if (!getTabs().contains(tab)) {
            long before = all.stream()
                    .takeWhile(other -> !other.equals(tab))
                    .filter(getTabs()::contains)
                    .count();
            getTabs().add((int) before, tab);
        }
    }
}
