package feedline.analysis.cost;

import feedline.analysis.timeline.Timeline;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.Requests;
import feedline.kind.Resource;
import feedline.kind.Slice;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.role.Demand;
import feedline.kind.role.Family;
import feedline.kind.role.Service;
import feedline.kind.role.WeekShape;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Counts the requests that links carry, month by month. */
public final class RequestTraffic {
    private final Topology topology;
    private final Timeline timeline;
    // Each link asks about all the links beyond it, so the answers are kept.
    private final Map<String, List<Work>> servicesByLink = new HashMap<>();

    private final Map<String, Span> answeringByLink = new HashMap<>();

    public RequestTraffic(Topology topology, Timeline timeline) {
        this.topology = topology;
        this.timeline = timeline;
    }

    /** Nothing for a component that no request or overflow link reaches. */
    public List<Requests> into(String component) {
        List<Requests> requests = new ArrayList<>();
        for (LinkKind kind : List.of(LinkKind.REQUEST, LinkKind.OVERFLOW)) {
            for (Link link : topology.linksInto(component, kind)) {
                requests.addAll(along(link));
            }
        }
        return requests;
    }

    /** For an overflow link, those of each service apart, since their sizes differ. */
    public List<Requests> along(Link link) {
        return link.kind() == LinkKind.REQUEST
                ? List.of(asked(link))
                : servicesOn(link).stream().map(this::overflowed).toList();
    }

    /** Requests a second over these links together, for each hour of a month's week. */
    public double[] week(List<Link> links, int month) {
        double[] rates = new double[WeekShape.HOURS];
        for (Link link : links) {
            if (link.kind() == LinkKind.REQUEST) {
                add(
                        topology.requests().along(link).week(month),
                        open(link).overlap(Span.month(month)) > 0 ? 1 : 0,
                        rates);
            } else {
                for (Work work : servicesOn(link)) {
                    boolean runs = lifeOf(work).overlap(Span.month(month)) > 0;
                    add(
                            ((Service) work.plan()).weeks().week(month).overflowed(),
                            runs ? shareOfEachLink(work) : 0,
                            rates);
                }
            }
        }
        return rates;
    }

    /** The services that a request link calls, or whose overflow a link takes. */
    public List<Work> servicesOn(Link link) {
        return servicesByLink.computeIfAbsent(link.id(), id -> findServicesOn(link));
    }

    private List<Work> findServicesOn(Link link) {
        boolean calls = link.kind() == LinkKind.REQUEST;
        return topology.worksUsing(calls ? link.to() : link.from()).stream()
                .filter(work -> work.plan() instanceof Service
                        && (calls
                                ? topology.requests()
                                        .linksCalling(work.workload())
                                        .contains(link)
                                : link.serves(work.id())))
                .toList();
    }

    private static void add(double[] week, double share, double[] rates) {
        Arrays.setAll(rates, hour -> rates[hour] + share * week[hour]);
    }

    private Requests asked(Link link) {
        Demand demand = topology.requests().along(link);
        List<Slice> when = byMonth(open(link), demand::requests);
        return new Requests(
                Figure.solved(
                        "requests from " + topology.role(link.from()).name(),
                        Slice.areaOf(when),
                        Dimension.NUMBER,
                        "month by month to the horizon, with any growth",
                        demand.arrivals().stream().map(Demand.Arrivals::mean).toList()),
                when,
                null);
    }

    /** From when these users ask: the start of the first service or hosted model that answers them. */
    public Span asking(String users) {
        return from(firstAnswerBeyond(users).orElse(0));
    }

    /** Nothing is asked of an application before something beyond it, or else beyond its callers, can answer. */
    private Span open(Link link) {
        if (isAnswered(link)) {
            return answering(link);
        }
        OptionalDouble own = firstAnswerBeyond(link.to());
        return from(own.isPresent() ? own.getAsDouble() : firstCall(link.from()));
    }

    private double firstCall(String caller) {
        return Stream.concat(Stream.of(caller), linked(caller, false).stream().map(Link::from))
                .filter(id -> topology.resource(id).kind().family() == Family.USERS)
                .distinct()
                .mapToDouble(users -> asking(users).from())
                .min()
                .orElse(0);
    }

    private OptionalDouble firstAnswerBeyond(String component) {
        return linked(component, true).stream()
                .filter(this::isAnswered)
                .mapToDouble(link -> answering(link).from())
                .min();
    }

    /** The request links on every path from a component, or on every path to it. */
    private List<Link> linked(String component, boolean onward) {
        List<Link> links = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(component));
        while (!waiting.isEmpty()) {
            String id = waiting.pop();
            if (seen.add(id)) {
                List<Link> next =
                        onward ? topology.linksOutOf(id, LinkKind.REQUEST) : topology.linksInto(id, LinkKind.REQUEST);
                links.addAll(next);
                next.forEach(link -> waiting.add(onward ? link.to() : link.from()));
            }
        }
        return links;
    }

    private boolean isAnswered(Link link) {
        Family family = topology.resource(link.to()).kind().family();
        return family == Family.HOSTED_MODEL
                || (family != Family.APPLICATION && !servicesOn(link).isEmpty());
    }

    private Span from(double hour) {
        return new Span(Math.min(hour, topology.horizonHours()), topology.horizonHours());
    }

    /** A pool takes no requests before its service starts, nor a hosted model before its own start. */
    private Span answering(Link link) {
        return answeringByLink.computeIfAbsent(link.id(), id -> findAnswering(link));
    }

    private Span findAnswering(Link link) {
        Resource target = topology.resource(link.to());
        double start = target.kind() instanceof HostedModelKind
                ? target.find(HostedModelKind.START)
                        .map(delay -> delay.in(Unit.HOUR))
                        .orElse(0.0)
                : 0;
        return servicesOn(link).stream().map(this::lifeOf).reduce(Span::joined).orElse(from(start));
    }

    private Requests overflowed(Work work) {
        Service service = (Service) work.plan();
        double share = shareOfEachLink(work);
        List<Slice> when = byMonth(lifeOf(work), span -> share * service.weeks().overflowed(span));
        return new Requests(
                Figure.solved(
                        "overflow from " + work.name(),
                        Slice.areaOf(when),
                        Dimension.NUMBER,
                        "the requests that the replicas cannot answer within their targets, hour by hour"
                                + (share < 1 ? ", in equal parts over its overflow links" : ""),
                        service.traffic().peak()),
                when,
                service.tokens());
    }

    private double shareOfEachLink(Work work) {
        return 1.0
                / topology.linksOutOf(work.pool().id(), LinkKind.OVERFLOW).stream()
                        .filter(link -> link.serves(work.id()))
                        .count();
    }

    private Span lifeOf(Work work) {
        return timeline.schedule(work.id()).span();
    }

    private static List<Slice> byMonth(Span span, ToDoubleFunction<Span> requests) {
        List<Slice> months = new ArrayList<>();
        for (int month = (int) (span.from() / Span.HOURS_A_MONTH);
                Span.month(month).from() < span.to();
                month++) {
            Span whole = Span.month(month);
            Span part = new Span(Math.max(span.from(), whole.from()), Math.min(span.to(), whole.to()));
            months.add(Slice.spread(requests.applyAsDouble(part), part));
        }
        return months;
    }
}
