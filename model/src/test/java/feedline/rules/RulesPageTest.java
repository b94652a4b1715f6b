package feedline.rules;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.engine.Engine;
import feedline.manual.GeneratedPage;
import feedline.rules.checklist.Checklist;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RulesPageTest {

    @Test
    void everyClassOfRuleIsInUse() throws IOException {
        List<String> inUse = RuleCases.ENGINE.rulebook().rules().stream()
                .map(rule -> rule.getClass().getSimpleName() + ".java")
                .toList();
        Pattern declaresRule = Pattern.compile("implements (Risk)?Rule\\b");
        List<String> declared = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (declaresRule.matcher(Files.readString(file)).find()) {
                    declared.add(file.getFileName().toString());
                }
            }
        }

        assertThat(declared).as("each needs a row in rules.csv").hasSameElementsAs(inUse);
    }

    @Test
    void thePageIsCurrent() throws IOException {
        GeneratedPage.assertCurrent("rules.md", RulesPage.text());
    }

    @Test
    void idsAreUniqueAndEveryChecklistItemAnswersARecommendation() throws IOException {
        List<String> covering = RulesPage.recommendations().stream()
                .flatMap(advice -> advice.coveredBy().stream())
                .toList();

        assertThat(RuleCases.ENGINE.rulebook().rules())
                .extracting(rule -> rule.about().id())
                .doesNotHaveDuplicates();
        assertThat(Checklist.items(Engine.standard().kinds()))
                .extracting(item -> "?" + item.id())
                .doesNotHaveDuplicates()
                .isSubsetOf(covering);
    }
}
