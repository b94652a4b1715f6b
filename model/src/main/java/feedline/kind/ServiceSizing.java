package feedline.kind;

import feedline.kind.role.Service;
import feedline.quantity.Span;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a service needs of its pool, and what it does with what it gets. On a CPU size, VMs stand for GPUs. */
public interface ServiceSizing {
    /** What a replica takes up, with any GPUs of its VM that are too few for another. */
    double gpusEach();

    /** The most replicas that it would run on this pool. */
    int most();

    /** The fewest replicas that meet its targets in its busiest hour, even if the pool cannot hold them. */
    int needed();

    /** The same with headroom. */
    int wanted();

    boolean scales();

    /** The replicas that it runs in each hour of the week, in whichever month needs most, given any number. */
    int[] busiestWeek();

    /** The least share of one GPU's memory and time on which it meets its targets, if that is less than all. */
    OptionalDouble leastShare();

    /** The same service with one replica, on this share of a GPU. */
    ServiceSizing sharing(double share);

    /** The same service on a small share of a GPU for each replica, if it may share one and that is enough. */
    Optional<ServiceSizing> onSmallShare();

    /** What a replica has of each of its GPUs. */
    GpuShare share();

    /** The fewest replicas that it runs while it has any load, if the pool has room. */
    int fewestUnderLoad();

    /**
     * The same service with smaller ones on its GPUs. Nothing if its model would no longer fit.
     *
     * @param share what they take of one GPU. A replica works at the pace of its slowest GPU, so all lose as much
     * @param lentGpus what they hold in all
     */
    Optional<ServiceSizing> hosting(GpuShare share, double lentGpus);

    /** The same service and needs, with its latency and replicas reported for the busiest hour of this span. */
    ServiceSizing judgedIn(Span span);

    /** The load in the hour for which they are reported. */
    double judgedLoad();

    /** Its plan with at most so many replicas. It is crowded if other services are why it gets no more. */
    Service on(int replicas, boolean crowded);
}
