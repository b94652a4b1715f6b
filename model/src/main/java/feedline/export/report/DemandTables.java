package feedline.export.report;

import feedline.analysis.Analysis;
import feedline.analysis.RequestResults;
import feedline.analysis.WorkResult;
import feedline.design.Component;
import feedline.drawing.diagram.Diagram;
import feedline.kind.demand.UsersKind;
import feedline.kind.role.Service;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.summary.Stat;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The demand, the response times of the services, and how workloads share a pool. */
public record DemandTables(Analysis analysis) {
    private static final String NONE = "–";

    /** It has no rows for a design without users. */
    public Table people() {
        record Group(Component users, RequestResults.Volume asked) {}
        RequestResults requests = new RequestResults(analysis);
        List<Group> groups = analysis.design().components().stream()
                .flatMap(users -> requests.askedBy(users.id()).map(asked -> new Group(users, asked)).stream())
                .toList();
        return Table.of("Demand", "Requests are totals over the horizon. The peak is the busiest hour.", groups)
                .words("Users", 26, group -> group.users.name())
                .figures("People", 11, group -> Format.number(group.users.get(UsersKind.PEOPLE)))
                .figures("Daily requests each", 21, group -> Format.number(group.users.get(UsersKind.REQUESTS_PER_DAY)))
                .words(
                        "Weekly pattern",
                        18,
                        group -> group.users.get(UsersKind.PATTERN).label())
                .figures("Yearly growth", 16, group -> Format.percent(group.users.get(UsersKind.GROWTH)))
                .figures("Requests", 14, group -> group.asked.total().text())
                .figures(
                        "Peak per second",
                        16,
                        group -> Format.number(group.asked.peak().value()))
                .build();
    }

    private record Served(String name, Service service, Span life) {
        String figure(String... keys) {
            for (String key : keys) {
                Figure figure = service.outline().figures().get(key);
                if (figure != null) {
                    return figure.text();
                }
            }
            return Stat.UNKNOWN;
        }

        String overflow() {
            double offered = service.weeks().offered(life);
            return service.traffic().overflows() && offered > 0
                    ? Format.percent(service.weeks().overflowed(life) / offered)
                    : NONE;
        }

        Table.Entry verdict() {
            Service.Load peak = service.peak();
            return peak.meetsTargets()
                    ? Table.Entry.of("meets the targets")
                    : Table.Entry.bold(peak.overloaded() ? "overloaded" : String.join("; ", peak.missed()))
                            .in(Diagram.Tone.BAD);
        }
    }

    public Table services() {
        List<Served> services = works().stream()
                .filter(result -> result.work().plan() instanceof Service)
                .map(result -> new Served(
                        result.work().name(),
                        (Service) result.work().plan(),
                        result.schedule().span()))
                .toList();
        return Table.of(
                        "Services",
                        "Response is the time to the first token or the reply in the busiest hour. 95% of requests are faster than"
                                + " the 95th percentile. Overflow goes to a hosted model.",
                        services)
                .words("Service", 26, Served::name)
                .figures(
                        "Requests",
                        14,
                        each -> Format.number(each.service.weeks().offered(each.life)))
                .figures(
                        "Peak per second",
                        16,
                        each -> Format.number(each.service.traffic().peak().value()))
                .figures(
                        "Mean response",
                        17,
                        each -> Stat.textOf(each.service.peak().latency()))
                .figures("95th percentile", 17, each -> each.figure("ttftP95Ms", "latencyP95Ms"))
                .figures("Overflow", 12, Served::overflow)
                .column(Table.Column.words("At the peak", 22), Served::verdict)
                .build();
    }

    /** It has no rows where there is only one workload. */
    public Table workloads() {
        return Table.of(
                        "Workloads",
                        "A pool's idle hours are divided among its workloads.",
                        works().size() > 1 ? works() : List.of())
                .words("Workload", 30, result -> result.work().name())
                .words("Pool", 26, result -> result.work().pool().name())
                .figures("Peak GPUs", 18, DemandTables::gpus)
                .figures("VM cost", 18, result -> Stat.textOf(result.cost()))
                .figures(
                        "Share of pool cost",
                        18,
                        shareOf(result -> works().stream()
                                .filter(other -> other.work()
                                                .pool()
                                                .id()
                                                .equals(result.work().pool().id())
                                        && other.cost() != null)
                                .mapToDouble(other ->
                                        Objects.requireNonNull(other.cost()).value())
                                .sum()))
                .figures(
                        "Share of total cost",
                        18,
                        shareOf(result -> analysis.bill().total().doubleValue()))
                .build();
    }

    private static String gpus(WorkResult result) {
        return result.work().pool().gpus() > 0
                ? Format.number(result.work().gpus())
                : Format.count(result.work().gpus(), "VM");
    }

    private static Function<WorkResult, String> shareOf(ToDoubleFunction<WorkResult> whole) {
        return result -> {
            Figure cost = result.cost();
            return cost == null
                    ? Stat.UNKNOWN
                    : cost.value() > 0 ? Format.percent(cost.value() / whole.applyAsDouble(result)) : NONE;
        };
    }

    private List<WorkResult> works() {
        return analysis.design().workloadIds().stream().map(analysis::work).toList();
    }
}
