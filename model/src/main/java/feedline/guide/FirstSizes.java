package feedline.guide;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.change.Resizing;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Workload;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Family;
import feedline.kind.role.Job;
import feedline.kind.role.Need;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.optimize.space.Locks;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Gives a draft rough sizes that work. The search then looks only at smaller pools, which keeps it quick. */
record FirstSizes(Evaluator evaluator, Answers answers) {
    /** The job starts at this share of the time allowed, which leaves room for imports, stalls and slower GPUs. */
    private static final double JOB_SHARE = 0.5;
    /** Preparing costs the same on any number of VMs, so it is given little time, and is not searched. */
    private static final double PREPARATION_SHARE = 0.05;
    /** What one fabric holds without a request to support. */
    private static final int USUAL_MOST_VMS = 100;

    /** A job this many times too slow keeps the largest pool: no other would be in time, and the search is slow. */
    private static final double HOPELESS = 10;

    Design of(Design draft) {
        Quantity period = answers.get(Questions.REPETITION).period().orElse(answers.get(Questions.HORIZON));
        double allowed = Math.min(answers.get(Questions.DEADLINE).value(), period.value());
        Design design = grown(draft, Workloads.PREPARE, allowed * PREPARATION_SHARE);
        if (!answers.knows(Questions.GPUS)) {
            Design large = grown(design, Workloads.JOB, allowed * JOB_SHARE);
            return withStoresToMatch(large.findWorkload(Workloads.JOB)
                    .filter(job -> !suffices(large, job, allowed * HOPELESS))
                    .map(job -> locked(locked(large, job.pool(), "size"), job.pool(), PoolProperties.COUNT.key()))
                    .orElse(large));
        }
        Design fitting = grown(design, Workloads.JOB, Double.MAX_VALUE);
        return withStoresToMatch(
                fitting.equals(design)
                        ? design
                        : Edits.explained(
                                fitting,
                                Blueprint.JOB_POOL,
                                "The model does not fit on that few GPUs, so there are more."));
    }

    private static Design locked(Design design, String pool, String key) {
        return Locks.set(design, design.component(pool), key, true);
    }

    private Design grown(Design design, String workload, double seconds) {
        Workload work = design.findWorkload(workload).orElse(null);
        if (work == null) {
            return design;
        }
        Component pool = design.component(work.pool());
        int drawn = pool.get(PoolProperties.COUNT).intValue();
        Predicate<Design> enough = resized -> suffices(resized, work, seconds);
        OptionalInt fewest = PoolSizer.fewest(evaluator.kinds(), design, pool, drawn, USUAL_MOST_VMS, enough);
        return counted(design, pool.id(), fewest.orElse(Math.max(drawn, USUAL_MOST_VMS)));
    }

    private boolean suffices(Design design, Workload work, double seconds) {
        Job job = (Job) PoolSizer.planIn(evaluator.kinds(), design, work.id());
        return Subjects.fits(job) && job.seconds().value() <= seconds;
    }

    static Design counted(Design design, String pool, int vms) {
        return design.with(design.component(pool).with(PoolProperties.COUNT, (double) vms));
    }

    /** Each file system at the cheapest size that holds its data and meets its readers' demand. */
    private Design withStoresToMatch(Design design) {
        Design matched = design;
        for (Component store : design.components()) {
            if (evaluator.kinds().of(store).family() == Family.FILE_SYSTEM) {
                Analysis analysis = evaluator.analyse(matched);
                Need need = Resizing.needOf(analysis, store.id());
                List<Edit> sizes = new ArrayList<>(Resizing.toMeet(analysis, store.id(), need));
                Store now = analysis.topology().store(store.id());
                boolean meetsNeed = !Resizing.isOverfilled(analysis, now)
                        && need.noFasterThan(now).equals(need);
                if (meetsNeed) {
                    sizes.add(new Edit("Keep its size", same -> same));
                }
                matched = Resizing.cheapest(evaluator, matched, sizes)
                        .map(edit -> edit.apply(analysis.design()))
                        .orElse(matched);
            }
        }
        return matched;
    }

    /** Matches the stores to the pools, and then gives up the VMs that would still wait for data. */
    Design withoutWaitingVms(Design design) {
        Design matched = withStoresToMatch(design);
        for (WorkResult result : evaluator.analyse(matched).jobs()) {
            Pool pool = result.work().pool();
            double share = Objects.requireNonNull(result.job()).fed().value();
            int vms = Math.max(1, (int) (pool.vms() * share));
            Design fewer = counted(matched, pool.id(), vms);
            if (Subjects.isStarved(result)
                    && vms < pool.vms()
                    && !result.bottleneck().component().equals(pool.id())
                    && suffices(fewer, result.work().workload(), Double.MAX_VALUE)) {
                String store = design.component(result.bottleneck().component()).name();
                matched = Edits.explained(
                        fewer,
                        pool.id(),
                        "More than " + Format.count(vms, "VM") + " would only wait for data from " + store + ".");
            }
        }
        return matched;
    }
}
