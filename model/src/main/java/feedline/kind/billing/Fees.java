package feedline.kind.billing;

import feedline.kind.Charge;
import feedline.kind.Usage;
import feedline.quantity.Span;
import feedline.quantity.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Charges that run evenly for as long as a component exists. One that comes to nothing has no line. */
public record Fees(Usage usage) {
    @SafeVarargs
    public static List<Charge> all(Stream<Charge>... parts) {
        List<Charge> charges = new ArrayList<>();
        for (Stream<Charge> part : parts) {
            part.forEach(charges::add);
        }
        return charges;
    }

    public Stream<Charge> hourly(String meter, String description, String item, double count, String noun) {
        return charge(meter, description, item, counted(count, noun).forHours(usage.hours()), noun + "-hours");
    }

    public Stream<Charge> monthly(String meter, String description, String item, double count, String noun) {
        return used(meter, description, item, counted(count, noun), noun + "-months");
    }

    /** Something of which so much is used each month. */
    public Stream<Charge> used(String meter, String description, String item, Tally eachMonth, String unit) {
        return charge(
                meter,
                description,
                item,
                eachMonth.forHours(usage.hours()).over(Span.HOURS_A_MONTH, "hours a month"),
                unit);
    }

    /** So many gigabytes each month, and with them the work's own traffic. */
    public Stream<Charge> carried(
            String meter, String description, String item, double gbEachMonth, List<Usage.Traffic> traffic) {
        if (traffic.isEmpty()) {
            return used(meter, description, item, Tally.of(gbEachMonth, "GB a month"), "GB");
        }
        Metered all = new Metered();
        usage.billed().forEach(slice -> all.add(gbEachMonth * slice.span().hours() / Span.HOURS_A_MONTH, slice.span()));
        traffic.forEach(each -> all.add(each.gib(), each.span()));
        return all.charge(meter, description + ", including the workloads' data", item, "GB");
    }

    private static Tally counted(double count, String noun) {
        boolean isUnit = noun.endsWith("B");
        return Tally.of(count, count == 1 || isUnit ? noun : noun + "s");
    }

    /** A quantity that is already the total. */
    public Stream<Charge> charge(String meter, String description, String item, Tally quantity, String unit) {
        return quantity.value().signum() == 0
                ? Stream.empty()
                : Stream.of(Charge.of(meter, description, item, quantity, unit, usage.billed()));
    }
}
