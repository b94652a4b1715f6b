package feedline.optimize.space;

import feedline.design.Lifetime;
import feedline.kind.role.Job;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Quantity;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.List;

/** A setup at its price in one region, in the plain numbers that bounds are made of. Arrays are by slot on the pool. */
public final class PoolOption {
    public final PoolSetups.Setup setup;
    /** The least that any of its VM-hours costs. */
    public final double hourly;
    /** Whether it takes on a new commitment, which must then end with the horizon. */
    public final boolean fillsTerms;

    public final int vms;
    public final boolean alwaysUp;
    public final double waitHours;
    public final double startupHours;
    /** The most hours, which are not billed, that its work waits for evicted VMs in each hour that it runs. */
    public final double evictionWaits;

    /** What is billed whatever the work. */
    public final double standingVmHours;

    /** The VMs that each job holds, or pays for if it is alone. */
    public final double[] held;
    /** One run with data always ready, and the bytes that it reads. */
    public final double[] idealHours;

    public final double[] bytesRead;
    /** The least that interruptions stretch a run by: their restarts, with no work lost. */
    public final double[] stretch;

    /** Whether a job would get fewer GPUs if it ran late. The other arrays then hold its least on any such number. */
    public final boolean[] mayShrink;
    /** The least VM-hours of one run of such a job, which are more than its fewest VMs for its shortest time. */
    public final double[] leastVmHours;
    /** What its services and job mixes take if they begin as drawn. */
    public final double servingVmHours;
    /** The part of that which is sure to come on top of the jobs' hours. */
    public final double besideJobsVmHours;

    private final double horizon;

    PoolOption(PoolSetups.Setup setup, double hourly, double newTermHours, WorkPlan.PoolTimes times) {
        this.setup = setup;
        this.hourly = hourly;
        fillsTerms = newTermHours > 0;
        horizon = times.horizon();
        Pool pool = setup.pool();
        vms = pool.vms();
        alwaysUp = pool.alwaysUp();
        waitHours = pool.capacityWait().value() / Unit.HOUR.size();
        evictionWaits = pool.evictions().value() * waitHours;
        startupHours = alwaysUp ? 0 : pool.startup().value() / Unit.HOUR.size();
        Quantity fixed = pool.identity().lifetime().fixed();
        // A commitment begins with the month of the pool's first work.
        double committedHours = times.mayOpenAtOtherTimes()
                ? 0
                : Math.max(
                        newTermHours,
                        horizon
                                - Math.floor((times.latestDue() + waitHours) / Span.HOURS_A_MONTH)
                                        * Span.HOURS_A_MONTH);
        standingVmHours = Math.max(
                pool.committedVms() * committedHours,
                vms * (pool.identity().lifetime().always() ? horizon : fixed == null ? 0 : fixed.in(Unit.HOUR)));
        int slots = setup.plans().size();
        held = new double[slots];
        idealHours = new double[slots];
        bytesRead = new double[slots];
        stretch = new double[slots];
        mayShrink = new boolean[slots];
        leastVmHours = new double[slots];
        double besideJobs = 0;

        for (int slot = 0; slot < slots; slot++) {
            Pool part = setup.parts().get(slot);
            if (setup.plans().get(slot) instanceof Job job) {
                double restarts = part.interruptions().value() * pool.restart().value() / Unit.HOUR.size();
                held[slot] = slots == 1 ? part.vms() : part.vmsHeld().value();
                idealHours[slot] = job.seconds().value() / Unit.HOUR.size();
                bytesRead[slot] = job.seconds().value() * job.reading().demand().value();
                stretch[slot] = job.isTraining() ? Math.exp(restarts) : 1 + restarts / part.vms();
                FewerGpus fewer = setup.fewer().get(slot);
                if (fewer != null) {
                    mayShrink[slot] = true;
                    held[slot] = (double) fewer.gpus() / gpusPerVm();
                    idealHours[slot] = fewer.hours();
                    leastVmHours[slot] = fewer.gpuHours() / gpusPerVm();
                    stretch[slot] = 1;
                }
            } else if (!times.mayOpenAtOtherTimes() && setup.plans().get(slot) instanceof Service service) {
                besideJobs += service.weeks().gpuHours(lifeFrom(times.begins().get(slot))) / gpusPerVm();
            }
        }
        servingVmHours = servingVmHours(times.begins());
        besideJobsVmHours = besideJobs;
    }

    /** The least VM-hours that its services and job mixes add to the bill, if they begin at these hours. */
    public double servingVmHours(List<Double> begins) {
        double vmHours = 0;
        for (int slot = 0;
                slot < begins.size() && setup.pool().identity().lifetime().equals(Lifetime.WHILE_USED);
                slot++) {
            Span life = lifeFrom(begins.get(slot));
            if (setup.plans().get(slot) instanceof Service service) {
                vmHours += hasOneLasting()
                        ? service.weeks().vmHours(life)
                        : service.weeks().gpuHours(life) / gpusPerVm();
            } else if (setup.plans().get(slot) instanceof JobMix mix) {
                vmHours += mix.busyGpus() / gpusPerVm() * life.hours();
            }
        }
        return vmHours;
    }

    private boolean hasOneLasting() {
        return setup.plans().stream().filter(plan -> !(plan instanceof Job)).count() == 1;
    }

    private Span lifeFrom(double hour) {
        return new Span(hour, Math.max(hour, horizon));
    }

    private int gpusPerVm() {
        return Math.max(1, setup.pool().size().gpuCount());
    }

    /** Whether it has this pool's size and terms. */
    public boolean isLike(Pool pool) {
        return setup.pool().size().equals(pool.size()) && setup.pool().terms() == pool.terms();
    }
}
