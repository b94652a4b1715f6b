package feedline.cloud.google.provider;

import feedline.analysis.Analysis;
import feedline.analysis.PeakDemand;
import feedline.analysis.flow.ReadQuotas;
import feedline.analysis.query.Phrases;
import feedline.catalog.Region;
import feedline.catalog.VmSize;
import feedline.cloud.google.Google;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.kind.role.Terms;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.rules.checklist.QuotaSource;
import feedline.rules.checklist.Quotas.Request;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The quotas of a Google Cloud project. */
final class GoogleQuotas implements QuotaSource {
    /** Google counts accelerators by model, and other VMs by their vCPUs. Its default quotas are not in the catalog. */
    @Override
    public List<Request> requests(Analysis analysis) {
        record Quota(Region region, String name) {}
        Map<Quota, List<Pool>> pools = analysis.topology().roles(Pool.class).stream()
                .filter(pool -> pool.cloud() == Google.CLOUD)
                .collect(Collectors.groupingBy(
                        pool -> new Quota(
                                pool.identity().region(),
                                counted(pool.size()) + (pool.terms() == Terms.SPOT ? ", Spot" : "")),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<Request> requests = new ArrayList<>();
        pools.forEach((quota, users) -> requests.add(new Request(
                quota.region(),
                quota.name(),
                Format.number(users.stream().mapToDouble(GoogleQuotas::count).sum()),
                "not known",
                Phrases.ids(users))));
        ReadQuotas.sharers(analysis.topology())
                .forEach(buckets -> readQuota(analysis, buckets).ifPresent(requests::add));
        return requests;
    }

    private static Optional<Request> readQuota(Analysis analysis, List<Store> buckets) {
        PeakDemand demand = new PeakDemand(analysis.timeline());
        double needed =
                buckets.stream().mapToDouble(demand::onReadQuotaOf).max().orElse(0);
        Store first = buckets.get(0);
        return first.find(Store.Limit.DOCUMENTED_READ)
                .filter(quota -> Rounding.exceeds(needed, quota.value()))
                .map(quota -> new Request(
                        first.identity().region(),
                        "Cloud Storage reads of the project",
                        Format.rate(needed),
                        Format.rate(quota.value()),
                        Phrases.ids(buckets)));
    }

    private static String counted(VmSize size) {
        return size.gpu() == null
                ? size.family().split(" ", -1)[0] + " vCPUs"
                : size.processor() + (size.isTpu() ? " chips" : " GPUs");
    }

    private static double count(Pool pool) {
        return pool.size().gpu() == null ? (double) pool.vms() * pool.size().vcpus() : pool.gpus();
    }
}
