package feedline.analysis.training;

import feedline.analysis.flow.Cause;
import feedline.analysis.flow.Ceiling;
import feedline.analysis.flow.Share;
import feedline.kind.role.Job;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Rounding;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a job asks of its stores in one direction, and what they give.
 *
 * @param loaders the limit of the data loaders of a job with no read link; with one, it is a limit on each flow
 */
public record DataSupply(
        Figure demand, List<Share> shares, @Nullable Figure loaders) {

    public static DataSupply ofReads(Job.Reading reading, List<Share> shares) {
        return new DataSupply(reading.demand(), shares, shares.isEmpty() ? reading.loaders() : null);
    }

    public static DataSupply ofWrites(Figure demand, List<Share> shares) {
        return new DataSupply(demand, shares, null);
    }

    public double rate() {
        if (loaders != null) {
            return Math.min(loaders.value(), demand.value());
        }
        double rate = 0;
        for (int index = 0; index < shares.size(); index++) {
            rate += shares.get(index).rate();
        }
        return rate;
    }

    /** Supply over demand, at most 1. Work with no link is assumed to find its data ready for its loaders. */
    public double fed() {
        double fed = (shares.isEmpty() && loaders == null) || demand.value() <= 0 ? 1 : rate() / demand.value();
        return fed > 1 - Rounding.TOLERANCE ? 1 : fed;
    }

    /** The most that the stores could give; unknown if one has no published limit. */
    public Optional<Figure> supply() {
        if (loaders != null) {
            return Optional.of(loaders);
        }
        List<Figure> each =
                shares.stream().flatMap(share -> share.supply().stream()).toList();
        if (each.isEmpty() || each.size() < shares.size()) {
            return Optional.empty();
        }
        if (each.size() == 1) {
            return Optional.of(each.get(0));
        }
        return Optional.of(Figure.solved(
                "Supply",
                fed() < 1 ? rate() : Math.max(rate(), togetherAtMost(each)),
                Dimension.BYTES_PER_SECOND,
                "from all its stores, within the limits that they share",
                each));
    }

    /** A limit that several flows cross, such as the VMs' network or a quota, counts once for them all. */
    private double togetherAtMost(List<Figure> each) {
        double apart = each.stream().mapToDouble(Figure::value).sum();
        Map<Ceiling.SharedLimit, Double> crossing = new HashMap<>();
        Map<Ceiling.SharedLimit, Double> allowed = new HashMap<>();
        for (int index = 0; index < shares.size(); index++) {
            for (Ceiling limit : shares.get(index).flow().limits()) {
                crossing.merge(limit.sharedLimit(), each.get(index).value(), Double::sum);
                allowed.merge(limit.sharedLimit(), limit.rate().value(), Math::max);
            }
        }
        return crossing.entrySet().stream()
                .mapToDouble(shared -> apart - shared.getValue() + allowed.getOrDefault(shared.getKey(), 0.0))
                .reduce(apart, Math::min);
    }

    /** The largest of the flows that a limit holds back. */
    public Optional<Share> held() {
        return shares.stream()
                .filter(share ->
                        fed() < 1 && share.binding() != null && !share.binding().isDemand())
                .max(Comparator.comparingDouble(Share::rate));
    }

    /** Whether the data loaders, and not a store, limit it. */
    public boolean isLimitedByLoaders() {
        return loaders != null
                ? fed() < 1
                : held().map(Share::binding)
                        .filter(limit -> limit.cause() == Cause.LOADERS)
                        .isPresent();
    }

    /** The part of the demand that falls on one of its flows. */
    public double demandOn(Share share) {
        return demand.value() * share.rate() / rate();
    }
}
