package feedline.gcp;

import feedline.design.Lifetime;
import feedline.design.Property;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Family;
import feedline.kind.Fees;
import feedline.kind.Role;
import feedline.kind.Site;
import feedline.kind.Template;
import feedline.kind.Usage;
import java.util.List;

/** What schedules pools on Google Cloud. The price list has no CPU VMs, so those that they run on are left out. */
public enum GoogleOrchestratorKind implements ComponentKind {
    GKE("gke", "Google Kubernetes Engine", "Kubernetes (GKE)", "GKE Standard", "system nodes") {

        @Override
        public Role.Orchestrator role(Site site) {
            return new Role.Orchestrator(site.identity(LIFETIME), 0, site.fact("gcp.gke.pool-vms"));
        }

        @Override
        public List<Charge> charges(Site site, Usage usage) {
            return new Fees(usage)
                    .hourly("control-plane", "GKE cluster fee", "gcp/gke/cluster", 1, "cluster")
                    .toList();
        }
    },
    BATCH("batch", "Google Cloud Batch", "Google Batch", "Google Cloud Batch", ""),
    SLURM("slurm", "Slurm on Google Cloud", "Slurm cluster", "Slurm · Cluster Toolkit", "controller and login VMs");

    public static final Property<Lifetime> LIFETIME = Lifetime.property(Lifetime.ALWAYS);

    private final String key;
    private final String title;
    private final String entry;
    private final String detail;
    private final String ownVms;

    GoogleOrchestratorKind(String key, String title, String entry, String detail, String ownVms) {
        this.key = key;
        this.title = title;
        this.entry = entry;
        this.detail = detail;
        this.ownVms = ownVms;
    }

    @Override
    public String id() {
        return "gcp." + key;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Family family() {
        return Family.ORCHESTRATOR;
    }

    @Override
    public List<Property<?>> properties() {
        return List.of(LIFETIME);
    }

    @Override
    public List<Template> templates() {
        return List.of(Template.of(this, entry, GoogleKinds.PLATFORM, "gcp-" + key));
    }

    @Override
    public String detail(Site site) {
        return detail;
    }

    @Override
    public Role.Orchestrator role(Site site) {
        return new Role.Orchestrator(site.identity(LIFETIME), 0, null);
    }

    @Override
    public List<Charge> charges(Site site, Usage usage) {
        return List.of();
    }

    @Override
    public List<String> unbilled(Site site) {
        return ownVms.isEmpty() ? List.of() : List.of(ownVms);
    }
}
