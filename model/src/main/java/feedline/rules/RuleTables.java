package feedline.rules;

import feedline.catalog.Cloud;
import feedline.catalog.DataFile;
import feedline.design.Profile;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the shared {@code rules.csv} and {@code guidance.csv}, together with each cloud's tables of the same names. */
public final class RuleTables {
    static final Map<String, Guidance> PAGES = rows("guidance.csv")
            .collect(Collectors.toMap(row -> row.text("key"), row -> new Guidance(row.text("title"), row.text("url"))));

    private static final List<DataFile.Row> ROWS = rows("rules.csv").toList();

    /** By the name of the rule's class or, where one class serves several rules, by the rule's id. */
    static final Map<String, Rule.About> RULES = ROWS.stream()
            .collect(Collectors.toMap(
                    row -> row.text(row.text("class").isEmpty() ? "id" : "class"),
                    row -> new Rule.About(
                            row.text("id"),
                            row.choice("subject", RuleSubject.class),
                            row.choice("severity", Severity.class),
                            row.text("reason"),
                            Guidance.named(row.text("source")),
                            row.choice("from", Profile.class),
                            row.text("fix_all").equals("yes"))));

    private RuleTables() {}

    /**
     * A rule for each row, by subject and then in the order of the rows.
     *
     * @param configured the rules of the rows that name no class, since they share theirs with other rules
     */
    public static List<Rule> rules(List<Rule> configured) {
        return ROWS.stream()
                .map(row ->
                        row.text("class").isEmpty() ? withId(row.text("id"), configured) : ofClass(row.text("class")))
                .sorted(Comparator.comparing(rule -> rule.about().subject()))
                .toList();
    }

    private static Rule withId(String id, List<Rule> rules) {
        return rules.stream()
                .filter(rule -> rule.about().id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("rules.csv names no class for " + id));
    }

    private static Rule ofClass(String name) {
        try {
            return Class.forName(name).asSubclass(Rule.class).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(
                    "rules.csv names " + name + ", which is not a public rule with no arguments", e);
        }
    }

    private static Stream<DataFile.Row> rows(String name) {
        return Stream.concat(
                DataFile.read(RuleTables.class, name).stream(),
                Cloud.all().stream().flatMap(cloud -> cloud.data(name).stream()));
    }
}
