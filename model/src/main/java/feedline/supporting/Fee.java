package feedline.supporting;

import feedline.analysis.topology.RequestFlow;
import feedline.kind.Charge;
import feedline.kind.Requests;
import feedline.kind.Resource;
import feedline.kind.Slice;
import feedline.kind.Usage;
import feedline.kind.billing.Fees;
import feedline.kind.billing.Metered;
import feedline.kind.role.Demand;
import feedline.kind.role.HourGroups;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Tally;
import feedline.quantity.Unit;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One fee of a supporting service. A fee of zero has no line in the bill. */
record Fee(
        Basis basis,
        String meter,
        Function<Resource, String> description,
        Function<Resource, String> item,
        List<Factor> quantity,
        List<Factor> least,
        String unit,
        Predicate<Resource> applies) {
    private static final Pattern LOT = Pattern.compile("^[\\d,]+ ");
    private static final double HOURS_A_DAY = Unit.DAY.size() / Unit.HOUR.size();

    /** What the quantity counts. */
    enum Basis {
        /** Things that are paid for by the hour. */
        HOURLY,
        /** Things that are paid for by the second. */
        BY_THE_SECOND,
        /** Things that are paid for by the day. */
        DAILY,
        /** Things that are paid for by the month. */
        MONTHLY,
        /** What is used in a month. The unit may be a lot, such as "10,000 operations". */
        USAGE,
        /** Gigabytes in a month, to which the work's own traffic with the internet is added. */
        INTERNET_TRAFFIC,
        /** What each request that reaches it uses. The unit may be a lot. */
        PER_REQUEST,
        /** The requests a second that one unit handles. Each hour is billed for the whole units that it needs, or the least. */
        AUTOSCALED,
        /** What each VM of the design causes in a day that it runs. */
        PER_VM_DAY,
        /** Nothing: the fee is only named as missing from the bill. */
        UNBILLED
    }

    record Factor(ToDoubleFunction<Resource> value, String noun) {}

    Stream<Charge> charge(Resource resource, Usage usage) {
        Fees fees = new Fees(usage);
        String words = description.apply(resource);
        String priced = item.apply(resource);
        double amount = product(quantity, resource);
        return switch (basis) {
            case HOURLY -> fees.hourly(meter, words, priced, amount, unit);
            case BY_THE_SECOND ->
                fees.charge(
                        meter,
                        words,
                        priced,
                        Tally.of(amount, unit).forHours(usage.hours()).times(Unit.HOUR.size(), "seconds an hour"),
                        unit + "-seconds");
            case DAILY ->
                fees.charge(
                        meter,
                        words,
                        priced,
                        Tally.of(amount, unit).forHours(usage.hours()).over(HOURS_A_DAY, "hours a day"),
                        unit + "-days");
            case AUTOSCALED -> autoscaled(resource, usage, amount).charge(meter, words, priced, unit + "-hours");
            case MONTHLY -> fees.monthly(meter, words, priced, amount, unit);
            case USAGE -> fees.used(meter, words, priced, inLots(Tally.of(amount, counted() + " a month")), unit);
            case INTERNET_TRAFFIC -> fees.carried(meter, words, priced, amount, usage.traffic());
            case PER_VM_DAY ->
                usage.hours() == 0
                        ? Stream.empty()
                        : fees.charge(meter, words, priced, overVmDays(resource, usage), unit);
            case PER_REQUEST, UNBILLED -> Stream.empty();
        };
    }

    Stream<Charge> chargeFor(Resource resource, Requests requests) {
        double each = product(quantity, resource);
        if (basis != Basis.PER_REQUEST || each * requests.count().value() == 0) {
            return Stream.empty();
        }
        Tally count = Tally.of(requests.count().value(), "requests");
        return Stream.of(Charge.of(
                meter,
                description.apply(resource) + ", for " + requests.count().label(),
                item.apply(resource),
                inLots(each == 1 ? count : count.times(each, counted() + " each")),
                unit,
                requests.when()));
    }

    private Metered autoscaled(Resource resource, Usage usage, double perUnit) {
        Demand demand = new RequestFlow(resource.kinds(), resource.design()).reaching(resource.id());
        HourGroups groups = demand.hourGroups();
        double reserved = product(least, resource);
        Metered hours = new Metered();
        for (int month = 0; Span.month(month).from() < usage.life().to(); month++) {
            double[] needed = demand.week(month, groups);
            for (int group = 0; group < needed.length; group++) {
                needed[group] = Math.max(reserved, Rounding.up(needed[group] / perUnit));
            }
            double units = groups.mean(needed);
            Span whole = Span.month(month);
            for (Slice slice : usage.billed()) {
                double from = Math.max(whole.from(), slice.span().from());
                double overlap = whole.overlap(slice.span());
                hours.add(units * overlap, new Span(from, from + overlap));
            }
        }
        return hours;
    }

    private static double product(List<Factor> factors, Resource resource) {
        double product = 1;
        for (Factor factor : factors) {
            product *= factor.value().applyAsDouble(resource);
        }
        return product;
    }

    /** The unit without the size of its lot: "operations" for "10,000 operations". */
    private String counted() {
        return LOT.matcher(unit).replaceFirst("");
    }

    private Tally inLots(Tally amount) {
        String lot = unit.substring(0, unit.length() - counted().length()).replace(",", "");
        return lot.isEmpty() ? amount : amount.over(Double.parseDouble(lot), "");
    }

    private Tally overVmDays(Resource resource, Usage usage) {
        Tally tally = Tally.of(usage.designVmHours(), "VM-hours").over(HOURS_A_DAY, "hours a day");
        for (Factor factor : quantity) {
            tally = tally.times(factor.value().applyAsDouble(resource), factor.noun());
        }
        return tally;
    }
}
