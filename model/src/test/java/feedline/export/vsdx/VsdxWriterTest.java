package feedline.export.vsdx;

import static feedline.export.DiagramFiles.AWKWARD;
import static feedline.export.DiagramFiles.all;
import static feedline.export.DiagramFiles.one;
import static feedline.export.DiagramFiles.sample;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.design.Design;
import feedline.design.Link;
import feedline.diagramming.Diagrams;
import feedline.drawing.geometry.Point;
import feedline.drawing.painting.Page;
import feedline.export.DiagramFiles;
import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

@Tag("slow")
class VsdxWriterTest {
    private static final String PAGE = "visio/pages/page1.xml";
    private static final Design AGENCY = sample("state-agency");

    @Test
    void everyPartIsDeclaredAndEveryRelationLeadsToOne() throws Exception {
        Map<String, Node> parts = parts(AGENCY);

        assertThat(parts).hasSize(10);
        assertThat(all(parts.get("[Content_Types].xml"), "//Override").stream()
                        .map(type -> type.getAttribute("PartName").substring(1)))
                .containsExactlyInAnyOrderElementsOf(parts.keySet().stream()
                        .filter(name -> name.matches("[a-z].*xml"))
                        .toList());
        parts.forEach((name, part) -> all(part, "//Relationship")
                .forEach(relation -> assertThat(parts)
                        .containsKey(name.substring(0, name.indexOf("_rels")) + relation.getAttribute("Target"))));
        assertThat(all(parts.get(PAGE), "//Shape").stream().map(shape -> shape.getAttribute("ID")))
                .doesNotHaveDuplicates();
    }

    @Test
    void eachConnectorIsGluedAtBothEndsAndFollowsItsRoute() throws Exception {
        Node page = parts(AGENCY).get(PAGE);
        Page drawn = DiagramFiles.picture(AGENCY).pageWithLimits();

        for (Link link : AGENCY.links()) {
            Element connector = shape(page, link.id());
            assertThat(all(page, "//Connect[@FromSheet='" + connector.getAttribute("ID") + "']").stream()
                            .map(glue -> glue.getAttribute("FromCell") + glue.getAttribute("ToSheet")))
                    .containsExactly("BeginX" + idOf(page, link.from()), "EndX" + idOf(page, link.to()));
            List<Point> route = drawn.drawing()
                    .route(Diagrams.connectorId(link.id()))
                    .orElseThrow()
                    .points();
            List<Element> rows = all(connector, "Section[@N='Geometry']/Row");
            assertThat(rows).hasSameSizeAs(route);
            for (int i = 0; i < rows.size(); i++) {
                assertThat(pixels(connector, "PinX") - pixels(connector, "LocPinX") + pixels(rows.get(i), "X"))
                        .isCloseTo(route.get(i).x() - drawn.area().x(), within(0.01));
                assertThat(pixels(connector, "PinY") - pixels(connector, "LocPinY") + pixels(rows.get(i), "Y"))
                        .isCloseTo(drawn.area().bottom() - route.get(i).y(), within(0.01));
            }
        }
    }

    @Test
    void aBoundaryIsAContainerOfItsMembers() throws Exception {
        Node page = parts(AGENCY).get(PAGE);

        assertThat(value(shape(page, "compute"), "msvStructureType")).isEqualTo("Container");
        assertThat(one(shape(page, "compute"), "Cell[@N='Relationships']").getAttribute("F"))
                .contains(
                        "DEPENDSON(1,Sheet." + idOf(page, "tuning") + "!",
                        "DEPENDSON(4,Sheet." + idOf(page, "network") + "!");
    }

    @Test
    void namesAndSettingsStayText() throws Exception {
        Node page =
                parts(DiagramFiles.renamed(AGENCY, "serving", AWKWARD + "\0")).get(PAGE);

        assertThat(one(shape(page, "serving"), "Text").getTextContent()).isEqualTo(AWKWARD);
        assertThat(value(shape(page, "serving"), "feedline_name")).isEqualTo(AWKWARD);
        assertThat(value(shape(page, "serving"), "feedline_count")).isEqualTo("4");
    }

    private static Element shape(Node page, String id) {
        return one(page, "//Shape[Section/Row[@N='feedline_id']/Cell[@N='Value'][@V='" + id + "']]");
    }

    private static String idOf(Node page, String id) {
        return shape(page, id).getAttribute("ID");
    }

    private static String value(Element shape, String row) {
        return one(shape, "Section/Row[@N='" + row + "']/Cell[@N='Value']").getAttribute("V");
    }

    private static double pixels(Element owner, String cell) {
        return 96 * Double.parseDouble(one(owner, "Cell[@N='" + cell + "']").getAttribute("V"));
    }

    private static Map<String, Node> parts(Design design) throws Exception {
        Map<String, Node> parts = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(DiagramFiles.export(design, "vsdx")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                parts.put(entry.getName(), DiagramFiles.parse(zip.readAllBytes()));
            }
        }
        return parts;
    }
}
