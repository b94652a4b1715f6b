package feedline.rules.operations;

import feedline.analysis.Analysis;
import feedline.azure.RecoveryVaultKind;
import feedline.azure.Served;
import feedline.catalog.Region;
import feedline.design.Edit;
import feedline.design.Profile;
import feedline.design.Values;
import feedline.kind.Site;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.deploy.Changes;
import feedline.rules.deploy.Inventory;
import feedline.rules.deploy.Pages;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lasting VMs have no region to fail over to. */
public final class SiteRecovery implements Rule {
    @Override
    public About about() {
        return new About(
                "site-recovery",
                Severity.ADVICE,
                "Site Recovery brings lasting VMs, such as a scheduler, back in another region. It cannot protect a training pool, whose checkpoints are what to keep.",
                Pages.MANAGEMENT,
                Profile.PRODUCTION);
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        Map<Region, Site> vaults = design.vaults(RecoveryVaultKind.ID);
        List<Site> exposed = design.where(site -> RecoveryVaultKind.lastingVms(site) > 0
                && Optional.ofNullable(vaults.get(site.region()))
                        .flatMap(vault -> vault.values().find(RecoveryVaultKind.RECOVERY_REGION))
                        .filter(region -> !region.equals(site.region()))
                        .isEmpty());
        return Inventory.byRegion(exposed).values().stream()
                .map(SiteRecovery::concern)
                .toList();
    }

    private static Concern concern(List<Site> sites) {
        Site first = sites.get(0);
        return Concern.of(
                        Inventory.subject(sites, "has", "have") + " no recovery region",
                        Format.count(
                                        sites.stream()
                                                .mapToInt(RecoveryVaultKind::lastingVms)
                                                .sum(),
                                        "lasting VM") + " would be down for as long as "
                                + first.region().name() + " is.",
                        Inventory.ids(sites))
                .trying(() -> DataResidency.nearestAllowed(first).map(region -> replicating(first, region)).stream()
                        .toList());
    }

    private static Edit replicating(Site site, Region region) {
        String label = "Replicate to " + region.name();
        return Served.vaultOf(site, RecoveryVaultKind.ID)
                .map(vault -> Changes.setting(label, List.of(vault), RecoveryVaultKind.RECOVERY_REGION, region))
                .orElse(Changes.addingVaults(
                        label,
                        List.of(site),
                        RecoveryVaultKind.ID,
                        Values.NONE.with(RecoveryVaultKind.RECOVERY_REGION, region)));
    }
}
