package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.ComponentResult;
import feedline.analysis.cost.Lives;
import feedline.design.Lifetime;
import feedline.kind.Charge;
import feedline.kind.Identity;
import feedline.kind.Role;
import feedline.kind.Slice;
import feedline.kind.Store;
import feedline.quantity.Format;
import feedline.quantity.Span;
import feedline.rules.Concern;
import feedline.rules.Guidance;
import feedline.rules.Rule;
import feedline.rules.Severity;
import feedline.rules.Stores;
import feedline.rules.remedy.Edits;
import java.util.List;
import java.util.Optional;

/** Lustre is paid for long after, or before, its work. */
public final class LustreLeftRunning implements Rule {
    /** A day, or a tenth of its life, is a fair margin for setting up and checking the results. */
    private static final double SPARE_HOURS = 24;

    private static final double SPARE_SHARE = 0.1;

    @Override
    public About about() {
        return new About(
                "lustre-left-running",
                Severity.ADVICE,
                "Lustre cannot be paused, and is billed until it is deleted. Export what should last, and create it again for the next campaign.",
                Guidance.STORAGE_PATTERNS);
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        return Stores.scratch(analysis).stream()
                .flatMap(lustre -> concern(analysis, lustre).stream())
                .toList();
    }

    private static Optional<Concern> concern(Analysis analysis, Store lustre) {
        Identity was = lustre.identity();
        Identity whileUsed = new Identity(was.id(), was.name(), was.region(), was.zone(), Lifetime.WHILE_USED);
        double used = Slice.areaOf(new Lives(analysis.topology(), analysis.timeline())
                .of(new Role.Support(whileUsed))
                .billed());
        ComponentResult result = analysis.component(lustre.id());
        double idle = result.billedHours() - used;
        if (idle <= Math.max(SPARE_HOURS, SPARE_SHARE * result.billedHours())) {
            return Optional.empty();
        }
        Optional<Double> hourly = result.bill()
                .where(line -> line.meter().equals(Charge.CAPACITY))
                .known("Capacity")
                .map(cost -> cost.value() / result.billedHours());
        return Optional.of(Concern.of(
                        lustre.name() + " stands idle for " + Format.hours(idle),
                        "Its work needs it for " + Format.hours(used) + "."
                                + hourly.map(cost -> " Each month that it is left costs "
                                                + analysis.currency().format(cost * Span.HOURS_A_MONTH) + ".")
                                        .orElse(""),
                        List.of(lustre.id()))
                .wasting(hourly.orElse(0.0) * idle)
                .trying(() -> List.of(Edits.setting(
                        "Keep it only while it is used",
                        analysis.topology().kinds(),
                        lustre.id(),
                        Lifetime.property(),
                        Lifetime.WHILE_USED))));
    }
}
