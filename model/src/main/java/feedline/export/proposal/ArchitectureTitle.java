package feedline.export.proposal;

import feedline.analysis.LinkResult;
import feedline.diagramming.Diagrams;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.style.TextStyle;
import feedline.export.proposal.words.Recommendation;
import feedline.export.report.Review;
import feedline.quantity.Format;
import java.util.List;
import java.util.stream.Stream;

/**
 * The sentence that heads one page of the diagram.
 *
 * @param steps the page's numbered links, in order
 * @param isPart whether the diagram has other pages
 */
record ArchitectureTitle(Review review, List<Connector> steps, List<String> cards, boolean isPart) {
    String text() {
        List<Connector> requests = steps.stream()
                .filter(link -> link.traffic() == Traffic.REQUESTS)
                .toList();
        List<Connector> data =
                steps.stream().filter(link -> link.traffic() == Traffic.DATA).toList();
        if (!requests.isEmpty()) {
            return "Requests go from " + nameOf(requests.get(0).from()) + " to "
                    + nameOf(requests.get(requests.size() - 1).to()) + " in " + Format.count(requests.size(), "step")
                    + steps.stream()
                            .filter(link -> link.traffic() == Traffic.OVERFLOW)
                            .findFirst()
                            .map(link -> ";\nat the peak, excess requests overflow to " + nameOf(link.to()))
                            .orElse("");
        }
        Connector overflow = steps.stream()
                .filter(link -> link.traffic() == Traffic.OVERFLOW)
                .findFirst()
                .orElse(null);
        if (overflow != null && data.isEmpty()) {
            return "Requests beyond the capacity of " + nameOf(overflow.from()) + " overflow to "
                    + nameOf(overflow.to());
        }
        if (!data.isEmpty()) {
            return titleOf(data);
        }
        return "The design " + (isPart ? "also has " : "has ") + namesOf(cards);
    }

    /** Where the work runs, and whether its data holds it back. */
    private String titleOf(List<Connector> data) {
        List<String> ends = data.stream()
                .flatMap(link -> Stream.of(link.from(), link.to()))
                .distinct()
                .toList();
        List<String> pools = ends.stream()
                .filter(id -> !review.design().workloadsOn(id).isEmpty())
                .toList();
        String where = pools.isEmpty()
                ? "Data moves between " + namesOf(ends)
                : "The work runs on " + namesOf(pools) + ", and its data moves in " + Format.count(data.size(), "step");
        List<LinkResult> paced = data.stream()
                .flatMap(link -> review.analysis().link(Diagrams.linkId(link.id())).stream())
                .filter(LinkResult::isPaced)
                .toList();
        boolean keepsUp = !paced.isEmpty()
                && paced.stream().noneMatch(LinkResult::isShort)
                && new Recommendation(review).isReady();
        return where
                + data.stream()
                        .filter(Connector::bottleneck)
                        .findFirst()
                        .map(link -> ";\nthe bottleneck is step " + link.step() + ", from " + nameOf(link.from())
                                + " to " + nameOf(link.to()))
                        .orElse(keepsUp ? ";\nno step is a bottleneck" : "");
    }

    private String namesOf(List<String> ids) {
        List<String> names = ids.stream().map(this::nameOf).toList();
        return names.size() <= 4
                ? Format.list(names)
                : String.join(", ", names.subList(0, 3)) + " and " + (names.size() - 3) + " more";
    }

    private String nameOf(String id) {
        return TextStyle.oneLine(review.design().component(id).name());
    }
}
