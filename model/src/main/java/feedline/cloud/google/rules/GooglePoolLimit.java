package feedline.cloud.google.rules;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.PoolSizes;
import feedline.cloud.google.Google;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A pool passes the largest TPU slice, or its orchestrator's largest pool. */
public final class GooglePoolLimit implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        return analysis.topology().roles(Pool.class).stream()
                .filter(pool -> pool.cloud() == Google.CLOUD)
                .flatMap(pool -> slice(design, pool).or(() -> nodes(design, pool)).stream())
                .toList();
    }

    private static Optional<Concern> slice(Inventory design, Pool pool) {
        int most = pool.size().linkedGpus();
        return pool.size().isTpu()
                        && pool.size().hasRdma()
                        && pool.gpus() > most
                        && design.isCoupled(design.analysis().topology().resource(pool.id()))
                ? Optional.of(past(
                        design,
                        pool,
                        "one slice",
                        "It has " + Format.count(pool.gpus(), "chip") + ", but only " + Format.number(most)
                                + " can be linked.",
                        most / pool.size().gpuCount()))
                : Optional.empty();
    }

    private static Optional<Concern> nodes(Inventory design, Pool pool) {
        return design.orchestratorsOf(design.analysis().topology().resource(pool.id())).stream()
                .filter(orchestrator -> orchestrator.cloud() == Google.CLOUD)
                .flatMap(orchestrator -> Stream.ofNullable(((Role.Orchestrator) orchestrator.role()).mostVms()))
                .filter(most -> pool.vms() > most.value())
                .findFirst()
                .map(most -> past(
                        design,
                        pool,
                        "one node pool",
                        "It has " + Format.count(pool.vms(), "VM") + ", but the limit per zone is " + most.text() + ".",
                        (int) most.value()));
    }

    private static Concern past(Inventory design, Pool pool, String what, String detail, int mostVms) {
        return Concern.that(pool, "exceeds the limit of " + what, detail)
                .offering(() -> PoolSizes.to(design.analysis(), pool, pool.size(), mostVms));
    }
}
