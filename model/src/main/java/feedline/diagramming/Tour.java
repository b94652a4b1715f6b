package feedline.diagramming;

import feedline.analysis.Analysis;
import feedline.analysis.DerivedFigures;
import feedline.analysis.LinkResult;
import feedline.analysis.RequestResults;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.quantity.Figure;
import feedline.summary.request.RequestPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The stops of a presentation: along the request path or, for a design that has none, along the flow of its data. */
public final class Tour {
    /**
     * One link, with what is said of it.
     *
     * @param number its badge's; 0 for a link that has none in a diagram where others do
     * @param name a word or two, for the button that leads to it
     */
    public record Stop(int number, Link link, String name, String sentence) {}

    private final Analysis analysis;

    private Tour(Analysis analysis) {
        this.analysis = analysis;
    }

    public static List<Stop> of(Analysis analysis) {
        List<Stop> requests = new Tour(analysis).requests();
        return requests.isEmpty() ? new Tour(analysis).data() : requests;
    }

    /** Empty for a design that has no request path. */
    public static List<Stop> ofRequests(Analysis analysis) {
        return new Tour(analysis).requests();
    }

    /** Along every link that moves data, whether or not the design also has a request path. */
    public static List<Stop> ofData(Analysis analysis) {
        return new Tour(analysis)
                .data().stream()
                        .filter(stop -> !stop.link().kind().carriesRequests())
                        .toList();
    }

    private List<Stop> requests() {
        Stream<Stop> steps = new RequestPath(analysis)
                .steps().stream().map(step -> new Stop(step.number(), step.link(), step.label(), step.sentence()));
        Stream<Stop> overflows = analysis.design().links().stream()
                .filter(link -> link.kind() == LinkKind.OVERFLOW)
                .map(link -> new Stop(0, link, nameOf(link), overflow(link)));
        return Stream.concat(steps, overflows).toList();
    }

    private String overflow(Link link) {
        double peak =
                new RequestResults(analysis).along(link).orElseThrow().peak().value();
        return "Requests beyond the capacity of " + from(link) + " go to " + to(link)
                + (peak > 0 ? ", at up to " + Arrows.rate(peak) + "." : ". At this load there are none.");
    }

    /** Copies in, then each workload's links in the order in which the workloads start, then copies out. */
    private List<Stop> data() {
        Set<Link> links = new LinkedHashSet<>(transfers(LinkKind.IMPORT));
        analysis.works().values().stream()
                .sorted(Comparator.comparingDouble(
                        result -> result.schedule().span().from()))
                .flatMap(result -> result.work().links())
                .forEach(links::add);
        links.addAll(transfers(LinkKind.EXPORT));
        analysis.design().links().stream()
                .filter(link -> link.kind() != LinkKind.SCHEDULE && !link.isArrow())
                .forEach(links::add);
        List<Stop> stops = new ArrayList<>();
        links.forEach(link -> stops.add(new Stop(stops.size() + 1, link, nameOf(link), sentence(link))));
        return stops;
    }

    /** Each comes after those of its kind that fill its source. Such links form no circle. */
    private Set<Link> transfers(LinkKind kind) {
        Set<Link> ordered = new LinkedHashSet<>();
        analysis.design().links().stream()
                .filter(link -> link.kind() == kind)
                .forEach(link -> addAfterSources(link, ordered));
        return ordered;
    }

    private void addAfterSources(Link link, Set<Link> ordered) {
        if (!ordered.contains(link)) {
            analysis.topology().linksInto(link.from(), link.kind()).forEach(source -> addAfterSources(source, ordered));
            ordered.add(link);
        }
    }

    /** Names may be singular or plural, so none is the subject of a verb. */
    private String sentence(Link link) {
        String way = " from " + from(link) + " to " + to(link);
        Optional<LinkResult> result = analysis.link(link.id());
        Optional<String> time = result.flatMap(known -> new DerivedFigures(analysis).timeOn(link))
                .map(Figure::text);
        String taking = time.map(", which takes "::concat).orElse("");
        String pace = result.filter(LinkResult::isPaced)
                .map(paced -> " at " + paced.rate().text()
                        + (paced.isShort() ? ", of the " + paced.demand().text() + " that the workload needs" : ""))
                .orElse("");
        String what = switch (link.kind()) {
            case IMPORT -> "The data is copied" + way + taking;
            case EXPORT -> "The data to keep is copied" + way + taking;
            case READ ->
                pace.isEmpty() && time.isPresent()
                        ? "The model's weights are loaded" + way + taking
                        : "The data flows" + way + pace;
            case CHECKPOINT ->
                "Checkpoints are saved" + way
                        + time.map(", and each pauses the work for "::concat).orElse("");
            case WRITE -> "Results are written" + way + pace;
            default -> "The files of " + from(link) + " are mounted on " + to(link);
        };
        return what + (Arrows.isBottleneck(analysis, link) ? ". This is the bottleneck." : ".");
    }

    private static String nameOf(Link link) {
        return link.values().find(Link.LABEL).orElse(link.kind().key());
    }

    private String from(Link link) {
        return analysis.nameOf(link.from());
    }

    private String to(Link link) {
        return analysis.nameOf(link.to());
    }
}
