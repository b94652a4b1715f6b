package feedline.kind.role;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HourGroupsTest {
    private static final WeekShape OFFICE = WeekPattern.OFFICE.shape();

    @Test
    void anOfficeWeekHasItsTwelveWorkingHoursTheHourBeforeThemAndTheRest() {
        HourGroups groups = OFFICE.groups();

        assertThat(groups.count()).isEqualTo(14);
        assertThat(groups.size(groups.at(6))).isEqualTo(5);
        assertThat(groups.size(groups.at(0))).isEqualTo(168 - 5 * 13);
    }

    @Test
    void joinedGroupsKeepEveryHourOfBothWeeksAndTheHourAfterIt() {
        double[] office = IntStream.range(0, 168).mapToDouble(OFFICE::at).toArray();
        double[] mondays =
                IntStream.range(0, 168).mapToDouble(hour -> hour < 24 ? 1 : 0).toArray();
        HourGroups groups = OFFICE.groups().and(HourGroups.of(mondays));

        assertThat(groups.count()).isLessThan(40);
        for (double[] week : new double[][] {office, mondays}) {
            assertThat(groups.byHour(groups.byGroup(week))).isEqualTo(week);
            for (int hour = 0; hour < 168; hour++) {
                assertThat(week[(groups.firstHour(groups.at(hour)) + 1) % 168]).isEqualTo(week[(hour + 1) % 168]);
            }
        }
        assertThat(groups.mean(groups.byGroup(mondays))).isCloseTo(1 / 7.0, within(1e-12));
    }
}
