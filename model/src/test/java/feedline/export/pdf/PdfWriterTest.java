package feedline.export.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Component;
import feedline.design.Design;
import feedline.export.report.Reviews;
import java.awt.Font;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class PdfWriterTest {
    @ParameterizedTest
    @MethodSource("feedline.export.report.Reviews#variedSamples")
    void isTextAndVectorsInEmbeddedInter(String sample) throws IOException {
        Design design = Reviews.sample(sample);
        try (PDDocument pdf = Loader.loadPDF(Reviews.export(design, "pdf"))) {
            String text = textOf(pdf);
            assertThat(text)
                    .contains(
                            design.name(),
                            design.currency().cents(Reviews.billOf(design).total()),
                            "Findings",
                            "Assumptions",
                            "Support plans");
            assertThat(text)
                    .contains(design.components().stream().map(Component::name).toList());
            for (PDPage page : pdf.getPages()) {
                assertThat(page.getResources().getXObjectNames()).isEmpty();
                for (COSName name : page.getResources().getFontNames()) {
                    assertThat(page.getResources().getFont(name))
                            .matches(font -> font.isEmbedded() && font.getName().contains("Inter"));
                }
            }
        }
    }

    @Test
    void lettersThatInterLacksCanStillBeCopied() throws IOException {
        String name = "学習 → Łódź ≥ 5 µs";
        String text = textOf(Reviews.named(name));

        assertThat(text).contains(name);
        assertThat(text.contains("U+5B66")).isNotEqualTo(new Font(Font.SANS_SERIF, Font.PLAIN, 1).canDisplay('学'));
    }

    @Test
    void aLetterThatNoFontHasGetsAWarning() throws IOException {
        assertThat(textOf(Reviews.named("Lake " + Character.toString(0x50000)))).contains("has no font", "U+50000");
    }

    @Test
    void thePaperIsLetterUnlessTheDesignSaysA4() throws IOException {
        try (PDDocument letter = Loader.loadPDF(Reviews.export(Design.EMPTY, "pdf"));
                PDDocument a4 = Loader.loadPDF(
                        Reviews.export(Reviews.design("\"paper\": \"A4\", \"author\": \"Lind\""), "pdf"))) {
            assertThat(letter.getPage(0).getMediaBox().getWidth()).isEqualTo(11 * 72f);
            assertThat(Math.round(a4.getPage(0).getMediaBox().getWidth() / 72 * 25.4))
                    .isEqualTo(297);
            assertThat(a4.getDocumentInformation().getAuthor()).isEqualTo("Lind");
        }
    }

    @Test
    void aMissingPriceIsSaid() throws IOException {
        assertThat(textOf(Reviews.design(Reviews.UNPRICED))).contains("No price", "Total (incomplete)");
    }

    @Test
    void aWaiverLongerThanAPageIsPrintedWhole() throws IOException {
        String text = textOf(Reviews.waived("Agreed by both. ".repeat(300) + "Signed."));

        assertThat(Pattern.compile("both\\.").matcher(text).results()).hasSize(300);
        assertThat(text).contains("Signed.");
    }

    @Test
    void anEmptyDesignStillHasAReview() throws IOException {
        assertThat(textOf(Design.EMPTY)).contains("Untitled design", "$0.00");
    }

    private static String textOf(Design design) throws IOException {
        try (PDDocument pdf = Loader.loadPDF(Reviews.export(design, "pdf"))) {
            return textOf(pdf);
        }
    }

    /** Fails if any letter lies outside the margins. */
    private static String textOf(PDDocument pdf) throws IOException {
        return new PDFTextStripper() {
            @Override
            protected void processTextPosition(TextPosition letter) {
                if (letter.getX() < 30
                        || letter.getX() > letter.getPageWidth() - 30
                        || letter.getY() < 20
                        || letter.getY() > letter.getPageHeight() - 12) {
                    throw new AssertionError(letter + " lies in the margin of page " + getCurrentPageNo());
                }
                super.processTextPosition(letter);
            }
        }.getText(pdf);
    }
}
