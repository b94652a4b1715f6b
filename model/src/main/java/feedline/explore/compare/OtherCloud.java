package feedline.explore.compare;

import feedline.catalog.Cloud;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.kind.Kinds;
import feedline.rules.crosscloud.Translation;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A design's translation to another cloud, as a new scenario.
 *
 * @param design its reason records what has no equivalent, so that the list is saved and exported with it
 */
public record OtherCloud(String name, Design design, List<String> equivalents, List<String> unmatched) {
    private static final String LEAD = "Translated from \"";

    public static OtherCloud of(Kinds kinds, Design source, Cloud target) {
        Translation translation = Translation.of(kinds, source, target);
        Design moved = translation.design();
        String reason = Stream.concat(Stream.of(leadFor(source)), translation.unmatched().stream())
                .collect(Collectors.joining(" "));
        // Why a service was chosen says nothing of its counterpart.
        List<Component> components = moved.components().stream()
                .map(component -> source.findComponent(component.id())
                                .filter(old -> old.kind().equals(component.kind()))
                                .isPresent()
                        ? component
                        : component.withValues(component.values().without(Component.REASON)))
                .toList();
        return new OtherCloud(
                nameOn(translation.cloud(), source.name()),
                moved.withComponents(components).withSettings(moved.settings().with(Settings.REASON, reason)),
                translation.equivalents(),
                translation.unmatched());
    }

    private static String leadFor(Design source) {
        return LEAD + source.name() + "\".";
    }

    /** Whether a design's recorded reason describes the scenario that it was translated from, and that is none of these. */
    public static boolean describesNoneOf(String reason, List<Design> scenarios) {
        return reason.startsWith(LEAD)
                && scenarios.stream().map(OtherCloud::leadFor).noneMatch(reason::startsWith);
    }

    /** The name ends in this cloud's, in place of any other's. */
    private static String nameOn(Cloud cloud, String name) {
        String stem = Cloud.all().stream()
                .filter(other -> other != cloud)
                .map(other -> " on " + other.label())
                .filter(name::endsWith)
                .map(old -> name.substring(0, name.length() - old.length()))
                .findFirst()
                .orElse(name);
        return stem + " on " + cloud.label();
    }

    /** Leads the list of what has no equivalent. */
    public String verdict(String scenario) {
        return "Added the scenario \"" + scenario + "\". "
                + (unmatched.isEmpty() ? "Everything has an equivalent." : "These have no exact equivalent:");
    }
}
