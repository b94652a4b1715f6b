package feedline.analysis.simulation;

import feedline.analysis.flow.ReadQuotas;
import feedline.analysis.timeline.PlannedCopy;
import feedline.analysis.timeline.SimulatedPart;
import feedline.analysis.timeline.Timeline;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Topology;
import feedline.design.ConnectedParts;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes a design's timeline. Parts that share nothing are simulated apart, so the time grows in step with their number. */
public final class Simulator {
    private final Topology topology;
    private final Inputs inputs;
    private final Map<String, List<SimulatedPart>> earlier;
    private final Map<String, List<SimulatedPart>> used;
    private long effort;

    /** The parts whose input has not changed are taken from {@code earlier}, which must have the same catalog. */
    public Simulator(Topology topology, Inputs inputs, @Nullable Timeline earlier) {
        this(topology, inputs, earlier == null ? Map.of() : earlier.simulations(), new HashMap<>(), 0);
    }

    private Simulator(
            Topology topology,
            Inputs inputs,
            Map<String, List<SimulatedPart>> earlier,
            Map<String, List<SimulatedPart>> used,
            long effort) {
        this.topology = topology;
        this.inputs = inputs;
        this.earlier = earlier;
        this.used = used;
        this.effort = effort;
    }

    /** For the same design with its pools divided again. What was simulated so far stays available for reuse. */
    public Simulator replanned(Topology again, Inputs itsInputs) {
        return new Simulator(again, itsInputs, earlier, used, effort);
    }

    /** The design's timeline, with these copies taking their shares of the limits. */
    public Timeline timelineWith(List<PlannedCopy> copies) {
        SimulationLimit limit = new SimulationLimit();
        Map<String, SimulatedPart> parts = new LinkedHashMap<>();
        partsOf(topology, copies).forEach((key, input) -> parts.put(key, partFor(key, input, limit)));
        return new Timeline(topology, parts, Collections.unmodifiableMap(used), effort);
    }

    /** The effort that it would take with nothing to reuse. */
    public static long wholeEffortOf(Timeline timeline) {
        return timeline.simulations().values().stream()
                .flatMap(List::stream)
                .mapToLong(part -> SimulationLimit.inItems(part.steps(), part.shares()))
                .sum();
    }

    private SimulatedPart partFor(String key, SimulatedPart.Input input, SimulationLimit limit) {
        List<SimulatedPart> own = used.computeIfAbsent(key, absent -> new ArrayList<>());
        Optional<SimulatedPart> again = among(own, input);
        SimulatedPart part = again.or(() -> among(earlier.getOrDefault(key, List.of()), input))
                .orElse(null);
        if (part != null) {
            // A design must pass the limits, or fail them, however it was reached.
            limit.addSteps(part.steps());
            limit.addShares(part.shares());
        } else {
            part = new Simulation(topology, inputs, input, limit).run();
            effort += SimulationLimit.inItems(part.steps(), part.shares());
        }
        if (again.isEmpty()) {
            own.add(part);
        }
        return part;
    }

    private static Optional<SimulatedPart> among(List<SimulatedPart> parts, SimulatedPart.Input input) {
        return parts.stream().filter(part -> part.input().equals(input)).findFirst();
    }

    private static Map<String, SimulatedPart.Input> partsOf(Topology topology, List<PlannedCopy> copies) {
        ConnectedParts connected = ReadQuotas.independentParts(topology);
        double horizon = topology.horizonHours();
        Map<String, SimulatedPart.Input> parts = new TreeMap<>();
        Function<String, SimulatedPart.Input> around = component -> parts.computeIfAbsent(
                connected.of(component),
                absent -> new SimulatedPart.Input(
                        horizon, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));
        for (Role role : topology.roles()) {
            if (role instanceof Store || role instanceof Pool) {
                around.apply(role.id()).roles().add(role);
            }
        }
        topology.links().forEach(link -> around.apply(link.from()).links().add(link));
        topology.works().forEach(work -> around.apply(work.pool().id()).works().add(work));
        copies.forEach(copy -> around.apply(copy.scratch()).copies().add(copy));
        parts.values().removeIf(part -> part.works().isEmpty() && part.links().isEmpty());
        return parts;
    }
}
