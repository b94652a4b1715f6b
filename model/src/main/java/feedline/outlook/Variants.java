package feedline.outlook;

import feedline.analysis.Analysis;
import feedline.analysis.topology.Work;
import feedline.design.Design;
import feedline.design.MeasuredValues;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Plan;
import feedline.trial.DesignItem;
import feedline.trial.ItemChanges;
import feedline.workload.DataLoaders;
import feedline.workload.InferredLoaders;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the design that a draw of the unknowns stands for. */
record Variants(Analysis analysis, List<Unknowns.Found> unknowns) {
    /** There is one standard score for each unknown. A score of 0 leaves it as it is. */
    Design at(double[] scores) {
        Design design = analysis.design();
        Kinds kinds = analysis.kinds();
        Map<DesignItem, Values> drawn = new HashMap<>();
        for (int index = 0; index < scores.length; index++) {
            if (scores[index] != 0) {
                for (UncertainInput<?> input : unknowns.get(index).inputs()) {
                    Values values =
                            drawn.getOrDefault(input.item(), input.item().values(design));
                    drawn.put(input.item(), input.drawn(values, scores[index]));
                }
            }
        }
        // As in an edit, a measured rate stays with the set-up that it was measured on.
        Design result = design.withSettings(drawn.getOrDefault(DesignItem.DESIGN, design.settings()))
                .mapWorkloads(work -> edited(work, drawn.get(new DesignItem(DesignItem.Sort.WORKLOAD, work.id()))));
        for (Map.Entry<DesignItem, Values> entry : drawn.entrySet()) {
            DesignItem item = entry.getKey();
            if (item.sort() == DesignItem.Sort.COMPONENT
                    && item.values(design).range(PoolProperties.COUNT).isPresent()) {
                result = ItemChanges.changed(
                        kinds, result, design.component(item.id()).withValues(entry.getValue()));
            }
        }
        return result.mapComponents(part -> {
            Values values = drawn.get(new DesignItem(DesignItem.Sort.COMPONENT, part.id()));
            return values == null ? part : part.withValues(values);
        });
    }

    private Workload edited(Workload work, @Nullable Values values) {
        if (values == null) {
            return work;
        }
        Workload drawn = analysis.kinds()
                .of(work)
                .edited(work, work.withValues(values), analysis.topology().pool(work.pool()));
        return MeasuredValues.sourceOf(work.values(), DataLoaders.RATE).isPresent()
                ? keepingUtilization(work, drawn)
                : drawn;
    }

    /**
     * A log gives the loaders' rate only as a share of the job's pace. The rate therefore moves with the drawn pace, so
     * that no sample contradicts the measured utilization.
     */
    private Workload keepingUtilization(Workload estimated, Workload drawn) {
        Work work = analysis.topology().work(estimated.id());
        Values withSameLoaders = drawn.values().with(DataLoaders.RATE, estimated.get(DataLoaders.RATE));
        if (estimated.find(DataLoaders.WORKERS).isPresent()) {
            withSameLoaders = withSameLoaders.with(DataLoaders.WORKERS, estimated.get(DataLoaders.WORKERS));
        }
        Plan plan = analysis.kinds().of(drawn).plan(drawn.withValues(withSameLoaders), work.part());
        double paceRatio = InferredLoaders.loadOnLoaders(plan) / InferredLoaders.loadOnLoaders(work.plan());
        return drawn.with(DataLoaders.RATE, drawn.get(DataLoaders.RATE) * paceRatio);
    }
}
