package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.kind.Resource;
import feedline.kind.pool.Standby;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** A standby pool would fail together with its primary. */
public final class StandbySameRegion implements Rule {
    private static final int MOST_REGIONS = 3;

    @Override
    public List<Concern> check(Analysis analysis) {
        return Standby.allIn(analysis.design()).stream()
                .filter(standby -> !standby.isApart())
                .map(standby ->
                        concern(analysis.topology().resource(standby.pool().id()), standby))
                .toList();
    }

    private static Concern concern(Resource pool, Standby standby) {
        return Concern.that(
                        pool,
                        "is a standby in the same region as "
                                + standby.primary().name(),
                        "An outage of " + pool.region().name() + " would take both down.")
                .trying(() -> Residency.alternativesTo(
                                pool.region(), pool.design(), pool.kinds().catalog())
                        .stream()
                        .filter(region -> DeploymentLimits.of(pool).isVerifiedIn(pool, region))
                        .limit(MOST_REGIONS)
                        .map(region -> moving(pool, region))
                        .toList());
    }

    private static Edit moving(Resource pool, Region to) {
        return new Edit("Move " + pool.name() + " to " + to.name(), design -> {
            Design moved = design.with(Relocation.placed(design, design.component(pool.id()), pool.region(), to));
            return RegionMismatch.separated(pool.kinds(), moved, List.of(pool.id()));
        });
    }
}
