package feedline.kind.editing;

import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.kind.Kinds;
import feedline.kind.role.Family;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which links make sense, and which a person means by joining two cards. What the model cannot link gets an arrow. */
public final class Linking {
    private record Wanted(String from, String to, LinkKind kind) {}

    private Linking() {}

    public static boolean allows(LinkKind kind, Family from, Family to) {
        return switch (kind) {
            case READ, MOUNT -> from.isCloudStorage() && to == Family.POOL;
            case CHECKPOINT, WRITE -> from == Family.POOL && to.isCloudStorage();
            case IMPORT -> (from.isCloudStorage() || from == Family.ON_PREMISES) && to.isCloudStorage();
            case EXPORT -> from.isCloudStorage() && to.isCloudStorage();
            case SCHEDULE -> from == Family.ORCHESTRATOR && to == Family.POOL;
            case REQUEST ->
                (from == Family.USERS || from == Family.APPLICATION)
                        && (to == Family.APPLICATION || to == Family.POOL || to == Family.HOSTED_MODEL);
            case OVERFLOW -> from == Family.POOL && to == Family.HOSTED_MODEL;
            case ARROW -> true;
        };
    }

    public static String ends(LinkKind kind) {
        return switch (kind) {
            case READ, MOUNT -> "from storage to a pool";
            case CHECKPOINT, WRITE -> "from a pool to storage";
            case IMPORT -> "from storage or on-premises to storage";
            case EXPORT -> "from storage to storage";
            case SCHEDULE -> "from an orchestrator to a pool";
            case REQUEST -> "from users or an application to an application, a pool or a hosted model";
            case OVERFLOW -> "from a pool to a hosted model";
            case ARROW -> "from anything to anything";
        };
    }

    /** Why these two cannot be joined, if they cannot. The direction of the drag matters only to an arrow. */
    public static Optional<String> refusal(Kinds kinds, Design design, String from, String to) {
        if (from.equals(to)) {
            return Optional.of("Drag to another card");
        }

        Design joined = joined(kinds, design, from, to);
        if (joined.equals(design)) {
            return Optional.of("These are already linked");
        }
        return Integrity.problem(kinds, joined)
                .map(problem -> (kinds.family(design, from) == Family.APPLICATION ? "The requests" : "The data")
                        + " would form a cycle");
    }

    /** Whether the model has no link for these two, so that joining them draws an arrow. */
    public static boolean takesArrow(Kinds kinds, Design design, String from, String to) {
        return intendedLinks(kinds, design, from, to).get(0).kind() == LinkKind.ARROW;
    }

    public static Design joined(Kinds kinds, Design design, String from, String to) {
        Design result = design;
        for (Wanted link : intendedLinks(kinds, design, from, to)) {
            result = result.linked(link.from(), link.to(), link.kind());
        }
        return result;
    }

    private static List<Wanted> intendedLinks(Kinds kinds, Design design, String from, String to) {
        boolean backwards =
                kinds.family(design, from) == Family.FILE_SYSTEM && kinds.family(design, to) == Family.OBJECT_STORE;
        List<Wanted> forwards = backwards ? List.of() : downstream(kinds, design, from, to);
        List<Wanted> modelled = forwards.isEmpty() ? downstream(kinds, design, to, from) : forwards;
        return modelled.isEmpty() ? List.of(new Wanted(from, to, LinkKind.ARROW)) : modelled;
    }

    private static List<Wanted> downstream(Kinds kinds, Design design, String source, String target) {
        Family from = kinds.family(design, source);
        Family to = kinds.family(design, target);
        if (allows(LinkKind.READ, from, to)) {
            Set<LinkKind> wanted = EnumSet.noneOf(LinkKind.class);
            design.workloadsOn(target)
                    .forEach(workload -> wanted.addAll(kinds.of(workload).storageLinks()));
            if (wanted.equals(Set.of(LinkKind.MOUNT))) {
                return List.of(new Wanted(source, target, LinkKind.MOUNT));
            }
            // Any other link attaches the store as well.
            wanted.remove(LinkKind.MOUNT);
            wanted.add(LinkKind.READ);
            return wanted.stream()
                    .map(kind ->
                            kind == LinkKind.READ ? new Wanted(source, target, kind) : new Wanted(target, source, kind))
                    .toList();
        }
        if (from == Family.OBJECT_STORE && to == Family.FILE_SYSTEM) {
            return List.of(new Wanted(source, target, LinkKind.IMPORT), new Wanted(target, source, LinkKind.EXPORT));
        }
        return Stream.of(LinkKind.IMPORT, LinkKind.SCHEDULE, LinkKind.REQUEST, LinkKind.OVERFLOW)
                .filter(kind -> allows(kind, from, to))
                .map(kind -> new Wanted(source, target, kind))
                .toList();
    }
}
