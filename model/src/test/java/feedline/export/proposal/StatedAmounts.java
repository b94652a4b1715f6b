package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.CostSplit;
import feedline.analysis.cost.Bill;
import feedline.design.ProposalSection;
import feedline.design.Settings;
import feedline.explore.options.Option;
import feedline.export.disclosure.Disclosure;
import feedline.export.page.SlideMaster;
import feedline.export.proposal.words.PurchaseAdvice;
import feedline.export.proposal.words.Recommendation;
import feedline.export.report.Review;
import feedline.export.report.Reviews;
import feedline.trial.Requirements;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** Reads the money and the shares back out of a proposal's sentences, and holds each to the analysis. */
final class StatedAmounts {
    private static final Pattern MONEY = Pattern.compile("[$€](\\d+(?:,\\d{3})*(?:\\.\\d+)?)([kMB]?)");
    private static final Pattern PERCENT = Pattern.compile("(?<!over |under |[\\d.])(\\d+(?:\\.\\d+)?)%");

    private StatedAmounts() {}

    /** Each amount and share in the titles and the recommendation is one of the analysis's, rounded. */
    static void assertIn(Disclosure shown) {
        Review review = shown.review();
        Bill bill = review.bill();
        Recommendation advice = new Recommendation(review);
        Map<ProposalSection, String> titles =
                shown.proposal().titles(shown.proposal().settings(), SlideMaster.SLIDE_HEIGHT);
        double total = bill.total().doubleValue();
        List<Double> fixes = review.assessment().open().stream()
                .flatMap(finding -> finding.fixes().stream())
                .flatMap(fix -> Stream.concat(
                        Stream.ofNullable(fix.costChange()),
                        Stream.ofNullable(fix.savingRange()).flatMap(ends -> Stream.of(ends.p10(), ends.p90()))))
                .map(Math::abs)
                .toList();
        List<Double> options = new ArrayList<>();
        for (Option one : review.options().ranked()) {
            options.addAll(
                    List.of(one.knownCost().total().value(), one.knownCost().inAll()));
            review.options()
                    .ranked()
                    .forEach(other -> options.add(
                            one.knownCost().inAll() - other.knownCost().inAll()));
        }
        List<Double> range = review.outlook()
                .total()
                .map(ends -> List.of(ends.p10(), ends.p90()))
                .orElse(List.of());
        List<Double> periods = bill.months().years() > 1 ? bill.byYear() : bill.byMonth();
        List<Double> means = IntStream.rangeClosed(1, periods.size())
                .mapToObj(count -> periods.stream()
                        .limit(count)
                        .mapToDouble(Double::doubleValue)
                        .average()
                        .orElseThrow())
                .toList();
        List<Double> chances = Stream.of(
                        review.outlook().chanceOnTime(),
                        review.outlook().chanceInBudget(),
                        review.outlook().chanceOfTargets())
                .flatMap(Optional::stream)
                .toList();
        double largest = new CostSplit(review.analysis())
                .byPurpose().values().stream()
                        .mapToDouble(part -> part.total().doubleValue())
                        .max()
                        .orElse(0);
        double contingency = 1 + bill.contingency().doubleValue();

        double changed = review.leadingFix()
                .map(change -> Reviews.billOf(change.fix().edit().apply(review.design())))
                .orElse(bill)
                .total()
                .doubleValue();
        Optional<Option.Cost> best = new PurchaseAdvice(review).recommended().map(Option::knownCost);
        double advised = best.filter(cost -> advice.differsFromDesign())
                .map(cost -> cost.total().value())
                .orElse(changed);
        double later = best.filter(cost -> advice.differsFromDesign())
                .map(Option.Cost::beyond)
                .orElse(Option.owedAfter(bill));
        List<Double> wholeRange = range.stream().map(end -> end + later).toList();
        if (advice.isReady()) {
            List<Double> stated = amountsIn(titles.get(ProposalSection.RECOMMENDATION));
            assertThat(stated.isEmpty()).isEqualTo(total == 0);
            stated.stream().limit(1).forEach(first -> assertAmong(first, List.of(advised + later), advice.title()));
            stated.stream()
                    .skip(1)
                    .forEach(other -> assertAmong(
                            other,
                            ListUtils.union(List.of(total + Option.owedAfter(bill)), wholeRange),
                            advice.title()));
        }
        Bill bought =
                best.map(Option.Cost::bill).orElse(review.options().analysis().bill());
        assertAmounts(
                advice.decision(review.design().settings()).sentences(),
                List.of(
                        contingency * advised,
                        contingency * (advised + later),
                        bought.commitment().orElse(BigDecimal.ZERO).doubleValue()),
                Stream.concat(
                                wholeRange.stream(),
                                best.map(cost -> cost.full().range()).stream()
                                        .flatMap(ends -> Stream.of(ends.low(), ends.high())))
                        .flatMap(end -> Stream.of(end, end * contingency))
                        .toList(),
                review.design().settings().find(Settings.BUDGET).stream().toList());
        assertAmounts(titles.getOrDefault(ProposalSection.OPTIONS, ""), options, List.of(), List.of());
        assertAmounts(titles.getOrDefault(ProposalSection.COST, ""), periods, means, List.of(total));
        assertAmounts(titles.getOrDefault(ProposalSection.OUTLOOK, ""), range, List.of(), List.of());
        assertShares(titles.getOrDefault(ProposalSection.COST, ""), List.of(largest / total));
        assertShares(titles.getOrDefault(ProposalSection.OUTLOOK, "").replaceFirst("likely to be .*", ""), chances);
        // A reason may also quote a rule or a requirement, whose own tests hold their figures.
        Stream<String> quoted = Stream.of(
                        review.assessment().open().stream()
                                .flatMap(finding -> Stream.concat(
                                        Stream.of(finding.message()),
                                        finding.fixes().stream().map(fix -> fix.label() + " " + fix.effect()))),
                        review.options().all().stream().map(Option::reason),
                        Requirements.of(review.design()).limitMissedBy(review.analysis()).stream())
                .flatMap(some -> some);
        List<Double> others = new ArrayList<>(amountsIn(quoted.collect(Collectors.joining(" "))));
        review.charged().stream()
                .limit(1)
                .forEach(account -> others.add(account.bill().total().doubleValue()));
        review.analysis().idleGpuCost().ifPresent(idle -> others.add(idle.value()));
        others.addAll(List.of(total, changed));
        advice.reasons().forEach(reason -> assertAmounts(reason.sentences(), fixes, options, others));
    }

    private static void assertAmounts(String sentence, List<Double> some, List<Double> more, List<Double> rest) {
        amountsIn(sentence)
                .forEach(amount -> assertAmong(
                        amount,
                        Stream.of(some, more, rest).flatMap(List::stream).toList(),
                        sentence));
    }

    private static void assertAmong(double stated, List<Double> known, String sentence) {
        assertThat(known)
                .as(sentence)
                .anyMatch(value -> IntStream.of(2, 3)
                        .anyMatch(digits -> Math.abs(BigDecimal.valueOf(value)
                                                .round(new MathContext(digits))
                                                .doubleValue()
                                        - stated)
                                < 0.0051));
    }

    private static void assertShares(String sentence, List<Double> known) {
        PERCENT.matcher(sentence)
                .results()
                .forEach(share -> assertThat(known)
                        .as(sentence)
                        .anyMatch(value -> Math.abs(100 * value - Double.parseDouble(share.group(1))) < 1));
    }

    private static List<Double> amountsIn(String text) {
        return MONEY.matcher(text)
                .results()
                .map(amount -> new BigDecimal(amount.group(1).replace(",", ""))
                        .movePointRight(amount.group(2).isEmpty() ? 0 : 3 * ("kMB".indexOf(amount.group(2)) + 1))
                        .doubleValue())
                .toList();
    }
}
