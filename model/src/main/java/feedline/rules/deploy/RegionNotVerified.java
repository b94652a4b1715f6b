package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.cost.CostLine;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.catalog.Region;
import feedline.design.Edit;
import feedline.kind.Resource;
import feedline.kind.pool.PoolKind;
import feedline.kind.role.Family;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Nothing shows that a service is sold in its region, or the region lacks what its redundancy needs. */
public final class RegionNotVerified implements Rule {
    private static final int MOST_REGIONS_OFFERED = 2;

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        List<Resource> refused = design.where(RegionNotVerified::isRefused);
        List<Resource> doubtful = design.where(resource -> isDoubtful(analysis, resource) && !isRefused(resource));
        return Stream.concat(
                        Inventory.byRegion(refused).entrySet().stream()
                                .map(group -> refusal(analysis, group.getKey(), group.getValue())),
                        Inventory.byRegion(doubtful).entrySet().stream()
                                .map(group -> concern(analysis, group.getKey(), group.getValue())))
                .toList();
    }

    private static boolean isRefused(Resource resource) {
        return DeploymentLimits.of(resource)
                .refusal(resource.region(), List.of(resource))
                .isPresent();
    }

    private static Concern refusal(Analysis analysis, Region region, List<Resource> resources) {
        DeploymentLimits.Refusal refusal =
                DeploymentLimits.of(resources.get(0)).refusal(region, resources).orElseThrow();
        return Concern.of(refusal.title(), refusal.detail(), Inventory.ids(resources))
                .as(Severity.ERROR)
                .trying(() -> Stream.concat(Stream.of(refusal.reduction()), moves(analysis, region).stream())
                        .toList());
    }

    // In a commercial region, price-missing covers a component until its prices are filled in.
    private static boolean isDoubtful(Analysis analysis, Resource resource) {
        return (resource.region().government()
                        || !DeploymentLimits.of(resource).isVerifiedIn(resource, resource.region())
                        || (variesByRegion(resource)
                                && analysis.component(resource.id()).bill().isComplete()))
                && !isSoldIn(analysis, resource, resource.region());
    }

    private static boolean variesByRegion(Resource resource) {
        // No list has a partner's prices, so their absence says nothing.
        return (resource.kind().family() == Family.FILE_SYSTEM
                        && !resource.provider()
                                .isPartnerProduct(resource.component().kind()))
                || (resource.kind() instanceof PoolKind pool
                        && resource.get(pool.size()).gpuCount() > 0)
                || DeploymentLimits.of(resource).variesByRegion(resource);
    }

    /** By the price of its first line, which is the service itself; a VM size counts on any offer. */
    private static boolean isSoldIn(Analysis analysis, Resource resource, Region region) {
        Optional<Set<String>> listed = DeploymentLimits.of(resource).listedRegions(resource);
        if (listed.isPresent()) {
            return listed.get().contains(region.id());
        }
        List<String> items = resource.kind() instanceof PoolKind pool
                ? pool.offers().stream()
                        .map(offer -> offer.item(resource.get(pool.size())))
                        .toList()
                : analysis.component(resource.id()).bill().lines().stream()
                        .limit(1)
                        .map(CostLine::item)
                        .toList();
        return items.isEmpty()
                || items.stream()
                        .anyMatch(item -> resource.kinds()
                                .catalog()
                                .prices()
                                .find(item, region)
                                .isPresent());
    }

    private static Concern concern(Analysis analysis, Region region, List<Resource> resources) {
        String services = resources.stream()
                .map(resource -> resource.name() + " (" + resource.detail() + ")")
                .collect(Collectors.joining("; "));
        return Concern.of(
                        Format.count(resources.size(), "service") + Phrases.agreeing(resources, " is", " are")
                                + " not confirmed to be available in " + region.name(),
                        "The price list has no entry in this region for: " + services
                                + ". Check the products-by-region page, and waive this finding once you have confirmed it.",
                        Inventory.ids(resources))
                .trying(() -> moves(analysis, region));
    }

    /** Moves to the nearest regions that can take everything in this one, and are known to sell it. */
    static List<Edit> moves(Analysis analysis, Region from) {
        List<Resource> here =
                Inventory.of(analysis).where(resource -> resource.region().equals(from));
        return Relocation.destinations(analysis, from).stream()
                .filter(to -> here.stream()
                        .allMatch(resource -> !(to.government() || variesByRegion(resource) || isRefused(resource))
                                || isSoldIn(analysis, resource, to)))
                .limit(MOST_REGIONS_OFFERED)
                .map(to -> Relocation.ofRegion(from, to))
                .toList();
    }
}
