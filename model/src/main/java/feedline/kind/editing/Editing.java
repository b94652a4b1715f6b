package feedline.kind.editing;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.kind.Kinds;
import feedline.kind.Template;
import feedline.kind.WorkloadKind;
import feedline.quantity.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Adds items, which needs to know their kinds. */
public final class Editing {
    private Editing() {}

    /** Adds a component under the given free id, with the workload that its template brings. */
    public static Design added(Kinds kinds, Design design, Template template, String id) {
        Set<String> names = design.components().stream().map(Component::name).collect(Collectors.toSet());
        Values values = template.values().with(Component.NAME, Spelling.unique(template.title(), " ", names::contains));
        Design result = design.with(new Component(id, template.kind(), values));
        return template.workload() == null ? result : withWorkload(result, kinds.workloadKind(template.workload()), id);
    }

    /** Adds a workload of this kind, as the design's last. */
    public static Design withWorkload(Design design, WorkloadKind kind, String pool) {
        Set<String> names = design.workloads().stream().map(Workload::name).collect(Collectors.toSet());
        Values values = Values.NONE
                .with(Workload.NAME, Spelling.unique(kind.title(), " ", names::contains))
                .with(Workload.ON, pool);
        List<Workload> beside = design.workloadsOn(pool);
        for (Property<?> property : kind.inherited()) {
            values = withShared(values, property, beside);
        }
        return design.with(new Workload(design.freeId(kind.defaultId()), kind.id(), values));
    }

    /** With a setting's value, if it is the same for all the workloads beside it and is not the default. */
    private static <T> Values withShared(Values values, Property<T> property, List<Workload> beside) {
        List<Optional<T>> settings =
                beside.stream().map(work -> work.find(property)).distinct().toList();
        return settings.size() == 1 && !settings.get(0).equals(values.find(property))
                ? values.with(property, settings.get(0).orElseThrow())
                : values;
    }
}
