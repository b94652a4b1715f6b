package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.cost.CostLine;
import feedline.azure.BlobKind;
import feedline.azure.NetAppKind;
import feedline.azure.NetAppLevel;
import feedline.catalog.Catalog;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.gcp.PartnerStoreKind;
import feedline.kind.Family;
import feedline.kind.PoolKind;
import feedline.kind.Site;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Guidance;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.Words;
import feedline.rules.remedy.Edits;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Nothing shows that a service is sold in its region. */
public final class RegionNotVerified implements Rule {
    private static final int MOST_REGIONS_OFFERED = 2;

    /** From learn.microsoft.com/azure/azure-netapp-files/elastic-zone-redundant-concept, 2026-03-26. */
    private static final Set<String> ELASTIC_REGIONS =
            Set.of("australiaeast", "canadacentral", "centralus", "southcentralus", "westeurope", "westus3");

    @Override
    public About about() {
        return new About(
                "region-not-verified",
                Severity.WARNING,
                "GPU sizes, file systems and premium Blob are not sold everywhere, and Government regions differ in every service. A listed price is evidence; a typed or borrowed one is not.",
                Guidance.STORAGE_PATTERNS);
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Site> doubtful = Inventory.of(analysis).where(site -> isDoubtful(analysis, site));
        return Inventory.byRegion(doubtful).entrySet().stream()
                .map(group -> concern(analysis, group.getKey(), group.getValue()))
                .toList();
    }

    // In a commercial region, price-missing speaks for a component until its prices are filled in.
    private static boolean isDoubtful(Analysis analysis, Site site) {
        return (site.region().government()
                        || (variesByRegion(site)
                                && analysis.component(site.id()).bill().isComplete()))
                && !isSoldIn(analysis, site, site.region());
    }

    private static boolean variesByRegion(Site site) {
        // No list has a partner's prices, so their absence says nothing.
        return (site.kind().family() == Family.FILE_SYSTEM && !(site.kind() instanceof PartnerStoreKind))
                || (site.kind() instanceof PoolKind pool
                        && site.get(pool.size()).gpuCount() > 0)
                || (site.has(BlobKind.PERFORMANCE) && BlobKind.isPremium(site.component()));
    }

    /** By the price of its first line, which is the service itself; a VM size counts on any offer. */
    private static boolean isSoldIn(Analysis analysis, Site site, Region region) {
        if (site.has(NetAppKind.LEVEL) && site.get(NetAppKind.LEVEL) == NetAppLevel.ELASTIC) {
            return ELASTIC_REGIONS.contains(region.id());
        }
        List<String> items = site.kind() instanceof PoolKind pool
                ? pool.offers().stream()
                        .map(offer -> offer.item(site.get(pool.size())))
                        .toList()
                : analysis.component(site.id()).bill().lines().stream()
                        .limit(1)
                        .map(CostLine::item)
                        .toList();
        return items.isEmpty()
                || items.stream()
                        .anyMatch(item -> site.kinds()
                                .catalog()
                                .prices()
                                .find(item, region)
                                .isPresent());
    }

    private static Concern concern(Analysis analysis, Region region, List<Site> sites) {
        String services = sites.stream()
                .map(site -> site.name() + " (" + site.kind().detail(site) + ")")
                .collect(Collectors.joining("; "));
        return Concern.of(
                        Format.count(sites.size(), "service") + Words.agreeing(sites, " is", " are")
                                + " not known to be sold in " + region.name(),
                        "No listing there was found for: " + services
                                + ". Check the products-by-region page, and waive this once confirmed.",
                        Inventory.ids(sites))
                .trying(() -> moves(analysis, region));
    }

    /** Leaving a Government region or a geography is for a person to decide, so neither is offered. */
    private static List<Edit> moves(Analysis analysis, Region from) {
        Catalog catalog = analysis.topology().kinds().catalog();
        List<Site> here = Inventory.of(analysis).where(site -> site.region().equals(from));
        return catalog.regions(from.cloud()).stream()
                .filter(to ->
                        to.government() == from.government() && to.geography().equals(from.geography()))
                .filter(to -> here.stream()
                        .allMatch(site -> !(to.government() || variesByRegion(site)) || isSoldIn(analysis, site, to)))
                .sorted(Comparator.comparingDouble(
                        to -> catalog.roundTrip(from, to).map(Figure::value).orElse(Double.MAX_VALUE)))
                .limit(MOST_REGIONS_OFFERED)
                .map(to -> moving(here, from, to))
                .toList();
    }

    private static Edit moving(List<Site> here, Region from, Region to) {
        String label = "Move to " + to.name();
        boolean whole = here.get(0).design().settings().get(Settings.REGION).equals(from);
        Edit components = Changes.each(
                label,
                here,
                component -> whole ? Changes.unset(component, Component.REGION) : component.with(Component.REGION, to));
        return whole ? Edits.all(label, List.of(components, Changes.ofDesign(label, Settings.REGION, to))) : components;
    }
}
