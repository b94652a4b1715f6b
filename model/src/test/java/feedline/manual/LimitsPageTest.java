package feedline.manual;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.quantity.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LimitsPageTest {
    @Test
    void thePageStatesEveryLimitAndNoOther() throws IOException {
        List<String> stated = Files.readAllLines(Path.of("..", "docs", "limits.md")).stream()
                .filter(line -> line.matches("\\| [\\d,]+ .*"))
                .toList();

        assertThat(stated)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Limit.values())
                        .map(limit -> "| " + limit.amount() + " | " + limit.subject() + " |")
                        .toList());
    }
}
