package feedline.cloud.google.rules;

import feedline.analysis.topology.Work;
import feedline.cloud.google.Google;
import feedline.cloud.google.kinds.BucketKind;
import feedline.kind.role.Stage;
import feedline.rules.Rule;
import feedline.rules.data.EarlyDeletion;
import feedline.rules.data.FuseCache;
import java.util.List;

/** Google Cloud's rules that share a class with others. Each of the rest has its own, which {@code rules.csv} names. */
public final class GoogleRules {
    private GoogleRules() {}

    public static List<Rule> configured() {
        return List.of(
                new CheaperInBucket(
                        Rule.About.of("prepare-storage"), work -> work.plan().stage() == Stage.PREPARE),
                new CheaperInBucket(Rule.About.of("train-storage"), Work::isTraining),
                new EarlyDeletion(Rule.About.of("bucket-early-deletion"), BucketKind.ID),
                new FuseCache(Rule.About.of("gcsfuse-cache"), Google.CLOUD));
    }
}
