package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.CostSplit;
import feedline.analysis.GeneratedDesigns;
import feedline.analysis.cost.Bill;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.ProposalSection;
import feedline.design.Settings;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.Pen;
import feedline.drawing.style.TextStyle;
import feedline.explore.options.Option;
import feedline.explore.options.Way;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import feedline.export.page.Slide;
import feedline.export.page.SlideDeck;
import feedline.export.page.SlideDiagram;
import feedline.export.page.SlideMark.Words;
import feedline.export.page.SlideMaster;
import feedline.export.proposal.words.LeadSaving;
import feedline.export.proposal.words.ProposalAdvice;
import feedline.export.report.Review;
import feedline.export.report.Reviews;
import feedline.trial.Requirements;
import java.awt.Shape;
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
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.collections4.ListUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@net.jqwik.api.Tag("slow")
class ProposalPagesTest {
    private static final double LETTER = 960 * 8.5 / 11;
    private static final Pattern MONEY = Pattern.compile("[$€](\\d+(?:,\\d{3})*(?:\\.\\d+)?)([kMB]?)");
    private static final Pattern PERCENT = Pattern.compile("(?<!over |under |[\\d.])(\\d+(?:\\.\\d+)?)%");

    @ParameterizedTest
    @MethodSource("feedline.export.report.Reviews#samples")
    void aSampleIsStatedRightlyAndFitsItsPages(String sample) {
        Disclosure shown = disclose(Reviews.sample(sample));
        assertFigures(shown);
        for (double height : List.of(SlideMaster.SLIDE_HEIGHT, LETTER)) {
            SlideDeck deck = shown.proposal().layOut(shown.proposal().settings(), height);
            assertFits(deck);
            assertThat(deck.slides().stream()
                            .flatMap(slide -> slide.words().stream())
                            .map(Words::text)
                            .filter(text -> text.endsWith("…")))
                    .isEmpty();
            assertThat(textOf(deck.slides().stream().filter(slide -> slide.section() != ProposalSection.APPENDIX)))
                    .doesNotContain("Fed", "Best interval", "KV cache", "Checklist");
            assertThat(textOf(deck.slides().stream())
                            + deck.slides().stream().map(Slide::notes).toList())
                    .doesNotContain("github");
        }
    }

    @Property(tries = 6, seed = "20", shrinking = ShrinkingMode.OFF)
    void soIsAGeneratedDesign(@ForAll long seed) {
        Disclosure shown = disclose(GeneratedDesigns.plausible(seed));

        assertFigures(shown);
        assertFits(shown.proposal().layOut(shown.proposal().settings(), SlideMaster.SLIDE_HEIGHT));
    }

    /** 1,000 GiB at $0.0184 a month. */
    @Test
    void aSectionWithNothingToSayIsLeftOut() {
        SlideDeck deck = deckOf(Reviews.lake(1000, "24 months", 0));

        assertThat(deck.slides().stream().map(Slide::section).distinct())
                .containsExactly(
                        ProposalSection.RECOMMENDATION,
                        ProposalSection.ARCHITECTURE,
                        ProposalSection.COST,
                        ProposalSection.APPENDIX);
        assertThat(deck.slides().get(0).title().text()).contains("about $442 over 24 months");
        assertThat(deck.slides().get(2).title().text())
                .isEqualTo("The cost is steady at about $221 a year;\n100% of the total goes on storage");
    }

    @Test
    void theConsultantsWordsAndDatesAreUsed() {
        SlideDeck deck = deckOf(Reviews.design("""
"horizon": "2 years", "startDate": "2027-03", "titles": {"cost": "Storage is cheap"},
"recommendation": "Sign today.\\nReview in June.", "leftOut": ["architecture", "appendix"],
"components": [{"id": "lake", "kind": "azure.blob", "stored": "1000 GiB"}]"""));

        assertThat(deck.slides()).hasSize(2);
        assertThat(deck.slides().get(1).title().text()).isEqualTo("Storage is cheap");
        assertThat(textOf(deck.slides().stream()))
                .contains("Sign today.", "Review in June.", "2027/28", "2028/29")
                .doesNotContain("Approve");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "\"titles\": {\"recommendation\": \"All is well\"},", "\"leftOut\": [\"recommendation\"],"})
    void aDesignWithAnErrorBeginsBySayingSo(String settings) {
        SlideDeck deck = deckOf(Reviews.design(settings + """
"components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC24ads_A100_v4", "count": 1}],
"workloads": [{"id": "chat", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.1 405B"}]"""));

        assertThat(deck.slides().get(0).title().text()).containsIgnoringCase("not ready");
        assertThat(textOf(deck.slides().stream().limit(1))).contains("Do not approve", "The model does not fit");
        assertThat(textOf(deck.slides().stream().filter(slide -> slide.section() != ProposalSection.APPENDIX)))
                .doesNotContain("KV cache");
    }

    @Test
    void aLargeSavingLeads() {
        assertThat(deckOf(Reviews.sample("vision-campaign"))
                        .slides()
                        .get(0)
                        .title()
                        .text())
                .containsPattern("one change saves about \\$\\S+ (\\(likely \\$\\S+ to \\$|but could cost \\$)");
    }

    /** Committing all 16 servers would lock in the ten that the change does without. */
    @Test
    void noWayToBuyIsRecommendedAheadOfTheChangeThatLeads() {
        String text = mainTextOf("slow-cluster");

        assertThat(text)
                .contains("use 6 VMs", "Make the change first", "do not add them", "inferred from a log")
                .doesNotContain("Recommended");
    }

    @Test
    void aMissedTargetComesWithItsFixAndOwningWithItsWholePrice() {
        Option owned = disclose(Reviews.sample("research-cluster"))
                .review()
                .options()
                .find(Way.OWNED)
                .orElseThrow();
        String text = mainTextOf("research-cluster");

        assertThat(text)
                .contains("the target is 4 h. To fix it: Use 12 VMs", "the largest unknown: the real jobs")
                .doesNotContain("misses its wait target");
        assertThat(text.lines())
                .contains(owned.knownCost()
                        .bill()
                        .currency()
                        .format(owned.knownCost().inAll()));
    }

    @Test
    void unknownsAreNamedInAManagersWords() {
        assertThat(mainTextOf("staff-assistant"))
                .contains(
                        "the largest unknown is how fast Continued training runs",
                        "How often Staff will ask",
                        "How fast use by Staff grows")
                .doesNotContain("Enter its");
    }

    private static String mainTextOf(String sample) {
        return textOf(deckOf(Reviews.sample(sample)).slides().stream()
                .filter(slide -> slide.section() != ProposalSection.APPENDIX));
    }

    @Test
    void aLargeDiagramIsSplitAndLongWordsAreCutToTheirBoxes() {
        String name = "A very long name, with more words than any card has room for " + "W".repeat(200);
        Design design = Reviews.design(IntStream.range(0, 60)
                .mapToObj(index ->
                        "{\"id\": \"lake-%d\", \"name\": \"%s\", \"kind\": \"azure.blob\"}".formatted(index, name))
                .collect(Collectors.joining(
                        ",",
                        "\"name\": \"" + name + "\", \"client\": \"" + name + "\", \"recommendation\": \""
                                + name.repeat(9) + "\", \"components\": [",
                        "]")));
        SlideDeck deck = deckOf(design);
        List<SlideDiagram> parts = deck.slides().stream()
                .flatMap(slide -> slide.marks().stream())
                .filter(SlideDiagram.class::isInstance)
                .map(SlideDiagram.class::cast)
                .toList();

        assertThat(parts).hasSizeBetween(2, 6);
        assertThat(parts.stream()
                        .flatMap(part -> part.drawing().diagram().cards().stream())
                        .map(Card::id))
                .containsExactlyInAnyOrderElementsOf(design.componentIds());
        assertFits(deck);
    }

    private static void assertFits(SlideDeck deck) {
        Rect page = new Rect(30, 15, SlideMaster.WIDTH - 60, deck.master().height() - 25);
        for (Slide slide : deck.slides()) {
            List<Rect> inked = new ArrayList<>();
            for (Words words : slide.words()) {
                String place = slide.title().text() + ": " + words.text();
                TextStyle style = words.lettering().style();
                assertThat(style.size()).as(place).isGreaterThanOrEqualTo(11);
                assertThat(words.lines())
                        .as(place)
                        .allMatch(line -> style.width(line) <= words.box().width());
                assertThat(page.contains(words.box())).as(place).isTrue();
                List<Rect> own = inkOf(words);
                assertThat(inked.stream().anyMatch(other -> own.stream().anyMatch(other::overlaps)))
                        .as("overlap in " + place)
                        .isFalse();
                inked.addAll(own);
            }
        }
    }

    /** Where its lines are painted. */
    private static List<Rect> inkOf(Words words) {
        List<Rect> lines = new ArrayList<>();
        words.paint(new Painter() {
            @Override
            public void shape(Shape shape, Colour fill, Pen pen) {}

            @Override
            public void text(String line, double x, double baseline, Anchor anchor, TextStyle style, Colour colour) {
                if (!line.isBlank()) {
                    lines.add(new Rect(
                            anchor.leftOf(x, style.width(line)),
                            baseline - 0.75 * style.size(),
                            style.width(line),
                            0.9 * style.size()));
                }
            }
        });
        return lines;
    }

    /** Each amount and share in the titles and the recommendation is one of the analysis's, rounded. */
    private static void assertFigures(Disclosure shown) {
        Review review = shown.review();
        Bill bill = review.bill();
        ProposalAdvice advice = new ProposalAdvice(review);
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

        StatedQuantities.assertIn(review, titles);

        if (advice.isReady()) {
            List<Double> stated = amountsIn(titles.get(ProposalSection.RECOMMENDATION));
            assertThat(stated.isEmpty()).isEqualTo(total == 0);
            stated.stream().limit(1).forEach(first -> assertAmong(first, List.of(total), advice.title()));
            stated.stream()
                    .skip(1)
                    .forEach(saving -> assertAmong(
                            saving, ListUtils.union(range, ListUtils.union(fixes, options)), advice.title()));
        }
        assertAmounts(
                advice.decision(review.design().settings()).sentences(),
                List.of(
                        contingency * total,
                        bill.commitment().orElse(BigDecimal.ZERO).doubleValue()),
                Stream.concat(
                                range.stream().map(end -> end * contingency),
                                LeadSaving.of(review)
                                        .map(saving -> total + saving.fix().costChange())
                                        .stream())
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

    private static Disclosure disclose(Design design) {
        return Reviews.shown(Document.of(design), ExportScope.of(0, Audience.INTERNAL));
    }

    private static SlideDeck deckOf(Design design) {
        return disclose(design).proposal().layOut(design.settings(), SlideMaster.SLIDE_HEIGHT);
    }

    private static String textOf(Stream<Slide> slides) {
        return slides.flatMap(slide -> slide.words().stream()).map(Words::text).collect(Collectors.joining("\n"));
    }
}
