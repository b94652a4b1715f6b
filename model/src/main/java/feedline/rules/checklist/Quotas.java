package feedline.rules.checklist;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.quantity.Format;
import java.util.List;
import java.util.stream.Stream;

/** What to ask for before deploying. Pools are counted at their largest, as if all ran at once. */
public record Quotas(List<Vcpus> vcpus, List<Request> requests) {
    /**
     * The vCPUs of one family in one region. Spot has a quota of its own, so it is listed apart.
     *
     * @param family the provider's name for the quota
     * @param series the same for people, such as "ND H100 v5"
     */
    public record Vcpus(
            Region region, String family, String series, boolean spot, long count, List<String> components) {
        private Line line() {
            String name = (spot ? "Spot vCPUs, " : "vCPUs, ") + series;
            return new Line(
                    new Request(region, name, Format.number((double) count), "varies", components),
                    spot ? "Spot has a quota of its own" : family);
        }

        public Vcpus plus(Vcpus other) {
            return new Vcpus(
                    region,
                    family,
                    series,
                    spot,
                    count + other.count,
                    Stream.concat(components.stream(), other.components.stream())
                            .toList());
        }
    }

    /** A limit that the design passes, or a feature that must be granted. */
    public record Request(Region region, String limit, String needed, String byDefault, List<String> components) {}

    /** One row of the table of quotas, in the window and in reports. The detail may be empty. */
    public record Line(Request request, String detail) {}

    public List<Line> lines() {
        return Stream.concat(vcpus.stream().map(Vcpus::line), requests.stream().map(request -> new Line(request, "")))
                .toList();
    }

    public static Quotas of(Analysis analysis) {
        List<QuotaSource> sources = analysis.kinds().extensions(QuotaSource.class);
        return new Quotas(
                sources.stream()
                        .flatMap(source -> source.vcpus(analysis).stream())
                        .toList(),
                sources.stream()
                        .flatMap(source -> source.requests(analysis).stream())
                        .toList());
    }
}
