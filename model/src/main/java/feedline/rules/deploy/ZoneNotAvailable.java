package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A component asks for a zone that its region does not have. */
public final class ZoneNotAvailable implements Rule {
    /** The zone that it asks for. That of a note or of on-premises data is only a label. */
    static Optional<String> zoneOf(Resource resource) {
        return resource.values()
                .find(Component.ZONE)
                .filter(zone -> !zone.isBlank()
                        && resource.kind().family() != Family.ON_PREMISES
                        && Cloud.ofKind(resource.component().kind()).isPresent());
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Resource> misplaced = Inventory.of(analysis)
                .where(resource -> zoneOf(resource)
                        .filter(zone -> lacks(resource.region(), zone))
                        .isPresent());
        return Inventory.byRegion(misplaced).entrySet().stream()
                .map(group -> concern(analysis, group.getKey(), group.getValue()))
                .toList();
    }

    private static boolean lacks(Region region, String zone) {
        return region.zoneNamed(zone).isEmpty();
    }

    private static Concern concern(Analysis analysis, Region region, List<Resource> resources) {
        String asked = resources.stream()
                .map(resource -> resource.name() + " is set to zone \""
                        + resource.get(Component.ZONE).strip() + "\".")
                .collect(Collectors.joining(" "));
        String known = region.lacksZones()
                ? ""
                : region.zonesKnown()
                        ? " The region's zones are " + Format.list(region.zoneNames()) + "."
                        : " The region's zones are not published; the usual ones are " + Format.list(region.zoneNames())
                                + ".";
        return Concern.of(
                        region.name() + (region.lacksZones() ? " has no availability zones" : " has no such zone"),
                        asked + known,
                        Inventory.ids(resources))
                .trying(() -> remedies(analysis, region, resources));
    }

    private static List<Edit> remedies(Analysis analysis, Region region, List<Resource> resources) {
        List<Edit> edits = new ArrayList<>();
        if (region.hasZones()) {
            // The zone that the rest of the region uses keeps the components together.
            String zone = Inventory.of(analysis)
                    .where(resource -> resource.region().equals(region))
                    .stream()
                    .flatMap(resource -> zoneOf(resource).flatMap(region::zoneNamed).stream())
                    .findFirst()
                    .orElse(region.zoneNames().get(0));
            edits.add(Edits.setting("Use zone " + zone, resources, Component.ZONE, zone));
        }
        edits.add(Edits.each("Remove the zone", resources, component -> Edits.unset(component, Component.ZONE)));
        if (region.lacksZones()) {
            edits.addAll(RegionNotVerified.moves(analysis, region));
        }
        return edits;
    }
}
