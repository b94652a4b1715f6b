package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.design.Component;
import feedline.design.ProposalSettings;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.report.Review;
import feedline.kind.Kinds;
import feedline.kind.demand.UsersKind;
import feedline.kind.role.Family;
import feedline.kind.role.JobMix;
import feedline.kind.role.Service;
import feedline.onpremises.OnPremisesKind;
import feedline.quantity.Figure;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.workload.BatchKind;
import feedline.workload.LanguageModels;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.TrainingKind;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads every number back out of the requirements on a proposal's second page, and holds each to the design. */
record StatedRequirements(Analysis analysis) {
    private static final Pattern QUANTITY = Pattern.compile(
            "(\\d[\\d,]*(?:\\.\\d+)?)(?: ?(%|[MG]bps|[kMB]\\b|[KMGTP]i?B|[a-z]+illion|(?:ms|s|min|h|day|week|month|year)(?=s?\\b)))?");
    private static final Map<String, Double> SCALES = Map.of(
            "%",
            0.01,
            "Mbps",
            1e6 / 8,
            "Gbps",
            1e9 / 8,
            "k",
            1e3,
            "M",
            1e6,
            "B",
            1e9,
            "million",
            1e6,
            "billion",
            1e9,
            "trillion",
            1e12);

    static void assertIn(Review review) {
        StatedRequirements stated = new StatedRequirements(review.analysis());
        for (ClientBrief.Requirement row : new ClientBrief(review).required()) {
            if (List.of("Location", "Model").contains(row.topic())) {
                // These hold only the names of regions and models.
                continue;
            }
            List<Double> known = stated.valuesOf(row.topic()).toList();
            QUANTITY.matcher(stated.withoutNames(row.text()))
                    .results()
                    .forEach(found -> assertThat(known)
                            .as("%s in %s", found.group(), row)
                            .anySatisfy(value -> assertThat(valueOf(found)).isCloseTo(value, withinPercentage(0.51))));
        }
    }

    private static double valueOf(MatchResult found) {
        double number = Double.parseDouble(found.group(1).replace(",", ""));
        String unit = Objects.requireNonNullElse(found.group(2), "");
        if (unit.length() > 1 && unit.endsWith("B")) {
            return number * Math.pow(unit.contains("i") ? 1024 : 1000, 1 + "KMGTP".indexOf(unit.charAt(0)));
        }
        return number * SCALES.getOrDefault(unit, StatedQuantities.SECONDS.getOrDefault(unit, 1.0));
    }

    /** Names and the fixed percentiles have digits that are no figures of the design. */
    private String withoutNames(String text) {
        String rest = text.replace("95% of responses", "").replace("90% start", "");
        List<String> names = Stream.of(
                        analysis.design().components().stream().map(Component::name),
                        works().map(Work::name),
                        entered(LanguageModels.MODEL).map(model -> model.name()))
                .flatMap(some -> some)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        for (String name : names) {
            rest = rest.replace(name, "");
        }
        return rest;
    }

    /** In seconds, bytes, shares and units of the currency. */
    private Stream<Double> valuesOf(String topic) {
        Values settings = analysis.design().settings();
        Stream<Stream<? extends Number>> values = switch (topic) {
            case "People" ->
                analysis.topology().resourcesOf(Family.USERS).stream()
                        .map(group -> Stream.<Number>of(
                                group.get(UsersKind.PEOPLE),
                                group.get(UsersKind.REQUESTS_PER_DAY),
                                group.get(UsersKind.GROWTH)));
            case "Service" ->
                Stream.of(
                        plans(Service.class)
                                .map(service -> service.traffic().peak().value()),
                        entered(ServiceProperties.SERVICE_HOURS),
                        seconds(entered(ServiceProperties.P95_TARGET)),
                        seconds(entered(ServiceProperties.LATENCY_TARGET)));
            case "Jobs" ->
                plans(JobMix.class)
                        .map(mix -> Stream.<Number>concat(
                                Stream.of(mix.largest(), mix.meanGpus().value()),
                                Stream.ofNullable(mix.target()).map(Figure::value)));
            case "Training", "Batch", "Data" ->
                Stream.of(
                        works().map(work -> work.plan().input().bytes()),
                        entered(LlmTrainingKind.TOKENS),
                        entered(TrainingKind.EPOCHS),
                        entered(BatchKind.ITEMS),
                        seconds(entered(Workload.EVERY)),
                        seconds(entered(Workload.WITHIN)));
            case "Upload" ->
                Stream.of(analysis.topology().resourcesOf(Family.ON_PREMISES).stream()
                        .map(site -> site.get(OnPremisesKind.BANDWIDTH).value()));
            case "Deadline" -> Stream.of(seconds(settings.find(Settings.DEADLINE).stream()));
            case "Budget", "Period" ->
                Stream.of(
                        settings.find(Settings.BUDGET).stream(),
                        settings.find(Settings.MONTHLY_BUDGET).stream(),
                        settings.find(ProposalSettings.START_DATE).stream().map(LocalDate::getYear),
                        Stream.of(analysis.design().horizonHours() * 3600));
            default -> throw new AssertionError("No values are known for " + topic);
        };
        return values.flatMap(some -> some).map(Number::doubleValue);
    }

    private static Stream<Double> seconds(Stream<Quantity> times) {
        return times.map(time -> time.in(Unit.SECOND));
    }

    private <T> Stream<T> entered(Property<T> property) {
        return works().map(Work::workload)
                .filter(workload -> Kinds.fields(analysis.kinds().of(workload)).contains(property))
                .flatMap(workload -> workload.values().find(property).stream());
    }

    private <T> Stream<T> plans(Class<T> type) {
        return works().map(Work::plan).filter(type::isInstance).map(type::cast);
    }

    private Stream<Work> works() {
        return analysis.topology().works().stream();
    }
}
