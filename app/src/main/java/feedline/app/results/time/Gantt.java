package feedline.app.results.time;

import feedline.analysis.Analysis;
import feedline.analysis.ComponentResult;
import feedline.analysis.WorkResult;
import feedline.analysis.timeline.Run;
import feedline.analysis.timeline.Transfer;
import feedline.app.results.common.Track;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.kind.Slice;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the timeline shows, in hours, apart from how it is drawn. */
record Gantt(List<Lane> lanes, double horizon, @Nullable Double deadline) {
    /** Gaps under this share of the whole are too thin to see. */
    private static final double FINEST_GAP = 1.0 / 400;

    private static final int MOST_TICKS = 8;

    enum Sort {
        TRANSFER("Transfer"),
        JOB("Job"),
        SERVICE("Service"),
        BILLED("Billed");

        final String title;

        Sort(String title) {
            this.title = title;
        }
    }

    record Lane(String name, Sort sort, List<Span> spans, Figure time) {
        /** A service that closes at night runs for less than its bar, so months would read as its end. */
        Figure shownTime() {
            double hours = time.value() / Unit.HOUR.size();
            return (sort == Sort.SERVICE || sort == Sort.BILLED) && Rounding.exceeds(Span.hoursCoveredBy(spans), hours)
                    ? time.shownAs(Format.number(hours) + " h in all")
                    : time;
        }
    }

    record Tick(double hour, String text) {}

    static Gantt of(Analysis analysis) {
        List<Lane> lanes = new ArrayList<>();
        for (Transfer transfer : analysis.timeline().transfers()) {
            String name = analysis.nameOf(transfer.link().from()) + " → "
                    + analysis.nameOf(transfer.link().to()) + readersOf(analysis, transfer);
            List<Span> passes =
                    transfer.passes().stream().map(Transfer.Pass::span).toList();
            boolean continuous = transfer.bytesDuringRuns() > 0
                    && !transfer.payload().works().isEmpty();
            if (continuous) {
                lanes.add(duringRuns(analysis, transfer, name));
            }
            lanes.add(new Lane(continuous ? name + ", the rest" : name, Sort.TRANSFER, passes, transfer.duration()));
        }
        for (WorkResult work : analysis.works().values()) {
            List<Span> runs = work.schedule().runs().stream().map(Run::span).toList();
            lanes.add(
                    new Lane(work.work().name(), work.job() == null ? Sort.SERVICE : Sort.JOB, runs, work.duration()));
        }
        lanes.sort(Comparator.comparingDouble(lane -> lane.spans().get(0).from()));
        for (ComponentResult component : analysis.components().values()) {
            List<Span> billed =
                    component.usage().billed().stream().map(Slice::span).toList();
            if (!billed.isEmpty() && !component.bill().lines().isEmpty()) {
                Figure time = component.usage().time();
                lanes.add(new Lane(component.role().name(), Sort.BILLED, billed, time));
            }
        }
        Design design = analysis.design();
        Optional<Double> deadline = design.settings().find(Settings.DEADLINE).map(time -> time.in(Unit.HOUR));
        return new Gantt(lanes, design.horizonHours(), deadline.orElse(null));
    }

    /** Tells apart the data sets that share a link. */
    private static String readersOf(Analysis analysis, Transfer transfer) {
        List<String> readers = transfer.payload().works().stream()
                .map(work -> analysis.work(work).work().name())
                .toList();
        return readers.isEmpty()
                        || analysis.timeline().transfersOn(transfer.link()).size() < 2
                ? ""
                : ", for " + Format.list(readers);
    }

    /** A continuous export runs whenever a job writes for it. */
    private static Lane duringRuns(Analysis analysis, Transfer export, String name) {
        List<Span> runs = Span.merged(export.payload().works().stream()
                .flatMap(work -> analysis.work(work).schedule().runs().stream().map(Run::span))
                .toList());
        Figure time = Figure.solved(
                "Continuous export time",
                runs.stream().mapToDouble(Span::hours).sum() * Unit.HOUR.size(),
                Dimension.SECONDS,
                "while its jobs run",
                Figure.solved("Data copied", export.bytesDuringRuns(), Dimension.BYTES, "as it is written"));
        return new Lane(name, Sort.TRANSFER, runs, time);
    }

    double end() {
        double last = lanes.stream()
                .flatMap(lane -> lane.spans().stream())
                .mapToDouble(Span::to)
                .max()
                .orElse(0);
        return Math.max(last, Math.max(horizon, deadline == null ? 0 : deadline));
    }

    /** Joins spans that could not be told apart, so that ten thousand runs make a few hundred bars at most. */
    static List<Span> visible(List<Span> spans, double end) {
        return Span.merged(spans, end * FINEST_GAP);
    }

    /** Round times in one unit. */
    static List<Tick> ticks(double end) {
        Unit unit = Stream.of(Unit.YEAR, Unit.MONTH, Unit.DAY, Unit.HOUR)
                .filter(each -> end * Unit.HOUR.size() >= 4 * each.size())
                .findFirst()
                .orElse(Unit.MINUTE);
        double hours = unit.size() / Unit.HOUR.size();
        double step = Track.roundStep(Math.max(1, end / hours / MOST_TICKS));
        return IntStream.rangeClosed(0, (int) (end / hours / step))
                .mapToObj(index -> new Tick(
                        index * step * hours,
                        index == 0 ? "0" : Format.number(index * step) + " " + unit.symbol(index * step == 1)))
                .toList();
    }
}
