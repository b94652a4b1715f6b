package feedline.rules;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Settings;
import feedline.design.value.Property;
import feedline.engine.Engine;
import feedline.kind.Kinds;
import feedline.rules.checklist.Checklist;
import feedline.rules.checklist.ChecklistItem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes docs/rules.md from the rules, the checklist and the table of recommendations. */
final class RulesPage {
    /** A line of guidance, and the rules, checklist items ("?id") and properties ("kind/key") that cover it. */
    record Recommendation(String topic, String words, List<String> coveredBy) {}

    private RulesPage() {}

    static List<Recommendation> recommendations() throws IOException {
        List<Recommendation> all = new ArrayList<>();
        String topic = "";
        for (String line : Files.readAllLines(Path.of("src/test/resources/feedline/rules/recommendations.txt"))) {
            if (line.startsWith("# ")) {
                topic = line.substring(2);
            } else if (!line.isBlank()) {
                String[] cells = line.split(" \\| ", 2);
                all.add(new Recommendation(topic, cells[0], List.of(cells[1].split(" ", -1))));
            }
        }
        return all;
    }

    static String text() throws IOException {
        StringBuilder page = new StringBuilder("""
# Rules

Feedline checks a design against Microsoft's and Google's public guidance for AI infrastructure. A
                [rule](#the-rules) checks what the design itself shows, and the [checklist](#the-checklist) lists what a person must confirm.
                The [last section](#from-the-guidance) maps each recommendation to its rules, checklist items and properties.

- An **error** means that the design cannot be deployed or cannot run. A **warning** means wasted money or a risk
                  to data or to a requirement. **Advice** is optional. A few rules raise or lower their level, depending on the design.
- The design's `profile` is `prototype`, `production` or `regulated`. Each includes the rules of those before it.
- No fix changes a deadline, a budget, a target or the work asked for. A missed budget or deadline is also offered the
  fixes of other findings, up to three in one step. A fix that would break either limit says so.
- The cheapest fix that clears a finding comes first. Where GPUs wait, one that is both cheaper and sooner comes before
  it, and none is offered that costs more and finishes later.
- More than five similar findings on one connected part are shown as one, with one fix for all. In a design of over 40
  components, a fix is tried on its own connected part; where a log workspace or vault spans the parts, its cost says "about".
- `feedline fix FILE --rule ID -o OUT` applies a rule's first fix. "Fix all" applies those that need no decision.
- A waiver keeps its finding visible. `owner` and `expires` are optional.

```json
"waivers": [{"rule": "private-endpoint", "component": "lake", "reason": "Public data only",
             "owner": "Data team", "expires": "2027-03-31"}],
"checklist": {"gpu-quota": "done", "platform-first": {"state": "not-applicable", "note": "Custom kernels"}}
```

This page is generated. After changing a rule, an item or `recommendations.txt`, run:

```sh
mvn -Dquick -pl model -am test -Dtest=RulesPageTest -Dsurefire.failIfNoSpecifiedTests=false -Dfeedline.regenerate
```

## The rules

| Rule | Level | From | Fix all | Why | Source |
|---|---|---|---|---|---|
""");
        for (Rule rule : RuleCases.ENGINE.rulebook().rules()) {
            Rule.About about = rule.about();
            page.append(row(
                    "`" + about.id() + "`",
                    about.severity().key(),
                    about.from().key(),
                    rule.needsNoDecision() ? "yes" : "",
                    about.reason(),
                    link(about.source())));
        }
        page.append(
                "\n## The checklist\n\nAn item is shown only for designs that have what it is about.\n\n| Item | From | To confirm | Source |\n|---|---|---|---|\n");
        Checklist.items(Engine.standard().kinds())
                .forEach(item -> page.append(row(
                        "`" + item.id() + "`",
                        item.from().key(),
                        "**" + item.title() + ".** " + item.detail(),
                        link(item.source()))));
        page.append("\n## From the guidance\n");
        String topic = "";
        for (Recommendation advice : recommendations()) {
            if (!advice.topic().equals(topic)) {
                topic = advice.topic();
                page.append("\n### ").append(topic).append("\n\n| Recommendation | Covered by |\n|---|---|\n");
            }
            page.append(row(
                    advice.words(),
                    advice.coveredBy().stream().map(RulesPage::reference).collect(Collectors.joining(", "))));
        }
        return page.toString();
    }

    /** Fails for a name that leads nowhere. */
    private static String reference(String name) {
        if (name.startsWith("?")) {
            assertThat(Checklist.items(Engine.standard().kinds()))
                    .extracting(ChecklistItem::id)
                    .contains(name.substring(1));
            return "checklist `" + name.substring(1) + "`";
        }
        if (!name.contains("/")) {
            return "rule `" + RuleCases.ENGINE.rulebook().rule(name).about().id() + "`";
        }
        String[] ownerAndKey = name.split("/", 2);
        assertThat(propertiesOf(ownerAndKey[0])).extracting(Property::key).contains(ownerAndKey[1]);
        return "`" + ownerAndKey[1] + "` of "
                + (ownerAndKey[0].equals("design") ? "the design" : "`" + ownerAndKey[0] + "`");
    }

    private static List<Property<?>> propertiesOf(String owner) {
        Kinds kinds = RuleCases.ENGINE.kinds();
        return owner.equals("design")
                ? Settings.ALL
                : owner.contains(".")
                        ? Kinds.fields(kinds.componentKind(owner))
                        : Kinds.fields(kinds.workloadKind(owner));
    }

    private static String link(Guidance source) {
        return "[" + source.title() + "](" + source.url() + ")";
    }

    private static String row(String... cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }
}
