package feedline.optimize;

import feedline.kind.Job;
import feedline.kind.Pool;
import feedline.kind.Service;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.Arrays;

/** A fleet at its price in one region, in the plain numbers that bounds are made of. Arrays are by slot on the pool. */
final class PoolOption {
    final Fleet fleet;
    final double hourly;
    final int vms;
    final boolean alwaysUp;
    final double waitHours;
    final double startupHours;

    /** The hours for which all its VMs are billed, whatever the work. */
    final double standingHours;

    /** One run with data always ready, and the bytes that it reads. */
    final double[] idealHours;

    final double[] bytesRead;

    /** The least that interruptions stretch a run by: their restarts, with no work lost. */
    final double[] stretch;

    /** The VMs that its services keep running once all have begun, and their VM-hours if they begin as drawn. */
    final double servingVms;

    final double servingVmHours;

    PoolOption(Fleet fleet, double hourly, double horizon, double[] begins) {
        this.fleet = fleet;
        this.hourly = hourly;
        Pool pool = fleet.pool();
        vms = pool.vms();
        alwaysUp = pool.alwaysUp();
        waitHours = pool.capacityWait().value() / Unit.HOUR.size();
        startupHours = alwaysUp ? 0 : pool.startup().value() / Unit.HOUR.size();
        Quantity fixed = pool.identity().lifetime().fixed();
        standingHours = alwaysUp ? horizon : fixed == null ? 0 : fixed.in(Unit.HOUR);
        int slots = fleet.plans().size();
        idealHours = new double[slots];
        bytesRead = new double[slots];
        stretch = new double[slots];
        double restarts = pool.interruptions().value() * pool.restart().value() / Unit.HOUR.size();
        for (int slot = 0; slot < slots; slot++) {
            if (fleet.plans().get(slot) instanceof Job job) {
                idealHours[slot] = job.seconds().value() / Unit.HOUR.size();
                bytesRead[slot] = job.seconds().value() * job.reading().demand().value();
                stretch[slot] = job.isTraining() ? Math.exp(restarts) : 1 + restarts / vms;
            }
        }
        servingVms = servingVms(begins, Double.POSITIVE_INFINITY);
        servingVmHours = servingVmHours(begins, horizon);
    }

    /** The VM-hours that its services take if they begin at these hours. */
    double servingVmHours(double[] begins, double horizon) {
        double vmHours = 0;
        double until = horizon;
        double[] sorted = begins.clone();
        Arrays.sort(sorted);
        for (int index = sorted.length - 1; index >= 0; index--) {
            if (sorted[index] < until) {
                vmHours += (until - sorted[index]) * servingVms(begins, sorted[index]);
                until = sorted[index];
            }
        }
        return vmHours;
    }

    private double servingVms(double[] begins, double hour) {
        double open = 0;
        double wanted = 0;
        for (int slot = 0; slot < begins.length; slot++) {
            if (begins[slot] <= hour && fleet.plans().get(slot) instanceof Service service) {
                open = Math.max(open, service.openShare());
                wanted += service.averageVms().value() * service.openShare();
            }
        }
        return Math.min(vms * open, wanted);
    }
}
