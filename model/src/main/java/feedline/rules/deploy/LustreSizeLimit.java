package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.Resizing;
import feedline.cloud.CloudService;
import feedline.design.Edit;
import feedline.kind.Resource;
import feedline.kind.role.Store;
import feedline.kind.store.SteppedKind;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;

/** A Lustre file system is larger than is usual, than is sold without asking, or than exists. */
public final class LustreSizeLimit implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis);
        return analysis.kinds().providers().stream()
                .flatMap(provider -> design.ofKind(provider.kindFor(CloudService.LUSTRE)).stream())
                .flatMap(lustre -> DeploymentLimits.of(lustre)
                        .lustreLimit(design, lustre, tibOf(lustre))
                        .map(limit -> concern(analysis, lustre, limit))
                        .stream())
                .toList();
    }

    private static double tibOf(Resource lustre) {
        return ((SteppedKind) lustre.kind()).provisioned(lustre.component()).in(Unit.TIB);
    }

    private static Concern concern(Analysis analysis, Resource lustre, DeploymentLimits.SizeLimit limit) {
        Store store = analysis.topology().store(lustre.id());
        return Concern.that(
                        lustre,
                        "is larger than " + Format.number(limit.tib()) + " TiB",
                        "It has " + Format.number(tibOf(lustre)) + " TiB on the "
                                + limit.tier() + " MB/s tier, and "
                                + Format.number(limit.tib()) + " TiB is " + limit.meaning() + ".")
                .as(limit.severity())
                .trying(() -> Resizing.toHold(analysis, store).stream()
                        .filter(edit -> keepsUp(analysis, store, edit))
                        .toList());
    }

    /** A size that starves the GPUs would only trade one finding for a costlier one. */
    private static boolean keepsUp(Analysis analysis, Store store, Edit edit) {
        Store changed = (Store) analysis.kinds()
                .resource(edit.apply(analysis.design()), store.id())
                .role();
        return changed.valueOr(Store.Limit.READ, 0)
                >= Math.min(
                        store.valueOr(Store.Limit.READ, 0),
                        analysis.storeLoad(store.id()).readDemand());
    }
}
