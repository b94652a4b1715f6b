package feedline.rules;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.JobSizes;
import feedline.design.Edit;
import feedline.trial.Evaluator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A continuous job that runs faster does more work for the same bill, which falls only if the pool shrinks. So each
 * remedy for waiting is also tried on the fewest VMs that do as much work as before.
 */
final class FewerVms {
    /** Fewer VMs also wait less for shared storage, so the pool may shrink again. */
    private static final int MOST_ROUNDS = 3;

    private FewerVms() {}

    static Concern addedTo(Concern concern, Analysis before) {
        return concern.aim() != Concern.Aim.EFFICIENCY
                ? concern
                : concern.varying((evaluator, remedy) -> {
                    Edit downsized = remedy;
                    for (WorkResult job : before.jobs()) {
                        if (job.work().isContinuous()
                                && concern.components()
                                        .contains(job.work().pool().id())) {
                            downsized = withFewerVms(evaluator, before, job, downsized);
                        }
                    }
                    return Stream.of(remedy, downsized).distinct();
                });
    }

    private static Edit withFewerVms(Evaluator evaluator, Analysis before, WorkResult was, Edit remedy) {
        Edit downsized = remedy;
        Analysis after = evaluator.tryOut(remedy.apply(before.design())).orElse(null);
        // A remedy that resizes the pool itself has already chosen its size.
        if (after == null || !isSameSize(after.work(was.id()).work(), was.work())) {
            return remedy;
        }
        Analysis remedied = after;
        for (int round = 0; round < MOST_ROUNDS && after != null; round++) {
            WorkResult is = after.work(was.id());
            double share = was.schedule().runsDone() / is.schedule().runsDone();
            if (share >= 1) {
                break;
            }
            Edit fewer = JobSizes.scaled(
                    remedied,
                    remedied.work(was.id()).work(),
                    share * is.work().gpus() / was.work().gpus());
            if (fewer.apply(remedied.design()).equals(after.design())) {
                break;
            }
            downsized = Edits.all(
                    remedy.label() + ", and " + StringUtils.uncapitalize(fewer.label()), List.of(remedy, fewer));
            after = evaluator.tryOut(downsized.apply(before.design())).orElse(null);
        }
        return downsized;
    }

    private static boolean isSameSize(Work one, Work other) {
        return one.pool().size().equals(other.pool().size()) && one.gpus() == other.gpus();
    }
}
