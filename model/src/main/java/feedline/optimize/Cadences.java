package feedline.optimize;

import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.design.Property;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Job;
import feedline.kind.WorkloadKind;
import feedline.rules.remedy.Saving;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The intervals and modes in which one training job could save its checkpoints, as it is drawn first. */
final class Cadences {
    /** A change to the workload, and how the job then saves on the pool as it is drawn. */
    record Option(UnaryOperator<Values> change, Job.Checkpoints saved) {
        /** The same job, on whichever pool, saving in this way. */
        Job on(Job job) {
            Job.Checkpoints was = Objects.requireNonNull(job.checkpoints());
            return new Job(
                    job.stage(),
                    job.seconds(),
                    job.networkShare(),
                    job.reading(),
                    job.output(),
                    new Job.Checkpoints(
                            saved.interval(), was.step(), was.size(), was.sharded(), was.kept(), saved.background()),
                    job.lostPerInterruption(),
                    job.outline());
        }
    }

    private Cadences() {}

    static List<Option> of(Topology topology, Work work) {
        Workload workload = work.workload();
        WorkloadKind kind = topology.kinds().of(workload);
        Function<String, Optional<Property<?>>> free = key -> Knobs.find(kind, key)
                .filter(property -> !work.checkpoints().isEmpty() && !Locks.has(topology.design(), workload, key));
        List<UnaryOperator<Values>> intervals = new ArrayList<>(List.of(values -> values));
        free.apply(Knobs.CHECKPOINT_EVERY)
                .ifPresent(every -> Saving.intervalsFor(work).stream()
                        .filter(interval -> !interval.toString().equals(Knobs.label(workload.values(), every)))
                        .forEach(interval ->
                                intervals.add(values -> Knobs.written(values, every, interval.toString()))));
        List<UnaryOperator<Values>> modes = new ArrayList<>(List.of(values -> values));
        free.apply(Knobs.CHECKPOINT_MODE).ifPresent(mode -> addOthers(modes, workload.values(), mode));

        List<Option> options = new ArrayList<>();
        for (UnaryOperator<Values> mode : modes) {
            for (UnaryOperator<Values> interval : intervals) {
                UnaryOperator<Values> change = values -> mode.apply(interval.apply(values));
                Job job = (Job) kind.plan(workload.withValues(change.apply(workload.values())), work.pool());
                options.add(new Option(change, Objects.requireNonNull(job.checkpoints())));
            }
        }
        return options;
    }

    private static <T> void addOthers(List<UnaryOperator<Values>> changes, Values now, Property<T> property) {
        property.type().choices().stream()
                .filter(choice -> !choice.equals(now.get(property)))
                .forEach(choice -> changes.add(values -> values.with(property, choice)));
    }
}
