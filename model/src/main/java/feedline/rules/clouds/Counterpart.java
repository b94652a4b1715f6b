package feedline.rules.clouds;

import feedline.azure.AksKind;
import feedline.azure.BatchAccountKind;
import feedline.azure.BlobKind;
import feedline.azure.CycleCloudKind;
import feedline.azure.LocalNvmeKind;
import feedline.azure.LustreKind;
import feedline.azure.NetAppKind;
import feedline.azure.VmPoolKind;
import feedline.azure.VnetKind;
import feedline.gcp.BucketKind;
import feedline.gcp.GoogleLustreKind;
import feedline.gcp.GoogleOrchestratorKind;
import feedline.gcp.GooglePoolKind;
import feedline.gcp.PartnerStoreKind;
import feedline.gcp.VpcKind;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The kind that takes the place of another on the other cloud.
 *
 * @param equivalent false for a stand-in, which only keeps the design working
 */
record Counterpart(String kind, boolean equivalent) {
    private static final Map<String, Counterpart> BY_KIND = table();

    static Optional<Counterpart> of(String kind) {
        return Optional.ofNullable(BY_KIND.get(kind));
    }

    private static Map<String, Counterpart> table() {
        Map<String, Counterpart> table = new HashMap<>();
        Map.of(
                        VmPoolKind.ID, GooglePoolKind.GPU.id(),
                        LustreKind.ID, GoogleLustreKind.ID,
                        BlobKind.ID, BucketKind.ID,
                        NetAppKind.ID, PartnerStoreKind.ONTAP.id(),
                        AksKind.ID, GoogleOrchestratorKind.GKE.id(),
                        BatchAccountKind.ID, GoogleOrchestratorKind.BATCH.id(),
                        CycleCloudKind.ID, GoogleOrchestratorKind.SLURM.id(),
                        VnetKind.ID, VpcKind.ID)
                .forEach((azure, google) -> {
                    table.put(azure, new Counterpart(google, true));
                    table.put(google, new Counterpart(azure, true));
                });
        Map.of(
                        LocalNvmeKind.ID,
                        GoogleLustreKind.ID,
                        GooglePoolKind.TPU.id(),
                        VmPoolKind.ID,
                        PartnerStoreKind.INFINIA.id(),
                        LustreKind.ID,
                        PartnerStoreKind.OTHER.id(),
                        NetAppKind.ID)
                .forEach((kind, standIn) -> table.put(kind, new Counterpart(standIn, false)));
        return Map.copyOf(table);
    }
}
