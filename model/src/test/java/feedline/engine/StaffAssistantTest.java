package feedline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.CostSplit;
import feedline.analysis.RequestResults;
import feedline.design.Design;
import feedline.export.report.Reviews;
import feedline.export.text.TextReport;
import feedline.kind.role.Service;
import feedline.rules.Assessment;
import feedline.rules.Severity;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.poi.extractor.ExtractorFactory;
import org.apache.poi.extractor.POITextExtractor;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The sample's figures against sums done by hand, and its questions in every report. */
@Tag("slow")
class StaffAssistantTest {
    private static final Design DESIGN = Reviews.sample("staff-assistant");
    private static final Assessment ASSESSMENT = Reviews.ENGINE.rulebook().assess(DESIGN);
    private static final Analysis ANALYSIS = ASSESSMENT.analysis();

    @Test
    void itIsFullyPricedAndHasNothingButAdvice() {
        assertThat(ANALYSIS.bill().isComplete()).isTrue();
        assertThat(ASSESSMENT.open()).allMatch(finding -> finding.severity() == Severity.ADVICE);
    }

    @Test
    void theTrainingFinishesWithinTenWeeks() {
        // 6 operations for each weight and token, on 64 H100s that each sustain 400 to 650 TFLOPS in fp8.
        double operations = 6 * 70.6e9 * 300e9;

        assertThat(ANALYSIS.finish().orElseThrow().value())
                .isBetween(operations / 64 / 650e12, operations / 64 / 400e12)
                .isLessThan(70 * 86_400.0);
    }

    @Test
    void useTriplesAndOnlyTheLastPeaksOverflow() {
        double inFirstMonth = 5000 * 12 * 5 * 730 / 168.0;
        Service chat = (Service) ANALYSIS.work("chat").work().plan();
        double monthly = Math.pow(1.45, 1 / 12.0);
        // Nobody asks until the model is trained, in the second month.
        double monthsOfTraining = ANALYSIS.work("chat").schedule().span().from() / 730;

        assertThat(new RequestResults(ANALYSIS)
                        .askedBy("staff")
                        .orElseThrow()
                        .total()
                        .value())
                .isCloseTo(
                        inFirstMonth * ((Math.pow(1.45, 3) - 1) / (monthly - 1) - 1 - (monthsOfTraining - 1) * monthly),
                        withinPercentage(0.01));
        assertThat(chat.weeks().week(12).overflowed()).containsOnly(0);
        assertThat(chat.weeks().overflowed(ANALYSIS.work("chat").schedule().span()))
                .isPositive();
    }

    @Test
    void theChosenBaseIsTheCheapestAndIsBilledFromTheSecondMonth() {
        double twoVmsForAMonth = 2 * 730 * 11.195501 * 0.9;
        List<Double> committed = new CostSplit(ANALYSIS)
                .byPurpose()
                .get(CostSplit.Purpose.COMMITTED)
                .byYear();

        assertThat(ANALYSIS.commitments("serving").best().orElseThrow().vms()).isEqualTo(1);
        assertThat(committed.get(0)).isCloseTo(11 * twoVmsForAMonth, within(1.0));
        assertThat(committed.get(2)).isCloseTo(12 * twoVmsForAMonth, within(1.0));
    }

    @Test
    void everyReportShowsTheDemandTheYearsTheEnvironmentsAndTheCommitments() throws IOException {
        for (String report : List.of(TextReport.analysis(ASSESSMENT), pdf(), office("pptx"), office("xlsx"))) {
            assertThat(report.replaceAll("\\s+", " "))
                    .contains("5,000", "82.9 million", "95th percentile", "Overflow", "Share of pool cost")
                    .contains("Year 3", "Burst and overflow", "production", "1 of 3", "chosen, cheapest");
        }
        assertThat(new String(Reviews.export(DESIGN, "csv"), StandardCharsets.UTF_8))
                .contains("\"Environment\"", "\"Year 3 (EUR)\"", "\"test\"");
    }

    private static String pdf() throws IOException {
        try (PDDocument document = Loader.loadPDF(Reviews.export(DESIGN, "pdf"))) {
            return new PDFTextStripper().getText(document);
        }
    }

    private static String office(String ending) throws IOException {
        try (POITextExtractor text =
                ExtractorFactory.createExtractor(new ByteArrayInputStream(Reviews.export(DESIGN, ending)))) {
            return text.getText();
        }
    }
}
