package feedline.importer.measure.sacct;

import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Removal;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.importer.measure.Measured;
import feedline.importer.measure.Targets;
import feedline.kind.Kinds;
import feedline.kind.editing.Editing;
import feedline.kind.role.Pool;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.quantity.Limit;
import feedline.workload.mix.JobHistory;
import feedline.workload.mix.JobMixKind;
import feedline.workload.mix.JobTrace;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A log's jobs as a history, for a job mix or for a pool that is to get one. */
record SacctHistory(JobHistory history, LoggedCluster cluster, List<String> notices) implements Measured {
    static SacctHistory of(String file, SacctLog log) {
        List<SacctRow> rows = log.jobs();
        long origin = rows.stream().mapToLong(SacctRow::arrival).min().orElseThrow() / JobTrace.DAY * JobTrace.DAY;
        long latest = rows.stream()
                .mapToLong(row -> Math.max(row.arrival(), Math.max(row.start(), row.end())))
                .max()
                .orElseThrow();
        if (latest - origin > JobTrace.LONGEST) {
            throw new BadValue("its times span more than 20 years, from " + dayOf(origin) + " to " + dayOf(latest));
        }
        long longestLimit = rows.stream()
                .mapToLong(row -> Math.max(row.limit(), row.run()))
                .max()
                .orElseThrow();
        List<JobTrace.Submission> jobs = new ArrayList<>();
        TreeMap<Long, Integer> changes = new TreeMap<>();
        long firstEnd = Long.MAX_VALUE;
        for (SacctRow row : rows) {
            long run = Math.max(1, row.run() == SacctRow.UNKNOWN ? latest - row.start() : row.run());
            long limit = row.limit() == SacctRow.UNKNOWN && log.hasLimits() ? longestLimit : row.limit();
            jobs.add(new JobTrace.Submission(
                    (int) (row.arrival() - origin), (int) run, row.gpus(), (int) Math.min(limit, JobTrace.LONGEST)));
            long start = Math.max(row.start(), row.arrival());
            changes.merge(start, row.gpus(), Integer::sum);
            changes.merge(start + run, -row.gpus(), Integer::sum);
            firstEnd = Math.min(firstEnd, start + run);
        }
        long inUse = 0;
        long peak = 0;
        for (int change : changes.values()) {
            inUse += change;
            peak = Math.max(peak, inUse);
        }
        // sacct also lists jobs that began long before the period asked for, so that runs from the first end to the
        // last arrival. It is never too short for the longest job, or for all the work on the GPUs that were seen.
        long lastDay =
                jobs.stream().mapToLong(JobTrace.Submission::submit).max().orElseThrow() / JobTrace.DAY;
        double leastSeconds = Math.max(
                jobs.stream().mapToInt(JobTrace.Submission::run).max().orElseThrow(),
                jobs.stream()
                                .mapToDouble(job -> (double) job.run() * job.gpus())
                                .sum()
                        / peak);
        long days = Math.max(
                lastDay - (firstEnd - origin) / JobTrace.DAY + 1, (long) Math.ceil(leastSeconds / JobTrace.DAY));
        Long recordedWait = log.has(SacctColumn.START)
                ? Math.round(rows.stream()
                        .mapToLong(row -> Math.max(0, row.start() - row.arrival()))
                        .average()
                        .orElseThrow())
                : null;
        LoggedCluster cluster = new LoggedCluster(
                peak,
                rows.stream()
                        .flatMap(row -> row.models().stream())
                        .distinct()
                        .sorted()
                        .toList());
        return new SacctHistory(
                new JobHistory(
                        file,
                        dayOf(origin).plusDays(Math.max(0, lastDay + 1 - days)),
                        recordedWait,
                        JobTrace.of(jobs, (int) Math.min(days, JobTrace.LONGEST / JobTrace.DAY))),
                cluster,
                notices(log, rows, cluster));
    }

    private static LocalDate dayOf(long seconds) {
        return LocalDate.ofEpochDay(seconds / JobTrace.DAY);
    }

    private static List<String> notices(SacctLog log, List<SacctRow> rows, LoggedCluster cluster) {
        List<String> notices = new ArrayList<>();
        if (!log.leftOut().isEmpty()) {
            notices.add("Left out: " + String.join(", ", log.leftOut()) + ".");
        }
        List<String> models = cluster.models();
        if (log.has(SacctColumn.START)) {
            notices.add("The log shows up to " + Format.count((double) cluster.peakGpus(), "GPU") + " in use at once.");
        }
        if (!models.isEmpty()) {
            notices.add("The jobs ran on " + Format.list(models)
                    + ". Each counts as one GPU of the pool, with the same run times.");
        }
        if (log.has(SacctColumn.END)) {
            counted(
                    notices,
                    rows,
                    row -> row.end() == SacctRow.UNKNOWN,
                    "Still running, and counted with the time so far: ");
        }
        if (log.hasLimits()) {
            counted(
                    notices,
                    rows,
                    row -> row.limit() == SacctRow.UNKNOWN,
                    "With no time limit, and given the log's longest: ");
        } else {
            notices.add(
                    "It has no time limits, so backfill is assumed to know every run time, which understates the waits.");
        }
        long clusters = rows.stream().map(SacctRow::cluster).distinct().count();
        if (clusters > 1) {
            notices.add("The jobs of " + clusters + " clusters are put in one queue.");
        }
        return notices;
    }

    private static void counted(List<String> notices, List<SacctRow> rows, Predicate<SacctRow> test, String words) {
        long count = rows.stream().filter(test).count();
        if (count > 0) {
            notices.add(words + Format.count((double) count, "job") + ".");
        }
    }

    @Override
    public List<Target> targets(Kinds kinds, Design design) {
        List<Target> mixes = mixesOf(design.workloads())
                .map(mix -> new Target(mix.id(), mix.name(), mix.pool()))
                .toList();
        List<Target> targets = !mixes.isEmpty()
                ? mixes
                : design.components().stream()
                        .filter(component -> hasGpus(kinds, design, component.id()))
                        .map(pool -> new Target(pool.id(), pool.name(), pool.id()))
                        .toList();
        String free = design.freeId("gpus");
        return targets.isEmpty() ? List.of(new Target(free, "A new GPU pool", free)) : targets;
    }

    @Override
    public boolean isDemand() {
        return true;
    }

    @Override
    public Placement into(Kinds kinds, Design given, String id, Values answers) {
        List<String> all = new ArrayList<>(notices);
        Design design = prepared(kinds, given, id, all);
        Workload mix = mixFor(kinds, design, id);
        Values values = mix.values();
        if (JobMixKind.historyInUse(values).isEmpty() && values.get(JobMixKind.LOAD) != 1) {
            all.add(
                    0,
                    "The preset was scaled by " + Format.number(values.get(JobMixKind.LOAD))
                            + ". The log is replayed at its own load.");
            values = values.without(JobMixKind.LOAD);
        }
        List<Workload> others = design.workloadsOn(mix.pool()).stream()
                .filter(other -> !other.id().equals(mix.id()))
                .toList();
        if (!others.isEmpty()) {
            all.add(
                    0,
                    "It shares the pool's GPUs with " + Format.list(others, Workload::name)
                            + ". Remove any work that the log already covers.");
        }
        JobTrace trace = history.trace();
        Limit.JOBS.check((long) (values.get(JobMixKind.LOAD) * trace.count()));
        Workload measured =
                mix.withValues(values.with(JobMixKind.HISTORY, history).without(JobMixKind.PRESET));
        return new Placement(
                new Edit(
                        "Read " + history.file(),
                        changed ->
                                prepared(kinds, changed, id, new ArrayList<>()).with(measured)),
                "Read " + Format.count(trace.count(), "job") + " over " + Format.count(trace.days(), "day") + " into "
                        + mix.name() + ": " + Format.count(trace.meanGpus(), "GPU") + " busy on average, and "
                        + Format.number(trace.largest()) + " in the largest job.",
                all);
    }

    /** Adds the pool if the design has none, and removes the untouched workloads that came with a pool. */
    private Design prepared(Kinds kinds, Design design, String id, List<String> notices) {
        boolean hasPool = design.componentIds().stream().anyMatch(each -> hasGpus(kinds, design, each));
        if (!hasPool && design.freeId(id).equals(id)) {
            Design added = cluster.addedTo(kinds, design, id);
            notices.add(
                    0,
                    "A pool of " + kinds.resource(added, id).detail()
                            + " is added for the most GPUs that the log shows at once. Check its size and count.");
            return added;
        }
        Design result = design;
        for (Workload work :
                design.workloadsOn(design.findWorkload(id).map(Workload::pool).orElse(id))) {
            if (isUntouched(kinds, work)) {
                result = Removal.ofWorkload(result, work.id());
                notices.add(0, "The log replaces " + work.name() + ", which had only default values.");
            }
        }
        return result;
    }

    private static boolean isUntouched(Kinds kinds, Workload work) {
        return !work.kind().equals(JobMixKind.ID)
                && work.values()
                        .without(Workload.NAME)
                        .without(Workload.ON)
                        .entered()
                        .isEmpty()
                && work.name().matches(Pattern.quote(kinds.of(work).title()) + "( \\d+)?");
    }

    private static Workload mixFor(Kinds kinds, Design design, String id) {
        List<Workload> mixes = mixesOf(design.findWorkload(id).map(List::of).orElseGet(() -> design.workloadsOn(id)))
                .toList();
        if (mixes.size() == 1) {
            return mixes.get(0);
        }
        if (!mixes.isEmpty()) {
            throw new BadValue("\"" + id + "\" runs several job mixes; name one: " + Format.list(mixes, Workload::id));
        }
        boolean component = design.findComponent(id).isPresent();
        if (component && hasGpus(kinds, design, id)) {
            List<Workload> workloads = Editing.withWorkload(design, kinds.workloadKind(JobMixKind.ID), id)
                    .workloads();
            return workloads.get(workloads.size() - 1);
        }
        throw Targets.refusal(
                design,
                id,
                "workload or pool",
                "sacct output goes into a job mix or a GPU pool, and \"" + id + "\" is neither");
    }

    private static Stream<Workload> mixesOf(List<Workload> workloads) {
        return workloads.stream().filter(workload -> workload.kind().equals(JobMixKind.ID));
    }

    private static boolean hasGpus(Kinds kinds, Design design, String component) {
        return kinds.resource(design, component).role() instanceof Pool pool && pool.gpus() > 0;
    }
}
