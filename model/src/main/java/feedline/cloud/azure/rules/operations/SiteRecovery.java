package feedline.cloud.azure.rules.operations;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.services.VaultCoverage;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.kind.Resource;
import feedline.kind.pool.Standby;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.deploy.DataResidency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Persistent VMs have no region to fail over to. */
public final class SiteRecovery implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        Map<Region, Resource> vaults = design.vaults(AzureServices.RECOVERY_VAULT);
        Set<String> paired = Standby.allIn(analysis.design()).stream()
                .filter(Standby::isApart)
                .map(standby -> standby.primary().id())
                .collect(Collectors.toSet());
        List<Resource> exposed = design.where(resource -> VaultCoverage.persistentVms(resource) > 0
                && !paired.contains(resource.id())
                && Optional.ofNullable(vaults.get(resource.region()))
                        .flatMap(vault -> vault.values().find(AzureServices.RECOVERY_REGION))
                        .filter(region -> !region.equals(resource.region()))
                        .isEmpty());
        return Inventory.byRegion(exposed).values().stream()
                .map(SiteRecovery::concern)
                .toList();
    }

    private static Concern concern(List<Resource> resources) {
        Resource first = resources.get(0);
        return Concern.that(
                        resources,
                        "has",
                        "have",
                        "no recovery region",
                        Format.count(
                                        resources.stream()
                                                .mapToInt(VaultCoverage::persistentVms)
                                                .sum(),
                                        "persistent VM") + " would be down during an outage of "
                                + first.region().name() + ".")
                .trying(() -> DataResidency.nearestAllowed(first).map(region -> replicating(first, region)).stream()
                        .toList());
    }

    private static Edit replicating(Resource resource, Region region) {
        String label = "Replicate to " + region.name();
        return VaultCoverage.vaultOf(resource, AzureServices.RECOVERY_VAULT)
                .map(vault -> Edits.setting(label, List.of(vault), AzureServices.RECOVERY_REGION, region))
                .orElse(Vaults.adding(
                        label,
                        List.of(resource),
                        AzureServices.RECOVERY_VAULT,
                        Values.NONE.with(AzureServices.RECOVERY_REGION, region)));
    }
}
