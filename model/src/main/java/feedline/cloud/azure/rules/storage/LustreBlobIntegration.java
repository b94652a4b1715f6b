package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Lustre is linked to Blob in a way that the service does not offer. */
public final class LustreBlobIntegration implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachOfKind(analysis, LustreKind.ID, LustreBlobIntegration::concern);
    }

    private static Optional<Concern> concern(Inventory design, Resource lustre) {
        List<Resource> accounts = accountsOf(design, lustre);
        boolean follows = lustre.get(LustreKind.AUTO_IMPORT);
        List<Resource> keyless = accounts.stream()
                .filter(account -> !account.get(BlobKind.ACCOUNT_KEYS))
                .toList();
        List<Resource> trees = accounts.stream()
                .filter(account -> follows
                        && account.get(BlobKind.HIERARCHICAL_NAMESPACE)
                        && design.analysis().design().hasLink(account.id(), lustre.id(), LinkKind.IMPORT))
                .toList();
        List<Link> twoWay = design.analysis().topology().linksOutOf(lustre.id(), LinkKind.EXPORT).stream()
                .filter(link -> follows
                        && link.values().get(Link.CONTINUOUS)
                        && Inventory.ids(accounts).contains(link.to()))
                .toList();
        List<String> faults = new ArrayList<>();
        List<Edit> remedies = new ArrayList<>();
        if (!keyless.isEmpty()) {
            faults.add(Inventory.subject(keyless, "has", "have") + " account keys turned off.");
            remedies.add(Edits.setting("allow account keys", keyless, BlobKind.ACCOUNT_KEYS, true));
        }
        if (!trees.isEmpty()) {
            faults.add("Automatic import needs a change feed, which the hierarchical namespace of "
                    + Inventory.names(trees) + " does not support.");
        }
        if (!twoWay.isEmpty()) {
            faults.add("It cannot import automatically while it exports continuously.");
        }
        if (!trees.isEmpty() || !twoWay.isEmpty()) {
            remedies.add(Edits.setting(
                    "import once, before the jobs start", List.of(lustre), LustreKind.AUTO_IMPORT, false));
        }
        if (faults.isEmpty()) {
            return Optional.empty();
        }
        String label = StringUtils.capitalize(Format.list(remedies, Edit::label));
        return Optional.of(Concern.of(
                        lustre.name() + " has an unsupported Blob integration",
                        String.join(" ", faults),
                        Inventory.ids(Stream.of(List.of(lustre), keyless, trees)
                                .flatMap(List::stream)
                                .toList()))
                .on(twoWay)
                .offering(() -> Edits.all(label, remedies)));
    }

    /** The Blob accounts that a file system imports from or exports to. */
    public static List<Resource> accountsOf(Inventory design, Resource fileSystem) {
        return design.linkedTo(fileSystem, LinkKind.IMPORT, LinkKind.EXPORT).stream()
                .filter(other -> other.is(BlobKind.ID))
                .toList();
    }
}
