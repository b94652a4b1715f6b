package feedline.cloud.azure.rules.operations;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.design.Values;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Map;

/** A store is encrypted with the platform's keys, or has no vault for its own. */
public final class CustomerManagedKeys implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        Map<Region, Resource> vaults = design.vaults(AzureServices.KEY_VAULT);
        List<Resource> stores = design.where(resource -> resource.has(Safeguards.CUSTOMER_KEY)
                && !(resource.get(Safeguards.CUSTOMER_KEY) && vaults.containsKey(resource.region())));
        if (stores.isEmpty()) {
            return List.of();
        }
        List<String> vaultless = stores.stream()
                .filter(store -> !vaults.containsKey(store.region()))
                .map(store -> store.region().name())
                .distinct()
                .toList();
        String label =
                vaultless.isEmpty() ? "Use customer-managed keys" : "Add a key vault, and use customer-managed keys";
        return List.of(Concern.that(
                        stores,
                        "uses",
                        "use",
                        "platform-managed keys",
                        Format.count(stores.size(), "store") + " would be encrypted with keys that you do not control."
                                + (vaultless.isEmpty()
                                        ? ""
                                        : " There is no key vault in " + Format.list(vaultless) + "."))
                .offering(() -> Edits.all(
                        label,
                        List.of(
                                Edits.setting(label, stores, Safeguards.CUSTOMER_KEY, true),
                                Vaults.adding(
                                        label,
                                        stores,
                                        AzureServices.KEY_VAULT,
                                        Values.NONE.with(Safeguards.PRIVATE_ENDPOINT, true))))));
    }
}
