package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.CheckpointEdits;
import feedline.change.Edits;
import feedline.design.Edit;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Checkpoints come too seldom for the recovery point objective, or far from the interval that loses least. */
public final class CheckpointInterval implements Rule {
    /** The loss is flat near the best interval: at twice or half of it, only a quarter more. */
    private static final double FAR = 2;

    /** Changing an interval is one line of a script, so a small share of the time repays it. */
    private static final double LEAST_GAIN = 0.01;

    @Override
    public List<Concern> check(Analysis analysis) {
        Predicate<Work> misses = work -> CheckpointStall.stallOf(analysis, work)
                .filter(stall -> stall.interval().value() > CheckpointEdits.recoveryPoint(work))
                .isPresent();
        // Where stalls are the trouble, checkpoint-stall offers the longer interval.
        Predicate<Work> far =
                work -> !misses.test(work) && !CheckpointStall.stalls(analysis, work) && isFar(analysis, work);
        return Subjects.byPool(analysis, misses.or(far)).stream()
                .map(works -> works.stream().anyMatch(misses)
                        ? missed(analysis, works.stream().filter(misses).toList())
                        : farFromBest(analysis, works))
                .toList();
    }

    private static double interval(Analysis analysis, Work work) {
        return CheckpointStall.stallOf(analysis, work).orElseThrow().interval().value();
    }

    private static Optional<Double> best(Analysis analysis, Work work) {
        return CheckpointStall.stallOf(analysis, work)
                .flatMap(stall -> stall.bestInterval(work.part()))
                .map(Figure::value);
    }

    private static boolean isFar(Analysis analysis, Work work) {
        return best(analysis, work)
                .filter(best -> Math.abs(Math.log(interval(analysis, work) / best)) > Math.log(FAR))
                .isPresent();
    }

    private static Concern missed(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        return Concern.of(
                        Phrases.workNames(works) + Phrases.agreeing(works, " misses its", " miss their")
                                + " recovery point objective",
                        "A failure could lose " + Format.duration(interval(analysis, first)) + " of work, but only "
                                + Format.duration(CheckpointEdits.recoveryPoint(first)) + " is allowed.",
                        Phrases.poolIds(works))
                .trying(() -> toBest(analysis, works));
    }

    private static Concern farFromBest(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        double best = best(analysis, first).orElseThrow();
        return Concern.of(
                        Phrases.workNames(works)
                                + Phrases.agreeing(works, " checkpoints", " checkpoint")
                                + (interval(analysis, first) < best ? " too often" : " too rarely"),
                        "The interval is " + Format.duration(interval(analysis, first)) + ". About "
                                + Format.duration(best) + " would lose the least time.",
                        Phrases.poolIds(works))
                .trying(() -> toBest(analysis, works))
                .onlyIf(Gains.saving(
                                analysis,
                                LEAST_GAIN,
                                analysis.component(first.pool().id()).bill())
                        .or(fix -> fix.costChange() == null && Gains.shareSooner(analysis, fix) >= LEAST_GAIN));
    }

    private static List<Edit> toBest(Analysis analysis, List<Work> works) {
        List<Edit> edits = works.stream()
                .map(work ->
                        CheckpointEdits.about(work, best(analysis, work).orElse(CheckpointEdits.recoveryPoint(work))))
                .toList();
        return edits.size() > 1 ? List.of(Edits.all("Checkpoint each job at its best interval", edits)) : edits;
    }
}
