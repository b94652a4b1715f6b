package feedline.diagramming;

import feedline.analysis.Analysis;
import feedline.analysis.Crossing;
import feedline.analysis.DerivedFigures;
import feedline.analysis.LinkResult;
import feedline.analysis.RequestResults;
import feedline.analysis.flow.Cause;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Badge;
import feedline.drawing.diagram.Traffic;
import feedline.drawing.geometry.Point;
import feedline.kind.Kinds;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.summary.request.RequestPath;
import feedline.summary.request.StepNumbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what each link's arrow shows. */
final class Arrows {
    private final Optional<Analysis> analysis;
    private final Map<String, Integer> numbers;
    private final Optional<RequestPath> path;
    private final Map<String, Crossing> crossings = new HashMap<>();

    Arrows(Kinds kinds, Design design, Optional<Analysis> analysis) {
        this.analysis = analysis;
        numbers = StepNumbers.of(kinds, design);
        path = analysis.filter(known -> !numbers.isEmpty()).map(RequestPath::new);
        analysis.ifPresent(known -> Crossing.allIn(known)
                .forEach(crossing -> crossings.put(crossing.link().id(), crossing)));
    }

    Diagram.Connector connector(Link link, @Nullable Badge badge) {
        Optional<RequestPath.Step> step = path.flatMap(known -> known.stepOf(link.id()));
        LinkResult result = analysis.flatMap(known -> known.link(link.id())).orElse(null);
        String label = link.values()
                .find(Link.LABEL)
                .orElse(
                        switch (link.kind()) {
                            case SCHEDULE -> "schedules";
                            case REQUEST -> step.map(RequestPath.Step::label).orElse("requests");
                            case ARROW -> "";
                            default -> link.kind().key();
                        });
        List<String> caption = new ArrayList<>();
        boolean bottleneck = analysis.filter(known -> isBottleneck(known, link)).isPresent();
        if (bottleneck) {
            caption.add("bottleneck");
        }
        if (result != null && result.isPaced()) {
            label = result.isShort()
                    ? Format.rateOf(result.rate().value(), result.demand().value())
                    : label + " · " + result.rate().text();
            if (result.isShort() && result.limit() != null && result.limit().cause() == Cause.LOADERS) {
                caption.add("loaders too slow");
            } else {
                Optional.ofNullable(result.latency())
                        .ifPresent(latency -> caption.add(latency.text() + (bottleneck ? "" : " latency")));
            }
        } else if (result != null
                && link.kind() == LinkKind.EXPORT
                && link.values().get(Link.CONTINUOUS)) {
            // It copies for as long as the work runs, and its transfer is only what is left at the end.
            label += " · continuous";
        } else if (result != null) {
            label = (link.kind() == LinkKind.READ
                            ? link.values().find(Link.LABEL).orElse("weights")
                            : label)
                    + analysis.flatMap(known -> new DerivedFigures(known).timeOn(link))
                            .map(time -> " · " + time.text())
                            .orElse("");
        }
        step.map(RequestPath.Step::peak).or(() -> overflowOn(link)).ifPresent(peak -> caption.add(rate(peak.value())));
        Crossing crossing = crossings.get(link.id());
        if (crossing != null && link.kind() != LinkKind.SCHEDULE) {
            caption.add(
                    crossing.egress() == null
                            ? "egress unknown"
                            : crossing.egress().text() + " egress");
        }
        return new Diagram.Connector(
                Diagrams.connectorId(link.id()),
                link.from(),
                link.to(),
                label,
                String.join(" · ", caption),
                trafficOf(link.kind()),
                numbers.getOrDefault(link.id(), 0),
                bottleneck,
                link.bends().stream().map(bend -> new Point(bend.x(), bend.y())).toList(),
                badge);
    }

    static boolean isBottleneck(Analysis analysis, Link link) {
        return analysis.worksUsing(link.from()).stream()
                .map(work -> work.bottleneck().link())
                .anyMatch(held -> held != null && held.id().equals(link.id()));
    }

    private Optional<Figure> overflowOn(Link link) {
        return analysis.filter(known -> link.kind() == LinkKind.OVERFLOW)
                .flatMap(known -> known.design().findLink(link.id()).flatMap(new RequestResults(known)::along))
                .map(RequestResults.Volume::peak);
    }

    /** A rate too low to read by the second is given by the minute or the hour. */
    static String rate(double perSecond) {
        if (perSecond == 0) {
            return "none";
        }
        return perSecond >= 0.1
                ? Format.number(perSecond < 1 ? Math.rint(100 * perSecond) / 100 : perSecond) + " a second"
                : perSecond >= 1 / 60.0
                        ? Format.number(60 * perSecond) + " a minute"
                        : Format.number(3600 * perSecond) + " an hour";
    }

    private static Traffic trafficOf(LinkKind kind) {
        return switch (kind) {
            case REQUEST -> Traffic.REQUESTS;
            case OVERFLOW -> Traffic.OVERFLOW;
            case SCHEDULE -> Traffic.CONTROL;
            case ARROW -> Traffic.NONE;
            case READ, IMPORT, CHECKPOINT, WRITE, EXPORT, MOUNT -> Traffic.DATA;
        };
    }
}
