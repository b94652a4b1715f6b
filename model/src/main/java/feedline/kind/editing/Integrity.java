package feedline.kind.editing;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.role.Family;
import feedline.quantity.BadValue;
import feedline.quantity.Spelling;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks that a design's items refer to each other soundly. The analysis relies on this. */
public final class Integrity {
    private Integrity() {}

    /** The first thing wrong, with its place and cause. */
    public static Optional<String> problem(Kinds kinds, Design design) {
        try {
            check(kinds, design);
            return Optional.empty();
        } catch (BadValue e) {
            return Optional.of(e.reason());
        }
    }

    public static void check(Kinds kinds, Design design) {
        requireUnique("components", design.componentIds());
        requireUnique("links", design.links().stream().map(Link::id).toList());
        requireUnique("workloads", design.workloadIds());
        design.components().forEach(component -> checkBoundary(kinds, design, component));
        design.components().forEach(component -> checkStandby(kinds, design, component));
        Containment.check(kinds, design);
        design.workloads().forEach(workload -> checkWorkload(kinds, design, workload));
        design.links().forEach(link -> checkLink(kinds, design, link));
        Map<String, List<String>> waitsFor = new LinkedHashMap<>();
        design.workloads()
                .forEach(work -> waitsFor.put(
                        work.id(), work.find(Workload.AFTER).stream().toList()));
        refuseCircle(waitsFor, "workloads wait for each other through \"after\"");
        refuseCircle(targets(design, LinkKind.IMPORT), "imports form a cycle");
        refuseCircle(targets(design, LinkKind.EXPORT), "exports form a cycle");
        refuseCircle(targets(design, LinkKind.REQUEST), "requests form a cycle");
    }

    private static void requireUnique(String items, List<String> ids) {
        Set<String> seen = new HashSet<>();
        for (String id : ids) {
            if (!seen.add(id)) {
                throw new BadValue("two " + items + " have the id \"" + id + "\"; each needs its own");
            }
        }
    }

    private static void checkBoundary(Kinds kinds, Design design, Component component) {
        component.find(Component.IN).ifPresent(parent -> {
            String place = "component \"" + component.id() + "\", in: ";
            if (!familyOf(kinds, design, parent, place)
                    .mayContain(kinds.of(component).family())) {
                throw new BadValue(place + "\"" + parent + "\" is not a boundary that can hold it");
            }
        });
    }

    private static void checkStandby(Kinds kinds, Design design, Component component) {
        component.find(Component.STANDBY_FOR).ifPresent(primary -> {
            String place = "component \"" + component.id() + "\", standbyFor: ";
            if (familyOf(kinds, design, primary, place) != Family.POOL) {
                throw new BadValue(place + "\"" + primary + "\" is not a pool");
            }
            if (design.component(primary).find(Component.STANDBY_FOR).isPresent()) {
                throw new BadValue(place + "\"" + primary + "\" is a standby itself");
            }
        });
    }

    private static void checkWorkload(Kinds kinds, Design design, Workload workload) {
        String place = "workload \"" + workload.id() + "\", ";
        if (familyOf(kinds, design, workload.pool(), place + "on: ") != Family.POOL) {
            throw new BadValue(place + "on: \"" + workload.pool() + "\" is not a pool");
        }
        workload.find(Workload.AFTER).ifPresent(other -> requireWorkload(design, other, place + "after: "));
        if (workload.get(Workload.CONTINUOUS)
                && (workload.find(Workload.RUNS).isPresent()
                        || workload.find(Workload.EVERY).isPresent())) {
            throw new BadValue(
                    place + "continuous: it runs back to back until the horizon, so it takes no \"runs\" or \"every\"");
        }
    }

    private static void checkLink(Kinds kinds, Design design, Link link) {
        String place = "link from \"" + link.from() + "\" to \"" + link.to() + "\": ";
        Family from = familyOf(kinds, design, link.from(), place);
        Family to = familyOf(kinds, design, link.to(), place);
        if (!Linking.allows(link.kind(), from, to)) {
            throw new BadValue(place + "a link of kind " + link.kind().key() + " goes " + Linking.ends(link.kind()));
        }
        link.values().find(Link.WORKLOAD).ifPresent(workload -> requireWorkload(design, workload, place));
    }

    private static Family familyOf(Kinds kinds, Design design, String id, String place) {
        return design.findComponent(id)
                .map(found -> kinds.of(found).family())
                .orElseThrow(() -> new BadValue(
                        place + "there is no component \"" + id + "\"" + Spelling.hint(id, design.componentIds())));
    }

    private static void requireWorkload(Design design, String id, String place) {
        if (design.findWorkload(id).isEmpty()) {
            throw new BadValue(place + "there is no workload \"" + id + "\"" + Spelling.hint(id, design.workloadIds()));
        }
    }

    private static Map<String, List<String>> targets(Design design, LinkKind kind) {
        return design.links().stream()
                .filter(link -> link.kind() == kind)
                .collect(Collectors.groupingBy(
                        Link::from, LinkedHashMap::new, Collectors.mapping(Link::to, Collectors.toList())));
    }

    private static void refuseCircle(Map<String, List<String>> next, String cause) {
        Set<String> cleared = new HashSet<>();
        next.keySet().forEach(start -> walk(start, next, new ArrayList<>(), cleared, cause));
    }

    private static void walk(
            String at, Map<String, List<String>> next, List<String> path, Set<String> cleared, String cause) {
        if (path.contains(at)) {
            throw new BadValue(cause + ": " + String.join(", then ", path.subList(path.indexOf(at), path.size()))
                    + ", then " + at + " again");
        }
        if (cleared.add(at)) {
            path.add(at);
            next.getOrDefault(at, List.of()).forEach(following -> walk(following, next, path, cleared, cause));
            path.remove(path.size() - 1);
        }
    }
}
