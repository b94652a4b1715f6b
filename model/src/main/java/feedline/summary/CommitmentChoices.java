package feedline.summary;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Commitments;
import feedline.analysis.cost.Commitments.Base;
import feedline.change.PoolSizes;
import feedline.kind.pool.PoolOffer;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Currency;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * How much of a pool to commit: what is chosen, beside paying on demand and the best number of VMs for each purchase option.
 *
 * @param choices the cheapest first
 * @param unpriced the commitments that have no price
 */
public record CommitmentChoices(Pool pool, List<Choice> choices, List<PoolOffer> unpriced) {
    public static final String BASIS =
            "Each row commits the number of VMs that costs least, and runs the rest on demand. "
                    + "The cost covers VMs and their disks, including what is still owed after the horizon.";

    /** The utilization is that of the committed VMs. */
    public record Choice(Base base, Figure cost, double utilization, boolean chosen, boolean cheapest) {
        /** "3 of 5". */
        public String vmsOf(Pool pool) {
            return base.vms() == 0 ? "none" : Format.number(base.vms()) + " of " + Format.number(pool.vms());
        }

        public String usedText() {
            return base.vms() == 0 ? "–" : Format.percent(utilization);
        }

        public String remark() {
            return chosen ? cheapest ? "chosen, cheapest" : "chosen" : cheapest ? "cheapest" : "";
        }
    }

    /** For each pool that is not on Spot and has work, a commitment or a pool to stand by for. */
    public static List<CommitmentChoices> allIn(Analysis analysis) {
        return analysis.topology().roles(Pool.class).stream()
                .filter(pool -> pool.terms() != Terms.SPOT)
                .filter(pool -> pool.committedVms() > 0
                        || analysis.onlyStandsBy(pool.id())
                        || !analysis.worksUsing(pool.id()).isEmpty())
                .map(pool -> of(analysis, pool))
                .toList();
    }

    private static CommitmentChoices of(Analysis analysis, Pool pool) {
        Commitments commitments = analysis.commitments(pool.id());
        PoolOffer offer =
                PoolSizes.kindOf(analysis, pool).offerOf(analysis.design().component(pool.id()));
        Base chosen = (pool.committedVms() == 0 ? commitments.onDemand() : commitments.with(offer, pool.committedVms()))
                .orElse(null);
        List<Base> bases = Stream.of(
                        Stream.ofNullable(chosen), commitments.onDemand().stream(), commitments.byOffer().stream())
                .flatMap(some -> some)
                .distinct()
                .sorted(Comparator.comparingDouble(Base::cost))
                .toList();
        List<Choice> choices = new ArrayList<>();
        bases.forEach(base -> choices.add(new Choice(
                base,
                costOf(analysis, base),
                commitments.utilization(base.vms()),
                base.equals(chosen),
                choices.isEmpty())));
        return new CommitmentChoices(
                pool,
                List.copyOf(choices),
                commitments.offers().stream()
                        .filter(each ->
                                bases.stream().noneMatch(base -> base.offer().equals(each)))
                        .toList());
    }

    private static Figure costOf(Analysis analysis, Base base) {
        Currency money = analysis.currency();
        double committed = base.owed() - base.beyond();
        return Figure.sum(
                base.offer().label(),
                money,
                List.of(
                        Figure.solved(
                                "Committed VMs, to the horizon",
                                committed,
                                money,
                                Format.count(base.vms(), "VM")
                                        + ", every hour from the month in which its first work starts"),
                        Figure.solved("Owed after the horizon", base.beyond(), money, "the rest of the last term"),
                        Figure.solved(
                                "VMs on demand, and disks",
                                base.billed() - committed,
                                money,
                                "the hourly load above the committed VMs")));
    }

    /** Whether a commitment is chosen, or would cost least. */
    public boolean commits() {
        return choices.stream()
                .anyMatch(choice ->
                        (choice.chosen() || choice.cheapest()) && choice.base().vms() > 0);
    }

    /** What to do about the commitments that have no price; empty if all have one. */
    public String advice() {
        return unpriced.isEmpty()
                ? ""
                : "No price in " + pool.identity().region().name() + " for: "
                        + String.join(
                                "; ", unpriced.stream().map(PoolOffer::label).toList())
                        + ". If you have a quote, enter it as the pool's "
                        + String.join(
                                " or ",
                                unpriced.stream()
                                        .map(offer -> "\""
                                                + PoolProperties.discountFor(offer)
                                                        .label() + "\"")
                                        .distinct()
                                        .toList())
                        + ".";
    }
}
