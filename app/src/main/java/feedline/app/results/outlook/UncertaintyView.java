package feedline.app.results.outlook;

import feedline.analysis.Analysis;
import feedline.app.editor.Assessor;
import feedline.app.editor.Editor;
import feedline.app.editor.Selection;
import feedline.app.results.chart.Chart;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.explore.assumptions.Assumption;
import feedline.explore.assumptions.Assumptions;
import feedline.outlook.Driver;
import feedline.outlook.MeasuringStep;
import feedline.outlook.Outlook;
import feedline.outlook.Unknown;
import feedline.quantity.Format;
import feedline.summary.LikelyRange;
import feedline.summary.OutlookWords;
import feedline.trial.DesignItem;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The distribution of each result, the inputs that matter most, what to measure first, and every assumption. */
public final class UncertaintyView extends AnalysisView {
    private static final double CHART_HEIGHT = 145;

    private final Assessor assessor;
    private final Chooser<Driver.Result> results = Chooser.required(0, this::choose);
    private final Label likely = Ui.named("outlook-likely", Ui.label("", "strong"));
    private final Label chance = Ui.named("outlook-chance", Ui.label("", "note"));
    private final Label progress = Ui.named("outlook-progress", Ui.label("", "note"));
    private final Button stop = Ui.named("outlook-stop", Ui.rigid(Ui.link("", this::stopOrResume)));
    private final HBox bar;
    private Driver.@Nullable Result chosen;

    public UncertaintyView(Editor editor) {
        super(editor);
        assessor = editor.assessor();
        bar = Ui.row(
                10,
                Ui.rigid(Ui.compact("outlook-result", "Result", results.control())),
                likely,
                chance,
                Ui.gap(),
                progress,
                stop);
        assessor.outlookChanged().listen(this::refresh);
    }

    @Override
    protected void show(Analysis analysis) {

        refresh();
    }

    private void refresh() {
        if (!isShown()) {
            return;
        }
        Outlook outlook = assessor.outlook().orElse(null);
        showProgress(outlook);
        setBar(bar);
        if (outlook == null) {
            List.of(results.control(), likely, chance).forEach(part -> Ui.show(part, false));
            setMessage(assessor.failure().orElse("Sampling the ranges of the inputs…"));
            return;
        }
        OutlookWords words = new OutlookWords(outlook);
        List<Driver.Result> varying = words.results().stream()
                .filter(result -> LikelyRange.of(outlook, result).isPresent())
                .toList();
        List.of(results.control(), likely, chance).forEach(part -> Ui.show(part, !varying.isEmpty()));
        VBox page = Ui.styled(new VBox(10), "outlook");
        page.getStylesheets().add(RangeBar.STYLE_SHEET);
        if (varying.isEmpty()) {
            page.getChildren()
                    .add(Ui.wrapped(
                            "No uncertain input noticeably affects these results. To add one, enter any number of a component or "
                                    + "workload as a range, such as 8 to 18."));
        } else {
            Driver.Result result = chosen != null && varying.contains(chosen) ? chosen : varying.get(0);
            results.show(varying, words::title, result);
            LikelyRange range = LikelyRange.of(outlook, result).orElseThrow();
            likely.setText(Ui.capitalised(range.words()));
            Ui.toned(chance, range.tone()).setText(range.chance());
            page.getChildren().add(charts(outlook, result));
            outlook.measureFirst().ifPresent(first -> page.getChildren().add(advice(words, first)));
        }
        page.getChildren().add(Ui.wrapped(words.method(), "note"));
        if (outlook.complete()) {
            page.getChildren().addAll(assumptions(outlook));
        }
        setBody(page);
    }

    private void showProgress(@Nullable Outlook outlook) {
        boolean complete = outlook != null && outlook.complete();
        String samples = outlook == null
                ? ""
                : Format.number(outlook.samples().size()) + " of " + Format.count(outlook.wanted(), "sample");
        progress.setText(complete ? "" : assessor.isOutlookStopped() ? "Stopped at " + samples : samples);
        stop.setText(assessor.isOutlookStopped() ? "Continue" : "Stop");
        Ui.show(stop, outlook != null && !complete);
    }

    private HBox charts(Outlook outlook, Driver.Result result) {
        String noun = OutlookWords.noun(result);
        Chart histogram = HistogramChart.of(outlook, result);
        histogram.setPrefHeight(CHART_HEIGHT);
        Node drivers = outlook.complete()
                ? new DriverBars(outlook, result, this::name)
                : Ui.wrapped("These appear when sampling has finished.", "note");
        return new HBox(
                24,
                half("Distribution of the " + noun, "share of samples", histogram),
                half("The inputs that matter most", "effect on the " + noun, drivers));
    }

    private static VBox half(String title, String remark, Node content) {
        VBox half = new VBox(4, Ui.flow(8, Ui.label(title, "strong"), Ui.label(remark, "note")), content);
        half.setMinWidth(0);
        half.setPrefWidth(0);
        HBox.setHgrow(half, Priority.ALWAYS);
        return half;
    }

    private static Region advice(OutlookWords words, MeasuringStep first) {
        VBox steps = new VBox(4, Ui.named("outlook-measure", Ui.wrapped(words.advice(first))));
        if (!first.command().isEmpty()) {
            TextField command = Ui.compact("outlook-command", "Command", new TextField(first.command()));
            command.setEditable(false);
            steps.getChildren().add(command);
        }
        return Ui.styled(
                Ui.row(14, Ui.rigid(Ui.label("What to measure first", "strong")), Ui.filling(steps)), "measure-first");
    }

    private List<Node> assumptions(Outlook outlook) {
        List<Node> parts = new ArrayList<>();
        parts.add(new Sheet<>(Assumptions.of(outlook))
                .column("Assumed input", 34, this::name)
                .text("Belongs to", 22, Assumption::ownerName, "name")
                .text("Value used", 20, Assumption::value)
                .text("Range", 24, Assumption::couldBe)
                .filled());
        List<String> caveats = outlook.analysis().caveats();
        if (!caveats.isEmpty()) {
            parts.add(Ui.label("Limits of the model", "strong"));
            caveats.forEach(caveat -> parts.add(Ui.wrapped(caveat, "note")));
        }
        return parts;
    }

    private Node name(Unknown unknown) {
        String key = unknown.sort() == Unknown.Sort.FACT ? "" : unknown.key();
        return name("driver", unknown.item(), key, unknown.label(), "The range is " + OutlookWords.basis(unknown));
    }

    private Node name(Assumption input) {
        return name("assumed", input.owner(), input.key(), input.label(), input.note());
    }

    /** A link to its field, if it has one. */
    private Node name(String prefix, @Nullable DesignItem owner, String key, String label, String note) {
        return owner == null || key.isEmpty()
                ? Ui.tipped(Ui.wrapped(label), note)
                : Ui.named(
                        prefix + "-" + owner.id() + "-" + key,
                        Ui.tipped(Ui.link(label, () -> reveal(owner, key)), note));
    }

    private void reveal(DesignItem item, String key) {
        Selection owner = switch (item.sort()) {
            case COMPONENT -> Selection.ofComponent(item.id());
            case WORKLOAD ->
                editor.design()
                        .findWorkload(item.id())
                        .map(work -> Selection.ofComponent(work.pool()))
                        .orElse(Selection.NONE);
            case DESIGN, LINK -> Selection.NONE;
        };
        editor.reveal(owner, new Editor.Spot(owner, item.id(), key));
    }

    private void choose(Driver.Result result) {
        chosen = result;
        refresh();
    }

    private void stopOrResume() {
        if (assessor.isOutlookStopped()) {
            assessor.resumeOutlook();
        } else {
            assessor.stopOutlook();
        }
    }
}
