package feedline.importer.measure.sacct;

import feedline.catalog.Cloud;
import feedline.catalog.VmSize;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.kind.Kinds;
import feedline.kind.Template;
import feedline.kind.editing.Editing;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a log shows of the cluster that wrote it.
 *
 * @param models the GPUs as Slurm names them, such as "a100" or "nvidia_h100_80gb"
 */
record LoggedCluster(long peakGpus, List<String> models) {
    /** The design with a pool in its own cloud that holds the peak, of the log's GPU if the cloud has it. */
    Design addedTo(Kinds kinds, Design design, String id) {
        Cloud cloud = design.settings().get(Settings.REGION).cloud();
        for (Template template : kinds.templates()) {
            if (kinds.componentKind(template.kind()) instanceof PoolKind kind) {
                VmSize usual = template.values().get(kind.size());
                if (usual.cloud() == cloud && usual.gpuCount() > 0) {
                    VmSize size = kind.sizes().stream()
                            .filter(this::isLogged)
                            .max(Comparator.<VmSize, Boolean>comparing(usual::equals)
                                    .thenComparing(VmSize::suggested)
                                    .thenComparingInt(VmSize::gpuCount))
                            .orElse(usual);
                    Design added = Editing.added(kinds, design, template, id);
                    return added.withWorkloads(design.workloads())
                            .with(added.component(id)
                                    .with(kind.size(), size)
                                    .with(PoolProperties.COUNT, Math.ceil(peakGpus / (double) size.gpuCount())));
                }
            }
        }
        throw new IllegalStateException(cloud + " has no GPU pool");
    }

    private boolean isLogged(VmSize size) {
        String gpu = size.processor().split(" ", 2)[0];
        return size.gpuCount() > 0
                && models.stream()
                        .flatMap(model -> Stream.of(model.split("[^A-Za-z0-9]", -1)))
                        .anyMatch(gpu::equalsIgnoreCase);
    }
}
