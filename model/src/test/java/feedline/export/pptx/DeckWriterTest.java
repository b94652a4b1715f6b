package feedline.export.pptx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Logo;
import feedline.design.ProposalSettings;
import feedline.export.report.Reviews;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.poi.sl.extractor.SlideShowExtractor;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFGroupShape;
import org.apache.poi.xslf.usermodel.XSLFPictureShape;
import org.apache.poi.xslf.usermodel.XSLFShape;
import org.apache.poi.xslf.usermodel.XSLFShapeContainer;
import org.apache.poi.xslf.usermodel.XSLFSlide;
import org.apache.poi.xslf.usermodel.XSLFSlideMaster;
import org.apache.poi.xslf.usermodel.XSLFTable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openxmlformats.schemas.presentationml.x2006.main.CTConnector;

@Tag("slow")
class DeckWriterTest {
    @ParameterizedTest
    @MethodSource("feedline.export.report.Reviews#variedSamples")
    void everyLinkJoinsTheGroupsOfItsCards(String sample) throws IOException {
        Design design = Reviews.sample(sample);
        try (XMLSlideShow deck = deckOf(design)) {
            List<String> joined = new ArrayList<>();
            List<String> groups = new ArrayList<>();
            for (XSLFSlide slide : deck.getSlides()) {
                Map<Long, String> owners = new HashMap<>();
                List<XSLFShape> shapes = within(slide).toList();
                for (XSLFShape shape : shapes) {
                    if (shape.getParent() instanceof XSLFGroupShape group) {
                        assertThat(owners.put((long) shape.getShapeId(), group.getShapeName()))
                                .isNull();
                    }
                }
                for (XSLFShape shape : shapes) {
                    if (shape.getXmlObject() instanceof CTConnector connector) {
                        var ends = connector.getNvCxnSpPr().getCNvCxnSpPr();
                        joined.add(owners.get(ends.getStCxn().getId()) + " > "
                                + owners.get(ends.getEndCxn().getId()));
                    }
                }
                groups.addAll(owners.values());
            }

            assertThat(joined)
                    .containsExactlyInAnyOrderElementsOf(design.links().stream()
                            .map(link -> design.component(link.from()).name() + " > "
                                    + design.component(link.to()).name())
                            .toList());
            assertThat(groups)
                    .containsAll(
                            design.components().stream().map(Component::name).toList());
            assertThat(deck.getPictureData()).isEmpty();
            assertThat(textOf(deck))
                    .contains(design.currency().cents(Reviews.billOf(design).total()), "Performance", "Findings");
            assertThat(deck.getCharts()).hasSize(1).allSatisfy(chart -> {
                // The library's small jar lacks the schema of this one element.
                chart.getCTChart().getPlotArea().getBarChartArray(0).unsetOverlap();
                Reviews.assertValid(chart.getCTChartSpace());
            });
        }
    }

    @Test
    void aBoundaryHoldsItsCardsAndTheLinksBetweenThem() throws IOException {
        try (XMLSlideShow deck = deckOf(Reviews.sample("vision-campaign"))) {
            XSLFSlide diagram = deck.getSlides().get(2);
            Map<String, String> holders = new HashMap<>();
            within(diagram)
                    .forEach(shape -> holders.put(
                            shape.getShapeName(),
                            shape.getParent() instanceof XSLFGroupShape group ? group.getShapeName() : "the slide"));

            assertThat(holders)
                    .containsAllEntriesOf(Map.of(
                            "Training network", "the slide",
                            "compute", "Training network",
                            "Slurm", "compute",
                            "Slurm to Training pool", "compute",
                            "Label of Scratch to Training pool", "Training network",
                            "Data lake to Scratch", "the slide"));
        }
    }

    private static Stream<XSLFShape> within(XSLFShapeContainer container) {
        return container.getShapes().stream()
                .flatMap(shape -> shape instanceof XSLFGroupShape group
                        ? Stream.concat(Stream.of(shape), within(group))
                        : Stream.of(shape));
    }

    @Test
    void aLongBillRunsOverSlidesAndStaysOnThem() throws IOException {
        Design design = Reviews.design(IntStream.range(0, 40)
                .mapToObj(
                        index -> "{\"id\": \"lake-" + index + "\", \"kind\": \"azure.blob\", \"stored\": \"1000 GiB\"}")
                .collect(Collectors.joining(",", "\"horizon\": \"1 month\", \"components\": [", "]")));
        try (XMLSlideShow deck = deckOf(design)) {
            List<XSLFSlide> bill = deck.getSlides().stream()
                    .filter(slide -> slide.getTitle().contains("bill of materials"))
                    .toList();

            assertThat(bill).hasSizeGreaterThan(1);
            assertThat(bill.stream()
                            .flatMap(slide -> slide.getShapes().stream())
                            .mapToInt(shape -> shape instanceof XSLFTable table
                                            && table.getCell(0, 0).getText().equals("Component")
                                    ? table.getNumberOfRows() - 1
                                    : 0)
                            .sum())
                    .isEqualTo(41);
            assertThat(deck.getSlides().stream().flatMap(slide -> slide.getShapes().stream()))
                    .allMatch(shape -> new Rectangle2D.Double(0, 0, 960, 540).contains(shape.getAnchor()));
        }
    }

    @Test
    void aNameStaysText() throws IOException {
        try (XMLSlideShow deck = deckOf(Reviews.named("=<R&D>\u0001学習"))) {
            assertThat(deck.getSlides().get(0).getTitle()).contains("=<R&D> 学習");
        }
    }

    @Test
    void theBrandIsInTheThemeAndTheMasterAndEverySlideHasItsNumber() throws IOException {
        Design plain = Reviews.design(
                "\"accent\": \"#7A1F5C\", \"client\": \"Norrbank\", \"author\": \"Lind\", \"components\": [{\"id\": \"lake\", \"kind\": \"azure.blob\"}]");
        ByteArrayOutputStream jpeg = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1200, 600, BufferedImage.TYPE_INT_RGB), "jpeg", jpeg);
        try (XMLSlideShow deck = deckOf(
                plain.withSettings(plain.settings().with(ProposalSettings.FIRM_LOGO, Logo.of(jpeg.toByteArray()))))) {
            XSLFSlideMaster master = deck.getSlideMasters().get(0);

            assertThat(master.getTheme().getCTColor("accent1").getSrgbClr().getVal())
                    .containsExactly(0x7a, 0x1f, 0x5c);
            assertThat(master.getShapes())
                    .filteredOn(XSLFPictureShape.class::isInstance)
                    .singleElement()
                    .matches(logo -> Math.abs(logo.getAnchor().getWidth()
                                    - 2 * logo.getAnchor().getHeight())
                            < 0.01);
            assertThat(textOf(deck)).contains("For Norrbank · From Lind");
            assertThat(deck.getSlides()).allSatisfy(slide -> {
                assertThat(slide.getTitle()).isNotBlank();
                assertThat(slide.getXmlObject().xmlText())
                        .contains("slidenum", "schemeClr")
                        .doesNotContain("7A1F5C");
            });
            assertThat(deck.getSlides().get(0).getNotes().getXmlObject().xmlText())
                    .contains("the sum of all lines");
        }
    }

    @Test
    void aMissingPriceIsSaid() throws IOException {
        try (XMLSlideShow deck = deckOf(Reviews.design(Reviews.UNPRICED))) {
            assertThat(textOf(deck)).contains("No price", "Total (incomplete)");
        }
    }

    @Test
    void anEmptyDesignStillHasADeck() throws IOException {
        try (XMLSlideShow deck = deckOf(Design.EMPTY)) {
            assertThat(textOf(deck)).contains("Untitled design", "$0.00");
        }
    }

    private static XMLSlideShow deckOf(Design design) throws IOException {
        return new XMLSlideShow(new ByteArrayInputStream(Reviews.export(design, "pptx")));
    }

    private static String textOf(XMLSlideShow deck) {
        return new SlideShowExtractor<>(deck).getText();
    }
}
