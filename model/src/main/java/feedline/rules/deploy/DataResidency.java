package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.design.value.Property;
import feedline.kind.Resource;
import feedline.kind.demand.Deployment;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.pool.Standby;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Data, or a copy of it, is kept where it may not be. */
public final class DataResidency implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Design design = analysis.design();
        List<Resource> strays = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (Resource resource : Inventory.of(analysis)
                .where(candidate -> !candidate.kind().family().isOutsideCloud())) {
            List<String> own = new ArrayList<>();
            if (!Residency.allows(design, resource.region())
                    && !resource.kind().family().isBoundary()) {
                own.add("is in " + resource.region().name());
            }
            if (processesOutside(resource)) {
                own.add(
                        resource.get(HostedModelKind.DEPLOYMENT) == Deployment.GLOBAL
                                ? "may process prompts in any region of the world"
                                : "may process prompts anywhere in its data zone");
            }
            strayCopies(resource)
                    .forEach(
                            copy -> own.add("is copied to " + resource.get(copy).name()));
            strayPair(resource)
                    .ifPresent(pair -> own.add("is copied by " + pair.redundancy() + " to "
                            + pair.region().name()));
            if (!own.isEmpty()) {
                strays.add(resource);
                faults.add(resource.name() + " " + Format.list(own) + ".");
            }
        }
        if (strays.isEmpty()) {
            return List.of();
        }
        Region home = design.settings().get(Settings.REGION);
        String allowed = Residency.listed(design)
                .map(regions -> Format.list(regions, Region::name))
                .orElse(home.government() ? "the Government regions" : withArticle(home.jurisdiction()));
        return List.of(Concern.of("Data leaves " + allowed, String.join(" ", faults), Inventory.ids(strays))
                .offering(() -> bringingBack(Inventory.of(analysis))));
    }

    /** The nearest other region where this component's data may be. */
    public static Optional<Region> nearestAllowed(Resource resource) {
        return Residency.alternativesTo(
                        resource.region(), resource.design(), resource.kinds().catalog())
                .stream()
                .findFirst();
    }

    private static boolean processesOutside(Resource resource) {
        return resource.has(HostedModelKind.DEPLOYMENT)
                && !Residency.allows(resource, resource.get(HostedModelKind.DEPLOYMENT));
    }

    private static String withArticle(String place) {
        return place.startsWith("United") || place.endsWith("Union") ? "the " + place : place;
    }

    private static Stream<Property<Region>> strayCopies(Resource resource) {
        return DeploymentLimits.of(resource).copySettings().stream()
                .filter(copy -> resource.values()
                        .find(copy)
                        .filter(region -> !Residency.allows(resource.design(), region))
                        .isPresent());
    }

    private static Optional<DeploymentLimits.PairedCopy> strayPair(Resource resource) {
        return DeploymentLimits.of(resource)
                .pairedCopy(resource, resource.region())
                .filter(pair -> !Residency.allows(resource.design(), pair.region()));
    }

    private static Edit bringingBack(Inventory inventory) {
        Design before = inventory.analysis().design();
        Region stated = before.settings().get(Settings.REGION);
        Region home = Residency.allows(before, stated)
                ? stated
                : Residency.listed(before).orElseThrow().get(0);
        return new Edit("Keep all data in the allowed regions", design -> {
            Design kept = design.withSettings(design.settings().with(Settings.REGION, home));
            for (Resource resource :
                    inventory.where(candidate -> !candidate.kind().family().isOutsideCloud())) {
                Region to = Residency.allows(design, resource.region())
                        ? resource.region()
                        : standbyHome(resource, home).orElseGet(() -> allowedHome(resource, home));
                kept = kept.with(Relocation.placed(kept, kept.component(resource.id()), resource.region(), to));
                kept = kept.with(withCopiesKept(resource.kinds().resource(kept, resource.id())));
            }
            return kept;
        });
    }

    /** A standby, and all else in its region, go to an allowed region apart from its primary. */
    private static Optional<Region> standbyHome(Resource resource, Region home) {
        return Standby.allIn(resource.design()).stream()
                .filter(standby -> standby.isApart() && standby.region().equals(resource.region()))
                .findFirst()
                .flatMap(standby -> {
                    Resource pool = resource.other(standby.pool().id());
                    Region primary = Residency.allows(resource.design(), standby.primaryRegion())
                            ? standby.primaryRegion()
                            : allowedHome(resource.other(standby.primary().id()), home);
                    return Residency.alternativesTo(
                                    primary, resource.design(), resource.kinds().catalog())
                            .stream()
                            .filter(region -> region.cloud() == pool.cloud())
                            .min(Comparator.comparing(
                                    region -> !DeploymentLimits.of(pool).isVerifiedIn(pool, region)));
                });
    }

    /** The design's region, or for a component of another cloud an allowed one of its own, if there is any. */
    private static Region allowedHome(Resource resource, Region home) {
        Region usual = home.forKind(resource.component().kind());
        return Stream.concat(Stream.of(usual), resource.kinds().catalog().regions(usual.cloud()).stream())
                .filter(region -> Residency.allows(resource.design(), region))
                .findFirst()
                .orElse(usual);
    }

    /** Its copies go to an allowed region or are given up, and its redundancy is one that its region can give. */
    private static Component withCopiesKept(Resource resource) {
        Component kept = DeploymentLimits.of(resource)
                .withOfferedRedundancy(resource, strayPair(resource).isEmpty());
        if (processesOutside(resource) && resource.kind() instanceof HostedModelKind hosted) {
            kept = kept.with(
                    HostedModelKind.DEPLOYMENT,
                    Stream.of(Deployment.values())
                            .filter(each -> Residency.allows(resource, each) && hosted.isPriced(resource, each))
                            .findFirst()
                            .orElse(Deployment.REGIONAL));
        }
        for (Property<Region> copy : strayCopies(resource).toList()) {
            Optional<Region> nearest = nearestAllowed(resource);
            kept = nearest.isPresent() ? kept.with(copy, nearest.get()) : Edits.unset(kept, copy);
        }
        return kept;
    }
}
