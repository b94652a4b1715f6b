package feedline.summary;

import feedline.analysis.Analysis;
import feedline.analysis.Bottleneck;
import feedline.analysis.DerivedFigures;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.catalog.Price;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.kind.role.Family;
import feedline.outlook.Driver;
import feedline.outlook.Outlook;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.trial.Requirements;
import feedline.trial.Requirements.TimeLimit;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The figures at the top of the window and of every report.
 *
 * @param tiles those that suit the design, in order
 */
public record Headline(Stat gpusBusy, Stat finish, Stat total, List<HeadlineTile> tiles) {
    // The ids of its stats. Two stats can be subtracted only if their ids are the same.
    public static final String GPUS_BUSY = "gpusBusy";
    public static final String FINISH = "finish";
    public static final String EACH_RUN = "eachRun";
    public static final String TOTAL = "total";
    public static final String IDLE_GPU_COST = "idleGpuCost";

    /** A total that lacks prices, and so is only a lower bound. */
    public static final String INCOMPLETE_TOTAL = "incompleteTotal";

    /** With the total and the idle cost, as many as fit a small window. */
    private static final int MOST_LEADING = 3;

    private static final String NONE = "–";

    /** The share of the total at other regions' prices from which the headline says so. */
    private static final double MUCH_BORROWED = 0.05;

    public static Headline of(Analysis analysis) {
        Stat busy = gpusBusy(analysis).withId(GPUS_BUSY);
        Stat finish = finishOf(analysis);
        Stat total = total(analysis);
        List<HeadlineTile> services = DemandTiles.ofServices(analysis);
        List<HeadlineTile> tiles = new ArrayList<>(DemandTiles.ofJobMixes(analysis));
        boolean onlyRequests = analysis.works().isEmpty()
                && analysis.gpuPools().isEmpty()
                && !analysis.topology().resourcesOf(Family.USERS).isEmpty();
        if (onlyRequests) {
            tiles.addAll(DemandTiles.ofRequests(analysis));
        } else if (services.isEmpty()) {
            // A job mix's card shows another share: that of the whole pool, billed or not.
            tiles.add(new HeadlineTile("busy", busy, tiles.isEmpty() ? "" : "of the GPU-hours paid for", true));
        }
        if (!analysis.jobs().isEmpty()) {
            tiles.add(HeadlineTile.of("finish", finish));
        }
        tiles.addAll(services.subList(0, Math.min(services.size(), MOST_LEADING - tiles.size())));
        tiles.add(HeadlineTile.of("total", total));
        if (!analysis.gpuPools().isEmpty()) {
            tiles.add(HeadlineTile.of("idle", idleCost(analysis).withId(IDLE_GPU_COST)));
        }
        return new Headline(busy, finish, total, List.copyOf(tiles));
    }

    /** A tile's figure, with a warning if a response time that meets its target by the estimate may well miss it. */
    public static Stat withRisk(HeadlineTile tile, Outlook outlook) {
        Stat stat = tile.stat();
        return !tile.key().equals(DemandTiles.RESPONSE) || stat.tone() == Tone.BAD
                ? stat
                : new OutlookWords(outlook)
                        .chanceOf(Driver.Result.PEAK_LOAD)
                        .filter(chance -> !chance.enough())
                        .map(chance -> stat.noting(chance.inFull(), Tone.WARNING))
                        .orElse(stat);
    }

    /** The tiles' figures, for a report. */
    public List<Stat> all() {
        return tiles.stream().map(HeadlineTile::withBasis).toList();
    }

    private static Stat gpusBusy(Analysis analysis) {
        Optional<Figure> busy = analysis.gpusBusy();
        if (busy.isEmpty()) {
            return Stat.words("GPUs busy", NONE).noting("no GPU hours", Tone.NEUTRAL);
        }
        Stat stat = Stat.of("GPUs busy", busy.get());
        List<WorkResult> onGpus = analysis.works().values().stream()
                .filter(result -> result.work().pool().gpus() > 0)
                .toList();
        Optional<WorkResult> held = onGpus.stream()
                .filter(result -> result.bottleneck().cause() != Cause.COMPUTE)
                .max(Comparator.comparingDouble(result ->
                        result.schedule().vmHours() - result.schedule().computingVmHours()));
        if (held.isPresent()) {
            Bottleneck bottleneck = held.get().bottleneck();
            return stat.noting(
                    inWords(analysis, bottleneck), bottleneck.cause() == Cause.INTERCONNECT ? Tone.WARNING : Tone.BAD);
        }
        return onGpus.stream().anyMatch(result -> result.work().lacksData())
                ? stat.noting("assuming the data is ready", Tone.WARNING)
                : stat;
    }

    static String inWords(Analysis analysis, Bottleneck bottleneck) {
        String name = analysis.nameOf(bottleneck.component());
        return switch (bottleneck.cause()) {
            case COMPUTE -> "none";
            case BANDWIDTH, REQUESTS ->
                "waiting on " + bottleneck.limitInWords(name).orElse(name);
            case VM_NETWORK -> "waiting on the VMs' network";
            case LOADERS -> "waiting on the data loaders";
            case INTERCONNECT -> "waiting on the interconnect";
            case CHECKPOINT -> "stalled by checkpoints";
            case MEMORY -> "the model does not fit";
        };
    }

    /** The wait time of the job mix in the headline; empty if the design has no job mix. */
    public static Optional<Stat> waitOf(Analysis analysis) {
        return DemandTiles.ofJobMixes(analysis).stream().findFirst().map(HeadlineTile::stat);
    }

    public static Stat finishOf(Analysis analysis) {
        Optional<Figure> finish = analysis.finish();
        if (analysis.jobs().isEmpty()) {
            return Stat.words("Finishes in", NONE).withId(FINISH).noting("no jobs", Tone.NEUTRAL);
        }

        Optional<Quantity> deadline = analysis.design().settings().find(Settings.DEADLINE);
        if (finish.isEmpty()
                || analysis.jobs().stream().allMatch(job -> job.work().recursToHorizon())) {
            // Work that recurs to the horizon has no finish worth showing.
            WorkResult slowest =
                    Collections.max(analysis.jobs(), Comparator.comparingDouble(WorkResult::slowestRunHours));
            return Stat.ofEachRun("Each run takes", slowest).withId(EACH_RUN);
        }
        Stat stat = Stat.of("Finishes in", finish.get()).withId(FINISH);
        List<TimeLimit> missed = Requirements.of(analysis.design()).delays(analysis).stream()
                .map(Requirements.Delay::limit)
                .toList();
        if (deadline.isPresent()) {
            String time = Format.duration(deadline.get().value());
            return missed.contains(TimeLimit.DEADLINE)
                    ? stat.noting("misses the deadline of " + time, Tone.BAD)
                    : stat.noting("deadline " + time, Tone.NEUTRAL);
        }
        return missed.contains(TimeLimit.HORIZON) ? stat.noting("past the horizon", Tone.BAD) : stat;
    }

    private static Stat total(Analysis analysis) {
        Values settings = analysis.design().settings();
        Figure total = analysis.total();
        Stat stat = Stat.of("Total, " + settings.get(Settings.HORIZON), total).withId(TOTAL);
        if (!analysis.bill().isComplete()) {
            String known = analysis.bill().total().signum() == 0 ? Stat.UNKNOWN : stat.text() + "+";
            return stat.withId(INCOMPLETE_TOTAL).shownAs(known).noting("incomplete", Tone.BAD);
        }
        Stat budgeted = withBudget(stat, analysis);
        if (budgeted.tone() == Tone.BAD) {
            return budgeted;
        }
        double borrowed = analysis.bill()
                .where(line -> line.price() != null && line.price().basis() == Price.Basis.BORROWED)
                .total()
                .doubleValue();
        return commitmentPastHorizon(analysis)
                .or(() -> Optional.of("at borrowed prices").filter(words -> borrowed > MUCH_BORROWED * total.value()))
                .map(words -> stat.noting(words, Tone.WARNING))
                .orElse(budgeted);
    }

    /** Says what is owed, where that is more than the horizon's total shows. */
    public static Optional<String> commitmentPastHorizon(Analysis analysis) {
        double billed =
                analysis.bill().where(line -> line.owed() != null).total().doubleValue();
        return analysis.bill()
                .commitment()
                .map(BigDecimal::doubleValue)
                .filter(owed -> owed > billed * 1.001)
                .map(owed -> "commits " + analysis.currency().format(owed));
    }

    /** Names the budget that is exceeded, or else the one that is kept. */
    private static Stat withBudget(Stat stat, Analysis analysis) {
        Requirements required = Requirements.of(analysis.design());
        List<Requirements.Overspend> over = required.overspends(analysis);
        boolean monthly = over.isEmpty()
                ? Double.isInfinite(required.budget())
                : over.get(0).month() > 0;
        double allowed = monthly ? required.monthly() : required.budget();
        if (Double.isInfinite(allowed)) {
            return stat;
        }
        String budget = analysis.currency().format(allowed) + (monthly ? " a month" : "");
        // A total for many months cannot be read against a monthly budget.
        String highest = monthly
                ? "; highest month "
                        + analysis.currency()
                                .format(Collections.max(analysis.bill().plannedByMonth()))
                : "";
        String basis = analysis.bill().contingency().signum() > 0 ? " with contingency" : "";
        return over.isEmpty()
                ? stat.noting("budget " + budget + highest, Tone.NEUTRAL)
                : stat.noting("over the budget of " + budget + basis, Tone.BAD);
    }

    private static Stat idleCost(Analysis analysis) {

        Optional<Figure> idle = analysis.idleGpuCost();
        if (idle.isEmpty()) {
            return Stat.of("Idle GPU cost", null).noting("no price", Tone.BAD);
        }
        double onStorage = new DerivedFigures(analysis).costOfStorageWaits();
        Stat stat = Stat.of("Idle GPU cost", idle.get());
        if (onStorage > 0) {
            return stat.noting(analysis.currency().format(onStorage) + " on storage waits", Tone.BAD);
        }
        double serving = new DerivedFigures(analysis).costOfSpareServing();
        return serving > idle.get().value() / 2 ? stat.noting("spare serving capacity", Tone.WARNING) : stat;
    }
}
