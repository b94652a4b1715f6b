package feedline.rules;

import feedline.design.Edit;
import feedline.outlook.Percentiles;
import feedline.quantity.Currency;
import feedline.quantity.Format;
import org.jspecify.annotations.Nullable;

/**
 * An edit with its effects.
 *
 * @param costChange for the same work; null when a missing price hides it
 * @param hoursChange on the finish; null when no job has one
 * @param throughput that of the continuous jobs, over what it was; 1 if there are none
 * @param clears whether it resolves the finding, or only improves it
 * @param misses the limit that the design meets now and then would not, such as "over budget"; else empty
 * @param approximate whether the cost was worked out on a part of the design that shares services with the rest
 * @param savingRange of a saving that depends on assumed values; null if it is certain, or was not sampled
 * @param extraWorkCost what the bill holds beyond the cost of the same work, because continuous jobs then do more
 */
public record Fix(
        Edit edit,
        Currency currency,
        @Nullable Double costChange,
        @Nullable Double hoursChange,
        double throughput,
        boolean clears,
        String misses,
        boolean approximate,
        @Nullable Percentiles savingRange,
        double extraWorkCost) {
    private static final double CENT = 0.005;
    private static final double MINUTE = 1.0 / 60;
    private static final double SAME_THROUGHPUT = 0.005;

    /** A bill that differs from the cost of the same work by less than this share of the change needs no mention. */
    private static final double SAME_BILL = 0.05;

    public Fix(
            Edit edit,
            Currency currency,
            @Nullable Double costChange,
            @Nullable Double hoursChange,
            double throughput,
            boolean clears,
            String misses,
            boolean approximate) {
        this(edit, currency, costChange, hoursChange, throughput, clears, misses, approximate, null, 0);
    }

    public String label() {
        return edit.label();
    }

    Fix with(Edit other) {
        return new Fix(
                other,
                currency,
                costChange,
                hoursChange,
                throughput,
                clears,
                misses,
                approximate,
                savingRange,
                extraWorkCost);
    }

    Fix saving(Percentiles range) {
        return new Fix(
                edit, currency, costChange, hoursChange, throughput, clears, misses, approximate, range, extraWorkCost);
    }

    Fix withExtraWork(double cost) {
        return new Fix(
                edit, currency, costChange, hoursChange, throughput, clears, misses, approximate, savingRange, cost);
    }

    /** The change in the bill or, where that flatters a fix that does less work, in the cost of the same work. */
    @Nullable
    Double cautiousCostChange() {
        return costChange == null ? null : costChange + extraWorkCost;
    }

    public boolean saves() {
        return costChange != null && costChange < -CENT;
    }

    public boolean changesThroughput() {
        return Math.abs(throughput - 1) > SAME_THROUGHPUT;
    }

    public boolean delays() {
        return (hoursChange != null && hoursChange > MINUTE) || throughput < 1 - SAME_THROUGHPUT;
    }

    /** "saves $358k · 4.7 days sooner". */
    public String effect() {
        String cost = costChange == null
                ? "cost unknown"
                : Math.abs(costChange) <= CENT
                        ? "same cost"
                        : (costChange < 0 ? "saves " : "adds ")
                                + (approximate || savingRange != null ? "about " : "")
                                + (savingRange == null
                                        ? currency.format(Math.abs(costChange))
                                        : currency.roughly(Math.abs(costChange)));
        String time = hoursChange == null || Math.abs(hoursChange) <= MINUTE
                ? ""
                : " · " + Format.hours(Math.abs(hoursChange)) + (hoursChange < 0 ? " sooner" : " later");
        String basis = changesThroughput() && costChange != null ? " for the same work" : "";
        String pace = !changesThroughput()
                ? ""
                : " · " + Format.percent(Math.abs(throughput - 1)) + (throughput > 1 ? " more" : " less")
                        + " throughput";
        return cost
                + basis
                + (savingRange == null ? "" : " · " + likely(savingRange))
                + pace
                + billInWords()
                + time
                + (clears ? "" : " · partial fix")
                + (misses.isEmpty() ? "" : " · but " + misses);
    }

    private String billInWords() {
        if (costChange == null || extraWorkCost <= Math.max(CENT, SAME_BILL * Math.abs(costChange))) {
            return "";
        }
        double change = costChange + extraWorkCost;
        return Math.abs(change) <= SAME_BILL * Math.abs(costChange)
                ? " · the total hardly changes"
                : " · the total " + (change > 0 ? "rises " : "falls ") + currency.format(Math.abs(change));
    }

    private String likely(Percentiles saving) {
        String least = currency.roughly(Math.abs(saving.p10()));
        String most = currency.roughly(Math.abs(saving.p90()));
        if (saving.p10() >= 0) {
            return "likely " + least + " to " + most;
        }
        return "likely from " + least + " more to " + most + (saving.p90() < 0 ? " more" : " less");
    }
}
