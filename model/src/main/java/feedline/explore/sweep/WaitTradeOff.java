package feedline.explore.sweep;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.PoolSizes;
import feedline.change.QueueSizer;
import feedline.design.Edit;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One job mix on pools of several sizes, the smallest first: GPUs against waiting time against cost. */
public record WaitTradeOff(Work work, List<PoolSize> rows) {
    public static final String CAUTION =
            "The same jobs are replayed on each pool size. Use the wait times to compare sizes; they are not a forecast.";

    /** Multiples of the least pool that keeps up. They do not follow the pool as drawn, so applying a row moves no other. */
    private static final List<Double> STEPS = List.of(1.0, 1.25, 1.5, 2.0, 3.0);

    /**
     * One size, and what the design would come to on it.
     *
     * @param edit null for the pool as drawn
     * @param total null if a price is missing
     * @param shortfall why it does not meet the requirements; empty if it does
     * @param isLeast whether it is the smallest that meets the wait target
     * @param commitment null where prices are missing
     */
    public record PoolSize(
            Pool pool,
            JobMix mix,
            @Nullable Edit edit,
            @Nullable Figure total,
            String shortfall,
            boolean isLeast,
            @Nullable BestCommitment commitment) {
        public String label() {
            return Format.count(mix.gpus(), "GPU") + ", " + Format.count(pool.vms(), "VM");
        }

        public String remark() {
            return isLeast ? "fewest within the target" : shortfall;
        }
    }

    /**
     * The VMs to commit to for the least cost, with the rest on demand.
     *
     * @param words such as "5 VMs (63%), 1 year"
     * @param edit gives the pool both its size and this commitment
     */
    public record BestCommitment(int vms, String words, Edit edit, Figure total) {}

    /** Why the totals may hardly differ; empty for a pool that is billed whether or not it has work. */
    public String billing() {
        return work.pool().alwaysUp()
                ? ""
                : "VMs that are not committed are billed only while jobs hold them, so a larger pool costs little more, if the cloud has the capacity.";
    }

    /** One for each job mix. */
    public static List<WaitTradeOff> allIn(Analysis analysis, Evaluator evaluator) {
        return analysis.topology().works().stream()
                .filter(work -> work.plan() instanceof JobMix)
                .map(work -> of(analysis, work, evaluator.varying(analysis)))
                .toList();
    }

    private static WaitTradeOff of(Analysis analysis, Work work, Evaluator evaluator) {
        QueueSizer sizer = new QueueSizer(analysis, work);
        Set<Integer> counts = new TreeSet<>(List.of(work.pool().vms()));
        int least = sizer.fewest(1, mix -> mix.fits() && !mix.overloaded()).orElse(0);
        for (int step = 0; least > 0 && step < STEPS.size(); step++) {
            counts.add((int) Math.min(PoolSizes.MOST_VMS, Math.max(least + step, Math.round(least * STEPS.get(step)))));
        }
        evaluator.checkCancelled();
        boolean hasTarget = ((JobMix) work.plan()).target() != null;
        if (hasTarget && least > 0) {
            sizer.fewest(least, mix -> mix.shortfall().isEmpty()).ifPresent(counts::add);
        }
        List<PoolSize> rows = new ArrayList<>();
        for (int vms : counts) {
            Edit edit = sizer.to(vms);
            boolean drawn = vms == work.pool().vms();
            (drawn ? Optional.of(analysis) : evaluator.tryOut(edit.apply(analysis.design()))).ifPresent(tried -> {
                Work moved = tried.topology().work(work.id());
                JobMix mix = (JobMix) moved.plan();
                rows.add(new PoolSize(
                        moved.pool(),
                        mix,
                        drawn ? null : edit,
                        tried.bill().isComplete() ? tried.total() : null,
                        shortfall(tried, mix),
                        hasTarget && mix.shortfall().isEmpty() && rows.stream().noneMatch(PoolSize::isLeast),
                        bestCommitment(evaluator, tried, moved.pool(), edit).orElse(null)));
            });
        }
        return new WaitTradeOff(work, List.copyOf(rows));
    }

    private static String shortfall(Analysis tried, JobMix mix) {
        if (!mix.fits()) {
            return "too small for a job of " + Format.count(mix.largest(), "GPU");
        }
        if (mix.shortfall().isPresent()) {
            return mix.overloaded() ? "the queue grows without end" : "misses the target";
        }
        return Requirements.faultInWork(tried)
                .or(() -> Requirements.of(tried.design()).limitMissedBy(tried))
                .orElse("");
    }

    private static Optional<BestCommitment> bestCommitment(
            Evaluator evaluator, Analysis tried, Pool pool, Edit resizing) {
        // Without the price of any commitment, paying as you go is not known to be best.
        if (tried.commitments(pool.id()).byOffer().isEmpty()) {
            return Optional.empty();
        }
        return tried.commitments(pool.id()).best().flatMap(base -> {
            Edit committing = PoolSizes.committing(tried, pool, base);
            String words = base.vms() == 0
                    ? "none"
                    : Format.count(base.vms(), "VM") + " (" + Format.percent((double) base.vms() / pool.vms()) + "), "
                            + Format.count(base.offer().years(), "year");
            return evaluator
                    .tryOut(committing.apply(tried.design()))
                    .filter(committed -> committed.bill().isComplete())
                    .map(committed -> new BestCommitment(
                            base.vms(),
                            words,
                            Edits.all(resizing.label() + ". " + committing.label(), List.of(resizing, committing)),
                            committed.total()));
        });
    }
}
