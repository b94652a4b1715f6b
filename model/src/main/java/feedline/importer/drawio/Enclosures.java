package feedline.importer.drawio;

import feedline.design.Design;
import feedline.drawing.geometry.Rect;
import feedline.kind.Kinds;
import feedline.kind.role.Family;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out which boundary each shape lies in: one that holds its cell or, unless both are Feedline's, lies under it. */
final class Enclosures {
    /** @param governing the nearest family around its members that is not a group's */
    private record Boundary(String id, Family family, Family governing, boolean ours, Rect box) {
        boolean admits(Family member) {
            return family.mayContain(member) && governing.mayContain(member);
        }
    }

    private final DrawioPage page;
    private final Map<String, String> components;

    /** From the outside in, and so far only those that are placed, so that no two can hold each other. */
    private final List<Boundary> boundaries = new ArrayList<>();

    private Enclosures(DrawioPage page, Map<String, String> components) {
        this.page = page;
        this.components = components;
    }

    /**
     * The boundary of each component that has one, by their ids.
     *
     * @param components the id of the component that each cell stands for
     * @param outlines the cell that gives each component's place
     */
    static Map<String, String> of(
            Kinds kinds,
            Design design,
            DrawioPage page,
            Map<String, String> components,
            Map<String, Cell> outlines,
            List<String> notices) {
        Enclosures enclosures = new Enclosures(page, components);
        // A folded container is smaller than its members, but still comes before them.
        Map<String, Double> areas = new HashMap<>();
        outlines.values()
                .forEach(cell -> page.lineage(cell.id())
                        .forEach(holder -> areas.merge(
                                holder.id(), cell.box().width() * cell.box().height(), Math::max)));
        Map<String, String> homes = new HashMap<>();
        outlines.entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<String, Cell> each) ->
                                !kinds.family(design, each.getKey()).isBoundary())
                        .thenComparingDouble(
                                each -> -areas.getOrDefault(each.getValue().id(), 0.0))
                        .thenComparingInt(
                                each -> page.lineage(each.getValue().id()).size()))
                .forEach(each -> {
                    Cell cell = each.getValue();
                    Optional<Boundary> home =
                            enclosures.place(each.getKey(), kinds.family(design, each.getKey()), cell);
                    home.ifPresentOrElse(
                            found -> homes.put(each.getKey(), found.id()),
                            () -> enclosures.holdersOf(cell).stream()
                                    .filter(holder -> !holder.equals(each.getKey()))
                                    .findFirst()
                                    .ifPresent(holder -> notices.add(cell.called() + ": \""
                                            + design.component(holder).name()
                                            + "\" cannot contain it, so it is placed outside")));
                });
        return homes;
    }

    private List<String> holdersOf(Cell cell) {
        return page.lineage(cell.get("parent")).stream()
                .flatMap(holder -> Stream.ofNullable(components.get(holder.id())))
                .toList();
    }

    private Optional<Boundary> place(String id, Family family, Cell cell) {
        List<String> holders = holdersOf(cell);
        Rect box = page.boxOf(cell);
        boolean ours = cell.isOurs();
        Optional<Boundary> home = boundaries.stream()
                .filter(other -> other.admits(family))
                .filter(other -> holders.contains(other.id())
                        || (!(ours && other.ours())
                                && (family.isBoundary()
                                        ? Sketch.liesIn(box, other.box())
                                        : other.box().contains(box.centre()))))
                .reduce((outer, inner) -> inner);
        if (family.isBoundary()) {
            Family governing =
                    family == Family.GROUP ? home.map(Boundary::governing).orElse(family) : family;
            boundaries.add(new Boundary(id, family, governing, ours, box));
        }
        return home;
    }
}
