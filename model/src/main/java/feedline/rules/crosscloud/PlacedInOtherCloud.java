package feedline.rules.crosscloud;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Settings;
import feedline.kind.PartKind;
import feedline.kind.Resource;
import feedline.kind.editing.Containment;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** A component is said to be in a region or a network of the other cloud. */
public final class PlacedInOtherCloud implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        List<Concern> concerns = new ArrayList<>();
        Inventory.byRegion(design.where(resource -> !stated(resource).equals(resource.region())))
                .forEach((region, resources) -> concerns.add(inRegion(design, region, resources)));
        List<Resource> strays = design.where(PlacedInOtherCloud::isInForeignNetwork);
        if (!strays.isEmpty()) {
            concerns.add(Concern.that(
                            strays,
                            "is",
                            "are",
                            "inside another cloud's network",
                            "A network cannot contain another cloud's resources, so the analysis ignores this placement.")
                    .offering(() -> Edits.each(
                            "Move " + Phrases.agreeing(strays, "it", "them") + " out of the network",
                            strays,
                            component -> analysis.design()
                                    .keptInItsRegion(Edits.unplaced(Edits.unset(component, Component.IN))))));
        }
        return concerns;
    }

    private static Region stated(Resource resource) {
        return resource.design().statedRegionOf(resource.component());
    }

    private static boolean isInForeignNetwork(Resource resource) {
        return !resource.kind().family().isAnnotation()
                && !resource.is(PartKind.ID)
                && Containment.around(resource.design(), resource.id()).stream()
                        .map(id -> resource.kinds().resource(resource.design(), id))
                        .anyMatch(outer -> !outer.kind().family().isAnnotation() && outer.cloud() != resource.cloud());
    }

    private static Concern inRegion(Inventory design, Region region, List<Resource> resources) {
        Region stated = stated(resources.get(0));
        return Concern.that(
                        resources,
                        "is",
                        "are",
                        "placed in " + region.name(),
                        stated.name() + " is a region of " + stated.cloud().label()
                                + ", so the equivalent region is used.")
                .trying(() -> {
                    boolean whole = design.on(stated.cloud()).all().isEmpty()
                            && resources.stream()
                                    .noneMatch(resource -> resource.values()
                                                    .find(Component.REGION)
                                                    .isPresent()
                                            || resource.design()
                                                    .frameOf(resource.component())
                                                    .isPresent());
                    return List.of(
                            whole
                                    ? Edits.ofDesign("Move the design to " + region.name(), Settings.REGION, region)
                                    : Edits.setting(
                                            "Set the region to " + region.name(), resources, Component.REGION, region));
                });
    }
}
