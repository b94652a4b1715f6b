package feedline.optimize;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Topology;
import java.util.List;

/** Everything that a search may choose from, before any price is looked up. */
record Choices(Agenda agenda, List<Fleets> pools, List<StoreSettings> stores, List<Saver> savers) {

    /** A training job, and its ways to save checkpoints. */
    record Saver(Agenda.Task task, List<Cadences.Option> options) {}

    static Choices of(Analysis drawn, Goal goal, Meter meter) {
        Agenda agenda = new Agenda(drawn);
        Topology topology = drawn.topology();
        return new Choices(
                agenda,
                agenda.pools().stream()
                        .map(pool -> new Fleets(topology, pool, goal, meter))
                        .toList(),
                agenda.stores().stream()
                        .map(store -> new StoreSettings(drawn, store, goal, meter))
                        .toList(),
                agenda.tasks().stream()
                        .filter(task -> task.work().isTraining())
                        .map(task -> new Saver(task, Cadences.of(topology, task.work())))
                        .toList());
    }
}
