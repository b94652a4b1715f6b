package feedline.summary.request;

import feedline.analysis.Analysis;
import feedline.analysis.topology.RequestFlow;
import feedline.analysis.topology.Work;
import feedline.design.Link;
import feedline.design.Values;
import feedline.kind.PartKind;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import feedline.kind.role.Service;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.workload.LlmServingKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How long one group of users waits at the peak. Calls follow each other, except those of one caller that share a step
 * number. The wait ends with the first token of the last call; every earlier call to a model counts in full.
 */
public final class PathLatency {
    public static final String LABEL = "End-to-end latency";

    /** The time until a reply starts, and until it is complete. They are one figure unless a model streams it. */
    private record Wait(Figure first, Figure whole) {
        static Wait of(Figure time) {
            return new Wait(time, time);
        }

        boolean isStreamed() {
            return first.value() < whole.value();
        }
    }

    private final Analysis analysis;
    private final RequestFlow flow;
    private final Map<String, Integer> numbers;
    private final Map<String, Optional<Wait>> waits = new HashMap<>();
    private final Set<String> leftOut = new LinkedHashSet<>();
    private final Set<String> overloaded = new LinkedHashSet<>();
    private final @Nullable Wait total;

    PathLatency(Analysis analysis, RequestFlow flow, Map<String, Integer> numbers, String users) {
        this.analysis = analysis;
        this.flow = flow;
        this.numbers = numbers;
        total = at(analysis.topology().resource(users)).orElse(null);
    }

    /** Nothing if a service on the way is overloaded, or if nothing on the way has a latency. */
    public Optional<Figure> figure() {
        return known().map(wait -> described(
                LABEL, wait.first(), wait.isStreamed() ? "to the first token of the last call" : "to the reply"));
    }

    /** Only for a path that ends in a language model. */
    public Optional<Figure> toWholeAnswer() {
        return known().filter(Wait::isStreamed)
                .map(wait -> described("Time to the full answer", wait.whole(), "to the last token"));
    }

    /** The names of what requests reach, but whose own time is unknown. */
    public List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    /** What the figure lacks, or why there is none. Empty if it is complete. */
    public String caveat() {
        if (!overloaded.isEmpty()) {
            return Format.list(List.copyOf(overloaded)) + " cannot keep up at the peak";
        }
        return leftOut.isEmpty() ? "" : "leaves out " + Format.list(leftOut()) + ", with no known latency";
    }

    public boolean isOverloaded() {
        return !overloaded.isEmpty();
    }

    private Optional<Wait> known() {
        return Optional.ofNullable(total).filter(wait -> overloaded.isEmpty());
    }

    private Figure described(String label, Figure sum, String until) {
        String how = "the sum of the steps at the peak, " + until + ", without the network"
                + (leftOut.isEmpty() ? "" : "; it " + caveat());
        return Figure.solved(label, sum.value(), Dimension.SECONDS, how, sum.operands());
    }

    private Optional<Wait> at(Resource part) {
        Optional<Wait> known = waits.get(part.id());
        if (known == null) {
            List<Wait> steps = new ArrayList<>();
            Optional<Figure> own =
                    part.has(PartKind.LATENCY) ? part.values().findFigure(PartKind.LATENCY) : Optional.empty();
            own.ifPresent(time -> steps.add(Wait.of(time.named("Latency of " + part.name()))));
            if (own.isEmpty() && part.kind().family() != Family.USERS) {
                leftOut.add(part.name());
            }
            StepNumbers.callsOf(analysis.design(), part.id()).stream()
                    .filter(link -> link.values().get(Link.CALLS) > 0)
                    .collect(Collectors.groupingBy(
                            link -> numbers.getOrDefault(link.id(), 0), TreeMap::new, Collectors.toList()))
                    .values()
                    .forEach(together -> slowest(together).ifPresent(steps::add));
            known = inTurn(part.name() + " and what it calls", steps);
            waits.put(part.id(), known);
        }
        return known;
    }

    private Optional<Wait> slowest(List<Link> together) {
        return together.stream()
                .flatMap(link -> along(link).stream())
                .max(Comparator.comparingDouble(wait -> wait.whole().value()));
    }

    private Optional<Wait> along(Link link) {
        Resource target = analysis.topology().resource(link.to());
        String label = "Step " + numbers.get(link.id()) + ", " + target.name();
        Figure calls = link.values().figure(Link.CALLS);
        return (target.kind().family() == Family.POOL ? atPool(link) : at(target)).map(one -> {
            if (calls.value() == 1) {
                return new Wait(one.first().named(label), one.whole().named(label));
            }
            Figure whole = Figure.product(label, Dimension.SECONDS, calls, one.whole());
            if (calls.value() < 1 || !one.isStreamed()) {
                return new Wait(Figure.product(label, Dimension.SECONDS, calls, one.first()), whole);
            }
            Figure earlier =
                    Figure.solved("Calls before the last", calls.value() - 1, Dimension.NUMBER, "all but one", calls);
            Figure before = Figure.product("Earlier calls", Dimension.SECONDS, earlier, one.whole());
            return new Wait(Figure.sum(label, Dimension.SECONDS, List.of(before, one.first())), whole);
        });
    }

    /** A link that calls several of a pool's services calls the one with the longest answer last. */
    private Optional<Wait> atPool(Link link) {
        List<Work> called = RequestPath.servicesCalled(analysis, flow, link);
        if (called.isEmpty()) {
            leftOut.add(analysis.nameOf(link.to()));
        }
        return inTurn(
                analysis.nameOf(link.to()),
                called.stream()
                        .flatMap(work -> ofService(work).stream())
                        .sorted(Comparator.comparingDouble(
                                wait -> wait.whole().value() - wait.first().value()))
                        .toList());
    }

    private Optional<Wait> ofService(Work work) {
        Service.Load peak = ((Service) work.plan()).peak();
        Figure latency = peak.latency();
        if (latency == null || peak.overloaded()) {
            overloaded.add(work.name());
            return Optional.empty();
        }
        Figure first = latency.named(latency.label() + ", " + work.name());
        Figure betweenTokens = work.plan().outline().figures().get("itlMs");
        if (betweenTokens == null) {
            return Optional.of(Wait.of(first));
        }
        Figure tokens = outputTokens(work);
        Figure later = Figure.solved(
                "Tokens after the first", Math.max(0, tokens.value() - 1), Dimension.NUMBER, "all but one", tokens);
        Figure rest = Figure.product("Rest of the answer", Dimension.SECONDS, later, betweenTokens);
        return Optional.of(
                new Wait(first, Figure.sum("Whole answer, " + work.name(), Dimension.SECONDS, List.of(first, rest))));
    }

    private Figure outputTokens(Work work) {
        Values own = work.workload().values();
        Values supplied = analysis.kinds().of(work.workload()).supplied(work.workload());
        boolean fromPreset = !own.isEntered(LlmServingKind.OUTPUT_TOKENS)
                && supplied.assumed().containsKey(LlmServingKind.OUTPUT_TOKENS.key());
        return (fromPreset ? supplied : own).figure(LlmServingKind.OUTPUT_TOKENS);
    }

    private static Optional<Wait> inTurn(String label, List<Wait> steps) {
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        List<Figure> wholes = steps.stream().map(Wait::whole).toList();
        int last = steps.size() - 1;
        List<Figure> untilFirst = Stream.concat(
                        wholes.stream().limit(last), Stream.of(steps.get(last).first()))
                .toList();
        return Optional.of(new Wait(
                Figure.sum(label, Dimension.SECONDS, untilFirst), Figure.sum(label, Dimension.SECONDS, wholes)));
    }
}
