package feedline.analysis.topology;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A design with each item's role worked out. Everything is in order of id, so the order in the file changes nothing. */
public final class Topology {
    private static final Comparator<Link> BY_ENDS = Comparator.comparing(Link::from)
            .thenComparing(Link::to)
            .thenComparing(Link::kind)
            .thenComparing(Link::id);

    private final Kinds kinds;
    private final Design design;
    private final Map<String, Resource> resourcesById = new HashMap<>();
    private final Map<String, Role> rolesById = new HashMap<>();
    private final List<Resource> resources;
    private final List<Role> roles;
    private final Map<String, List<Resource>> resourcesByKind;
    private final Map<Family, List<Resource>> resourcesByFamily;
    private final Map<String, Work> works = new TreeMap<>();
    private final Map<String, List<Work>> worksByComponent = new HashMap<>();
    private final Map<String, PoolPlans> plansByPool = new HashMap<>();
    private final RequestFlow requests;
    private final List<Link> links;
    private final Map<LinkKind, Map<String, List<Link>>> linksByTarget = new EnumMap<>(LinkKind.class);
    private final Map<LinkKind, Map<String, List<Link>>> linksBySource = new EnumMap<>(LinkKind.class);
    private final double horizonHours;
    private final Map<String, Span> seenSpans;
    /** The same design before its pools were divided again for those spans. */
    private final @Nullable Topology previousPass;

    public Topology(Kinds kinds, Design design) {
        this(kinds, design, null);
    }

    /** A workload that is the same in {@code earlier}, on the same pool, keeps its plan. The kinds must be the same. */
    public Topology(Kinds kinds, Design design, @Nullable Topology earlier) {
        this(kinds, design, Map.of(), null, earlier);
    }

    private Topology(
            Kinds kinds,
            Design design,
            Map<String, Span> seenSpans,
            @Nullable Topology previousPass,
            @Nullable Topology earlier) {
        this.previousPass = previousPass;
        this.seenSpans = seenSpans;
        horizonHours = design.horizonHours();
        this.kinds = kinds;
        this.design = design;
        links = design.links().stream()
                .filter(link -> !link.isArrow())
                .sorted(BY_ENDS)
                .toList();
        for (Link link : links) {
            linksByTarget
                    .computeIfAbsent(link.kind(), absent -> new HashMap<>())
                    .computeIfAbsent(link.to(), absent -> new ArrayList<>())
                    .add(link);
            linksBySource
                    .computeIfAbsent(link.kind(), absent -> new HashMap<>())
                    .computeIfAbsent(link.from(), absent -> new ArrayList<>())
                    .add(link);
        }
        resources = design.components().stream()
                .sorted(Comparator.comparing(Component::id))
                .map(component -> new Resource(component, design, kinds))
                .toList();
        resources.forEach(resource -> resourcesById.put(resource.id(), resource));
        resourcesByKind = resources.stream()
                .collect(Collectors.groupingBy(
                        resource -> resource.component().kind(), Collectors.toUnmodifiableList()));
        resourcesByFamily = resources.stream()
                .collect(Collectors.groupingBy(resource -> resource.kind().family(), Collectors.toUnmodifiableList()));
        Topology known = previousPass != null ? previousPass : earlier;
        roles = resources.stream()
                .map(Resource::role)
                .map(role -> known == null ? role : known.ownIfEqual(role))
                .toList();
        roles.forEach(role -> rolesById.put(role.id(), role));
        requests = new RequestFlow(kinds, design);
        for (Workload workload : design.workloads()) {
            Pool pool = pool(workload.pool());
            PoolPlans plans = plansByPool.computeIfAbsent(pool.id(), id -> plansFor(pool, earlier));
            Plan plan = plans.plan(workload.id());
            int left = plans.leftFor(workload.id());
            Pool part = plan instanceof Service ? pool : Work.partOf(workload, pool, left);
            works.put(
                    workload.id(),
                    new Work(
                            workload,
                            pool,
                            part,
                            Math.max(1, left),
                            plan,
                            serving(workload, LinkKind.READ),
                            serving(workload, LinkKind.CHECKPOINT),
                            serving(workload, LinkKind.WRITE)));
        }
        works.values()
                .forEach(work -> work.components()
                        .forEach(id -> worksByComponent
                                .computeIfAbsent(id, absent -> new ArrayList<>())
                                .add(work)));
    }

    /** A role holds whole derivations, and sharing the object spares each later comparison from walking them. */
    private Role ownIfEqual(Role role) {
        Role own = rolesById.get(role.id());
        return own != null && own.equals(role) ? own : role;
    }

    private PoolPlans plansFor(Pool pool, @Nullable Topology earlier) {
        Map<String, Span> seen = new HashMap<>(seenSpans);
        seen.keySet().removeIf(job -> !design.workload(job).pool().equals(pool.id()));
        PoolPlans known = plansMadeFor(previousPass, pool, seen);
        known = known == null ? plansMadeFor(earlier, pool, seen) : known;
        return new PoolPlans(
                kinds,
                design,
                pool,
                requests,
                seen,
                known == null && previousPass != null ? previousPass.plans(pool.id()) : known);
    }

    /** A pool's plans from whichever pass of a topology divided it for these spans. */
    private static @Nullable PoolPlans plansMadeFor(@Nullable Topology last, Pool pool, Map<String, Span> seen) {
        for (Topology pass = last; pass != null; pass = pass.previousPass) {
            PoolPlans plans = pass.plansByPool.get(pool.id());
            if (plans != null && plans.seen().equals(seen)) {
                return plans;
            }
        }
        return null;
    }

    /** The same design, planned for these jobs to hold their GPUs for these spans. Spans only grow, so replanning ends. */
    public Topology withSeenSpans(Map<String, Span> spans, @Nullable Topology earlier) {
        Map<String, Span> all = new HashMap<>(seenSpans);
        spans.forEach((job, span) -> all.merge(job, span, Span::joined));
        return new Topology(kinds, design, all, this, earlier);
    }

    Map<String, Span> seenSpans() {
        return seenSpans;
    }

    private List<Link> serving(Workload workload, LinkKind kind) {
        Map<String, Link> byEnds = new LinkedHashMap<>();
        for (Link link : kind == LinkKind.READ ? linksInto(workload.pool(), kind) : linksOutOf(workload.pool(), kind)) {
            if (link.serves(workload.id())) {
                byEnds.putIfAbsent(link.otherEnd(workload.pool()), link);
            }
        }
        return List.copyOf(byEnds.values());
    }

    public Kinds kinds() {
        return kinds;
    }

    public Design design() {
        return design;
    }

    public double horizonHours() {
        return horizonHours;
    }

    public Resource resource(String component) {
        return Objects.requireNonNull(resourcesById.get(component), component);
    }

    /** Where its traffic ends: a store on a pool's disks sends and receives through that pool's VMs. */
    public Resource endpoint(String component) {
        return resource(role(component) instanceof Store store && store.host() != null ? store.host() : component);
    }

    public List<Resource> resources() {
        return resources;
    }

    public List<Resource> resourcesOfKind(String kind) {
        return resourcesByKind.getOrDefault(kind, List.of());
    }

    public List<Resource> resourcesOf(Family family) {
        return resourcesByFamily.getOrDefault(family, List.of());
    }

    public List<Role> roles() {
        return roles;
    }

    public <R extends Role> List<R> roles(Class<R> sort) {
        List<R> found = new ArrayList<>();
        for (Role role : roles) {
            if (sort.isInstance(role)) {
                found.add(sort.cast(role));
            }
        }
        return Collections.unmodifiableList(found);
    }

    public Role role(String id) {
        return Objects.requireNonNull(rolesById.get(id), id);
    }

    public Pool pool(String id) {
        return (Pool) role(id);
    }

    public Store store(String id) {
        return (Store) role(id);
    }

    public RequestFlow requests() {
        return requests;
    }

    /** For a pool that has work. */
    public PoolPlans plans(String pool) {
        return Objects.requireNonNull(plansByPool.get(pool), pool);
    }

    public List<Work> works() {
        return List.copyOf(works.values());
    }

    public Work work(String id) {
        return Objects.requireNonNull(works.get(id), id);
    }

    public List<Link> links() {
        return links;
    }

    public List<Link> linksInto(String component, LinkKind kind) {
        return Collections.unmodifiableList(
                linksByTarget.getOrDefault(kind, Map.of()).getOrDefault(component, List.of()));
    }

    public List<Link> linksOutOf(String component, LinkKind kind) {
        return Collections.unmodifiableList(
                linksBySource.getOrDefault(kind, Map.of()).getOrDefault(component, List.of()));
    }

    /** The work that runs on a pool, or that reads or writes a store. */
    public List<Work> worksUsing(String component) {
        return Collections.unmodifiableList(worksByComponent.getOrDefault(component, List.of()));
    }

    public Optional<Work> predecessor(Work work) {
        return work.workload().values().find(Workload.AFTER).map(this::work);
    }

    /** What it follows, nearest first. */
    public List<Work> ancestors(Work work) {
        List<Work> ancestors = new ArrayList<>();
        for (Optional<Work> next = predecessor(work); next.isPresent(); next = predecessor(next.get())) {
            ancestors.add(next.get());
        }
        return ancestors;
    }
}
