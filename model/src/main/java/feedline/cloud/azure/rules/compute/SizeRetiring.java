package feedline.cloud.azure.rules.compute;

import feedline.analysis.Analysis;
import feedline.catalog.Catalog;
import feedline.change.PoolSizer;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.compute.Offer;
import feedline.kind.role.Pool;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A pool's size retires while it is needed, or gets no new capacity. */
public final class SizeRetiring implements Rule {
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d{2}-\\d{2}");

    @Override
    public List<Concern> check(Analysis analysis) {
        return analysis.topology().roles(Pool.class).stream()
                .filter(pool -> !pool.size().endOfLife().isEmpty())
                .flatMap(pool -> detail(analysis, pool)
                        .map(detail -> Concern.of(
                                        pool.size().shortName() + " "
                                                + pool.size().endOfLife(),
                                        detail,
                                        List.of(pool.id()))
                                .trying(() -> new PoolSizer(analysis, pool).replacements(size -> true)))
                        .stream())
                .toList();
    }

    /** Nothing if it retires only after the horizon and the pool's work. */
    private static Optional<String> detail(Analysis analysis, Pool pool) {
        String needs = pool.name() + " needs " + Format.count(pool.vms(), "VM") + " of this size";
        Optional<LocalDate> retires = dateIn(pool.size().endOfLife());
        Optional<LocalDate> start =
                retires.flatMap(date -> priceListDate(analysis.kinds().catalog()));
        if (retires.isEmpty() || start.isEmpty()) {
            return Optional.of(needs + ".");
        }
        double hoursLeft = ChronoUnit.DAYS.between(start.get(), retires.get()) * Unit.DAY.size() / Unit.HOUR.size();
        double hours = Math.max(
                analysis.design().horizonHours(),
                analysis.component(pool.id()).usage().life().to());
        return hoursLeft > hours
                ? Optional.empty()
                : Optional.of(needs + ", and the design covers " + Format.hours(hours) + " from the price list's date, "
                        + start.get() + ".");
    }

    /** Hour 0, so that a result does not change with the day on which it is worked out. */
    private static Optional<LocalDate> priceListDate(Catalog catalog) {
        return catalog.sizes(Azure.CLOUD).stream()
                .flatMap(size -> catalog.regions(Azure.CLOUD).stream()
                        .flatMap(region -> catalog.prices().find(Offer.PAYG.item(size), region).stream()))
                .map(price -> price.source().asOf())
                .distinct()
                .flatMap(asOf -> dateIn(asOf).stream())
                .max(Comparator.naturalOrder());
    }

    private static Optional<LocalDate> dateIn(String text) {
        return DATE.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(LocalDate::parse)
                .findFirst();
    }
}
