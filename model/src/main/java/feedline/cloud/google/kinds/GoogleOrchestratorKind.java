package feedline.cloud.google.kinds;

import feedline.design.Lifetime;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.Fees;
import feedline.kind.role.Family;
import feedline.kind.role.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What schedules pools on Google Cloud. */
public final class GoogleOrchestratorKind extends ComponentKind {
    public static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.ALWAYS);

    public static final GoogleOrchestratorKind GKE = new GoogleOrchestratorKind(
            "gke",
            "Google Kubernetes Engine",
            "Kubernetes (GKE)",
            "GKE Standard",
            ownVms(
                    "System nodes",
                    0,
                    3,
                    "The CPU nodes that run the cluster's own pods; 0 if those run on its pools."));
    public static final GoogleOrchestratorKind BATCH =
            new GoogleOrchestratorKind("batch", "Google Cloud Batch", "Google Batch", "Google Cloud Batch", null);
    public static final GoogleOrchestratorKind SLURM = new GoogleOrchestratorKind(
            "slurm",
            "Slurm on Google Cloud",
            "Slurm cluster",
            "Slurm · Cluster Toolkit",
            ownVms("Management VMs", 1, 2, "A controller and a login node; add any others."));

    private final String detail;
    private final @Nullable Property<Double> ownVms;

    private GoogleOrchestratorKind(
            String key, String title, String entry, String detail, @Nullable Property<Double> ownVms) {
        super(
                "gcp." + key,
                title,
                Family.ORCHESTRATOR,
                ownVms == null ? List.of(LIFETIME) : List.of(ownVms, GoogleVmCharges.BOOT_DISK, LIFETIME),
                Template.of("gcp." + key, entry, GoogleKinds.PLATFORM, "gcp-" + key));
        this.detail = detail;
        this.ownVms = ownVms;
    }

    private static Property<Double> ownVms(String label, int fewest, double byDefault, String help) {
        return Property.of("ownVms", label, NumberType.whole(fewest, 100), byDefault)
                .help(help + " Each is priced as an " + GoogleVmCharges.ORCHESTRATOR_SIZE + ".");
    }

    @Override
    public String detail(Resource resource) {
        return detail;
    }

    @Override
    public Role.Orchestrator role(Resource resource) {
        return new Role.Orchestrator(
                resource.identity(LIFETIME),
                ownVms == null ? 0 : resource.get(ownVms).intValue(),
                equals(GKE) ? resource.fact("gcp.gke.pool-vms") : null);
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        if (ownVms == null) {
            return List.of();
        }
        int clusters = equals(GKE) ? 1 : 0;
        return Fees.all(
                new Fees(usage).hourly("control-plane", "GKE cluster fee", "gcp/gke/cluster", clusters, "cluster"),
                GoogleVmCharges.ofOrchestrator(resource, role(resource).ownVms(), usage).stream());
    }
}
