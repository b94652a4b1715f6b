package feedline.cloud.azure.importing;

import feedline.cloud.azure.kinds.network.Cidr;
import feedline.importer.deployment.Declared;
import feedline.importer.deployment.DeploymentText;
import feedline.importer.deployment.DesignAssembly;
import feedline.importer.deployment.Tree;
import feedline.importer.deployment.UnknownText;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the parameters of a CycleCloud Workspace for Slurm, as the resources that its template would deploy. */
public final class SlurmWorkspaceReader {
    private static final Pattern OWN_KEY = Pattern.compile("\"(schedulerNode|sharedFilesystem|ccVMSize)\"\\s*:");

    /** What a script is meant to fill in. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{?\\w+}?|<[^>]*>");

    private static final Pattern BARE_PLACEHOLDER = Pattern.compile("(\"\\s*:\\s*)(\\$\\{\\w+})(?=\\s*[,}])");
    private static final String NETWORK = "network";
    private static final String CLUSTER = "cluster";
    private static final String COMPUTE = "compute";

    /** The longest prefix that the template can divide into subnets. */
    private static final int SMALLEST_NETWORK = 24;

    private final Tree parameters;
    private final List<Declared> resources = new ArrayList<>();

    private SlurmWorkspaceReader(Tree parameters) {
        this.parameters = parameters;
    }

    public static boolean recognises(DeploymentText text) {
        return text.isJsonWith(OWN_KEY);
    }

    public static void addTo(DesignAssembly design, DeploymentText text) {
        Tree file = new DeploymentText(BARE_PLACEHOLDER.matcher(text.text()).replaceAll("$1\"$2\"")).json();
        SlurmWorkspaceReader reader =
                new SlurmWorkspaceReader(file.own("parameters").isPresent() ? file.own("parameters") : file);
        reader.addNetwork();
        reader.addCluster();
        design.add(AzureResources.TABLE, reader.resources);
    }

    private void addNetwork() {
        Tree network = parameter("network");
        add(
                NETWORK,
                AzureResources.NETWORK,
                stated(network.at("name")).text().orElse("Network"),
                Tree.NONE.with("address_space", stated(network.at("addressSpace"))));
        addSubnet(COMPUTE, "Compute subnet", all -> new Cidr(all.first() + all.addresses() / 2, all.prefix() + 1));
        if (network.at("bastion").is("true")) {
            add("bastion", "Microsoft.Network/bastionHosts", "Bastion", Tree.NONE.with("sku", "Standard"), NETWORK);
        }
        if (network.at("createNatGateway").is("true")) {
            add("nat", "Microsoft.Network/natGateways", "NAT gateway", Tree.NONE, NETWORK);
        }
    }

    /**
     * The ranges of a new network's subnets are those of {@code bicep/network-new.bicep} in Azure/cyclecloud-slurm-workspace
     * at 0750ca0e12, which also gives them a security group. Those of an existing network are unknown.
     */
    private void addSubnet(String id, String name, UnaryOperator<Cidr> within) {
        if (resources.stream().noneMatch(resource -> resource.id().equals(id))) {
            Tree values = newAddressSpace()
                    .map(all ->
                            Tree.NONE.with("addressPrefix", within.apply(all).toString()))
                    .orElse(Tree.NONE);
            boolean isNew = parameter("network").at("type").is("new");
            add(
                    id,
                    AzureResources.NETWORK + "/subnets",
                    name,
                    values.with("security_group", isNew ? "workspace" : UnknownText.ANY),
                    NETWORK);
        }
    }

    private Optional<Cidr> newAddressSpace() {
        try {
            return stated(parameter("network").at("addressSpace"))
                    .text()
                    .map(Cidr::parse)
                    .filter(range -> range.prefix() <= SMALLEST_NETWORK);
        } catch (BadValue reportedWithTheNetwork) {
            return Optional.empty();
        }
    }

    private void addCluster() {
        addFileSystem("sharedFilesystem", "Shared file system");
        addFileSystem("additionalFilesystem", "Additional file system");
        Tree logins = stated(parameter("loginNodes").firstOf("maxNodes", "initialNodes"));
        List<String> sizes = Stream.of(
                        parameter("ccVMSize"),
                        parameter("schedulerNode").at("sku"),
                        parameter("loginNodes").at("sku"))
                .flatMap(size -> stated(size).text().stream())
                .distinct()
                .toList();
        Tree server = Tree.NONE
                .with("workspace", true)
                .with("ownSize", Format.list(sizes))
                // The CycleCloud server and the scheduler are beside the login nodes.
                .with("ownVms", logins.isUnknown() ? logins : 2 + logins.whole().orElse(0L));
        add(CLUSTER, AzureResources.CYCLECLOUD, "Slurm", server, COMPUTE, "sharedFilesystem", "additionalFilesystem");
        for (String partition : List.of("gpu", "hpc", "htc")) {
            Tree nodes = parameter(partition);
            if (nodes.isPresent() && !nodes.at("maxNodes").is("0")) {
                Tree values = Tree.NONE
                        .with("vmSize", stated(nodes.at("sku")))
                        .with("maxCount", stated(nodes.at("maxNodes")))
                        .with("spot", stated(nodes.at("useSpot")));
                add(
                        partition,
                        AzureResources.NODE_ARRAY,
                        partition.toUpperCase(Locale.ROOT) + " partition",
                        values,
                        CLUSTER);
            }
        }
        Tree database = parameter("databaseConfig").at("type");
        if (database.isPresent() && !database.is("disabled")) {
            add("database", "Existing/database", "Job accounting", Tree.NONE);
        }
    }

    /** A new NFS share lies on the scheduler's own disk. One that exists already has a size that is not given here. */
    private void addFileSystem(String key, String name) {
        Tree store = parameter(key);
        String type = store.at("type").raw();
        if (type.startsWith("anf")) {
            addSubnet(
                    "netapp",
                    "NetApp subnet",
                    all -> new Cidr(all.first() + 32, all.prefix() == SMALLEST_NETWORK ? 29 : 28));
            add(
                    key,
                    AzureResources.NETAPP_POOL,
                    name,
                    Tree.NONE
                            .with("serviceLevel", stated(store.at("anfServiceTier")))
                            .with("size_in_tb", stated(store.at("anfCapacityInTiB"))),
                    "netapp");
        } else if (type.startsWith("aml")) {
            addSubnet(
                    "lustre",
                    "Lustre subnet",
                    all -> all.prefix() == SMALLEST_NETWORK
                            ? new Cidr(all.first() + 48, 28)
                            : new Cidr(all.first() + 128, 26));
            add(
                    key,
                    "Microsoft.StorageCache/amlFilesystems",
                    name,
                    Tree.NONE
                            .with("sku_name", stated(store.at("lustreTier")))
                            .with("storageCapacityTiB", stated(store.at("lustreCapacityInTib"))),
                    "lustre");
        } else if (type.startsWith("nfs")) {
            add(key, "NFS/share", name, Tree.NONE, COMPUTE);
        }
    }

    private void add(String id, String type, String name, Tree values, String... uses) {
        resources.add(Declared.of(id, type, name, values.with("location", stated(parameter("location"))), uses));
    }

    private Tree parameter(String name) {
        return parameters.own(name).own("value");
    }

    private static Tree stated(Tree value) {
        return PLACEHOLDER.matcher(value.raw()).find() ? new Tree(UnknownText.ANY) : value;
    }
}
