package feedline.export.report;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Settings;
import feedline.drawing.style.VendorIcons;
import feedline.engine.Engine;
import feedline.engine.Sample;
import feedline.export.Exporter;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import feedline.file.io.FileProblem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.apache.xmlbeans.XmlError;
import org.apache.xmlbeans.XmlObject;
import org.apache.xmlbeans.XmlOptions;

/** Designs to export, and the means to export them. */
public final class Reviews {
    public static final Engine ENGINE = Engine.standard();

    /** A pool with no list price, beside 1,000 GiB at $0.0184. */
    public static final String UNPRICED = """
            "horizon": "1 month", "budget": 50000, "components": [
              {"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_ND96asr_v4", "count": 1},
              {"id": "lake", "kind": "azure.blob", "stored": "1000 GiB"}]
            """;

    /** The fixes, outlook and purchase options of a design are computed once for all tests. */
    private static final Appraisals APPRAISALS = ENGINE.appraisalsFor(Document.of(Design.EMPTY), () -> false);

    private Reviews() {}

    public static List<String> samples() {
        return Sample.ALL.stream().map(Sample::id).toList();
    }

    /** Enough to test a file format: services and regions, a starved job, a job queue, and the other cloud. */
    public static List<String> variedSamples() {
        return List.of("staff-assistant", "vision-campaign", "research-cluster", "google-each-stage");
    }

    /** A design that is over its budget, with that finding waived. */
    public static Design waived(String reason) {
        return design("""
   "horizon": "1 month", "budget": 1, "components": [{"id": "lake", "kind": "azure.blob", "stored": "1000 GiB"}],
   "waivers": [{"rule": "over-budget", "reason": "%s"}]""".formatted(reason));
    }

    public static Design sample(String id) {
        return Sample.of(id).open(ENGINE.files()).first();
    }

    /** From the keys of a design file. */
    public static Design design(String keys) {
        try {
            byte[] file = ("{\"format\": 1, " + keys + "}").getBytes(StandardCharsets.UTF_8);
            return ENGINE.files().read("test.feedline", file).document().first();
        } catch (FileProblem problem) {
            throw new IllegalArgumentException(problem);
        }
    }

    /** One Blob account, billed in bands that start at 0, 51,200 and 512,000 GiB a month. */
    public static Design lake(int gib, String horizon, double discount) {
        return design(
                "\"horizon\": \"%s\", \"discount\": %s, \"components\": [{\"id\": \"lake\", \"kind\": \"azure.blob\", \"stored\": \"%s GiB\"}]"
                        .formatted(horizon, discount, gib));
    }

    /** A design and its one component, both with this name. */
    public static Design named(String name) {
        Design design = lake(1000, "1 month", 0);
        return design.with(design.component("lake").with(Component.NAME, name))
                .withSettings(design.settings().with(Settings.NAME, name));
    }

    public static Bill billOf(Design design) {
        return Analysis.of(ENGINE.kinds(), design).bill();
    }

    public static byte[] export(Design design, String ending) throws IOException {
        return export(Document.of(design), 0, ending);
    }

    /** With nothing withheld. */
    public static byte[] export(Document document, int scenario, String ending) throws IOException {
        return export(ENGINE, document, ExportScope.of(scenario, Audience.INTERNAL), ending);
    }

    public static byte[] export(Engine engine, Document document, ExportScope scope, String ending) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream() {
            @Override
            public void close() {
                throw new AssertionError("An exporter must leave its stream open");
            }
        };
        Exporter exporter = engine.exporters().stream()
                .filter(format -> format.ending().equals(ending))
                .findFirst()
                .orElseThrow();
        exporter.writer().write(engine.equals(ENGINE) ? shown(document, scope) : engine.disclose(document, scope), out);
        return out.toByteArray();
    }

    public static Disclosure shown(Document document, ExportScope scope) {
        return ENGINE.disclose(document, scope, VendorIcons.NONE, APPRAISALS);
    }

    public static Review reviewOf(Design design) {
        return shown(Document.of(design), ExportScope.of(0, Audience.INTERNAL)).review();
    }

    /** Office offers to repair a file with a part that breaks its schema. */
    public static void assertValid(XmlObject part) {
        List<XmlError> errors = new ArrayList<>();
        part.validate(new XmlOptions().setErrorListener(errors));
        assertThat(errors).isEmpty();
    }
}
