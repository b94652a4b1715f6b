package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.flow.Distance;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.analysis.training.GpuTime;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.kind.billing.Egress;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A pool and a store that it mounts, or that its work uses, are in different regions or zones. */
public final class StorageFarAway implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : analysis.topology().roles(Store.class)) {

            List<Work> works = analysis.topology().worksUsing(store.id()).stream()
                    .filter(work -> isFar(analysis, store, work.pool()))
                    .toList();
            List<Link> mounts = analysis.topology().linksOutOf(store.id(), LinkKind.MOUNT).stream()
                    .filter(link -> isFar(analysis, store, analysis.topology().pool(link.to())))
                    .toList();
            if (!works.isEmpty() || !mounts.isEmpty()) {
                concerns.add(concern(analysis, store, works, mounts));
            }
        }
        return concerns;
    }

    /** The rule cross-cloud-link covers links between clouds. */
    private static boolean isFar(Analysis analysis, Store store, Pool pool) {
        return pool.cloud() == store.cloud() && distance(analysis, store, pool).reach() != Distance.Reach.SAME_ZONE;
    }

    private static Distance distance(Analysis analysis, Store store, Pool pool) {
        return Distance.between(analysis.kinds().catalog(), store, pool);
    }

    private static Concern concern(Analysis analysis, Store store, List<Work> works, List<Link> mounts) {
        Pool pool = works.isEmpty()
                ? analysis.topology().pool(mounts.get(0).to())
                : works.get(0).pool();
        List<String> components = Stream.concat(
                        Phrases.idsWithPools(store, works).stream(),
                        mounts.stream().map(Link::to))
                .distinct()
                .toList();
        Distance distance = distance(analysis, store, pool);
        boolean regions = distance.reach() == Distance.Reach.OTHER_REGION;
        double traffic = Phrases.idsWithPools(store, works).stream()
                .mapToDouble(id -> analysis.component(id)
                        .bill()
                        .where(line -> line.meter().equals(Egress.METER))
                        .total()
                        .doubleValue())
                .sum();
        String detail = "It is in " + place(store, regions) + ", and " + pool.name() + " in " + place(pool, regions)
                + (distance.roundTrip() == null
                        ? "."
                        : ", which adds " + distance.roundTrip().text() + " to each request.");
        return Concern.of(store.name() + " is far from " + pool.name(), detail, components)
                .on(Stream.concat(works.stream().flatMap(Work::links), mounts.stream())
                        .filter(link -> link.touches(store.id()))
                        .toList())
                .wasting(traffic + Subjects.waste(analysis, works, GpuTime::data))
                .trying(() -> List.of(moving(store, pool, regions), moving(pool, store, regions)));
    }

    private static String place(Role role, boolean regions) {
        return regions
                ? role.identity().region().name()
                : "zone " + role.identity().zone();
    }

    private static Edit moving(Role moved, Role to, boolean regions) {
        return new Edit("Move " + moved.name() + " to " + place(to, regions), design -> {
            Component component = design.component(moved.id());
            Values values = component.values().without(Component.ZONE);
            if (regions) {
                // A network lies in one region, so the component leaves its own.
                values = values.without(Component.IN).without(Component.REGION);
                Region region = to.identity().region();
                values = region.equals(design.settings().get(Settings.REGION).on(region.cloud()))
                        ? values
                        : values.with(Component.REGION, region);
            }
            String zone = to.identity().zone();
            return design.with(component.withValues(zone.isBlank() ? values : values.with(Component.ZONE, zone)));
        });
    }
}
