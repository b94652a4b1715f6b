package feedline.engine;

import feedline.rules.Rule;
import feedline.rules.clouds.CloudRules;
import feedline.rules.compute.ComputeRules;
import feedline.rules.data.DataRules;
import feedline.rules.deploy.DeployRules;
import feedline.rules.feeding.FeedingRules;
import feedline.rules.google.GoogleRules;
import feedline.rules.operations.OperationsRules;
import java.util.List;
import java.util.stream.Stream;

/** Every rule, in the order that breaks ties between findings. */
final class Rules {
    private Rules() {}

    static List<Rule> all() {
        return Stream.of(
                        FeedingRules.all(),
                        DataRules.all(),
                        DeployRules.all(),
                        ComputeRules.all(),
                        OperationsRules.all(),
                        GoogleRules.all(),
                        CloudRules.all())
                .flatMap(List::stream)
                .toList();
    }
}
