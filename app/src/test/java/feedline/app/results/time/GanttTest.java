package feedline.app.results.time;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GanttTest {
    @Test
    void ticksAreRoundTimesInOneUnit() {
        assertThat(Gantt.ticks(3 * 730))
                .extracting(Gantt.Tick::text)
                .containsExactly("0", "20 days", "40 days", "60 days", "80 days");
        assertThat(Gantt.ticks(12 * 730)).last().isEqualTo(new Gantt.Tick(8760, "12 months"));
    }

    @Test
    void aServiceThatClosesAtNightIsLabelledInHours() {
        List<Span> year = List.of(new Span(0, 8760));
        Figure third = Figure.solved("Time", 2920 * 3600, Dimension.SECONDS, "");

        assertThat(new Gantt.Lane("", Gantt.Sort.SERVICE, year, third)
                        .shownTime()
                        .text())
                .isEqualTo("2,920 h in all");
        assertThat(new Gantt.Lane("", Gantt.Sort.SERVICE, List.of(new Span(0, 2920)), third)
                        .shownTime()
                        .text())
                .isEqualTo("4 months");
    }

    @Test
    void runsAreJoinedOnlyWhereTheGapCouldNotBeSeen() {
        List<Span> nightly = IntStream.range(0, 3650)
                .mapToObj(day -> new Span(24 * day, 24 * day + 6))
                .toList();

        assertThat(Gantt.visible(nightly.subList(0, 30), 730)).hasSize(30);
        assertThat(Gantt.visible(nightly, 87_600)).containsExactly(new Span(0, 87_582));
    }
}
