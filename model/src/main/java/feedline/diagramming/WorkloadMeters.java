package feedline.diagramming;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.flow.Cause;
import feedline.analysis.topology.Work;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.drawing.diagram.Diagram.Meter;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.kind.Kinds;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.workload.LanguageModels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The rows of a pool's card: each workload by its model or name, with its GPUs and how busy they are. */
record WorkloadMeters(Kinds kinds, Optional<Analysis> analysis) {
    private static final int MOST_ROWS = 6;
    private static final double BUSY_ENOUGH = 0.9;

    /** A service needs headroom even at its peak, so less is expected of it. */
    private static final double SERVICE_BUSY_ENOUGH = 0.4;

    /** For the workloads of one pool. */
    List<Meter> of(List<Workload> workloads) {
        List<Workload> listed = workloads.size() > MOST_ROWS ? workloads.subList(0, MOST_ROWS - 1) : workloads;
        List<String> models =
                listed.stream().map(workload -> modelOf(workload).orElse("")).toList();
        List<Meter> rows = new ArrayList<>();
        for (Workload workload : listed) {
            String model = models.get(rows.size());
            // A model that two of them share would not tell them apart.
            boolean byModel = !model.isEmpty() && Collections.frequency(models, model) == 1;
            rows.add(row(
                    workload,
                    byModel ? model : workload.name(),
                    byModel ? precisionOf(workload) : model,
                    workloads.size() == 1));
        }
        if (listed.size() < workloads.size()) {
            rows.add(new Meter("and " + (workloads.size() - listed.size()) + " more workloads", "", 0, Tone.NEUTRAL));
        }
        return rows;
    }

    private Optional<String> modelOf(Workload workload) {
        return kinds.of(workload).properties().contains(LanguageModels.MODEL)
                ? Optional.of(workload.get(LanguageModels.MODEL).name())
                : Optional.empty();
    }

    private String precisionOf(Workload workload) {
        return kinds.of(workload).properties().stream()
                .filter(property -> property.key().equals("precision"))
                .findFirst()
                .map(property -> shown(workload, property))
                .orElse("");
    }

    private static <T> String shown(Workload workload, Property<T> property) {
        return workload.find(property).map(property.type()::show).orElse("");
    }

    private Meter row(Workload workload, String label, String note, boolean alone) {
        WorkResult result =
                analysis.map(known -> known.works().get(workload.id())).orElse(null);
        if (result == null) {
            return new Meter(workload.id(), label, note, "", "", 0, Tone.NEUTRAL);
        }
        Work work = result.work();
        Pool pool = work.pool();
        String unit = pool.gpus() == 0 ? "VM" : pool.size().isTpu() ? "chip" : "GPU";
        String amount = work.gpus() > 0 && work.gpus() < 1 ? "shared" : Format.count(Rounding.up(work.gpus()), unit);
        if (result.bottleneck().cause() == Cause.MEMORY) {
            return new Meter(workload.id(), label, note, amount, "does not fit", 1, Tone.BAD);
        }
        if (work.plan() instanceof JobMix mix) {
            String verdict = !mix.fits()
                    ? "jobs too large"
                    : mix.overloaded()
                            ? "overloaded"
                            : mix.missesTarget()
                                    ? "long waits"
                                    : mix.utilization().text() + " in use";
            return new Meter(
                    workload.id(),
                    label,
                    note,
                    amount,
                    verdict,
                    mix.utilization().value(),
                    mix.shortfall().isPresent() ? Tone.BAD : mix.target() == null ? Tone.NEUTRAL : Tone.GOOD);
        }
        if (work.plan() instanceof Service service) {
            Service.Load peak = service.peak();
            double used = peak.used().value();
            Tone tone = !peak.meetsTargets() ? Tone.BAD : used < SERVICE_BUSY_ENOUGH ? Tone.WARNING : Tone.GOOD;
            return peak.overloaded()
                    ? new Meter(workload.id(), label, note, amount, "overloaded", 1, tone)
                    : new Meter(workload.id(), label, note, amount, Format.percent(used) + " at peak", used, tone);
        }
        // A pool's only job answers for its idle hours too, as in the headline.
        double held = result.schedule().vmHours();
        double busy = alone
                ? analysis.orElseThrow().poolLoad(pool.id()).busy().value()
                : held > 0 ? result.schedule().computingVmHours() / held : 0;
        boolean wasteful = result.bottleneck().link() != null
                || result.bottleneck().cause() == Cause.LOADERS
                || busy < BUSY_ENOUGH;
        Tone tone = wasteful ? Tone.WARNING : work.reads().isEmpty() ? Tone.NEUTRAL : Tone.GOOD;
        return new Meter(workload.id(), label, note, amount, Format.percent(busy) + " busy", busy, tone);
    }
}
