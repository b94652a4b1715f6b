package feedline.cloud.azure.kinds.storage;

import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.common.Schedule;
import feedline.design.Component;
import feedline.kind.Change;
import feedline.kind.Resource;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.kind.store.Provisioned;
import feedline.kind.store.Resizer;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The smallest NetApp Files volume of each level that meets a need. Elastic is left out, having no list price. */
final class NetAppResizings {
    private final Resource resource;
    private final Need need;
    private final Resizer resizer;

    NetAppResizings(Resource resource, Need need) {
        this.resource = resource;
        this.need = need;
        this.resizer = new Resizer(resource, need);
    }

    List<Change> all() {
        Component today = resource.component();
        List<Resizer.Fit> fits = new ArrayList<>(fits(today));
        if (isHeldBackByCoolAccess()) {
            fit(today.with(NetAppKind.COOL_ACCESS, false), resource.get(NetAppKind.LEVEL))
                    .ifPresent(fits::add);
        }
        // The backup goes only if no volume that it could protect holds the data.
        if (fits.isEmpty() && isBackedUp(today)) {
            fits.addAll(fits(NetAppKind.withSnapshotsForBackup(today)));
        }
        return resizer.changes(fits, this::label);
    }

    private boolean isHeldBackByCoolAccess() {
        Store store = (Store) resource.role();
        return store.cools() && need.readRate() + need.writeRate() > store.valueOr(Store.Limit.READ, 0);
    }

    private static boolean isBackedUp(Component volume) {
        return volume.get(Safeguards.BACKUP) != Schedule.NONE;
    }

    private List<Resizer.Fit> fits(Component from) {
        return Arrays.stream(NetAppLevel.values())
                .filter(level -> level != NetAppLevel.ELASTIC)
                .flatMap(level -> fit(from, level).stream())
                .toList();
    }

    private Optional<Resizer.Fit> fit(Component from, NetAppLevel level) {
        int most = tib(isBackedUp(from) ? "netapp.backup-max" : "netapp.large-max");
        Optional<Resizer.Fit> large =
                resizer.smallest(tib("netapp.large-min"), most, tib -> volume(from, level, tib, true));
        return resizer.smallest(1, tib("netapp.regular-max"), tib -> volume(from, level, tib, false))
                .filter(regular -> regular.met() >= large.map(Resizer.Fit::met).orElse(0.0))
                .or(() -> large);
    }

    private Component volume(Component from, NetAppLevel level, int tib, boolean large) {
        Component volume = from.with(NetAppKind.LEVEL, level)
                .with(NetAppKind.CAPACITY, Quantity.of(tib, Unit.TIB))
                .with(NetAppKind.LARGE_VOLUME, large);
        if (level != NetAppLevel.FLEXIBLE) {
            return volume.without(NetAppKind.THROUGHPUT);
        }
        double most = Math.min(
                tib * resource.fact("netapp.flexible").value(),
                resource.fact(large ? "netapp.large-ceiling" : "netapp.regular-ceiling")
                        .value());
        double rate =
                Math.min(most, Math.max(resource.fact("netapp.flexible-least").value(), resizer.allowanceNeeded()));
        return volume.with(NetAppKind.THROUGHPUT, Quantity.of(Math.ceil(rate / Unit.MIB_PER_S.size()), Unit.MIB_PER_S));
    }

    private Optional<String> label(Component changed) {
        Optional<String> size = difference(changed);
        if (resource.get(NetAppKind.COOL_ACCESS) && !changed.get(NetAppKind.COOL_ACCESS)) {
            return Optional.of(
                    size.map(words -> words + ", without cool access").orElse("Turn off cool access"));
        }
        return isBackedUp(resource.component()) && !isBackedUp(changed)
                ? size.map(words -> words + ", with snapshots instead of a backup")
                : size;
    }

    private Optional<String> difference(Component changed) {
        NetAppLevel level = changed.get(NetAppKind.LEVEL);
        boolean large = changed.get(NetAppKind.LARGE_VOLUME);
        double tib = NetAppKind.provisionedTib(changed);
        double tibToday = NetAppKind.provisionedTib(resource.component());
        boolean sameThroughput = level != NetAppLevel.FLEXIBLE
                || changed.get(NetAppKind.THROUGHPUT).value()
                        == NetAppKind.poolThroughput(resource).value();
        if (level == resource.get(NetAppKind.LEVEL)
                && large == resource.get(NetAppKind.LARGE_VOLUME)
                && sameThroughput) {
            return tib == tibToday ? Optional.empty() : Optional.of(Resizer.growOrShrink(tibToday, tib));
        }
        return Optional.of("Change to " + level.label() + ", " + Provisioned.inTib(tib)
                + changed.find(NetAppKind.THROUGHPUT).map(rate -> " at " + rate).orElse("")
                + (large ? ", large volume" : resource.get(NetAppKind.LARGE_VOLUME) ? ", regular volume" : ""));
    }

    private int tib(String fact) {
        return (int) (resource.fact(fact).value() / Unit.TIB.size());
    }
}
