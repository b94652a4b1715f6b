package feedline.rules.deploy;

import feedline.analysis.Analysis;
import feedline.analysis.query.Stores;
import feedline.change.Edits;
import feedline.kind.Resource;
import feedline.kind.store.SteppedKind;
import feedline.quantity.Quantity;
import feedline.quantity.Rounding;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Optional;

/** The capacity that was entered is not on sale. */
public final class LustreSizeStep implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Stores.scratch(analysis).stream()
                .flatMap(store -> concern(analysis.topology().resource(store.id())).stream())
                .toList();
    }

    private static Optional<Concern> concern(Resource lustre) {
        SteppedKind kind = (SteppedKind) lustre.kind();
        Quantity entered = lustre.get(kind.capacity());
        Quantity sold = kind.provisioned(lustre.component());
        if (sold.value() <= entered.value() * (1 + Rounding.TOLERANCE)) {
            return Optional.empty();
        }
        return Optional.of(Concern.that(
                        lustre,
                        "is rounded up to " + sold,
                        "You entered " + entered + ", but this tier is sold in steps of "
                                + kind.step(lustre.component()) + ".")
                .offering(() -> Edits.setting(
                        "Set the capacity to " + sold, lustre.kinds(), lustre.id(), kind.capacity(), sold)));
    }
}
