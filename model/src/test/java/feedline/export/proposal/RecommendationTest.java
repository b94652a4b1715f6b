package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.explore.options.Option;
import feedline.explore.options.OptionKind;
import feedline.export.proposal.words.Amounts;
import feedline.export.proposal.words.AssumedInputs;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.proposal.words.Recommendation;
import feedline.export.proposal.words.ShoppingList;
import feedline.export.report.Review;
import feedline.export.report.Reviews;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Finding;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class RecommendationTest {
    /** Nobody has said how many people there are, and the service's hours and target are the guide's guesses. */
    private static final String GUESSED = """
            "horizon": "3 months", "profile": "prototype",
            "components": [{"id": "users", "kind": "users"},
              {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC80adis_H100_v5", "count": 2}],
            "links": [{"from": "users", "to": "gpus", "kind": "request"}],
            "workloads": [{"id": "chat", "name": "Chat", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.3 70B",
              "assumed": {"serviceHours": 60, "latencyP95Target": "2 s"}}]""";

    private static final String UNCERTAIN = """
            "horizon": "3 months", "profile": "prototype",
            "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC40ads_H100_v5", "count": 1}],
            "workloads": [{"id": "score", "kind": "batch", "on": "gpus", "items": 2000000, "itemsPerSecondPerVm": 100,
              "ranges": {"itemsPerSecondPerVm": [25, 400]}}]""";

    private static Recommendation adviceOn(String design) {
        return new Recommendation(Reviews.reviewOf(Reviews.design(design)));
    }

    @Test
    void whatNobodyStatedIsListedAsAssumedAndNotAsRequired() {
        Review review = Reviews.reviewOf(Reviews.design(GUESSED));

        assertThat(new ClientBrief(review).purpose()).isEqualTo("serve Llama 3.3 70B for its users");
        assertThat(new ClientBrief(review).required())
                .extracting(ClientBrief.Requirement::text)
                .contains("Serve Llama 3.3 70B")
                .noneMatch(text -> text.contains("people"));
        assertThat(new AssumedInputs(review).all())
                .extracting(AssumedInputs.Input::value)
                .contains("1,000", "60", "2 s");
        assertThat(new Recommendation(review).decision(Values.NONE).detail()).contains("the amount of work");
    }

    @Test
    void closingHoursAreAReasonAndQuantisingNeverLeads() {
        Review review = Reviews.reviewOf(Reviews.design(GUESSED));

        assertThat(review.assessment().open()).extracting(Finding::ruleId).contains("quantisation-opportunity");
        assertThat(String.join(" ", new Recommendation(review).sentences()))
                .contains("Chat runs 60 hours a week")
                .doesNotContain("Quantise");
    }

    @Test
    void aCostThatCouldDoubleIsMeasuredBeforeItIsApproved() {
        Recommendation advice = adviceOn(UNCERTAIN);

        assertThat(advice.title()).startsWith("Measure ").contains("could cost up to");
        assertThat(advice.decision(Values.NONE).heading()).startsWith("Measure first");
    }

    @Test
    void aWideRangeIsApprovedOnlyIfAllOfItIsWithinTheBudget() {
        for (String budget : List.of("budget", "monthlyBudget")) {
            Recommendation advice = adviceOn("\"" + budget + "\": 6000, " + UNCERTAIN);
            assertThat(advice.title()).doesNotContain("Measure");
            assertThat(advice.decision(Values.NONE).heading())
                    .startsWith("Approve")
                    .contains("The likely range, $", "is within the budget");
        }
        double tight = 1.5 * adviceOn(UNCERTAIN).total();
        assertThat(adviceOn("\"budget\": " + tight + ", " + UNCERTAIN)
                        .decision(Values.NONE)
                        .heading())
                .startsWith("Measure first");
    }

    @Test
    void owningIsApprovedAtItsWholePrice() {
        Design sample = Reviews.sample("research-cluster");
        Review review = Reviews.reviewOf(
                sample.withSettings(sample.settings().with(Settings.HORIZON, Quantity.of(24, Unit.MONTH))));
        Option.Cost owned =
                review.options().find(OptionKind.OWNED).orElseThrow().knownCost();
        Amounts amounts = new Amounts(review);
        Recommendation advice = new Recommendation(review);

        assertThat(advice.title())
                .contains(amounts.about(owned.inAll()) + " including later years")
                .doesNotContain(amounts.about(owned.total().value()));
        assertThat(advice.decision(Values.NONE).heading())
                .contains(
                        amounts.about(owned.inAll()) + " in total ("
                                + amounts.about(owned.total().value()) + " of it over",
                        "allow for up to "
                                + amounts.about(
                                        Objects.requireNonNull(owned.full().range())
                                                .high()));
    }

    @Test
    void aCommitmentInTheDesignCountsForItsWholeTerm() {
        Review review = Reviews.reviewOf(Reviews.design("""
   "horizon": "30 months", "monthlyBudget": 8000, "profile": "prototype",
   "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC40ads_H100_v5", "count": 1,
                                "offer": "savings-3y"}],
                "workloads": [{"id": "score", "kind": "batch", "on": "gpus", "items": 8000000, "itemsPerSecondPerVm": 100,
                               "every": "1 day"}]"""));
        Recommendation advice = new Recommendation(review);
        double inHorizon = review.bill().total().doubleValue();
        // Six of the term's 36 months are left after the 30.
        double whole = inHorizon + review.bill().committed().total().doubleValue() * 6 / 30;
        Amounts amounts = new Amounts(review);

        assertThat(advice.differsFromDesign()).isFalse();
        assertThat(advice.decision(Values.NONE).heading())
                .startsWith("Approve about " + amounts.about(whole) + " in total (" + amounts.about(inHorizon)
                        + " of it over 30 months)");
    }

    @Test
    void theLinkFromTheClientsSiteIsOnTheListThoughItHasNoPrice() {
        assertThat(new ShoppingList(Reviews.reviewOf(Reviews.sample("vision-campaign"))).items(4))
                .extracting(item -> item.words().sentences())
                .contains("ExpressRoute · 10 Gbps. For the upload; not in the total.");
    }
}
