package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.Edits;
import feedline.change.Resizing;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.cloud.azure.kinds.storage.NetAppLevel;
import feedline.cloud.azure.kinds.storage.VolumeMode;
import feedline.design.Profile;
import feedline.kind.Resource;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import java.util.List;
import java.util.Optional;

/** A store depends on something that is not generally available. */
public final class PreviewFeature implements Rule {
    private static final int PREVIEW_LUSTRE_TIER = 20;

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        return design.all().stream()
                .flatMap(store -> previewOf(store).map(preview -> concern(design, store, preview)).stream())
                .toList();
    }

    private static Optional<String> previewOf(Resource resource) {
        if (resource.is(LustreKind.ID) && resource.get(LustreKind.SKU).megabytesPerTib() == PREVIEW_LUSTRE_TIER) {
            return Optional.of("the " + PREVIEW_LUSTRE_TIER + " MB/s tier");
        }
        if (!resource.is(NetAppKind.ID)) {
            return Optional.empty();
        }
        return resource.get(NetAppKind.LEVEL) == NetAppLevel.ELASTIC
                ? Optional.of("the Elastic level")
                : Optional.of(NetAppKind.mode(resource.component()))
                        .filter(mode -> mode != VolumeMode.USUAL)
                        .map(mode -> mode.key() + " mode");
    }

    private static Concern concern(Inventory design, Resource resource, String preview) {
        Store store = design.analysis().topology().store(resource.id());
        return Concern.that(
                        resource,
                        "uses a preview feature",
                        "Its " + Format.bytes(store.valueOr(Store.Limit.CAPACITY, 0)) + " would be on " + preview
                                + ", which is not known to be generally available.")
                .as(design.profile() == Profile.REGULATED ? Severity.ERROR : Severity.WARNING)
                .trying(() -> resource.has(NetAppKind.MODE)
                        ? List.of(Edits.each(
                                "Use the default mode",
                                List.of(resource),
                                volume -> Edits.unset(volume, NetAppKind.MODE)))
                        : List.of())
                .trying(() -> Resizing.toMeet(
                        design.analysis(), resource.id(), Resizing.asLargeAndFast(design.analysis(), store)));
    }
}
