package feedline.diagramming;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.drawing.Drawing;
import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Meter;
import feedline.drawing.geometry.Rect;
import feedline.drawing.painting.CardHeading;
import feedline.drawing.style.Zoom;
import feedline.engine.Engine;
import feedline.quantity.Currency;
import org.junit.jupiter.api.Test;

class CardsTest {
    private static final Engine ENGINE = Engine.standard();

    /** As the first release saved it: cards 112 high, with 32 between them. */
    private static final String STACKED = """
            "components": [
              {"id": "net", "kind": "azure.vnet", "x": -16, "y": -40},
              {"id": "gpus", "kind": "azure.vm-pool", "in": "net", "x": 0, "y": 0, "size": "Standard_ND96isr_H100_v5", "count": 2},
              {"id": "below", "kind": "azure.blob", "x": 0, "y": 144},
              {"id": "beside", "kind": "azure.blob", "x": 400, "y": 144, "region": "westeurope"},
              {"id": "level", "kind": "azure.blob", "x": 400, "y": 0}],
             "workloads": [
              {"id": "tune", "kind": "llm-training", "on": "gpus", "model": "Llama 3.1 8B", "tokens": "1B"},
              {"id": "again", "kind": "llm-training", "name": "Second run", "on": "gpus", "model": "Llama 3.1 8B", "tokens": "1B", "after": "tune"},
              {"id": "chat", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.1 70B", "precision": "fp8", "after": "again"}]
            """;

    @Test
    void aPoolNamesEachWorkloadByItsModelUnlessTwoShareIt() {
        Design design = Designs.read(STACKED);
        CardBody.Metered body = (CardBody.Metered) card(design, "gpus").body();

        assertThat(body.meters()).extracting(Meter::label).containsExactly("tune", "Second run", "Llama 3.1 70B");
        assertThat(body.meters().get(2).note()).isEqualTo("fp8");
        assertThat(body.meters().get(0).amount()).isEqualTo("16 GPUs");
    }

    @Test
    void theArchiveOfAFileSystemOfUnknownContentIsNotShownAsEmptyOrFree() {
        Design design = Designs.read("""
                "components": [
                  {"id": "gpus", "kind": "azure.vm-pool"},
                  {"id": "scratch", "kind": "azure.lustre"},
                  {"id": "archive", "kind": "azure.blob", "name": "Archive", "stored": "0 B"}],
                 "links": [{"from": "scratch", "to": "gpus", "kind": "mount"}, {"from": "scratch", "to": "archive", "kind": "export"}]
                """);
        CardBody.Metered body = (CardBody.Metered) card(design, "archive").body();

        assertThat(body.meters().get(0).value()).isEqualTo("unknown");
        assertThat(body.footer()).isEqualTo("Its data is not in the total");
        assertThat(ENGINE.rulebook().assess(design).analysis().exclusions())
                .contains("the data in Archive, whose size is not entered");
    }

    @Test
    void onlyACardInAnotherRegionSaysSo() {
        Design design = Designs.read(STACKED);

        assertThat(card(design, "beside").elsewhere()).isEqualTo("West Europe");
        assertThat(card(design, "level").elsewhere()).isEmpty();
    }

    @Test
    void whatLayBelowAPoolOfTheFirstReleaseMakesRoomForItsWorkloads() {
        Design placed = Placing.completed(ENGINE.kinds(), Designs.read(STACKED));
        Drawing drawing = Drawing.of(Diagrams.of(ENGINE.kinds(), placed, null));

        assertThat(drawing.box("gpus")).isEqualTo(new Rect(0, 0, 200, 192));
        assertThat(drawing.box("below").y()).isEqualTo(192 + 32);
        assertThat(drawing.box("beside").y()).isEqualTo(192 + 32);
        assertThat(drawing.box("level").y()).isZero();
        assertThat(Placing.completed(ENGINE.kinds(), placed)).isEqualTo(placed);
    }

    @Test
    void aPartWithoutACostShowsWhatItDoes() {
        Design design = Designs.read("""
                "components": [{"id": "app", "kind": "part", "text": "Writes the prompt"}, {"id": "bare", "kind": "part"}]
                """);

        assertThat(CardHeading.of(card(design, "app"), Zoom.ACTUAL).detail()).isEqualTo("Writes the prompt");
        assertThat(CardHeading.of(card(design, "bare"), Zoom.ACTUAL).detail()).isEqualTo("Not in the total");
    }

    @Test
    void aServiceThatClosesAtNightIsPricedByTheCalendarMonth() {
        Design design = Designs.read("""
                "horizon": "3 years",
                "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_NC80adis_H100_v5", "count": 1}],
                "workloads": [{"id": "chat", "kind": "llm-serving", "on": "gpus", "model": "Llama 3.1 8B", "serviceHours": 60}]
                """);
        double total = ENGINE.rulebook()
                .assess(design)
                .analysis()
                .component("gpus")
                .bill()
                .total()
                .doubleValue();

        assertThat(((CardBody.Metered) card(design, "gpus").body()).footer())
                .isEqualTo(Currency.USD.format(total / 36) + " a month");
    }

    private static Card card(Design design, String id) {
        return Diagrams.of(ENGINE.kinds(), design, ENGINE.rulebook().assess(design)).cards().stream()
                .filter(card -> card.id().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
