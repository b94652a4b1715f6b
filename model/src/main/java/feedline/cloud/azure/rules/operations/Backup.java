package feedline.cloud.azure.rules.operations;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.common.Schedule;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.services.VaultCoverage;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Persistent data has no backup or snapshots. */
public final class Backup implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        Map<Region, Resource> vaults = design.vaults(AzureServices.RECOVERY_VAULT);
        List<Resource> bare = design.where(resource -> isPersistent(resource) && !isProtected(resource, vaults));
        if (bare.isEmpty()) {
            return List.of();
        }
        List<String> risks = new ArrayList<>();
        double bytes = bare.stream()
                .filter(resource -> resource.has(Safeguards.BACKUP))
                .mapToDouble(
                        resource -> analysis.storeLoad(resource.id()).held().value())
                .sum();
        int vms = bare.stream().mapToInt(VaultCoverage::persistentVms).sum();
        risks.add(bytes > 0 ? Format.bytes(bytes) + " of data" : "the stored data");
        if (vms > 0) {
            risks.add("the state of " + Format.count(vms, "persistent VM"));
        }
        return List.of(Concern.that(
                        bare,
                        "has",
                        "have",
                        "no backup or snapshots",
                        "One mistake could lose " + Format.list(risks) + ".")
                .trying(() -> {
                    List<Edit> edits = new ArrayList<>();
                    if (bare.stream()
                            .anyMatch(resource -> resource.has(Safeguards.SNAPSHOTS) || canVersion(resource))) {
                        edits.add(protecting("Keep snapshots or versions where possible", bare, true));
                    }
                    edits.add(protecting("Back up daily", bare, false));
                    return edits;
                }));
    }

    private static boolean isPersistent(Resource resource) {
        return VaultCoverage.persistentVms(resource) > 0
                || (resource.has(Safeguards.BACKUP)
                        && resource.role().identity().lifetime().always());
    }

    private static boolean isProtected(Resource resource, Map<Region, Resource> vaults) {
        return Stream.of(Safeguards.SNAPSHOTS, Safeguards.BACKUP)
                        .anyMatch(schedule -> resource.has(schedule) && resource.get(schedule) != Schedule.NONE)
                || (resource.has(BlobKind.VERSIONING) && BlobKind.keepsVersions(resource.component()))
                || (VaultCoverage.persistentVms(resource) > 0
                        && Optional.ofNullable(vaults.get(resource.region()))
                                .filter(vault -> vault.get(AzureServices.VM_BACKUP) != Schedule.NONE)
                                .isPresent());
    }

    private static boolean canVersion(Resource resource) {
        return resource.has(BlobKind.VERSIONING) && !resource.get(BlobKind.HIERARCHICAL_NAMESPACE);
    }

    private static Edit protecting(String label, List<Resource> resources, boolean inPlace) {
        return Edits.all(
                label,
                resources.stream()
                        .map(resource -> protecting(label, resource, inPlace))
                        .toList());
    }

    private static Edit protecting(String label, Resource resource, boolean inPlace) {
        List<Resource> it = List.of(resource);
        if (inPlace && resource.has(Safeguards.SNAPSHOTS)) {
            return Edits.setting(label, it, Safeguards.SNAPSHOTS, Schedule.DAILY);
        }
        if (inPlace && canVersion(resource)) {
            return Edits.each(label, it, BlobKind::versioned);
        }
        if (resource.has(Safeguards.BACKUP)) {
            return Edits.setting(label, it, Safeguards.BACKUP, Schedule.DAILY);
        }
        return VaultCoverage.vaultOf(resource, AzureServices.RECOVERY_VAULT)
                .map(vault -> Edits.setting(label, List.of(vault), AzureServices.VM_BACKUP, Schedule.DAILY))
                .orElse(Vaults.adding(label, it, AzureServices.RECOVERY_VAULT, Values.NONE));
    }
}
