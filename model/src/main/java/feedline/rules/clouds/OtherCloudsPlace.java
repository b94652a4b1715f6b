package feedline.rules.clouds;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Settings;
import feedline.kind.Holding;
import feedline.kind.Site;
import feedline.rules.Concern;
import feedline.rules.Guidance;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.Words;
import feedline.rules.deploy.Changes;
import feedline.rules.deploy.Inventory;
import java.util.ArrayList;
import java.util.List;

/** A component is said to be in a region or a network of the other cloud. */
public final class OtherCloudsPlace implements Rule {
    @Override
    public About about() {
        return new About(
                "other-clouds-place",
                Severity.ADVICE,
                "Each cloud has its own regions and networks. A component that is given one of the other cloud's is priced in the region that stands in for it, and is in no network.",
                Guidance.GOOGLE_STORAGE);
    }

    @Override
    public boolean needsNoDecision() {
        return true;
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        List<Concern> concerns = new ArrayList<>();
        Inventory.byRegion(design.where(site -> !stated(site).equals(site.region())))
                .forEach((region, sites) -> concerns.add(inRegion(design, region, sites)));
        List<Site> strays = design.where(OtherCloudsPlace::isInForeignNetwork);
        if (!strays.isEmpty()) {
            concerns.add(Concern.of(
                            Inventory.subject(strays, "lies", "lie") + " in a network of the other cloud",
                            "That holds " + Words.agreeing(strays, "it", "them") + " only in the picture.",
                            Inventory.ids(strays))
                    .trying(() -> List.of(Changes.each(
                            "Take " + Words.agreeing(strays, "it", "them") + " out",
                            strays,
                            component -> Changes.unplaced(Changes.unset(component, Component.IN))))));
        }
        return concerns;
    }

    private static Region stated(Site site) {
        return site.values()
                .find(Component.REGION)
                .orElse(site.design().settings().get(Settings.REGION));
    }

    private static boolean isInForeignNetwork(Site site) {
        return !site.kind().family().isAnnotation()
                && Holding.around(site.design(), site.id()).stream()
                        .map(id -> site.kinds().site(site.design(), id))
                        .anyMatch(outer -> !outer.kind().family().isAnnotation() && outer.cloud() != site.cloud());
    }

    private static Concern inRegion(Inventory design, Region region, List<Site> sites) {
        Region stated = stated(sites.get(0));
        return Concern.of(
                        Inventory.subject(sites, "is", "are") + " placed in " + region.name(),
                        stated.name() + " is a region of " + stated.cloud().label() + ", so this one stands in for it.",
                        Inventory.ids(sites))
                .trying(() -> {
                    boolean whole = design.on(stated.cloud()).all().isEmpty()
                            && sites.stream()
                                    .noneMatch(site ->
                                            site.values().find(Component.REGION).isPresent());
                    return List.of(
                            whole
                                    ? Changes.ofDesign("Move the design to " + region.name(), Settings.REGION, region)
                                    : Changes.setting("State that region", sites, Component.REGION, region));
                });
    }
}
