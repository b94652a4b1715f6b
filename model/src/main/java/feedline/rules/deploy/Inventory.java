package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.azure.BlobKind;
import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.design.LinkKind;
import feedline.design.Profile;
import feedline.design.Property;
import feedline.design.Settings;
import feedline.kind.Family;
import feedline.kind.Pool;
import feedline.kind.Role;
import feedline.kind.Site;
import feedline.quantity.Format;
import feedline.rules.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A view of a design's components by kind, property and place, each list in order of id. It costs nothing to make. */
public record Inventory(Analysis analysis, Predicate<Site> counted) {
    public static Inventory of(Analysis analysis) {
        return new Inventory(analysis, site -> true);
    }

    /** For what only one cloud's guidance asks. Notes and on-premises data count only beside one of its components. */
    public Inventory on(Cloud cloud) {
        List<Site> sites = analysis.topology().sites();
        Predicate<Site> foreign = site -> belongsTo(site, cloud.other());
        boolean absent = sites.stream().anyMatch(foreign) && sites.stream().noneMatch(site -> belongsTo(site, cloud));
        return new Inventory(analysis, absent ? site -> false : foreign.negate());
    }

    private static boolean belongsTo(Site site, Cloud cloud) {
        return Cloud.ofKind(site.component().kind()).orElse(null) == cloud;
    }

    public List<Site> all() {
        return where(site -> true);
    }

    public List<Site> where(Predicate<Site> test) {
        return analysis.topology().sites().stream().filter(counted.and(test)).toList();
    }

    public List<Site> ofKind(String kind) {
        return analysis.topology().sitesOfKind(kind).stream().filter(counted).toList();
    }

    public List<Site> ofFamily(Family... families) {
        return Stream.of(families)
                .flatMap(family -> analysis.topology().sitesOf(family).stream())
                .filter(counted)
                .sorted(Comparator.comparing(Site::id))
                .toList();
    }

    /** Those that have this flag, and have it off. */
    public List<Site> without(Property<Boolean> flag) {
        return where(site -> site.has(flag) && !site.get(flag));
    }

    /** What a boundary holds of its own cloud, at any depth. */
    public List<Site> inside(Site boundary) {
        return membersOf(boundary.id())
                .sorted()
                .map(analysis.topology()::site)
                .filter(member -> member.cloud() == boundary.cloud())
                .toList();
    }

    private Stream<String> membersOf(String boundary) {
        return analysis.design().membersOf(boundary).stream()
                .flatMap(member -> Stream.concat(Stream.of(member.id()), membersOf(member.id())));
    }

    /** The other ends of its links of these kinds. */
    public List<Site> linkedTo(Site site, LinkKind... kinds) {
        return analysis.design().linksAt(site.id()).stream()
                .filter(link -> Arrays.asList(kinds).contains(link.kind()))
                .map(link -> link.from().equals(site.id()) ? link.to() : link.from())
                .distinct()
                .sorted()
                .map(analysis.topology()::site)
                .filter(counted)
                .toList();
    }

    public List<Site> storesOf(Site pool) {
        return linkedTo(pool, LinkKind.READ, LinkKind.CHECKPOINT, LinkKind.WRITE);
    }

    public List<Site> orchestratorsOf(Site pool) {
        return linkedTo(pool, LinkKind.SCHEDULE);
    }

    public List<Work> workOn(Site pool) {
        return analysis.topology().worksUsing(pool.id()).stream()
                .filter(work -> work.pool().id().equals(pool.id()))
                .toList();
    }

    /** Whether its VMs train together, as those with no work yet are taken to. */
    public boolean isCoupled(Site pool) {
        List<Work> works = workOn(pool);
        return analysis.topology().pool(pool.id()).vms() > 1
                && (works.isEmpty() || works.stream().anyMatch(Work::isTraining));
    }

    /** The Blob accounts that a file system imports from or exports to. */
    public List<Site> accountsOf(Site fileSystem) {
        return linkedTo(fileSystem, LinkKind.IMPORT, LinkKind.EXPORT).stream()
                .filter(other -> is(other, BlobKind.ID))
                .toList();
    }

    /** The vault of this kind that serves each region that has one. */
    public Map<Region, Site> vaults(String kind) {
        return ofKind(kind).stream().collect(Collectors.toMap(Site::region, vault -> vault, (first, later) -> first));
    }

    public Profile profile() {
        return analysis.design().settings().get(Settings.PROFILE);
    }

    /** A pool's VMs, or those that an orchestrator keeps for itself. */
    public static int vmsOf(Site site) {
        Role role = site.role();
        return role instanceof Pool pool
                ? pool.vms()
                : role instanceof Role.Orchestrator orchestrator ? orchestrator.ownVms() : 0;
    }

    public static boolean is(Site site, String kind) {
        return site.component().kind().equals(kind);
    }

    public static List<String> ids(List<Site> sites) {
        return sites.stream().map(Site::id).toList();
    }

    public static String names(List<Site> sites) {
        return Format.list(sites.stream().map(Site::name).distinct().toList());
    }

    /** Their names, and the verb that agrees with them. */
    public static String subject(List<Site> sites, String withOne, String withSeveral) {
        return names(sites) + " " + Words.agreeing(sites, withOne, withSeveral);
    }

    public static Map<Region, List<Site>> byRegion(List<Site> sites) {
        return sites.stream().collect(Collectors.groupingBy(Site::region, LinkedHashMap::new, Collectors.toList()));
    }
}
