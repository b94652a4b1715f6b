package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.analysis.timeline.Transfer;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.kind.Resource;
import feedline.kind.role.Store;
import feedline.kind.store.StoreBuilder;
import feedline.onpremises.OnPremisesKind;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Bringing the data in takes much of the time allowed. */
public final class SlowUpload implements Rule {
    private static final double MOST_SHARE = 0.1;

    /** The speeds to try, in Gbps. They are round figures, not a price list. */
    private static final List<Integer> LINK_SPEEDS = List.of(1, 2, 5, 10, 40, 100);

    @Override
    public List<Concern> check(Analysis analysis) {
        Optional<Quantity> deadline = analysis.design().settings().find(Settings.DEADLINE);
        Quantity allowed = deadline.orElse(analysis.design().settings().get(Settings.HORIZON));
        List<Concern> concerns = new ArrayList<>();
        for (Store source : Subjects.stores(analysis, OnPremisesKind.ID)) {
            List<Transfer> uploads = analysis.timeline().transfersAt(source.id()).stream()
                    .filter(transfer -> transfer.link().from().equals(source.id()))
                    .toList();
            double hours = busyHours(uploads);
            if (hours > MOST_SHARE * allowed.in(Unit.HOUR)) {
                double bytes = uploads.stream().mapToDouble(Transfer::bytes).sum();
                Concern concern = Concern.of(
                                "The upload from " + source.name() + " takes " + Format.hours(hours),
                                Format.bytes(bytes) + " at " + Format.rate(bytes / hours / Unit.HOUR.size()) + " uses "
                                        + Format.percent(hours / allowed.in(Unit.HOUR)) + " of the "
                                        + (deadline.isPresent() ? "deadline" : "horizon") + " of " + allowed + ".",
                                List.of(source.id()))
                        .on(uploads.stream().map(Transfer::link).toList())
                        .aiming(Concern.Aim.EFFICIENCY)
                        .atUnknownCost();
                concerns.add(withFasterLinks(concern, analysis.topology().resource(source.id())));
            }
        }
        return concerns;
    }

    /** The hours in which any of them runs. */
    private static double busyHours(List<Transfer> uploads) {
        return Span.hoursCoveredBy(uploads.stream()
                .flatMap(upload -> upload.passes().stream().map(Transfer.Pass::span))
                .toList());
    }

    // A round for each speed, so that the slowest that is fast enough is the one offered.
    private static Concern withFasterLinks(Concern concern, Resource source) {
        double now = source.values()
                .find(StoreBuilder.MEASURED_THROUGHPUT)
                .orElse(source.get(OnPremisesKind.BANDWIDTH))
                .value();
        Concern trying = concern;
        for (int gbps : LINK_SPEEDS) {
            Quantity speed = Quantity.of(gbps, Unit.GBPS);
            if (speed.value() > now) {
                trying = trying.offering(() -> circuit(source, speed));
            }
        }
        return trying;
    }

    private static Edit circuit(Resource source, Quantity speed) {
        return new Edit("Use " + OnPremisesKind.circuit(source) + " at " + speed, design -> {
            Component changed = design.component(source.id())
                    .with(OnPremisesKind.CONNECTION, "expressroute")
                    .with(OnPremisesKind.BANDWIDTH, speed);
            return design.with(changed.withValues(changed.values().without(StoreBuilder.MEASURED_THROUGHPUT)));
        });
    }
}
