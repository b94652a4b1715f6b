package feedline.change;

import feedline.analysis.topology.Work;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Removal;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.Change;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.editing.Editing;
import feedline.trial.ItemChanges;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Small edits to components, workloads and links, each of which leaves alone whatever it does not name. */
public final class Edits {
    private Edits() {}

    /** The design after one step for each item, in order. */
    public static <T> Design inTurn(Design design, List<T> items, BiFunction<Design, T, Design> step) {
        Design changed = design;
        for (T item : items) {
            changed = step.apply(changed, item);
        }
        return changed;
    }

    private static <T> Edit forEach(String label, List<T> items, BiFunction<Design, T, Design> step) {
        return new Edit(label, design -> inTurn(design, items, step));
    }

    /** Adds a link under a free id. */
    public static Design linked(Design design, String from, String to, LinkKind kind, Values values) {
        return design.with(new Link(design.freeLinkId(from, to, kind), from, to, kind, values));
    }

    public static <T> Edit setting(String label, Kinds kinds, String component, Property<T> property, T value) {
        return new Edit(
                label,
                design -> ItemChanges.changed(
                        kinds, design, design.component(component).with(property, value)));
    }

    public static <T> Edit settingOn(String label, List<Work> works, Property<T> property, T value) {
        return forEach(
                label,
                works,
                (design, work) -> design.with(design.workload(work.id()).with(property, value)));
    }

    /** The card stays where it is now, which may not be where it was when the change was worked out. */
    public static Edit changing(Kinds kinds, Change change) {
        return new Edit(change.label(), design -> {
            Component now = design.component(change.changed().id());
            Component changed =
                    now.isPlaced() ? change.changed().at(now.get(Component.X), now.get(Component.Y)) : change.changed();
            return ItemChanges.changed(kinds, design, changed);
        });
    }

    public static Edit all(String label, List<Edit> edits) {
        return forEach(label, edits, (design, edit) -> edit.apply(design));
    }

    public static Edit linking(String label, String from, String to, LinkKind kind) {
        return new Edit(label, design -> design.linked(from, to, kind));
    }

    /** Changes the settings of these links. */
    public static Edit onLinks(String label, List<Link> links, UnaryOperator<Values> change) {
        return new Edit(
                label,
                design -> design.withLinks(design.links().stream()
                        .map(link -> links.stream().anyMatch(named -> named.id().equals(link.id()))
                                ? link.withValues(change.apply(link.values()))
                                : link)
                        .toList()));
    }

    /** An export that copies each checkpoint and result as it is made. */
    public static Edit exporting(String label, String from, String to) {
        Values continuous = Values.NONE.with(Link.CONTINUOUS, true);
        return new Edit(
                label,
                design -> design.hasLink(from, to, LinkKind.EXPORT)
                        ? design
                        : linked(design, from, to, LinkKind.EXPORT, continuous));
    }

    /** Moves one end of a link to another store, and leaves behind the settings of a Blob mount. */
    public static Edit rerouting(Link link, String was, String is) {
        String from = link.from().equals(was) ? is : link.from();
        String to = link.to().equals(was) ? is : link.to();
        Values values = link.values().without(Link.CACHE).without(Link.CACHE_ON).without(Link.READ_ONLY);
        return new Edit(
                "Relink",
                design -> Removal.ofLink(design, link.id())
                        .with(new Link(design.freeLinkId(from, to, link.kind()), from, to, link.kind(), values)));
    }

    /** Links a workload's pool and a store. Where such a link serves another workload alone, this one gets its own. */
    public static Edit serving(Work work, String store, LinkKind kind) {
        String from = kind == LinkKind.READ ? store : work.pool().id();
        String to = kind == LinkKind.READ ? work.pool().id() : store;
        return new Edit(kind.label(), design -> {
            List<Link> alike = design.links().stream()
                    .filter(link -> link.kind() == kind
                            && link.from().equals(from)
                            && link.to().equals(to))
                    .toList();
            return alike.isEmpty() || alike.stream().anyMatch(link -> link.serves(work.id()))
                    ? design.linked(from, to, kind)
                    : linked(design, from, to, kind, Values.NONE.with(Link.WORKLOAD, work.id()));
        });
    }

    public static <T> Edit setting(String label, List<Resource> resources, Property<T> property, T value) {
        return each(label, resources, component -> component.with(property, value));
    }

    /** For settings that have no side effects, which a pool's size has. */
    public static Edit each(String label, List<Resource> resources, UnaryOperator<Component> change) {
        return forEach(
                label, resources, (design, resource) -> design.with(change.apply(design.component(resource.id()))));
    }

    public static <T> Edit ofDesign(String label, Property<T> setting, T value) {
        return new Edit(label, design -> design.withSettings(design.settings().with(setting, value)));
    }

    public static Component unset(Component component, Property<?> property) {
        return component.withValues(component.values().without(property));
    }

    /** Its card is laid out afresh. */
    public static Component unplaced(Component component) {
        return unset(unset(component, Component.X), Component.Y);
    }

    /** Adds a component under a free id, in the given region, and in its frame if there is one. */
    public static Design added(
            Kinds kinds, Design design, String kind, String id, String name, Region region, Values values) {
        Template first = kinds.componentKind(kind).templates().get(0);
        Values framed = design.components().stream()
                .filter(frame -> frame.isRegionFrame()
                        && !values.isEntered(Component.IN)
                        && design.statedRegionOf(frame).equals(region))
                .findFirst()
                .map(frame -> values.with(Component.IN, frame.id()))
                .orElse(values);
        Values placed = region.equals(design.regionAround(new Component(id, kind, framed)))
                ? framed
                : framed.with(Component.REGION, region);
        return Editing.added(
                kinds, design, new Template(name, first.group(), first.icon(), kind, id, placed, null), id);
    }

    /** Adds sentences to a component's reason. */
    public static Design explained(Design design, String id, String sentences) {
        Component component = design.component(id);
        String before = component.values().find(Component.REASON).orElse("");
        return design.with(component.with(Component.REASON, (before + " " + sentences).strip()));
    }

    /** Sets a property on every component that has it. */
    public static <T> Design everywhere(Kinds kinds, Design design, Property<T> property, T value) {
        return design.withComponents(design.components().stream()
                .map(part -> kinds.of(part).properties().contains(property) ? part.with(property, value) : part)
                .toList());
    }

    public static Values withoutAssumed(Values values, Property<?> property) {
        return values.isEntered(property) ? values : values.without(property);
    }

    public static Design housed(Design design, String boundary, Predicate<Component> belongs) {
        return design.withComponents(design.components().stream()
                .map(component -> belongs.test(component) ? component.with(Component.IN, boundary) : component)
                .toList());
    }
}
