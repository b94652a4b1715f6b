package feedline.export.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import feedline.analysis.Designs;
import feedline.catalog.Cloud;
import feedline.design.Design;
import feedline.design.Document;
import feedline.drawing.style.Bitmap;
import feedline.drawing.style.Icons;
import feedline.drawing.style.VendorIcons;
import feedline.export.disclosure.Audience;
import feedline.export.disclosure.Disclosure;
import feedline.export.disclosure.ExportScope;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class IconFolderTest {
    private static final int MAGENTA = 0xffff00ff;

    /** Like the vendors' files: a style sheet, a gradient and a transform. The upper half is magenta. */
    private static final String ICON = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 18 18"><defs><style>.a{fill:#f0f}</style>
            <linearGradient id="g" x1="0" x2="18" y1="0" y2="0" gradientUnits="userSpaceOnUse">
            <stop offset="0" stop-color="#000"/><stop offset="1" stop-color="#00f"/></linearGradient></defs>
            <path class="a" d="M0 0h9v4.5H0z" transform="scale(2)"/><rect y="9" width="18" height="9" fill="url(#g)"/></svg>
            """;

    private static final String BLOB =
            "Azure_Public_Service_Icons/Icons/storage/10086-icon-service-Storage-Accounts.svg";

    @TempDir
    Path folder;

    @Test
    void filesAreKnownByTheNamesThatEachSetGivesThem() throws Exception {
        write(BLOB, ICON);
        write("Icons/storage/10087-icon-service-Storage-Accounts-(Classic).svg", "not wanted");
        write("__MACOSX/._10023-icon-service-Kubernetes-Services.svg", "not wanted");
        write("Unique Icons/Compute Engine/SVG/ComputeEngine-512-color-rgb.svg", ICON);
        write("legacy/cloud_storage/cloud_storage.svg", ICON);
        IconFolder found = IconFolder.read(folder);

        assertThat(found.icons().byName()).containsOnlyKeys("blob", "gcp-vm-pool", "gcp-cpu-pool", "gcp-bucket");
        assertThat(found.warning()).isEmpty();
        BufferedImage blob = imageOf(found, "blob");
        assertThat(blob.getRGB(120, 56)).isEqualTo(MAGENTA);
        assertThat(blob.getRGB(64, 100) & 0xff).isBetween(120, 136);
    }

    @Test
    void everyListedIconIsOneOfOurs() {
        assertThat(Cloud.all().stream()
                        .flatMap(cloud -> cloud.data("vendor-icons.csv").stream())
                        .map(row -> row.text("icon")))
                .isNotEmpty()
                .allMatch(Icons::has);
    }

    @Test
    void aDamagedIconIsNamedAndOursStandsIn() throws Exception {
        write(BLOB, ICON);
        write("10023-icon-service-Kubernetes-Services.svg", "<svg");
        IconFolder found = IconFolder.read(folder);

        assertThat(found.icons().byName()).containsOnlyKeys("blob");
        assertThat(found.warning().orElseThrow()).contains("Kubernetes-Services.svg");
    }

    @Test
    void anIconCannotBringInAnotherFile() throws Exception {
        BufferedImage other = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        ImageIO.write(other, "png", folder.resolve("other.png").toFile());
        write(
                BLOB,
                ICON.replace(
                        "</svg>",
                        "<image width='18' height='18' href='"
                                + folder.resolve("other.png").toUri() + "'/></svg>"));

        assertThat(imageOf(IconFolder.read(folder), "blob").getRGB(64, 30)).isEqualTo(MAGENTA);
    }

    @Test
    void aWrongChoiceSaysWhatToChoose() throws Exception {
        write("icons.zip", "");

        assertThatThrownBy(() -> IconFolder.read(folder.resolve("icons.zip")))
                .hasMessageContaining("unpack the icon set");
        assertThatThrownBy(() -> IconFolder.read(folder.resolve("gone"))).hasMessageContaining("no such folder");
        assertThatThrownBy(() -> IconFolder.read(folder)).hasMessageContaining("holds no readable SVG icon");
    }

    @Test
    @Tag("slow")
    void everyDiagramExportHoldsTheIcon() throws Exception {
        write(BLOB, ICON);
        VendorIcons icons = IconFolder.read(folder).icons();
        Bitmap blob = icons.byName().get("blob");
        Design design = Designs.read(
                "'components': [{'id': 'lake', 'kind': 'azure.blob'}, {'id': 'aks', 'kind': 'azure.aks'}]");
        Disclosure shown = Designs.ENGINE.disclose(Document.of(design), ExportScope.of(0, Audience.CLIENT), icons);
        for (String ending : List.of("svg", "png", "drawio", "vsdx", "pptx", "pdf")) {
            Designs.ENGINE.export(shown, folder.resolve("out." + ending));
        }

        assertThat(Files.readString(folder.resolve("out.svg"), UTF_8)).containsOnlyOnce(blob.base64());
        assertThat(Files.readString(folder.resolve("out.drawio"), UTF_8)).containsOnlyOnce(blob.base64());
        assertThat(partOf("out.vsdx", "visio/media/image1.png")).isEqualTo(blob.png());
        assertThat(partOf("out.pptx", "ppt/media/image1.png")).isEqualTo(blob.png());
        assertThat(hasMagenta(ImageIO.read(folder.resolve("out.png").toFile()))).isTrue();
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("out.pdf").toFile())) {
            assertThat(hasMagenta(new PDFRenderer(pdf).renderImage(1))).isTrue();
        }
    }

    private static boolean hasMagenta(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .anyMatch(pixel -> pixel == MAGENTA);
    }

    private byte[] partOf(String file, String part) throws IOException {
        try (ZipFile zip = new ZipFile(folder.resolve(file).toFile())) {
            return zip.getInputStream(zip.getEntry(part)).readAllBytes();
        }
    }

    private static BufferedImage imageOf(IconFolder found, String icon) throws IOException {
        return ImageIO.read(
                new ByteArrayInputStream(found.icons().byName().get(icon).png()));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
