package feedline.explore.options;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.Months;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.kind.editing.StandIns;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Sums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One purchase option for a design's work.
 *
 * @param what a few words on what is bought
 * @param cost null if it does not apply, or has no price
 * @param reason why it has no cost, or else which requirement it misses; empty if it meets them all
 * @param lacksPrice whether it applies, and has no cost only because a price is missing
 * @param notes what a reader must know to judge it, as sentences
 */
public record Option(
        OptionKind way, String what, @Nullable Cost cost, String reason, boolean lacksPrice, List<String> notes) {

    /**
     * What it costs.
     *
     * @param total over the horizon, as a sum of its parts. Owned hardware counts for the horizon's share of its life
     * @param full the total and what falls after the horizon. Options are compared by this, and users are shown it
     * @param bill what the cloud is paid
     * @param outlays what others are paid
     * @param beyond what it commits for the time after the horizon: the rest of a term, or of the hardware's life
     * @param basis the analysis of this option or, where it cannot be drawn, the one that gives its work and other costs
     */
    public record Cost(Figure total, Figure full, Bill bill, List<Outlay> outlays, double beyond, Analysis basis) {
        /** Cash. */
        public List<Double> byMonth() {
            List<Double> cloud = bill.byMonth();
            return IntStream.range(0, cloud.size())
                    .mapToObj(month -> cloud.get(month)
                            + outlays.stream()
                                    .mapToDouble(outlay -> outlay.price().value()
                                            * outlay.timesByMonth().get(month))
                                    .sum())
                    .toList();
        }

        /** The value of {@link #full}. */
        public double inAll() {
            return full.value();
        }

        /** Cash, twelve months at a time. */
        public List<Double> byYear() {
            return Months.byYear(byMonth());
        }
    }

    /**
     * A cost outside the cloud.
     *
     * @param charged its part of the total
     * @param timesByMonth how many times its price is paid in each month
     * @param livesUsed for hardware, which is bought whole as each life begins, the lives that the horizon takes
     */
    public record Outlay(
            Figure charged,
            Figure price,
            List<Double> timesByMonth,
            @Nullable Figure livesUsed) {
        static Outlay running(Figure cost, double[] shares) {
            return new Outlay(cost, cost, Arrays.stream(shares).boxed().toList(), null);
        }

        /** With the part of the hardware's life that falls after the horizon. */
        Figure inFull() {
            return livesUsed == null
                    ? charged
                    : Figure.product(
                            charged.label(),
                            charged.dimension(),
                            price,
                            Figure.solved(
                                    "Times bought",
                                    Sums.of(timesByMonth, Double::doubleValue),
                                    Dimension.NUMBER,
                                    "once for each life that begins"));
        }
    }

    /** What a bill's commitments owe after the horizon. Less than a cent is the rounding of hours. */
    public static double owedAfter(Bill bill) {
        double owed = bill.commitment()
                .map(all -> all.subtract(bill.committed().total()).doubleValue())
                .orElse(0.0);
        return owed < 0.01 ? 0 : owed;
    }

    static Option priced(OptionKind way, String what, Cost cost, List<String> notes) {
        return new Option(way, what, cost, "", false, notes);
    }

    /** The same option, with a likely range on its total and on its full cost. */
    Option withRanges(UnaryOperator<Figure> ranged) {
        Cost known = knownCost();
        Cost withRanges = new Cost(
                ranged.apply(known.total),
                ranged.apply(known.full),
                known.bill,
                known.outlays,
                known.beyond,
                known.basis);
        return new Option(way, what, withRanges, reason, lacksPrice, notes);
    }

    /** One that does not apply to the design. */
    static Option without(OptionKind way, String reason) {
        return new Option(way, "", null, reason, false, List.of());
    }

    static Option unpriced(OptionKind way, String reason) {
        return new Option(way, "", null, reason, true, List.of());
    }

    public Optional<Figure> fullCost() {
        return Optional.ofNullable(cost).map(Cost::full);
    }

    public Optional<Figure> total() {
        return Optional.ofNullable(cost).map(Cost::total);
    }

    /** For an option that has one. */
    public Cost knownCost() {
        return Objects.requireNonNull(cost, way.id());
    }

    /** Whether it has a cost and meets every requirement. */
    public boolean willDo() {
        return cost != null && reason.isEmpty();
    }

    /** Nothing for one that has no cost, or cannot be drawn. */
    public Optional<Design> design() {
        return Optional.ofNullable(cost)
                .filter(known -> way.isInTheCloud())
                .map(known -> known.basis().design());
    }

    /** Its design, with the cards where they are in the one that is drawn. */
    public Design placedLike(Design drawn) {
        return StandIns.around(knownCost().basis().kinds(), new Edit(way.label(), this::placed))
                .apply(drawn);
    }

    /** A new card takes the place of one that went from the same boundary, if there is one. */
    private Design placed(Design drawn) {
        Design design = design().orElseThrow();
        List<Component> vacated = new ArrayList<>(drawn.components().stream()
                .filter(was -> design.findComponent(was.id()).isEmpty())
                .toList());
        return design.mapComponents(part -> {
            Optional<Component> place = drawn.findComponent(part.id())
                    .or(() -> vacated.stream()
                            .filter(was -> was.find(Component.IN).equals(part.find(Component.IN)))
                            .findFirst());
            place.ifPresent(vacated::remove);
            return place.filter(Component::isPlaced)
                    .map(was -> part.at(was.get(Component.X), was.get(Component.Y)))
                    .orElse(part);
        });
    }

    /** An earlier reason is kept. */
    Option missing(Optional<String> requirement) {
        return reason.isEmpty() && requirement.isPresent()
                ? new Option(way, what, cost, requirement.get(), lacksPrice, notes)
                : this;
    }
}
