package feedline.rules.deploy;

import feedline.analysis.query.Inventory;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.value.Property;
import feedline.kind.Resource;
import feedline.rules.Severity;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where and how large a provider sells its services. The defaults suit a component that keeps one copy in one place. */
public interface DeploymentLimits {
    /** A limit on size that a Lustre file system passes, on the tier with this many MB/s for each TiB. */
    record SizeLimit(int tier, double tib, String meaning, Severity severity) {}

    /** A second copy that a redundancy setting keeps in another region. */
    record PairedCopy(String redundancy, Region region) {}

    /** Why a region cannot give some components their redundancy, and the edit that asks only for what it can. */
    record Refusal(String title, String detail, Edit reduction) {}

    static DeploymentLimits of(Resource resource) {
        return resource.provider().extension(DeploymentLimits.class).orElseThrow();
    }

    /** The most severe limit that a Lustre file system of this size passes. */
    Optional<SizeLimit> lustreLimit(Inventory design, Resource lustre, double tib);

    /** Whether only some regions sell it. Shared code knows that of GPUs and file systems. */
    default boolean variesByRegion(Resource resource) {
        return false;
    }

    /** The ids of the regions that sell it, where the provider lists them. */
    default Optional<Set<String>> listedRegions(Resource resource) {
        return Optional.empty();
    }

    /** Nothing unless the region is known to lack the zones or the pair that one of these needs. */
    default Optional<Refusal> refusal(Region region, List<Resource> resources) {
        return Optional.empty();
    }

    /** Whether the region is known to have the zones and the pair that its redundancy needs. */
    default boolean isVerifiedIn(Resource resource, Region region) {
        return true;
    }

    /** The copy that it would keep if it were in this region. */
    default Optional<PairedCopy> pairedCopy(Resource resource, Region region) {
        return Optional.empty();
    }

    /** The settings that name a second region to copy to. */
    default List<Property<Region>> copySettings() {
        return List.of();
    }

    /** With the nearest redundancy that its region can give, and no paired copy unless that is allowed. */
    default Component withOfferedRedundancy(Resource resource, boolean pairAllowed) {
        return resource.component();
    }
}
