package feedline.cloud.azure.kinds.services;

import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.compute.CycleCloudKind;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Component;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Which components a vault serves. Vaults take no links: of each kind, a region's first by id serves the region. */
public final class VaultCoverage {
    private VaultCoverage() {}

    public static Optional<Resource> vaultOf(Resource resource, String vaultKind) {
        return resource.wholeDesign()
                .filter(vault -> vault.is(vaultKind) && vault.region().equals(resource.region()))
                .min(Comparator.comparing(Resource::id));
    }

    /** How many of a component's VMs hold state for the whole horizon. Standbys and nodes that are made afresh hold none. */
    public static int persistentVms(Resource resource) {
        if (resource.is(CycleCloudKind.ID)) {
            return resource.get(CycleCloudKind.LIFETIME).always()
                    ? resource.get(CycleCloudKind.OWN_VMS).intValue()
                    : 0;
        }
        if (!resource.is(VmPoolKind.ID)) {
            return 0;
        }
        Pool pool = (Pool) resource.role();
        boolean scheduled = resource.links()
                .anyMatch(link -> link.kind() == LinkKind.SCHEDULE && link.to().equals(resource.id()));
        boolean trains = resource.design().workloadsOn(resource.id()).stream()
                .anyMatch(work -> resource.kinds().of(work).storageLinks().contains(LinkKind.CHECKPOINT));
        return pool.terms() == Terms.SPOT
                        || scheduled
                        || trains
                        || resource.find(Component.STANDBY_FOR).isPresent()
                ? 0
                : pool.alwaysUp() ? pool.vms() : pool.committedVms();
    }

    static int protectedVms(Resource vault) {
        return by(vault).mapToInt(VaultCoverage::persistentVms).sum();
    }

    static double instancesPerVm(Resource vault) {
        double bytes = vault.get(AzureServices.BACKUP_PER_VM).value();
        return bytes <= vault.fact("backup.half-instance-size").value()
                ? 0.5
                : Math.ceil(bytes / vault.fact("backup.instance-size").value());
    }

    static long customerKeys(Resource vault) {
        return by(vault)
                .filter(store -> store.has(Safeguards.CUSTOMER_KEY) && store.get(Safeguards.CUSTOMER_KEY))
                .count();
    }

    private static Stream<Resource> by(Resource vault) {
        boolean first =
                vaultOf(vault, vault.component().kind()).orElseThrow().id().equals(vault.id());
        return vault.wholeDesign().filter(resource -> first && resource.region().equals(vault.region()));
    }
}
