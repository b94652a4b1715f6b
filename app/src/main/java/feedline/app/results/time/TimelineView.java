package feedline.app.results.time;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.results.common.AnalysisView;
import feedline.app.results.common.Sheet;
import feedline.app.results.common.Track;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Ui;
import feedline.quantity.Format;
import feedline.quantity.Span;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Where each job's time goes, and then the schedule of transfers, work and billing against the deadline. */
public final class TimelineView extends AnalysisView {
    private static final double LANE_HEIGHT = 22;
    private static final double LAST_LABEL = 0.92;

    public TimelineView(Editor editor) {
        super(editor);
    }

    public static boolean isRelevantTo(Analysis analysis) {
        return !analysis.works().isEmpty() || !analysis.timeline().transfers().isEmpty();
    }

    @Override
    protected void show(Analysis analysis) {
        Gantt gantt = Gantt.of(analysis);
        if (gantt.lanes().isEmpty()) {
            showOnly("Nothing runs or is billed yet.");
            return;
        }
        setBody(
                analysis.jobs().isEmpty()
                        ? List.of(keys(gantt), schedule(gantt))
                        : List.of(GpuTimeBars.of(analysis), keys(gantt), schedule(gantt)));
    }

    private static Node schedule(Gantt gantt) {
        double end = gantt.end();
        List<Gantt.Tick> ticks = Gantt.ticks(end);
        Track axis = new Track(18);
        // A label at the very end would be pushed back over the one before it.
        ticks.stream()
                .filter(tick -> tick.hour() < end * LAST_LABEL)
                .forEach(tick -> axis.words(Ui.label(tick.text(), "note"), tick.hour() / end));

        // The row with no lane is the axis, which must share the lanes' columns.
        List<Optional<Gantt.Lane>> rows = Stream.concat(
                        Stream.of(Optional.<Gantt.Lane>empty()),
                        gantt.lanes().stream().map(Optional::of))
                .toList();
        return Ui.styled(new Sheet<>(rows), "gantt")
                .column("", 25, row -> row.map(TimelineView::name).orElseGet(Region::new))
                .column(
                        "",
                        63,
                        row -> row.map(lane -> track(gantt, lane, ticks, end)).orElse(axis))
                .numbers(
                        "",
                        12,
                        row -> row.<Node>map(lane -> Derivation.number(lane.shownTime()))
                                .orElseGet(Region::new))
                .filled();
    }

    private static Node name(Gantt.Lane lane) {
        return Ui.tipped(
                Ui.wrapped(lane.name(), lane.sort() == Gantt.Sort.BILLED ? "name" : "strong"),
                lane.sort().title + ": " + lane.name());
    }

    private static Node keys(Gantt gantt) {
        HBox keys = Ui.row(12, Ui.rigid(Ui.label("Schedule", "strong")));
        gantt.lanes().stream()
                .map(Gantt.Lane::sort)
                .distinct()
                .sorted()
                .forEach(sort -> keys.getChildren().add(Track.key(styleOf(sort), Ui.label(sort.title, "note"))));
        keys.getChildren().add(Ui.gap());
        if (gantt.deadline() != null) {
            keys.getChildren()
                    .add(Track.key("deadline", Ui.label("Deadline, " + Format.hours(gantt.deadline()), "note")));
        }
        keys.getChildren().add(Track.key("horizon", Ui.label("Horizon, " + Format.hours(gantt.horizon()), "note")));
        return keys;
    }

    private static Track track(Gantt gantt, Gantt.Lane lane, List<Gantt.Tick> ticks, double end) {
        Track track = new Track(LANE_HEIGHT);
        ticks.forEach(tick -> mark(track, "tick", tick.hour() / end));
        for (Span span : Gantt.visible(lane.spans(), end)) {
            track.bar(Ui.styled(new Region(), "block", styleOf(lane.sort())), span.from() / end, span.to() / end, 5);
        }
        mark(track, "horizon", gantt.horizon() / end);
        if (gantt.deadline() != null) {
            mark(track, "deadline", gantt.deadline() / end);
        }
        Span whole = lane.spans().stream().reduce(Span::joined).orElseThrow();
        String when = " from " + Format.hours(whole.from()) + " to " + Format.hours(whole.to());
        String parts =
                lane.spans().size() > 1 ? ", in " + Format.count(lane.spans().size(), "part") : "";
        return Ui.tipped(track, lane.sort().title + when + parts);
    }

    private static void mark(Track track, String style, double at) {
        track.bar(Ui.styled(new Region(), style), at, at, 0);
    }

    private static String styleOf(Gantt.Sort sort) {
        return sort.name().toLowerCase(Locale.ROOT);
    }
}
