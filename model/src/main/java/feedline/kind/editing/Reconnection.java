package feedline.kind.editing;

import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.kind.Kinds;
import java.util.List;
import java.util.Optional;

/** One end of a link, moved to another card. */
public record Reconnection(Link link, boolean start, String card) {

    public Optional<String> refusal(Kinds kinds, Design design) {
        if (from().equals(to())) {
            return Optional.of("Drag to another card");
        }
        if (!Linking.allows(link.kind(), kinds.family(design, from()), kinds.family(design, to()))) {
            return Optional.of("This link goes " + Linking.ends(link.kind()));
        }
        if (design.hasLink(from(), to(), link.kind())) {
            return Optional.of("These are already linked");
        }
        return Integrity.problem(kinds, appliedTo(design))
                .map(problem ->
                        (link.kind() == LinkKind.REQUEST ? "The requests" : "The data") + " would form a cycle");
    }

    /** The link's id afterwards, since ids name the ends. */
    public String newId(Design design) {
        return design.freeLinkId(from(), to(), link.kind());
    }

    /** Keeps the link's settings, but not its bends, nor a workload of the pool that it left. */
    public Design appliedTo(Design design) {
        Values values = link.withBends(List.of()).values();
        boolean leftItsWork = values.find(Link.WORKLOAD)
                .filter(work -> design.workload(work).pool().equals(start ? link.from() : link.to()))
                .isPresent();
        Link moved = new Link(
                newId(design), from(), to(), link.kind(), leftItsWork ? values.without(Link.WORKLOAD) : values);
        return design.mapLinks(each -> each.id().equals(link.id()) ? moved : each);
    }

    private String from() {
        return start ? card : link.from();
    }

    private String to() {
        return start ? link.to() : card;
    }
}
