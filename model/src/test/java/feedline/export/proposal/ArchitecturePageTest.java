package feedline.export.proposal;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Values;
import feedline.export.page.Brand;
import feedline.export.page.SlideMaster;
import feedline.export.report.Reviews;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ArchitecturePageTest {
    private static String titleOf(String sample) {
        return ArchitecturePage.allOf(
                        Reviews.reviewOf(Reviews.sample(sample)),
                        new SlideMaster(SlideMaster.SLIDE_HEIGHT, Brand.of(Values.NONE)).body())
                .get(0)
                .title();
    }

    @Test
    void theTitleSaysWhetherTheDataKeepsUp() {
        assertThat(titleOf("nightly-scoring"))
                .isEqualTo("The work runs on Scoring pool, and its data moves in 2 steps;\nno step is a bottleneck");
        assertThat(titleOf("vision-campaign")).endsWith("the bottleneck is step 3, from Scratch to Training pool");
    }
}
