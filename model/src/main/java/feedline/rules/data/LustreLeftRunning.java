package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.ComponentResult;
import feedline.analysis.cost.BilledTime;
import feedline.analysis.cost.MarginalCosts;
import feedline.analysis.deletion.Deletions;
import feedline.analysis.query.Stores;
import feedline.analysis.timeline.ScratchRetention;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.design.Edit;
import feedline.design.Lifetime;
import feedline.design.LinkKind;
import feedline.kind.Charge;
import feedline.kind.Slice;
import feedline.kind.role.Identity;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lustre is paid for long before, between or after its runs. */
public final class LustreLeftRunning implements Rule {
    /** A day, or a tenth of its life, is a fair margin for setting up and checking the results. */
    private static final double SPARE_HOURS = 24;

    private static final double SPARE_SHARE = 0.1;

    @Override
    public List<Concern> check(Analysis analysis) {
        return Stores.scratch(analysis).stream()
                .flatMap(lustre -> concern(analysis, lustre).stream())
                .toList();
    }

    private static Optional<Concern> concern(Analysis analysis, Store lustre) {
        boolean whileUsed = lustre.identity().lifetime().equals(Lifetime.WHILE_USED);
        Optional<ScratchRetention> retention = whileUsed
                ? analysis.timeline().retention(lustre.id())
                : Deletions.ifWhileUsed(
                        analysis.topology(), analysis.timeline(), lustre, new MarginalCosts(analysis.topology()));
        ComponentResult result = analysis.component(lustre.id());
        ScratchRetention forced = retention
                .filter(kept -> whileUsed && kept.reason() != ScratchRetention.Reason.CHEAPER)
                .orElse(null);
        double used = whileUsed
                ? result.billedHours() - (forced == null ? 0 : forced.idleHours())
                : retention
                        .filter(planned -> planned.deletions() > 0)
                        .map(ScratchRetention::hours)
                        .orElseGet(() -> firstToLastUse(analysis, lustre));
        double idle = result.billedHours() - used;
        if (idle <= Math.max(SPARE_HOURS, SPARE_SHARE * result.billedHours())) {
            return Optional.empty();
        }
        Optional<Double> hourly = result.bill()
                .where(line -> line.meter().equals(Charge.CAPACITY))
                .known("Capacity")
                .map(cost -> cost.value() / result.billedHours());
        return Optional.of(Concern.that(
                        lustre,
                        "is idle for " + Format.hours(idle),
                        "The workloads need it for " + Format.hours(used) + "."
                                + (forced == null
                                        ? ""
                                        : " It is kept between runs, since "
                                                + forced.reason().words() + ".")
                                + hourly.map(cost -> " Each idle month costs "
                                                + analysis.currency().format(cost * Span.HOURS_A_MONTH) + ".")
                                        .orElse(""))
                .wasting(hourly.orElse(0.0) * idle)
                .trying(() -> forced != null
                        ? linksToObjectStores(analysis, lustre)
                        : List.of(Edits.setting(
                                "Delete it when not in use",
                                analysis.kinds(),
                                lustre.id(),
                                Lifetime.property(),
                                Lifetime.WHILE_USED))));
    }

    private static double firstToLastUse(Analysis analysis, Store lustre) {
        Identity was = lustre.identity();
        Identity whileUsed = new Identity(was.id(), was.name(), was.region(), was.zone(), Lifetime.WHILE_USED);
        return Slice.areaOf(new BilledTime(analysis.topology(), analysis.timeline())
                .of(new Role.Support(whileUsed))
                .billed());
    }

    /** The import and export that let it be deleted between runs. */
    private static List<Edit> linksToObjectStores(Analysis analysis, Store lustre) {
        String id = lustre.id();
        List<Work> works = analysis.topology().worksUsing(id);
        boolean read =
                works.stream().flatMap(Work::links).anyMatch(link -> link.from().equals(id));
        boolean written =
                works.stream().flatMap(Work::links).anyMatch(link -> link.to().equals(id));
        List<Store> near = Stores.objectStoresNear(analysis, lustre);
        List<Store> linked = near.stream()
                .filter(store -> analysis.design().linksAt(id).stream().anyMatch(link -> link.touches(store.id())))
                .toList();
        List<Edit> edits = new ArrayList<>();
        for (Store store : linked.isEmpty() ? near : linked) {
            List<Edit> links = new ArrayList<>();
            if (read && !analysis.design().hasLink(store.id(), id, LinkKind.IMPORT)) {
                links.add(Edits.linking("Import from " + store.name(), store.id(), id, LinkKind.IMPORT));
            }
            if (written && !analysis.design().hasLink(id, store.id(), LinkKind.EXPORT)) {
                links.add(Edits.linking("Export to " + store.name(), id, store.id(), LinkKind.EXPORT));
            }
            if (!links.isEmpty()) {
                String label = links.size() == 1 ? links.get(0).label() : "Import from and export to " + store.name();
                edits.add(Edits.all(label + ", and delete it between runs", links));
            }
        }
        return edits;
    }
}
