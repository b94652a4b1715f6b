package feedline.workload;

import feedline.design.value.Property;
import feedline.kind.GpuShare;
import feedline.kind.role.Plan;
import feedline.kind.role.Service;
import feedline.quantity.Figure;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How the replicas of one service perform. Their load is in requests a second, unless it is a closed loop. */
interface ReplicaModel {
    /**
     * How some replicas do under one load.
     *
     * @param answered requests a second
     */
    record Performance(Service.Load load, double answered, Plan.Outline outline) {}

    /** The GPUs that a replica runs on, or the VMs of a CPU size. */
    int gpus();

    /** How many the pool holds. */
    int room();

    /** The number that the user has fixed. */
    OptionalInt entered();

    boolean fits();

    /** Whether the load is a number of open requests, each followed by the next as soon as it is answered. */
    boolean isClosedLoop();

    /** The most load that one replica takes, however slowly it then answers. */
    double capacity();

    /** The requests a second that it then answers. */
    double throughput();

    /** The most load that so many replicas take within the latency targets; 0 if no load is light enough. */
    double withinTargets(int replicas);

    /** The same replicas, with only this share of their GPUs' memory and time. */
    ReplicaModel sharing(GpuShare share);

    Performance under(Figure load, int replicas);

    Service.Load load(Figure load, int replicas);

    /** The settings that give it a load when no users do. */
    List<Property<?>> ownLoad();

    double weightBytes();

    Service.Engine engine();

    Service.@Nullable Tokens tokens();
}
