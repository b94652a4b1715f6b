package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.GeneratedDesigns;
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
import feedline.explore.options.OptionKind;
import feedline.explore.options.Options;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import feedline.export.page.Slide;
import feedline.export.page.SlideDeck;
import feedline.export.page.SlideDiagram;
import feedline.export.page.SlideMark.Words;
import feedline.export.page.SlideMaster;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.proposal.words.Recommendation;
import feedline.export.report.Review;
import feedline.export.report.Reviews;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@net.jqwik.api.Tag("slow")
class ProposalPagesTest {
    private static final double LETTER = 960 * 8.5 / 11;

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
                    .doesNotContain("Data demand met", "Best interval", "KV cache", "Checklist");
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
                .isEqualTo("The cost is steady at about $221 a year;\n100% of the total is spent on storage");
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
    void aLargeSavingLeadsWithItsRange() {
        assertThat(mainTextOf("vision-campaign"))
                .contains(
                        "We recommend one change to Vision campaign:",
                        "The current design, before the recommended change")
                .containsPattern(
                        "cuts the cost from \\$\\S+ to \\$\\S+ (\\(likely saving: \\$\\S+ to \\$|.*could instead cost \\$)");
    }

    /** Committing all 16 servers would lock in the ten that the change does without. */
    @Test
    void thePurchaseOptionsArePricedAfterTheLeadingFix() {
        Options options = Reviews.reviewOf(Reviews.sample("slow-cluster")).options();

        // Six VMs at $32.77 an hour for a year, and under $50k for storage and the scheduler.
        assertThat(options.find(OptionKind.ON_DEMAND)
                        .orElseThrow()
                        .knownCost()
                        .total()
                        .value())
                .isBetween(6 * 8760 * 32.77, 6 * 8760 * 32.77 + 50_000);
        assertThat(mainTextOf("slow-cluster"))
                .contains(
                        "We recommend one change to Slow cluster, and then a committed base:",
                        "use 6 VMs",
                        "The log shows 35% GPU utilization",
                        "Approve the change and a committed base",
                        "Recommended. 6 servers committed",
                        "inferred from a log")
                .doesNotContain("16 servers committed");
    }

    @Test
    void aMissedTargetComesWithItsFixAndOwningWithItsWholePrice() {
        Review review = Reviews.reviewOf(Reviews.sample("research-cluster"));
        Option owned = review.options().find(OptionKind.OWNED).orElseThrow();
        String text = mainTextOf("research-cluster");

        assertThat(text)
                .contains(
                        "Use 12 VMs",
                        "the target is 4 h",
                        "meets every target",
                        "Recommended.",
                        "the largest unknown: the real job history");
        assertThat(text.lines())
                .contains(review.bill().currency().format(owned.knownCost().inAll()));
    }

    @Test
    void theHeadlineCostIsTheRecommendedOne() {
        Slide first = deckOf(Reviews.sample("slow-cluster")).slides().get(0);
        String stated = first.title().text().replaceFirst("(?s).*costs about (\\S+) .*", "$1");

        assertThat(textOf(Stream.of(first)).lines()).containsSubsequence("Recommended cost", stated);
    }

    @Test
    void aJobQueueHasAPageOfPoolSizes() {
        assertThat(deckOf(Reviews.sample("research-cluster")).slides())
                .filteredOn(slide -> slide.section() == ProposalSection.SIZING)
                .singleElement()
                .satisfies(slide -> assertThat(textOf(Stream.of(slide)))
                        .contains(
                                "needs 96 GPUs to meet its wait target",
                                "with the current 64 GPUs",
                                "96 GPUs, 12 VMs",
                                "Best commitment"));
    }

    @Test
    void aTargetAtRiskIsTheFirstReason() {
        Design sample = Reviews.sample("nightly-scoring");
        Recommendation advice = new Recommendation(
                Reviews.reviewOf(sample.withSettings(sample.settings().with(Settings.CONFIDENCE, 0.99))));

        assertThat(advice.title()).endsWith("but the deadline is at risk");
        assertThat(advice.reasons().get(0).heading()).containsIgnoringCase("chance");
    }

    @Test
    void theRequirementsAreThoseOfTheDesign() {
        assertThat(new ClientBrief(Reviews.reviewOf(Reviews.sample("staff-assistant"))).required())
                .extracting(ClientBrief.Requirement::text)
                .containsSubsequence(
                        "Staff: 5,000 people",
                        "Train Llama 3.3 70B on 300 billion tokens (Continued training)",
                        "Serve Llama 3.3 70B; 95% of responses within 2 s",
                        "All jobs finish within 10 weeks",
                        "€2.6M in total over 3 years");
    }

    @Test
    void unknownsAreNamedInAManagersWords() {
        assertThat(mainTextOf("staff-assistant"))
                .contains(
                        "the largest unknown is the speed of Continued training",
                        "Number of requests from Staff",
                        "Growth in use by Staff")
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

    private static void assertFigures(Disclosure shown) {
        StatedAmounts.assertIn(shown);
        StatedQuantities.assertIn(
                shown.review(), shown.proposal().titles(shown.proposal().settings(), SlideMaster.SLIDE_HEIGHT));
        StatedRequirements.assertIn(shown.review());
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
