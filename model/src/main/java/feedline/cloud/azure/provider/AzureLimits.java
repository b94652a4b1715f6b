package feedline.cloud.azure.provider;

import feedline.analysis.query.Inventory;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.cloud.azure.kinds.common.Redundancy;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.cloud.azure.kinds.storage.BlobKind;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.LustreTier;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.cloud.azure.kinds.storage.NetAppLevel;
import feedline.cloud.azure.rules.storage.LustreBlobIntegration;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.value.Property;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.rules.Severity;
import feedline.rules.deploy.DeploymentLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where Azure sells each redundancy and service level, and how large its Lustre can be. */
final class AzureLimits implements DeploymentLimits {
    /** From learn.microsoft.com/azure/azure-netapp-files/elastic-zone-redundant-concept, 2026-03-26. */
    private static final Set<String> ELASTIC_REGIONS =
            Set.of("australiaeast", "canadacentral", "centralus", "southcentralus", "westeurope", "westus3");

    private static final List<Property<Redundancy>> PROPERTIES =
            List.of(BlobKind.REDUNDANCY, AzureServices.VAULT_REDUNDANCY);

    @Override
    public Optional<SizeLimit> lustreLimit(Inventory design, Resource lustre, double tib) {
        LustreTier tier = lustre.get(LustreKind.SKU);
        int rate = tier.megabytesPerTib();
        boolean integrated = !LustreBlobIntegration.accountsOf(design, lustre).isEmpty();
        return Stream.of(
                        new SizeLimit(
                                rate,
                                integrated ? factInTib(lustre, "lustre." + rate + ".blob-max") : tier.absoluteMax(),
                                "the maximum" + (integrated ? " with Blob integration" : ""),
                                Severity.ERROR),
                        new SizeLimit(
                                rate, tier.defaultMax(), "the maximum without a support request", Severity.WARNING),
                        new SizeLimit(
                                rate,
                                factInTib(lustre, rate == 40 ? "lustre.40.usual-max" : "lustre.usual-max"),
                                "the largest size in Microsoft's guidance, though up to "
                                        + Format.number(tier.defaultMax()) + " TiB is now available",
                                Severity.ADVICE))
                .filter(limit -> tib > limit.tib())
                .findFirst();
    }

    private static double factInTib(Resource resource, String key) {
        return resource.fact(key).value() / Unit.TIB.size();
    }

    @Override
    public boolean variesByRegion(Resource resource) {
        return resource.has(BlobKind.PERFORMANCE) && BlobKind.isPremium(resource.component());
    }

    @Override
    public Optional<Set<String>> listedRegions(Resource resource) {
        return isElastic(resource) ? Optional.of(ELASTIC_REGIONS) : Optional.empty();
    }

    @Override
    public Optional<Refusal> refusal(Region region, List<Resource> resources) {
        List<Redundancy> asked = resources.stream().map(AzureLimits::redundancy).toList();
        if (asked.stream().allMatch(redundancy -> redundancy.isOfferedIn(region))) {
            return Optional.empty();
        }
        List<String> lacks = new ArrayList<>();
        if (region.lacksZones() && asked.stream().anyMatch(Redundancy::spansZones)) {
            lacks.add("no availability zones");
        }
        if (region.lacksPair() && asked.stream().anyMatch(Redundancy::spansRegions)) {
            lacks.add("no paired region");
        }
        List<String> refused = resources.stream()
                .map(resource -> resource.name() + " as " + redundancy(resource).label())
                .toList();
        return Optional.of(new Refusal(
                region.name() + " has " + Format.list(lacks),
                "Azure cannot deploy " + Format.list(refused) + " there.",
                reducing(resources, region)));
    }

    private static Edit reducing(List<Resource> resources, Region region) {
        List<String> names = new ArrayList<>();
        List<Edit> edits = new ArrayList<>();
        for (Resource resource : resources) {
            Redundancy nearest = redundancy(resource).nearestIn(region);
            Optional<Property<Redundancy>> property = propertyOf(resource);
            names.add(property.isPresent() ? nearest.label() : "the Standard level");
            edits.add(property.map(setting -> Edits.setting("", List.of(resource), setting, nearest))
                    .orElseGet(() -> Edits.setting("", List.of(resource), NetAppKind.LEVEL, NetAppLevel.STANDARD)));
        }
        return Edits.all("Use " + Format.list(names.stream().distinct().toList()), edits);
    }

    @Override
    public boolean isVerifiedIn(Resource resource, Region region) {
        return redundancy(resource).isVerifiedIn(region);
    }

    @Override
    public Optional<PairedCopy> pairedCopy(Resource resource, Region region) {
        Redundancy redundancy = redundancy(resource);
        return region.pair()
                .filter(pair -> redundancy.spansRegions())
                .map(pair -> new PairedCopy(redundancy.label(), pair));
    }

    @Override
    public List<Property<Region>> copySettings() {
        return List.of(NetAppKind.REPLICA_REGION, AzureServices.RECOVERY_REGION);
    }

    @Override
    public Component withOfferedRedundancy(Resource resource, boolean pairAllowed) {
        Redundancy was = redundancy(resource);
        Redundancy wanted = pairAllowed ? was : was.spansZones() ? Redundancy.ZRS : Redundancy.LRS;
        Redundancy offered = wanted.nearestIn(resource.region());
        return propertyOf(resource)
                .filter(setting -> offered != was)
                .map(setting -> resource.component().with(setting, offered))
                .orElse(resource.component());
    }

    /** NetApp's Elastic level is zone-redundant. Anything else with no such setting stays in one place. */
    static Redundancy redundancy(Resource resource) {
        return propertyOf(resource).map(resource::get).orElse(isElastic(resource) ? Redundancy.ZRS : Redundancy.LRS);
    }

    private static Optional<Property<Redundancy>> propertyOf(Resource resource) {
        return PROPERTIES.stream().filter(resource::has).findFirst();
    }

    private static boolean isElastic(Resource resource) {
        return resource.has(NetAppKind.LEVEL) && resource.get(NetAppKind.LEVEL) == NetAppLevel.ELASTIC;
    }
}
