package feedline.rules.operations;

import feedline.analysis.Analysis;
import feedline.azure.NetAppKind;
import feedline.azure.RecoveryVaultKind;
import feedline.catalog.Catalog;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Profile;
import feedline.design.Property;
import feedline.design.Settings;
import feedline.kind.Family;
import feedline.kind.Site;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.deploy.Changes;
import feedline.rules.deploy.Inventory;
import feedline.rules.deploy.Pages;
import feedline.rules.remedy.Edits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Data, or a copy of it, is kept where it may not be. */
public final class DataResidency implements Rule {
    private static final List<Property<Region>> COPIES =
            List.of(NetAppKind.REPLICA_REGION, RecoveryVaultKind.RECOVERY_REGION);

    @Override
    public About about() {
        return new About(
                "data-residency",
                Severity.ERROR,
                "Regulated data must stay in its allowed regions, and so must its backups, replicas and logs. Unless regions are listed, they are those of the design's geography and cloud.",
                Pages.MANAGEMENT,
                Profile.REGULATED);
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Design design = analysis.design();
        List<Site> strays = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Site site :
                Inventory.of(analysis).where(candidate -> candidate.kind().family() != Family.ON_PREMISES)) {
            List<String> own = Stream.concat(
                            Stream.of(site.region())
                                    .filter(region -> !allows(design, region)
                                            && !site.kind().family().isBoundary())
                                    .map(region -> "is in " + region.name()),
                            strayCopies(site)
                                    .map(copy ->
                                            "is copied to " + site.get(copy).name()))
                    .toList();
            if (!own.isEmpty()) {
                strays.add(site);
                faults.add(site.name() + " " + Format.list(own) + ".");
            }
        }
        if (strays.isEmpty()) {
            return List.of();
        }
        Region home = design.settings().get(Settings.REGION);
        String allowed = listed(design)
                .map(regions -> Format.list(regions.stream().map(Region::name).toList()))
                .orElse(home.government() ? "the Government regions" : home.geography());
        return List.of(Concern.of("Data leaves " + allowed, String.join(" ", faults), Inventory.ids(strays))
                .trying(() -> List.of(bringingBack(Inventory.of(analysis)))));
    }

    /** The nearest other region where this component's data may be, by published round trip. */
    static Optional<Region> nearestAllowed(Site site) {
        Catalog catalog = site.kinds().catalog();
        Region from = site.region();
        return catalog.regions(from.cloud()).stream()
                .filter(region -> !region.equals(from) && allows(site.design(), region))
                .min(Comparator.comparingDouble(region ->
                        catalog.roundTrip(from, region).map(Figure::value).orElse(Double.MAX_VALUE)));
    }

    private static Optional<List<Region>> listed(Design design) {
        return design.settings().find(Settings.ALLOWED_REGIONS).filter(regions -> !regions.isEmpty());
    }

    private static boolean allows(Design design, Region region) {
        Region home = design.settings().get(Settings.REGION);
        return listed(design)
                .map(regions -> regions.contains(region))
                .orElse(region.geography().equals(home.geography()) && region.government() == home.government());
    }

    private static Stream<Property<Region>> strayCopies(Site site) {
        return COPIES.stream()
                .filter(copy -> site.values()
                        .find(copy)
                        .filter(region -> !allows(site.design(), region))
                        .isPresent());
    }

    private static Edit bringingBack(Inventory inventory) {
        Design before = inventory.analysis().design();
        Region stated = before.settings().get(Settings.REGION);
        Region home =
                allows(before, stated) ? stated : listed(before).orElseThrow().get(0);
        String label = "Keep everything in the allowed regions";
        List<Edit> edits = new ArrayList<>(
                home.equals(stated) ? List.of() : List.of(Changes.ofDesign(label, Settings.REGION, home)));
        edits.add(Changes.each(
                label,
                inventory.where(site -> site.kind().family() != Family.ON_PREMISES && !allows(before, site.region())),
                component -> Changes.unset(component, Component.REGION)));
        for (Site site : inventory.all()) {
            strayCopies(site)
                    .forEach(copy -> edits.add(new Edit(label, design -> {
                        Site moved = site.kinds().site(design, site.id());
                        return design.with(nearestAllowed(moved)
                                .map(region -> moved.component().with(copy, region))
                                .orElse(Changes.unset(moved.component(), copy)));
                    })));
        }
        return Edits.all(label, edits);
    }
}
