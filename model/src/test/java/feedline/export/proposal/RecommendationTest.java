package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Values;
import feedline.export.proposal.words.AssumedInputs;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.proposal.words.Recommendation;
import feedline.export.proposal.words.ShoppingList;
import feedline.export.report.Review;
import feedline.export.report.Reviews;
import feedline.rules.Finding;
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
        Recommendation advice = new Recommendation(Reviews.reviewOf(Reviews.design("""
            "horizon": "3 months", "profile": "prototype",
            "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC40ads_H100_v5", "count": 1}],
            "workloads": [{"id": "score", "kind": "batch", "on": "gpus", "items": 2000000, "itemsPerSecondPerVm": 100,
              "ranges": {"itemsPerSecondPerVm": [25, 400]}}]""")));

        assertThat(advice.title()).startsWith("Measure ").contains("could cost up to");
        assertThat(advice.decision(Values.NONE).heading()).startsWith("Measure first");
    }

    @Test
    void theLinkFromTheClientsSiteIsOnTheListThoughItHasNoPrice() {
        assertThat(new ShoppingList(Reviews.reviewOf(Reviews.sample("vision-campaign"))).items(4))
                .extracting(item -> item.words().sentences())
                .contains("ExpressRoute · 10 Gbps. For the upload; not in the total.");
    }
}
