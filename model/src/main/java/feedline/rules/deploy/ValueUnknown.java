package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.kind.Resource;
import feedline.kind.Unstated;
import feedline.kind.editing.StandIns;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.stream.Collectors;

/** Some components lack a size, count or capacity, which the file that they were imported from did not settle. */
public final class ValueUnknown implements Rule {
    private static final int MOST_NAMED = 8;

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Resource> lacking = analysis.topology().resources().stream()
                .filter(each -> !Unstated.of(each).isEmpty())
                .toList();
        if (lacking.isEmpty()) {
            return List.of();
        }
        String title = lacking.size() == 1
                ? lacking.get(0).name() + " has an unknown value"
                : Format.count(lacking.size(), "component") + " have unknown values";
        String named = lacking.stream()
                .limit(MOST_NAMED)
                .map(each -> each.name() + " ("
                        + (StandIns.is(each.component()) ? each.detail() : Unstated.inWords(each) + " unknown") + ")")
                .collect(Collectors.joining("; "));
        String more = lacking.size() > MOST_NAMED ? "; and " + (lacking.size() - MOST_NAMED) + " more" : "";
        return List.of(Concern.of(
                        title,
                        "Enter the missing values: " + named + more
                                + ". The estimate leaves out everything that depends on them.",
                        lacking.stream().map(Resource::id).toList())
                .wasting(Double.MAX_VALUE));
    }
}
