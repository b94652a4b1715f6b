package feedline.kind;

import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.cloud.Provider;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Lifetime;
import feedline.design.Link;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.role.Family;
import feedline.kind.role.Identity;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.quantity.Figure;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A component in its design. */
public record Resource(Component component, Design design, Kinds kinds) {
    public String id() {
        return component.id();
    }

    public Values values() {
        return component.values();
    }

    public <T> T get(Property<T> property) {
        return component.get(property);
    }

    /** A property's value, unless it is unset and has no default. */
    public <T> Optional<T> find(Property<T> property) {
        return values().find(property);
    }

    public Figure figure(Property<?> property) {
        return values().figure(property);
    }

    public Figure fact(String key) {
        Figure fact = kinds.catalog().fact(key);
        // A sample of the outlook keeps its draw of an uncertain fact among the settings, under the fact's key.
        return design.settings().entered().get(key) instanceof Double drawn
                ? Figure.input(fact.label(), drawn, fact.dimension(), fact.origin(), fact.note())
                : fact;
    }

    public Region region() {
        return design.regionOf(component);
    }

    public ComponentKind kind() {
        return kinds.of(component);
    }

    public boolean is(String kindId) {
        return component.kind().equals(kindId);
    }

    /** The links that start or end at it. */
    public Stream<Link> links() {
        return design.linksAt(id()).stream();
    }

    /** The component at the other end of one of its links. */
    public Resource across(Link link) {
        return other(link.otherEnd(id()));
    }

    /** The components that it has any link with, each once, in the order of the links. */
    public Stream<Resource> linked() {
        return links().map(link -> link.otherEnd(id())).distinct().map(this::other);
    }

    /** What is directly inside it. */
    public Stream<Resource> members() {
        return design.membersOf(id()).stream().map(this::other);
    }

    /** Every component of its design, itself included. */
    public Stream<Resource> wholeDesign() {
        return design.components().stream().map(this::other);
    }

    /** Another component of its design. */
    public Resource other(String id) {
        return other(design.component(id));
    }

    private Resource other(Component other) {
        return new Resource(other, design, kinds);
    }

    public boolean has(Property<?> property) {
        for (Property<?> own : kind().properties()) {
            if (own.equals(property)) {
                return true;
            }
        }
        return false;
    }

    public Provider provider() {
        return kinds.provider(cloud());
    }

    public Cloud cloud() {
        return region().cloud();
    }

    /** The boundary of this family that holds it, at any depth. Another cloud's holds it only in the picture. */
    public Optional<Resource> enclosing(Family family) {
        Optional<String> next = find(Component.IN);
        while (next.isPresent()) {
            Resource outer = other(next.get());
            if (outer.kind().family() == family && (family.isAnnotation() || outer.cloud() == cloud())) {
                return Optional.of(outer);
            }
            next = outer.find(Component.IN);
        }
        return Optional.empty();
    }

    /** The id of the nearest subnet or network around it. Groups are seen through. */
    public Optional<String> home() {
        return enclosing(Family.SUBNET).or(() -> enclosing(Family.NETWORK)).map(Resource::id);
    }

    public String name() {
        return component.name();
    }

    /** The second line of its card. */
    public String detail() {
        return Unstated.detail(this);
    }

    public Role role() {
        return kind().role(this);
    }

    public Identity identity(Property<Lifetime> lifetime) {
        String zone = find(Component.ZONE)
                .map(typed -> region().zoneNamed(typed).orElse(typed))
                .orElse("");
        return new Identity(id(), component.name(), region(), zone, get(lifetime));
    }

    /** The pools that it has any link with, by id. */
    public List<Pool> linkedPools() {
        return linked().sorted(Comparator.comparing(Resource::id))
                .filter(other -> other.kind().family() == Family.POOL)
                .map(other -> (Pool) other.role())
                .toList();
    }
}
