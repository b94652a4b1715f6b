package feedline.export.proposal.words;

import feedline.design.Settings;
import feedline.export.report.Review;
import feedline.outlook.Percentiles;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Puts a design's money into sentences, rounded to the precision that it has. */
public record Amounts(Review review) {

    /** Two digits can be out by a twentieth, which a narrower range than this would not cover. */
    private static final double WIDE = 0.1;

    /** The likely range of the total. Nothing if no unknown moves it, or nothing has a price. */
    public Optional<Percentiles> range() {
        return review.bill().total().signum() == 0
                ? Optional.empty()
                : review.outlook().total().filter(Percentiles::hasSpread);
    }

    /** Two digits where the total has a wide range, and otherwise three. */
    public String about(double amount) {
        return range().filter(range -> range.p90() - range.p10() > WIDE * range.p50())
                        .isPresent()
                ? review.bill().currency().roughly(amount)
                : plain(amount).replaceFirst("\\.00$", "");
    }

    /** For what was entered or is owed, and for tables. */
    public String plain(double amount) {
        return review.bill().currency().format(amount);
    }

    /** The two ends of a range, with a third digit if two cannot tell them apart. */
    public List<String> ends(Percentiles range) {
        return about(range.p10()).equals(about(range.p90()))
                ? List.of(plain(range.p10()), plain(range.p90()))
                : List.of(about(range.p10()), about(range.p90()));
    }

    public double total() {
        return review.bill().total().doubleValue();
    }

    public String horizon() {
        return review.design().settings().get(Settings.HORIZON).toString();
    }

    /** "about €2.1M over 3 years". A total that lacks prices is only a lower bound. */
    public String totalWords() {
        return overHorizon(total(), review.bill().isComplete());
    }

    String overHorizon(double amount, boolean complete) {
        return estimate(amount, complete) + " over " + horizon();
    }

    String estimate(double amount, boolean complete) {
        return complete ? "about " + about(amount) : amount > 0 ? "at least " + about(amount) : "an unknown amount";
    }

    /** Owed over whole terms; nothing if no commitment is made, or one has no price. */
    public Optional<Double> owed() {
        return review.bill().commitment().map(BigDecimal::doubleValue).filter(owed -> owed > 0);
    }

    /** The total that a budget allows before the contingency is added. */
    public Optional<Double> allowed() {
        return review.design()
                .settings()
                .find(Settings.BUDGET)
                .map(budget -> budget / (1 + review.bill().contingency().doubleValue()));
    }

    /** For a mark on a scale of totals. */
    public String budgetLabel() {
        return "Budget " + plain(review.design().settings().get(Settings.BUDGET))
                + (review.bill().contingency().signum() > 0 ? ", less contingency" : "");
    }
}
