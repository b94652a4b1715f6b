package feedline.drawing.painting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.diagram.Diagram.Meter;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.geometry.Sizes;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Painter;
import feedline.drawing.style.Painter.Anchor;
import feedline.drawing.style.Pen;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.Zoom;
import feedline.export.picture.SvgWriter;
import java.awt.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardPainterTest {
    private static final CardBody COMPACT = new CardBody.Compact("$800 a month");
    private static final CardBody POOL = new CardBody.Metered(
            List.of(
                    new Meter("embed", "Embedder", "", "2 GPUs", "18% busy", 0.18, Tone.WARNING),
                    new Meter("chat", "Llama 3.3 70B", "fp8", "8 GPUs", "70% busy", 0.7, Tone.GOOD)),
            "$27k a month");

    private record Line(String text, Rect ink, TextStyle style) {}

    @Test
    void aShareTooSmallToShowLeavesNoDot() {
        assertThat(painted(0.5)).contains("width=\"88\" height=\"6\"");
        assertThat(painted(1e-9)).isEqualTo(painted(0));
    }

    @Test
    void aPoolListsItsWorkloads() {
        assertThat(linesOf(card("Serving pool", "5 × NC80", POOL), 1))
                .extracting(Line::text)
                .contains(
                        "Embedder", "2 GPUs", "18% busy", "Llama 3.3 70B", "fp8", "8 GPUs", "70% busy", "$27k a month");
    }

    @Test
    void aLongDetailShrinksBeforeItIsCut() {
        String detail = "12 × NC24ads A100 v4 · Spot";
        CardHeading heading = CardHeading.of(card("Pool", detail, POOL), Zoom.ACTUAL);

        assertThat(heading.detail()).isEqualTo(detail);
        assertThat(heading.nameStyle()).isEqualTo(TextStyle.NAME);
    }

    @Test
    void aCompactCardKeepsItsCostBeforeItsDetail() {
        assertThat(CardHeading.of(card("Gateway", "WAF v2 · zone-redundant", COMPACT), Zoom.ACTUAL)
                        .detail())
                .isEqualTo("WAF v2 · $800 a month");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Logs", "Application Gateway", "Homes and models", "training-pool-westeurope"})
    void aNameStaysWholeAndReadableAndNoWordsCollide(String name) {
        for (double zoom = 0.46; zoom < 1.3; zoom += 0.01) {
            for (CardBody body : List.of(
                    COMPACT,
                    POOL,
                    new CardBody.Metered(List.of(new Meter("Stored", "400 TiB", 0.5, Tone.GOOD)), "$9 a month"))) {
                Card card = card(name, "Lustre 40 · 432 TiB", body);
                List<Line> lines = linesOf(card, zoom);
                List<Line> ofName = lines.subList(
                        0, CardHeading.of(card, new Zoom(zoom)).name().size());

                assertThat(ofName.stream()
                                .map(Line::text)
                                .collect(Collectors.joining())
                                .replace(" ", ""))
                        .isEqualTo(name.replace(" ", ""));
                assertThat(ofName.get(0).style().size() * zoom).isGreaterThanOrEqualTo(11);
                for (Line line : lines) {
                    assertThat(boxOf(card).contains(line.ink()))
                            .as("%s at %s", line, zoom)
                            .isTrue();
                    assertThat(lines)
                            .as("at %s", zoom)
                            .filteredOn(other -> other.ink().overlaps(line.ink()))
                            .containsExactly(line);
                }
            }
        }
    }

    @Test
    void zoomedFarOutALongWordShrinksInsteadOfBreaking() {
        assertThat(linesOf(card("Preparation pool", "", POOL), 0.2))
                .extracting(Line::text)
                .containsExactly("Preparation", "pool");
    }

    @Test
    void fromVeryFarANameIsCutRatherThanLost() {
        assertThat(linesOf(card("Scratch for the second training run", "", COMPACT), 0.2))
                .extracting(Line::text)
                .singleElement()
                .asString()
                .startsWith("Scratch")
                .endsWith("…");
    }

    @Test
    void aNoteIsAsHighAsItsTextAndShowsAllOfIt() {
        String text = "Ask the client whether the records may leave the country. ".repeat(4)
                + "\nhttps://example.com/averylongaddresswithnoplacetobreakitatall";
        Card note = card("note", "", CardPainter.note(text, false));
        List<Line> lines = linesOf(note, 1);

        assertThat(lines.stream().map(Line::text).collect(Collectors.joining()).replace(" ", ""))
                .isEqualTo(text.replaceAll("\\s", ""));
        assertThat(lines).allMatch(line -> boxOf(note).contains(line.ink()));
        assertThat(boxOf(note).bottom() - lines.get(lines.size() - 1).ink().bottom())
                .isLessThan(24);
    }

    private static Card card(String name, String detail, CardBody body) {
        return new Card("a", null, null, "blob", name, detail, body, "", null);
    }

    private static Rect boxOf(Card card) {
        return Sizes.cardAt(new Point(0, 0), card.body().height());
    }

    private static List<Line> linesOf(Card card, double zoom) {
        List<Line> lines = new ArrayList<>();
        Painter painter = new Painter() {
            @Override
            public void shape(Shape shape, Colour fill, Pen pen) {}

            @Override
            public void text(String line, double x, double baseline, Anchor anchor, TextStyle style, Colour colour) {
                double width = style.width(line);
                lines.add(new Line(
                        line,
                        new Rect(anchor.leftOf(x, width), baseline - 0.75 * style.size(), width, 0.9 * style.size()),
                        style));
            }
        };
        CardPainter.paint(painter, card, boxOf(card), new Zoom(zoom));
        return lines;
    }

    private static String painted(double share) {
        Card card = card("a", "", new CardBody.Metered(List.of(new Meter("Stored", "1 TiB", share, Tone.GOOD)), ""));
        return new String(
                SvgWriter.document(
                        "", boxOf(card), painter -> CardPainter.paint(painter, card, boxOf(card), Zoom.ACTUAL)),
                UTF_8);
    }
}
