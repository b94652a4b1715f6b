package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.common.Redundancy;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.BlobTier;
import feedline.design.Edit;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A Blob account has incompatible settings. */
public final class BlobFeatureConflict implements Rule {
    /** Two settings that clash, and the edit that gives up each. */
    private record Clash(String words, Edit dropFeature, Edit changeAccount) {}

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Resource account : Inventory.of(analysis).ofKind(BlobKind.ID)) {
            List<Clash> clashes = clashes(account);
            if (!clashes.isEmpty()) {
                concerns.add(Concern.that(
                                account,
                                "has incompatible settings",
                                clashes.stream().map(Clash::words).collect(Collectors.joining(" ")))
                        .trying(() ->
                                List.of(joined(clashes, Clash::dropFeature), joined(clashes, Clash::changeAccount))));
            }
        }
        return concerns;
    }

    private static List<Clash> clashes(Resource account) {
        List<Resource> it = List.of(account);
        List<Clash> clashes = new ArrayList<>();
        Redundancy redundancy = account.get(BlobKind.REDUNDANCY);
        boolean premium = BlobKind.isPremium(account.component());
        Edit standard = Edits.setting("use a standard account", it, BlobKind.PERFORMANCE, "standard");
        if (premium
                && (account.get(BlobKind.TIER) != BlobTier.HOT
                        || !account.get(BlobKind.LIFECYCLE).isEmpty())) {
            clashes.add(new Clash(
                    "A premium account has no tiers.",
                    Edits.each(
                            "remove the tiering",
                            it,
                            now -> now.with(BlobKind.TIER, BlobTier.HOT).with(BlobKind.LIFECYCLE, List.of())),
                    standard));
        }
        if (premium && redundancy.spansRegions()) {
            Redundancy local = redundancy.spansZones() ? Redundancy.ZRS : Redundancy.LRS;
            clashes.add(new Clash(
                    "A premium account cannot be " + redundancy.label() + ".",
                    Edits.setting("use " + local.label(), it, BlobKind.REDUNDANCY, local),
                    standard));
        }
        if (account.get(BlobKind.VERSIONING) && account.get(BlobKind.HIERARCHICAL_NAMESPACE)) {
            clashes.add(new Clash(
                    "Versioning needs a flat namespace.",
                    Edits.setting("turn versioning off", it, BlobKind.VERSIONING, false),
                    Edits.setting("use a flat namespace", it, BlobKind.HIERARCHICAL_NAMESPACE, false)));
        }
        if (redundancy.spansZones()
                && BlobKind.tiersByAge(account.component()).stream()
                        .anyMatch(step -> step.tier() == BlobTier.ARCHIVE)) {
            Redundancy unzoned = redundancy == Redundancy.ZRS
                    ? Redundancy.LRS
                    : redundancy == Redundancy.GZRS ? Redundancy.GRS : Redundancy.RA_GRS;
            clashes.add(new Clash(
                    "The archive tier cannot be " + redundancy.label() + ".",
                    Edits.each(
                            "use the cold tier instead of archive",
                            it,
                            now -> ArchiveOffline.replacingArchive(now, BlobTier.COLD)),
                    Edits.setting("use " + unzoned.label(), it, BlobKind.REDUNDANCY, unzoned)));
        }
        return clashes;
    }

    private static Edit joined(List<Clash> clashes, Function<Clash, Edit> side) {
        List<Edit> edits = clashes.stream().map(side).toList();
        return Edits.all(
                StringUtils.capitalize(
                        Format.list(edits.stream().map(Edit::label).distinct().toList())),
                edits);
    }
}
