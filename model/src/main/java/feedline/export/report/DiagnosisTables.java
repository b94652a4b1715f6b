package feedline.export.report;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.kind.Observation;
import feedline.quantity.Format;
import java.util.List;

/** What logs of running jobs showed, and why. */
public final class DiagnosisTables {
    private record Row(WorkResult job, Observation seen) {}

    private DiagnosisTables() {}

    /** It has no rows unless a log was read. */
    public static Table of(Analysis analysis) {
        List<Row> rows = analysis.jobs().stream()
                .flatMap(job ->
                        job.work().workload().find(Observation.PROPERTY).map(seen -> new Row(job, seen)).stream())
                .toList();
        return Table.of(
                        "Diagnosis",
                        "Utilization is the share of time that a job's GPUs are busy. The diagnosis describes the cluster as it was observed.",
                        rows)
                .words("Job", 18, row -> row.job.work().name())
                .figures("Observed", 11, row -> Format.percent(row.seen.utilization()))
                .figures(
                        "This design",
                        13,
                        row -> Format.percent(row.job.schedule().time().utilization()))
                .words("Log", 22, row -> row.seen.source().cited())
                .words("Cause", 56, row -> row.seen.diagnosis())
                .build();
    }
}
