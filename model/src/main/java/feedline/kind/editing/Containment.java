package feedline.kind.editing;

import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.Annotation;
import feedline.kind.Kinds;
import feedline.kind.role.Family;
import feedline.quantity.BadValue;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lies in what. Groups are seen through, so they cannot carry anything into a network that it would refuse. */
public final class Containment {
    private Containment() {}

    /** The boundaries around a component, from the inside out. */
    public static List<String> around(Design design, String id) {
        Set<String> outer = new LinkedHashSet<>();
        Optional<String> next = design.component(id).find(Component.IN);
        while (next.isPresent()) {
            if (!outer.add(next.get())) {
                throw new BadValue("component \"" + next.get() + "\", in: it would be inside itself");
            }
            next = design.component(next.get()).find(Component.IN);
        }
        return List.copyOf(outer);
    }

    /** Those of the components that lie in none of the others, in the design's order. */
    public static List<String> outermost(Design design, Set<String> ids) {
        return design.componentIds().stream()
                .filter(id -> ids.contains(id) && around(design, id).stream().noneMatch(ids::contains))
                .toList();
    }

    /** Whether a boundary can directly hold a component of this family. */
    public static boolean admits(Kinds kinds, Design design, String boundary, Family member) {
        return Stream.concat(Stream.of(boundary), around(design, boundary).stream())
                .map(id -> kinds.family(design, id))
                .filter(family -> family != Family.GROUP)
                .findFirst()
                .map(family -> family.mayContain(member))
                .orElse(true);
    }

    /** Whether a boundary can directly hold a component with all that is in it. */
    public static boolean admits(Kinds kinds, Design design, String boundary, String member) {
        Family family = kinds.family(design, member);
        return !boundary.equals(member)
                && !around(design, boundary).contains(member)
                && admits(kinds, design, boundary, family)
                && (family != Family.GROUP
                        || design.membersOf(member).stream()
                                .allMatch(inner -> admits(kinds, design, boundary, inner.id())));
    }

    /** Puts components in a boundary, or on the bare page for null. What changes its region frame moves to the new region. */
    public static Design put(Design design, Set<String> ids, @Nullable String boundary) {
        UnaryOperator<Component> moved = component ->
                boundary == null ? component.without(Component.IN) : component.with(Component.IN, boundary);
        Design after =
                design.mapComponents(component -> ids.contains(component.id()) ? moved.apply(component) : component);
        // This refuses a boundary that would lie inside itself, before its frame is looked for.
        ids.forEach(id -> around(after, id));
        return after.mapComponents(component -> followingItsFrame(component, design, after));
    }

    private static Component followingItsFrame(Component component, Design before, Design after) {
        Component old = before.component(component.id());
        if (component.isRegionFrame()
                || before.frameOf(old)
                        .map(Component::id)
                        .equals(after.frameOf(component).map(Component::id))) {
            return component;
        }
        Component following = component.without(Component.REGION);
        return following.rezoned(before.regionOf(old), after.regionOf(following));
    }

    /** Wraps components in a new group, which leaves each in the network and subnet that it was in. */
    public static Design grouped(Kinds kinds, Design design, Set<String> ids, String group) {
        List<String> members = outermost(design, ids);
        List<Optional<String>> homes = members.stream()
                .map(id -> design.component(id).find(Component.IN))
                .distinct()
                .toList();
        if (homes.size() != 1) {
            throw new BadValue("they lie in different boundaries, and a group can lie in only one");
        }
        Design added = Editing.added(kinds, design, Annotation.GROUP.templates().get(0), group);
        return put(put(added, Set.of(group), homes.get(0).orElse(null)), Set.copyOf(members), group);
    }

    static void check(Kinds kinds, Design design) {
        for (Component component : design.components()) {
            component.find(Component.IN).ifPresent(parent -> {
                if (!admits(kinds, design, parent, kinds.of(component).family())) {
                    throw new BadValue("component \"" + component.id() + "\", in: the group \"" + parent
                            + "\" lies in a boundary that cannot hold it");
                }
            });
        }
    }
}
