package feedline.engine;

import feedline.cloud.azure.rules.AzureRules;
import feedline.cloud.google.rules.GoogleRules;
import feedline.rules.Rule;
import feedline.rules.RuleTables;
import java.util.List;
import org.apache.commons.collections4.ListUtils;

/** Internal. Every rule that a {@code rules.csv} lists. */
final class Rules {
    private Rules() {}

    static List<Rule> all() {
        return RuleTables.rules(ListUtils.union(AzureRules.configured(), GoogleRules.configured()));
    }
}
