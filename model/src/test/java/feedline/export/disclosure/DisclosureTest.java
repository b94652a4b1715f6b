package feedline.export.disclosure;

import static feedline.export.report.Reviews.ENGINE;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Settings;
import feedline.diagramming.Placing;
import feedline.engine.Feedline;
import feedline.explore.compare.OtherCloud;
import feedline.export.MarkedDesign;
import feedline.export.MarkedDesign.Mark;
import feedline.export.picture.PictureOptions;
import feedline.export.report.Reviews;
import feedline.file.io.FileProblem;
import feedline.importer.Imported;
import feedline.importer.drawio.DrawioImport;
import feedline.kind.Kinds;
import feedline.rules.crosscloud.Translation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSObjectKey;
import org.apache.pdfbox.cos.COSStream;
import org.apache.pdfbox.cos.COSString;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class DisclosureTest {
    /** Any other format, a new one too, is held to what a diagram may show. */
    private static final Set<String> REPORTS = Set.of("xlsx", "csv", "pdf", "pptx");

    private static final ExportScope CLIENT = ExportScope.of(0, Audience.CLIENT);
    private static final ExportScope INTERNAL = ExportScope.of(0, Audience.INTERNAL);

    /** 1,000 GiB at $0.0184 are $18.40, and half of that is $9.20. With the custom line, the total is $14.20. */
    private static final String HALF_PRICE = """
            "name": "Offer", "horizon": "1 month", "profile": "prototype", "budget": 7,
            "customLines": [{"name": "Support", "amount": 5, "per": "once"}],
            "components": [{"id": "lake", "kind": "azure.blob", "stored": "1000 GiB", "discount": 0.5}]""";

    @ParameterizedTest
    @CsvSource({"14, false", "15, true"})
    void noPartOfAClientsExportHoldsWhatItsFormatMayNotShow(long seed, boolean comparing)
            throws IOException, FileProblem {
        MarkedDesign marked = new MarkedDesign(seed);

        Map<String, String> texts =
                everyFormat(marked, new ExportScope(0, Audience.CLIENT, comparing ? Set.of(1) : Set.of(), 2));

        assertThat(texts).hasSize(ENGINE.exporters().size() - 1);
        texts.forEach((ending, text) -> assertThat(marked.marks())
                .as(ending)
                .filteredOn(mark -> !(mark.forReports() && REPORTS.contains(ending)))
                .noneMatch(mark -> mark.isIn(text)));
        assertThat(texts.get("pdf").contains("Smaller")).isEqualTo(comparing);
    }

    @Test
    void theSameSearchFindsTheMarksInAnInternalExport() throws IOException, FileProblem {
        MarkedDesign marked = new MarkedDesign(14);

        Map<String, String> texts = everyFormat(marked, INTERNAL);

        assertThat(marked.marks()).allMatch(mark -> mark.isIn(texts.get("drawio")));
        assertThat(found(marked, texts.get("vsdx"))).contains("own discount", "price");
        for (String report : List.of("xlsx", "pdf", "pptx")) {
            assertThat(found(marked, texts.get(report)))
                    .as(report)
                    .contains(
                            "budget",
                            "reason of a waiver",
                            "owner of a waiver",
                            "owner in a compared scenario",
                            "name of another scenario",
                            "discount of another scenario",
                            "source of the translation");
        }
        assertThat(found(marked, texts.get("csv"))).contains("own discount", "typed price", "price on this machine");
    }

    @Test
    void everyConfidentialPropertyIsMarked() throws FileProblem {
        Kinds kinds = ENGINE.kinds();
        Stream<feedline.design.value.Property<?>> declared = Stream.of(
                        Stream.of(Settings.SAVED, Component.STRUCTURE),
                        kinds.components().stream().map(Kinds::fields),
                        kinds.workloads().stream().map(Kinds::fields))
                .flatMap(lists -> lists)
                .flatMap(List::stream);

        assertThat(new MarkedDesign(1).marks())
                .extracting(Mark::field)
                .containsAll(declared.filter(property -> property.confidential())
                        .map(property -> property.key())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "png", "drawio", "vsdx"})
    void aClientsDiagramIsTheSameWhateverTheBudget(String ending) throws IOException {
        Design over = Reviews.design(HALF_PRICE);
        Design none = over.withSettings(over.settings().without(Settings.BUDGET));

        assertThat(text(over, CLIENT, ending)).isEqualTo(text(none, CLIENT, ending));
        assertThat(text(over, INTERNAL, ending)).isNotEqualTo(text(none, INTERNAL, ending));
    }

    @ParameterizedTest
    @ValueSource(strings = {"svg", "drawio", "vsdx"})
    void aClientsDiagramShowsTheRealCosts(String ending) throws IOException {
        assertThat(text(Reviews.design(HALF_PRICE), CLIENT, ending))
                .contains("$9.20 a month", "1 month: $14.20")
                .doesNotContain("18.40", "Support", "Discount", "udget");
    }

    @Test
    void withoutFiguresNoFindingInTheShapeDataGivesACost() throws IOException {
        Document starved = Document.of(Reviews.sample("vision-campaign"));

        String with = textOf("vsdx", Reviews.export(ENGINE, starved, CLIENT, "vsdx"));
        String without = textOf(
                "vsdx", Reviews.export(ENGINE.picturing(new PictureOptions(false, true), 1), starved, CLIENT, "vsdx"));

        assertThat(with).contains("The wait costs about $");
        assertThat(without).contains("Findings").doesNotContain("$");
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "pdf", "pptx"})
    void aClientsReportSaysWhichFindingsWereAcceptedAndKeepsTheTotal(String ending) throws IOException {
        String waived = HALF_PRICE
                + ", \"waivers\": [{\"rule\": \"over-budget\", \"reason\": \"Padded\", \"expires\": \"%s\"}]";

        assertThat(text(Reviews.design(waived.formatted("2999-01-01")), CLIENT, ending))
                .contains("over budget", "Accepted", "$14.20", "Support")
                .doesNotContain("Padded", "Accepted:");
        assertThat(text(Reviews.design(waived.formatted("2020-01-01")), CLIENT, ending))
                .contains("over budget")
                .doesNotContain("Accepted");
    }

    @Test
    void aTranslationSpeaksOfItsSourceOnlyWhereThatIsCompared() throws IOException {
        Design source = Reviews.named("Floor");
        Document both = Document.of(source)
                .plus(
                        "Moved",
                        OtherCloud.of(
                                        ENGINE.kinds(),
                                        source,
                                        Translation.targets(source).get(0))
                                .design());

        assertThat(text(both, ExportScope.of(1, Audience.CLIENT), "xlsx")).doesNotContain("Translated", "baseline");
        assertThat(text(both, new ExportScope(1, Audience.CLIENT, Set.of(0), 0), "xlsx"))
                .contains("Translated from \"Floor\"", "Floor (baseline)");
    }

    @Test
    void aClientsDrawioFileComesBackAsTheArchitectureAtListPrices() throws IOException, FileProblem {
        Document offer = Document.of(Reviews.design(HALF_PRICE)).plus("Floor", Reviews.lake(1, "1 month", 0));

        Imported back = imported(Reviews.export(ENGINE, offer, CLIENT, "drawio"));

        assertThat(back.notices()).isEmpty();
        assertThat(back.document().scenarios()).extracting(Design::name).containsExactly("Offer");
        assertThat(Reviews.billOf(back.design()).total().doubleValue()).isCloseTo(18.40, within(1e-9));
        assertThat(back.design().settings().find(Settings.BUDGET)).isEmpty();
    }

    @Test
    void anInternalDrawioFileComesBackWholeWithTheDrawnScenarioFirst() throws IOException, FileProblem {
        MarkedDesign marked = new MarkedDesign(14);
        List<Design> all = marked.document().scenarios();
        Document expected =
                new Document(List.of(Placing.completed(ENGINE.kinds(), all.get(1)), all.get(0), all.get(2)));

        Imported back = imported(
                Reviews.export(marked.engine(), marked.document(), ExportScope.of(1, Audience.INTERNAL), "drawio"));

        assertThat(ENGINE.files().text(back.document()))
                .isEqualTo(marked.engine().files().text(expected));
    }

    @Test
    void theFirstReleasesDrawioFileComesBackWithItsTerms() throws IOException, FileProblem {
        try (InputStream file = getClass().getResourceAsStream("/feedline/export/first-release.drawio")) {
            Imported back = imported(file.readAllBytes());

            assertThat(back.notices()).isEmpty();
            assertThat(Reviews.billOf(back.design()).total().doubleValue()).isCloseTo(14.20, within(1e-9));
            assertThat(back.design().settings().find(Settings.BUDGET)).contains(7.0);
        }
    }

    @Test
    void theJavaApiExportsForAClientUnlessAskedOtherwise(@TempDir Path folder) throws IOException {
        Path design = Files.writeString(folder.resolve("offer.feedline"), "{\"format\": 1, " + HALF_PRICE + "}");

        Feedline.export(design, folder.resolve("client.drawio"));
        Feedline.exportInternal(design, folder.resolve("internal.drawio"));

        assertThat(folder.resolve("client.drawio")).content(UTF_8).doesNotContain("Support");
        assertThat(folder.resolve("internal.drawio")).content(UTF_8).contains("Support");
    }

    private static Imported imported(byte[] file) throws FileProblem {
        return new DrawioImport(ENGINE.kinds()).read("offer.drawio", file);
    }

    private static List<String> found(MarkedDesign marked, String text) {
        return marked.marks().stream()
                .filter(mark -> mark.isIn(text))
                .map(Mark::field)
                .toList();
    }

    private static String text(Design design, ExportScope scope, String ending) throws IOException {
        return text(Document.of(design), scope, ending);
    }

    private static String text(Document document, ExportScope scope, String ending) throws IOException {
        return textOf(ending, Reviews.export(ENGINE, document, scope, ending));
    }

    /** The text of each file in the ZIP, by its ending. */
    private static Map<String, String> everyFormat(MarkedDesign marked, ExportScope scope) throws IOException {
        byte[] zip = Reviews.export(
                marked.engine().picturing(PictureOptions.EVERYTHING, 0.25), marked.document(), scope, "zip");
        Map<String, String> texts = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> file : entriesOf(zip).entrySet()) {
            texts.put(endingOf(file.getKey()), file.getKey() + textOf(endingOf(file.getKey()), file.getValue()));
        }
        return texts;
    }

    /** Every part of a file, with its metadata and any file that is embedded in it. */
    private static String textOf(String ending, byte[] file) throws IOException {
        StringBuilder text = new StringBuilder();
        switch (ending) {
            case "xlsx", "pptx", "vsdx" -> {
                for (Map.Entry<String, byte[]> part : entriesOf(file).entrySet()) {
                    text.append(part.getKey()).append(textOf(endingOf(part.getKey()), part.getValue()));
                }
            }
            case "pdf" -> {
                try (PDDocument pdf = Loader.loadPDF(file)) {
                    text.append(new PDFTextStripper().getText(pdf));
                    for (COSObjectKey key :
                            List.copyOf(pdf.getDocument().getXrefTable().keySet())) {
                        Object part = pdf.getDocument().getObjectFromPool(key).getObject();
                        text.append(part instanceof COSStream stream ? stream.toTextString() : "")
                                .append(
                                        part instanceof COSDictionary values
                                                ? values.getValues().stream()
                                                        .filter(COSString.class::isInstance)
                                                        .toList()
                                                : "");
                    }
                }
            }
            default -> text.append(new String(file, ending.equals("png") ? ISO_8859_1 : UTF_8));
        }
        return text.toString();
    }

    private static Map<String, byte[]> entriesOf(byte[] archive) throws IOException {
        Map<String, byte[]> entries = new LinkedHashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
        }
        return entries;
    }

    private static String endingOf(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
