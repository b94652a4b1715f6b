package feedline.cloud.azure.rules.operations;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.Edits;
import feedline.design.value.Property;
import feedline.kind.Resource;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;

/**
 * A setting that should be on wherever it applies. One finding lists all that lack it.
 *
 * @param lack what they have instead, as in "no antimalware"
 * @param billed false if turning it on has a fee that no line covers
 */
public record FlagRule(
        About about,
        Property<Boolean> flag,
        BiPredicate<Inventory, Resource> applies,
        String lack,
        BiFunction<Inventory, List<Resource>, String> detail,
        String fix,
        boolean billed)
        implements Rule {

    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        List<Resource> resources = design.without(flag).stream()
                .filter(resource -> applies.test(design, resource))
                .toList();
        if (resources.isEmpty()) {
            return List.of();
        }
        Concern concern = Concern.that(resources, "has", "have", lack, detail.apply(design, resources))
                .offering(() -> Edits.setting(fix, resources, flag, true));
        return List.of(billed ? concern : concern.atUnknownCost());
    }
}
