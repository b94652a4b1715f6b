package feedline.analysis.training;

import feedline.analysis.flow.Share;
import feedline.analysis.topology.Work;
import feedline.kind.role.Job;
import feedline.kind.role.Pool;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Unit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What one checkpoint costs a job. A simulation keeps many of these and shows few, so the figures are made on demand.
 *
 * @param fed the share of its demand for data that the job gets
 */
public record Stall(Work work, Job.Checkpoints saved, List<Share> writes, double fed) {
    /** The write to the fastest of its stores. Any others get their copy while training goes on. */
    public Share write() {
        return Collections.max(writes, Comparator.comparingDouble(Share::rate));
    }

    public Figure seconds() {
        Share write = write();
        Figure rate = write.supply()
                .orElseGet(() ->
                        Figure.solved("Supply", write.rate(), Dimension.BYTES_PER_SECOND, "no limit is published"));
        Figure flush =
                Figure.quotient("Writing one checkpoint", Dimension.SECONDS, saved.size(), rate.named("Write rate"));
        Job.Background background = saved.background();
        return background == null
                ? flush.named("Stall for each checkpoint")
                : inBackground(background, flush, interval());
    }

    /** The seconds of work between two checkpoints. */
    public Figure interval() {
        Figure given = Objects.requireNonNull(saved.interval());
        if (given.dimension() == Dimension.SECONDS) {
            return given;
        }
        return Figure.solved(
                "Time between checkpoints",
                given.value() * saved.step().value() / fed,
                Dimension.SECONDS,
                "steps × the time of a step, with any wait for data",
                given,
                saved.step());
    }

    private Figure inBackground(Job.Background background, Figure flush, Figure interval) {
        double copy = saved.size().value()
                / work.part().workers().value()
                / background.copyRatePerGpu().value();
        double slowed = background.slowdown().value() * Math.min(flush.value(), interval.value());
        double overrun = Math.max(0, flush.value() - interval.value());
        return Figure.solved(
                "Stall for each checkpoint",
                copy + slowed + overrun,
                Dimension.SECONDS,
                "the copy off the GPUs, the slowdown during the write, and any wait for the last write to end",
                saved.size(),
                background.copyRatePerGpu(),
                background.slowdown(),
                flush,
                interval);
    }

    /** Young's interval, which loses least to stalls and failures together. None where nothing ever fails. */
    public Optional<Figure> bestInterval(Pool pool) {
        Figure seconds = seconds();
        double perSecond = pool.interruptions().value() / Unit.HOUR.size();
        return perSecond <= 0
                ? Optional.empty()
                : Optional.of(Figure.solved(
                        "Best checkpoint interval",
                        Math.sqrt(2 * seconds.value() / perSecond),
                        Dimension.SECONDS,
                        "√(2 × stall × mean time between interruptions), after Young (1974)",
                        seconds,
                        pool.interruptions()));
    }
}
