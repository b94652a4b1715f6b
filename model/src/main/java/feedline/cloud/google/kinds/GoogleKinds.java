package feedline.cloud.google.kinds;

import feedline.catalog.Region;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.kind.billing.Egress;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.share.FileShareKind;
import feedline.supporting.ServiceReader;
import java.util.List;
import org.apache.commons.collections4.ListUtils;

/** Google Cloud's kinds of component, in the palette's order. */
public final class GoogleKinds {
    static final String COMPUTE = "Google compute";
    static final String STORAGE = "Google storage";
    static final String PLATFORM = "Google platform";

    public static final HostedModelKind HOSTED_MODEL =
            HostedModelKind.of("gcp.hosted-model", "Vertex AI model", COMPUTE, GoogleKinds.class);

    public static final FileShareKind FILESTORE = FileShareKind.of(
            "Filestore",
            Template.of("gcp.filestore", "Filestore", STORAGE, "gcp-filestore"),
            GoogleKinds.class,
            GoogleKinds::withEgress);
    public static final String LOAD_BALANCER = "gcp.load-balancer";
    public static final String NAT = "gcp.nat";

    private GoogleKinds() {}

    public static List<ComponentKind> all() {
        List<ComponentKind> coded = List.of(
                GooglePoolKind.GPU,
                GooglePoolKind.TPU,
                HOSTED_MODEL,
                new GoogleLustreKind(),
                FILESTORE,
                new BucketKind(),
                PartnerStoreKind.ONTAP,
                PartnerStoreKind.INFINIA,
                PartnerStoreKind.OTHER,
                GoogleOrchestratorKind.GKE,
                GoogleOrchestratorKind.BATCH,
                GoogleOrchestratorKind.SLURM,
                new VpcKind());
        return ListUtils.union(coded, ServiceReader.PLAIN.read(GoogleKinds.class));
    }

    /** A component's own charges, followed by those for what it sends out of its region. */
    static List<Charge> withEgress(List<Charge> own, Resource resource, Usage usage) {
        return Egress.after(own, resource, usage, "gcp/traffic/", to -> route(resource.region(), to));
    }

    private static String route(Region from, Region to) {
        return areaOf(from).equals(areaOf(to)) ? "between regions" : "to " + areaOf(to);
    }

    /** Google prices Indonesia apart from the rest of Asia. */
    private static String areaOf(Region region) {
        return region.country().equals("Indonesia") ? region.country() : region.geography();
    }
}
