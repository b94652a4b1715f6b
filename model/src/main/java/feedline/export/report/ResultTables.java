package feedline.export.report;

import feedline.analysis.Analysis;
import feedline.analysis.LinkResult;
import feedline.analysis.WorkResult;
import feedline.analysis.training.GpuTime;
import feedline.design.Component;
import feedline.design.Link;
import feedline.drawing.diagram.Diagram;
import feedline.export.report.Table.Column;
import feedline.export.report.Table.Entry;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.summary.Results;
import feedline.summary.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** How the workloads, components and links perform. */
public record ResultTables(Review review) {
    /** The results of one workload, component or link. */
    public record Subject(String name, List<Stat> stats) {}

    private record Result(String subject, Stat stat) {
        Entry remark() {
            return Entry.of(stat.note()).in(stat.tone());
        }

        String derivation() {
            return stat.figure() == null ? "" : stat.figure().how();
        }
    }

    public static List<Subject> workloadsOf(Analysis analysis) {
        Results results = new Results(analysis);
        return analysis.design().workloads().stream()
                .map(work ->
                        new Subject(work.name() + ", on " + analysis.nameOf(work.pool()), results.ofWork(work.id())))
                .toList();
    }

    /** Every result, with how it was reached. */
    Table full() {
        Results results = new Results(review.analysis());
        List<Result> rows = new ArrayList<>();
        add(rows, "Whole design", review.headline());
        workloadsOf(review.analysis()).forEach(workload -> add(rows, workload.name(), workload.stats()));
        for (WorkResult job : review.analysis().jobs()) {
            Stream<Stat> parts =
                    Objects.requireNonNull(job.job()).parts().stream().map(Stat::of);
            add(rows, job.work().name() + ": time breakdown", parts.toList());
        }
        for (Component component : review.design().components()) {
            Resource resource = review.analysis().topology().resource(component.id());
            Stat setUp = Stat.words(resource.kind().title(), resource.detail());
            add(rows, component.name(), List.of(setUp));
            add(rows, component.name(), results.ofComponent(component.id()));
        }
        review.design().links().forEach(link -> add(rows, nameOf(link), results.ofLink(link)));
        return Table.of("Performance", Review.AS_EXPORTED, rows)
                .words("Applies to", 38, Result::subject)
                .words("Result", 28, row -> row.stat.label())
                .column(Column.figures("Value", 26), row -> Entry.bold(row.stat.text()))
                .column(Column.words("Range or remark", 24), Result::remark)
                .words("How it is calculated", 64, Result::derivation)
                .build();
    }

    /** The results of each workload, of each job's time and of each data link. */
    List<Table> brief() {
        return Stream.concat(
                        workloadsOf(review.analysis()).stream().map(ResultTables::inTwoColumns),
                        Stream.of(gpuTime(), links()))
                .toList();
    }

    private static Table inTwoColumns(Subject workload) {
        List<Stat> stats = workload.stats();
        List<Column> half = List.of(Column.words("Result", 25), Column.words("Value", 25));
        boolean hasRanges = stats.stream()
                .anyMatch(stat -> stat.figure() != null && stat.figure().range() != null);
        int rows = (stats.size() + 1) / 2;
        return new Table(
                "Performance",
                workload.name()
                        + (hasRanges
                                ? ". These ranges cover 90% of cases, so they are wider than likely ranges, which cover 80%."
                                : ""),
                ListUtils.union(half, half),
                IntStream.range(0, rows)
                        .mapToObj(row -> ListUtils.union(entriesOf(stats, row), entriesOf(stats, rows + row)))
                        .toList());
    }

    private static List<Entry> entriesOf(List<Stat> stats, int index) {
        if (index >= stats.size()) {
            return Table.row("", "");
        }
        Stat stat = stats.get(index);
        return List.of(Entry.of(stat.label()), Entry.bold(stat.textWithNote()).in(stat.tone()));
    }

    private static void add(List<Result> rows, String subject, List<Stat> stats) {
        stats.forEach(stat -> rows.add(new Result(subject, stat)));
    }

    /** The share of each job's time that goes to computing, and to each kind of wait. */
    private Table gpuTime() {
        return Table.of("Where the time goes", "", review.analysis().jobs())
                .words("Job", 26, job -> job.work().name())
                .figures("Run time", 12, job -> job.duration().text())
                .figures("Computing", 12, share(GpuTime::computing))
                .figures("Network", 12, share(GpuTime::network))
                .figures("Data waits", 12, share(GpuTime::data))
                .figures("Checkpoints", 13, share(GpuTime::checkpoint))
                .figures("Recovery", 12, share(GpuTime::recovery))
                .build();
    }

    private static Function<WorkResult, String> share(ToDoubleFunction<GpuTime> part) {
        return job -> Format.percent(
                part.applyAsDouble(Objects.requireNonNull(job.job()).time().shares()));
    }

    private Table links() {
        List<LinkResult> results = review.design().links().stream()
                .flatMap(link -> review.analysis().link(link.id()).stream())
                .toList();
        return Table.of("Data paths", "Each link in its busiest period.", results)
                .words("Link", 36, result -> nameOf(result.link()))
                // A link that no job paces takes all that it can get, so it has no demand of its own.
                .figures("Demand", 12, link -> link.isPaced() ? link.demand().text() : "–")
                .column(Column.figures("Delivered", 12), ResultTables::delivered)
                .figures("Latency", 11, link -> Stat.textOf(link.latency()))
                .words("Limited by", 31, ResultTables::lowestLimit)
                .build();
    }

    private static String lowestLimit(LinkResult link) {
        return link.limit() == null ? "no published limit" : link.limit().rate().label();
    }

    private static Entry delivered(LinkResult result) {
        String rate = result.rate().text();
        return result.isShort() ? Entry.bold(rate).in(Diagram.Tone.BAD) : Entry.of(rate);
    }

    private String nameOf(Link link) {
        return link.kind().label() + ": " + review.analysis().nameOf(link.from()) + " → "
                + review.analysis().nameOf(link.to());
    }
}
