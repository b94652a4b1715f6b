package feedline.diagramming;

import feedline.analysis.Analysis;
import feedline.analysis.Bottleneck;
import feedline.analysis.ComponentResult;
import feedline.analysis.StoreLoad;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.analysis.flow.Constraint;
import feedline.design.Component;
import feedline.design.Workload;
import feedline.drawing.diagram.Diagram;
import feedline.kind.PartKind;
import feedline.kind.Slice;
import feedline.kind.Unstated;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.summary.Stat;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The meter and the last line of each card. */
record CardFigures(Analysis analysis) {
    // A meter changes its tone at these shares.

    private static final double NEARLY_FULL = 0.9;
    private static final double SATURATED = 0.999;

    /** What is billed for fewer months than this is priced by the hour. */
    private static final double LEAST_MONTHS = 3;

    Optional<Diagram.Meter> meter(String id) {
        Role role = analysis.component(id).role();
        if (role instanceof Pool pool) {
            return Optional.of(ofPool(pool));
        }
        if (role instanceof Store store) {
            return Optional.of(ofStore(store));
        }
        return Optional.empty();
    }

    /** For a pool that has no workloads to list. */
    private Diagram.Meter ofPool(Pool pool) {
        if (analysis.onlyStandsBy(pool.id())) {
            double running = analysis.component(pool.id()).usage().load().peak();
            return new Diagram.Meter(
                    "Standby",
                    Format.number(running) + " of " + pool.vms() + " running",
                    running / pool.vms(),
                    Diagram.Tone.NEUTRAL);
        }
        double busy = analysis.poolLoad(pool.id()).busy().value();
        String label = pool.gpus() > 0
                ? Format.count(pool.gpus(), pool.size().isTpu() ? "chip" : "GPU")
                : Format.count(pool.vms(), "VM");
        return new Diagram.Meter(label + " busy", Format.percent(busy), busy, Diagram.Tone.WARNING);
    }

    private Diagram.Meter ofStore(Store store) {
        if (analysis.holdsUnknown(store.id())) {
            return new Diagram.Meter("Stored", Stat.UNKNOWN, 0, Diagram.Tone.NEUTRAL);
        }
        StoreLoad load = analysis.storeLoad(store.id());
        double capacity = store.valueOr(Store.Limit.CAPACITY, Double.MAX_VALUE);
        double held = load.held().value();
        if (Rounding.exceeds(held, capacity)) {
            return new Diagram.Meter("Space", "too small", 1, Diagram.Tone.BAD);
        }
        if (!store.holdsFiles(load.files().value())) {
            return new Diagram.Meter("Files", "too many", 1, Diagram.Tone.BAD);
        }
        Optional<Bottleneck> holding = analysis.worksUsing(store.id()).stream()
                .map(WorkResult::bottleneck)
                .filter(found -> found.component().equals(store.id()))
                .findFirst();
        if (holding.isPresent()) {
            Constraint limit = Objects.requireNonNullElse(holding.get().constraint(), Constraint.BANDWIDTH);
            return new Diagram.Meter(
                    holding.get().cause() == Cause.CHECKPOINT ? "Checkpoint writes" : limit.label(),
                    "saturated",
                    1,
                    Diagram.Tone.BAD);
        }
        if (load.readDemand() + load.writeDemand() > 0 && store.family() == Family.FILE_SYSTEM) {
            return store.find(Store.Limit.READ).isEmpty()
                    ? new Diagram.Meter("Steady load", Stat.UNKNOWN, 0, Diagram.Tone.NEUTRAL)
                    : new Diagram.Meter(
                            "Steady load",
                            load.peak() >= SATURATED ? "full" : Format.percent(load.peak()),
                            load.peak(),
                            load.peak() >= SATURATED ? Diagram.Tone.WARNING : Diagram.Tone.GOOD);
        }

        double full = capacity > 0 ? held / capacity : 0;
        Diagram.Tone tone = store.family() == Family.ON_PREMISES
                ? Diagram.Tone.NEUTRAL
                : full > NEARLY_FULL ? Diagram.Tone.WARNING : Diagram.Tone.GOOD;
        return new Diagram.Meter("Stored", Format.bytes(held), full, tone);
    }

    boolean hasEnteredCost(String id) {
        return analysis.design().component(id).find(Component.MONTHLY_COST).isPresent();
    }

    String footer(String id) {
        ComponentResult result = analysis.component(id);
        double cost = result.bill().total().doubleValue();
        if (!result.bill().isComplete()) {
            return result.bill().unpriced().stream()
                            .anyMatch(line -> line.meter().equals(Unstated.METER))
                    ? "Not priced yet"
                    : "Price missing";
        }
        if (cost == 0 && analysis.omitsContentsOf(id)) {
            return "Its data is not in the total";
        }
        if (result.bill().lines().isEmpty()) {
            return (result.role() instanceof Store store && store.family() == Family.ON_PREMISES)
                            || PartKind.isLeftOut(analysis.topology().resource(id))
                    ? "Not in the total"
                    : analysis.kinds().family(analysis.design(), id) == Family.HOSTED_MODEL
                            ? "No charge unless used"
                            : "No charge";
        }
        double hours = result.billedHours();
        if (hours <= 0) {
            return analysis.currency().format(cost);
        }
        // A service that closes at night is billed for fewer hours than the calendar months that it runs for.
        // The same goes for a job that recurs.
        boolean recurs = analysis.design().workloadsOn(id).stream()
                .anyMatch(work -> work.find(Workload.EVERY).isPresent());
        double calendarHours = Span.hoursCoveredBy(
                recurs
                        ? List.of(result.usage().life())
                        : result.usage().billed().stream().map(Slice::span).toList());
        double lifetime = Math.max(hours, calendarHours);
        String monthly = analysis.currency().format(cost / lifetime * Span.HOURS_A_MONTH) + " a month";
        String committed =
                result.role() instanceof Pool pool && pool.committedVms() > 0 && pool.committedVms() < pool.vms()
                        ? " · " + pool.committedVms() + " committed"
                        : "";
        if (!Rounding.exceeds(analysis.design().horizonHours(), lifetime)) {
            return monthly + committed;
        }
        return lifetime >= LEAST_MONTHS * Span.HOURS_A_MONTH
                ? monthly + committed + " · " + Format.hours(lifetime)
                : analysis.currency().format(cost / hours) + " an hour" + committed + " · " + Format.hours(hours);
    }
}
