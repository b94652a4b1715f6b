package feedline.rules.clouds;

import java.util.List;
import feedline.rules.Rule;

/** The rules about designs that use both clouds. */
public final class CloudRules {
    private CloudRules() {}

    public static List<Rule> all() { return List.of(new CrossCloudLink(), new OtherCloudsPlace()); }
}
