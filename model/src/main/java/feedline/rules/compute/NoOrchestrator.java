package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.topology.Topology;
import feedline.catalog.Cloud;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.cloud.CloudService;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.kind.role.Family;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Optional;

/** Nothing schedules a pool of several VMs. */
public final class NoOrchestrator implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Cloud.all().stream()
                .flatMap(cloud -> concernsOn(cloud, analysis).stream())
                .toList();
    }

    private static List<Concern> concernsOn(Cloud cloud, Analysis analysis) {
        Topology topology = analysis.topology();
        List<Pool> pools = topology.roles(Pool.class).stream()
                .filter(pool -> pool.cloud() == cloud
                        && pool.vms() > 1
                        && topology.linksInto(pool.id(), LinkKind.SCHEDULE).isEmpty())
                .toList();
        if (pools.isEmpty()) {
            return List.of();
        }
        String vms = Format.count(pools.stream().mapToInt(Pool::vms).sum(), "VM");
        String slurm = analysis.kinds().provider(cloud).kindFor(CloudService.SLURM);
        // A mix of many users' jobs needs a queue, and is modelled on Slurm's, so cheaper orchestrators are not offered
        // first.
        boolean shared = pools.stream()
                .flatMap(pool -> topology.worksUsing(pool.id()).stream())
                .anyMatch(work -> work.plan() instanceof JobMix);
        return List.of(Concern.of(
                        Phrases.names(pools) + Phrases.agreeing(pools, " has", " have") + " no orchestrator",
                        vms + " would have to be started, given jobs and replaced by hand.",
                        Phrases.ids(pools))
                .trying(() -> topology.roles(Role.Orchestrator.class).stream()
                        .filter(existing -> existing.cloud() == cloud)
                        .map(existing ->
                                Edits.all("Schedule with " + existing.name(), scheduling(existing.id(), pools)))
                        .toList())
                .trying(() -> shared ? List.of(adding(analysis, slurm, "Slurm", pools)) : List.of())
                .trying(() -> topology.kinds().components().stream()
                        .filter(kind -> kind.family() == Family.ORCHESTRATOR
                                && Cloud.ofKind(kind.id()).equals(Optional.of(cloud)))
                        .map(kind -> adding(
                                analysis,
                                kind.id(),
                                kind.id().equals(slurm)
                                        ? "Slurm"
                                        : kind.templates().get(0).title(),
                                pools))
                        .toList()));
    }

    private static Edit adding(Analysis analysis, String kind, String title, List<Pool> pools) {
        Addition added =
                Addition.of(analysis, kind, title, Values.NONE, pools.get(0).id());
        return added.edit("Add " + title, scheduling(added.id(), pools));
    }

    private static List<Edit> scheduling(String orchestrator, List<Pool> pools) {
        return pools.stream()
                .map(pool -> Edits.linking("Schedule", orchestrator, pool.id(), LinkKind.SCHEDULE))
                .toList();
    }
}
