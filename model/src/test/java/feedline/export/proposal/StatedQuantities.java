package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.design.ProposalSection;
import feedline.export.proposal.words.AssumedInputs;
import feedline.export.proposal.words.Recommendation;
import feedline.export.proposal.words.ShoppingList;
import feedline.export.proposal.words.TargetChecks;
import feedline.export.report.Review;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import feedline.rules.Severity;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the counts and durations back out of a proposal's sentences, and holds each to the analysis. */
record StatedQuantities(String text) {
    private static final String NUMBER = "(\\d[\\d,]*(?:\\.\\d+)?)";
    static final Map<String, Double> SECONDS = Map.of(
            "ms",
            1e-3,
            "s",
            1.0,
            "min",
            60.0,
            "h",
            3600.0,
            "day",
            86_400.0,
            "week",
            604_800.0,
            "month",
            Span.HOURS_A_MONTH * 3600.0,
            "year",
            12 * Span.HOURS_A_MONTH * 3600.0);

    static void assertIn(Review review, Map<ProposalSection, String> titles) {
        StatedQuantities stated = new StatedQuantities(Stream.of(
                        titles.values().stream(),
                        new Recommendation(review).sentences().stream(),
                        new TargetChecks(review)
                                .all().stream().map(verdict -> verdict.words().sentences()),
                        new ShoppingList(review)
                                .items(4).stream().map(item -> item.words().sentences()))
                .flatMap(some -> some)
                .collect(Collectors.joining("\n")));
        Analysis analysis = review.analysis();
        List<Pool> pools = analysis.topology().roles(Pool.class);
        List<WorkResult> works = List.copyOf(analysis.works().values());

        stated.counts("# [GT]PU servers?, ", pools.stream().map(Pool::vms));
        stated.counts(", # committed", pools.stream().map(Pool::committedVms));
        stated.counts(" commits # of ", pools.stream().map(Pool::committedVms));
        stated.counts(" commits \\d+ of # server", pools.stream().map(Pool::vms));
        stated.counts("PU servers?, .*: # × ", pools.stream().map(Pool::gpus));
        stated.counts(
                "depend on # assumption",
                Stream.of(new AssumedInputs(review).all().size()));
        stated.counts(
                "with # errors? to fix",
                Stream.of(review.assessment().open().stream()
                        .filter(finding -> finding.severity() == Severity.ERROR)
                        .count()));
        stated.durations(
                "costs (?:about|at least) \\S+ over ", Stream.of(review.design().horizonHours() * 3600));
        stated.durations("Finishes in ", analysis.finish().stream().map(Figure::value));
        stated.durations(
                "Each run takes (?:about )?",
                works.stream().filter(work -> work.work().job().isPresent()).map(job -> job.slowestRunHours() * 3600));
        stated.durations(
                "95% of answers \\w+ within ",
                plans(works, Service.class)
                        .map(Service::latencyP95)
                        .filter(Objects::nonNull)
                        .map(Figure::value));
        stated.durations(
                "90% of jobs start within ",
                plans(works, JobMix.class)
                        .map(JobMix::waits)
                        .filter(Objects::nonNull)
                        .map(waits -> waits.p90().value()));
    }

    private static <T> Stream<T> plans(List<WorkResult> works, Class<T> sort) {
        return works.stream()
                .map(result -> result.work().plan())
                .filter(sort::isInstance)
                .map(sort::cast);
    }

    /** In the pattern, # stands for the count. */
    private void counts(String pattern, Stream<? extends Number> known) {
        List<Double> values = known.map(Number::doubleValue).toList();
        Pattern.compile(pattern.replace("#", NUMBER))
                .matcher(text)
                .results()
                .forEach(found -> assertThat(values).as(found.group()).contains(numberOf(found.group(1))));
    }

    /** Three digits are out by at most half a percent. */
    private void durations(String lead, Stream<Double> seconds) {
        List<Double> values = seconds.toList();
        Pattern.compile(lead + NUMBER + " (ms|s|min|h|day|week|month|year)s?\\b")
                .matcher(text)
                .results()
                .forEach(found -> assertThat(values)
                        .as(found.group())
                        .anySatisfy(value -> assertThat(numberOf(found.group(1)) * SECONDS.get(found.group(2)))
                                .isCloseTo(value, withinPercentage(0.51))));
    }

    private static double numberOf(String digits) {
        return Double.parseDouble(digits.replace(",", ""));
    }
}
