package feedline.optimize;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.kind.Pool;
import java.util.List;
import java.util.Optional;

/** Moves a design's work, and everything in the same region, to another. */
final class Regions {
    private Regions() {}

    /** That of the first pool, or else the design's. */
    static Region home(Analysis analysis) {
        return analysis.topology().roles(Pool.class).stream()
                .map(pool -> pool.identity().region())
                .findFirst()
                .orElse(analysis.design().settings().get(Settings.REGION));
    }

    /** The design's allowed regions, or else those of its geography. Government ones stay apart from the rest. */
    static List<Region> allowed(Analysis analysis) {
        Design design = analysis.design();
        Region home = home(analysis);
        if (design.components().stream()
                .anyMatch(component -> Locks.has(component, Component.REGION.key())
                        && design.regionOf(component).equals(home))) {
            return List.of();
        }
        Optional<List<Region>> listed = design.settings().find(Settings.ALLOWED_REGIONS);
        return analysis.topology().kinds().catalog().regions(home.cloud()).stream()
                .filter(region -> !region.equals(home) && region.government() == home.government())
                .filter(region -> listed.map(list -> list.contains(region))
                        .orElse(region.geography().equals(home.geography())))
                .toList();
    }

    static Design moved(Design design, Region from, Region to) {
        boolean whole = design.settings().get(Settings.REGION).equals(from);
        Design moved = design.withComponents(design.components().stream()
                .map(component -> design.regionOf(component).equals(from)
                                && (!whole
                                        || component
                                                .values()
                                                .find(Component.REGION)
                                                .isPresent())
                        ? component.with(Component.REGION, to)
                        : component)
                .toList());
        return whole ? moved.withSettings(design.settings().with(Settings.REGION, to)) : moved;
    }
}
