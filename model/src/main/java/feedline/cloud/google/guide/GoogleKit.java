package feedline.cloud.google.guide;

import feedline.catalog.Catalog;
import feedline.catalog.VmSize;
import feedline.change.Edits;
import feedline.cloud.google.kinds.BucketKind;
import feedline.cloud.google.kinds.GoogleLustreKind;
import feedline.cloud.google.kinds.GoogleOrchestratorKind;
import feedline.cloud.google.kinds.GooglePoolKind;
import feedline.cloud.google.kinds.StorageClass;
import feedline.cloud.google.kinds.VpcKind;
import feedline.design.Design;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.guide.CloudKit;
import feedline.guide.Orchestration;
import feedline.kind.Kinds;
import feedline.kind.pool.PoolKind;
import feedline.kind.role.Family;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.Set;

/** The guide's parts on Google Cloud. */
public final class GoogleKit implements CloudKit {
    private static final String NETWORK = "network";

    @Override
    public String fileSystemItem() {
        return "gcp/lustre/" + Values.NONE.get(GoogleLustreKind.TIER).megabytesPerTib();
    }

    @Override
    public PoolKind poolKind() {
        return GooglePoolKind.GPU;
    }

    /** A single H100 is sold only as Spot. */
    @Override
    public VmSize size(Machine machine) {
        return Catalog.bundled()
                .size(
                        switch (machine) {
                            case PREPARER -> "c4-standard-16";
                            case ONE_GPU -> "g2-standard-16";
                            case ONE_SPOT_GPU -> "a3-highgpu-1g";
                            case EIGHT_H100S -> "a3-highgpu-8g";
                        });
    }

    @Override
    public Part store(Medium medium) {
        Values empty = Values.NONE.with(BucketKind.STORED, Quantity.of(0, Unit.TIB));
        return switch (medium) {
            case OBJECTS -> new Part(BucketKind.ID, empty);
            case SCRATCH, FILES -> new Part(GoogleLustreKind.ID, Values.NONE);
            case ARCHIVE ->
                new Part(
                        BucketKind.ID,
                        empty.with(BucketKind.CLASS, StorageClass.NEARLINE)
                                .with(
                                        BucketKind.LIFECYCLE,
                                        BucketKind.LIFECYCLE.type().parse("archive after 90 days", null)));
        };
    }

    @Override
    public boolean hasDurableFiles() {
        return false;
    }

    @Override
    public Part orchestrator(Orchestration orchestration) {
        GoogleOrchestratorKind kind = switch (orchestration) {
            case SLURM -> GoogleOrchestratorKind.SLURM;
            case KUBERNETES -> GoogleOrchestratorKind.GKE;
            case BATCH -> GoogleOrchestratorKind.BATCH;
        };
        return new Part(kind.id(), Values.NONE);
    }

    @Override
    public Part gateway() {
        return new Part("gcp.load-balancer", Values.NONE);
    }

    @Override
    public Design equipped(Kinds kinds, Design design, boolean containers) {
        if (design.settings().get(Settings.PROFILE) == Profile.PROTOTYPE) {
            return design;
        }
        Set<Family> inside = Set.of(Family.POOL, Family.FILE_SYSTEM, Family.ORCHESTRATOR);
        return Edits.housed(
                CloudKit.added(
                        design,
                        NETWORK,
                        "Network",
                        new Part(VpcKind.ID, Values.NONE),
                        "In production, the VMs and file systems get a private network. Feedline does not model logs, keys or firewall rules on Google Cloud."),
                NETWORK,
                component -> inside.contains(kinds.of(component).family()));
    }
}
