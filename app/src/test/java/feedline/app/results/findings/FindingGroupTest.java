package feedline.app.results.findings;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.flow.Cause;
import feedline.engine.Engine;
import feedline.rules.Concern;
import feedline.rules.Finding;
import feedline.rules.Rule;
import feedline.rules.Severity;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class FindingGroupTest {
    private static final Rule RULE = Engine.standard().rulebook().rule("gpu-starved");

    private static Concern concern(String title, Severity severity, double stake) {
        return Concern.of(title, "", List.of("store")).as(severity).wasting(stake);
    }

    private static Finding open(Concern concern) {
        return new Finding(RULE, concern, null, List.of());
    }

    private static List<String> rows(Finding... findings) {
        return FindingGroup.of(List.of(findings), 100_000).stream()
                .map(group -> group.members().stream()
                        .map(member -> member.concern().title())
                        .collect(Collectors.joining("+")))
                .toList();
    }

    @Test
    void errorsComeFirstAndThenSumsOfAtLeastOnePercentOfTheTotal() {
        assertThat(rows(
                        open(concern("error", Severity.ERROR, 0)),
                        open(concern("costly warning", Severity.WARNING, 2_000)),
                        open(concern("warning", Severity.WARNING, 0)),
                        open(concern("large saving", Severity.ADVICE, 30_000)),
                        open(concern("small saving", Severity.ADVICE, 999)),
                        new Finding(RULE, concern("waived", Severity.ERROR, 90_000), "Accepted", List.of())))
                .containsExactly("error", "large saving", "costly warning", "warning", "small saving", "waived");
    }

    @Test
    void onlyTheSameBottleneckOfTheSameComponentIsMerged() {
        assertThat(rows(
                        open(concern("a", Severity.WARNING, 0).causedBy("store", Cause.REQUESTS)),
                        open(concern("b", Severity.WARNING, 0).causedBy("store", Cause.BANDWIDTH)),
                        open(concern("c", Severity.WARNING, 0).causedBy("other", Cause.REQUESTS)),
                        open(concern("d", Severity.WARNING, 0).causedBy("store", Cause.REQUESTS)),
                        new Finding(
                                RULE,
                                concern("e", Severity.WARNING, 0).causedBy("store", Cause.REQUESTS),
                                "Accepted",
                                List.of())))
                .containsExactly("a+d", "b", "c", "e");
    }
}
