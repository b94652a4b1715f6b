package feedline.cloud.azure.rules.storage;

import feedline.analysis.Analysis;
import feedline.change.Edits;
import feedline.change.Resizing;
import feedline.cloud.azure.kinds.common.Safeguards;
import feedline.cloud.azure.kinds.common.Schedule;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.cloud.azure.kinds.storage.NetAppLevel;
import feedline.cloud.azure.kinds.storage.VolumeMode;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.kind.Resource;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** No volume of this sort has this size, or none that is backed up. */
public final class NetAppVolumeSize implements Rule {
    private record Sizes(String sort, double least, double most) {}

    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachOfKind(
                analysis,
                NetAppKind.ID,
                (design, volume) -> concern(analysis, volume).or(() -> backup(analysis, volume)));
    }

    private static Optional<Concern> concern(Analysis analysis, Resource volume) {
        Sizes sizes = sizesOf(volume);
        double tib = NetAppKind.provisionedTib(volume.component());
        double bytes = tib * Unit.TIB.size();
        if (bytes >= sizes.least() && bytes <= sizes.most()) {
            return Optional.empty();
        }
        boolean small = bytes < sizes.least();
        double limit = (small ? sizes.least() : sizes.most()) / Unit.TIB.size();
        return Optional.of(Concern.that(
                        volume,
                        "is too " + (small ? "small" : "large") + " for " + sizes.sort(),
                        "It has " + Format.number(tib) + " TiB; the " + (small ? "minimum" : "maximum") + " is "
                                + Format.number(limit) + " TiB.")
                .trying(() -> sameSize(volume))
                .offering(() -> inMode(volume, VolumeMode.BREAKTHROUGH))
                .offering(() -> inMode(volume, VolumeMode.EXTRA_LARGE))
                .trying(() -> Resizing.toHold(analysis, analysis.topology().store(volume.id()))));
    }

    private static Optional<Concern> backup(Analysis analysis, Resource volume) {
        double tib = NetAppKind.provisionedTib(volume.component());
        Figure most = volume.fact("netapp.backup-max");
        if (volume.get(Safeguards.BACKUP) == Schedule.NONE || tib * Unit.TIB.size() <= most.value()) {
            return Optional.empty();
        }
        return Optional.of(Concern.that(
                        volume,
                        "is too large to back up",
                        "It has " + Format.number(tib) + " TiB; backup protects volumes of at most " + most.text()
                                + ".")
                .trying(() -> Stream.concat(
                                Resizing.toHold(analysis, analysis.topology().store(volume.id())).stream(),
                                Stream.of(Edits.each(
                                        "Keep snapshots instead of a backup",
                                        List.of(volume),
                                        NetAppKind::withSnapshotsForBackup)))
                        .toList()));
    }

    private static Sizes sizesOf(Resource volume) {
        if (volume.get(NetAppKind.LEVEL) == NetAppLevel.ELASTIC) {
            return new Sizes(
                    "an Elastic volume", 0, volume.fact("netapp.elastic-max").value());
        }
        if (!NetAppKind.isLarge(volume.component())) {
            return new Sizes(
                    "a regular volume", 0, volume.fact("netapp.regular-max").value());
        }
        VolumeMode mode = NetAppKind.mode(volume.component());
        if (mode == VolumeMode.USUAL || (mode == VolumeMode.EXTRA_LARGE && !volume.get(NetAppKind.COOL_ACCESS))) {
            return new Sizes(
                    mode == VolumeMode.USUAL ? "a large volume" : "a large volume without cool access",
                    volume.fact("netapp.large-min").value(),
                    volume.fact("netapp.large-max").value());
        }
        return new Sizes(
                mode.key() + " mode",
                volume.fact("netapp.preview-min").value(),
                volume.fact("netapp." + mode.key() + "-max").value());
    }

    private static List<Edit> sameSize(Resource volume) {
        boolean large = NetAppKind.provisionedTib(volume.component()) * Unit.TIB.size()
                > volume.fact("netapp.regular-max").value();
        boolean elastic = volume.get(NetAppKind.LEVEL) == NetAppLevel.ELASTIC;
        return List.of(Edits.each(
                "Make it a " + (large ? "large" : "regular") + (elastic ? " Premium" : "") + " volume",
                List.of(volume),
                now -> Edits.unset(elastic ? now.with(NetAppKind.LEVEL, NetAppLevel.PREMIUM) : now, NetAppKind.MODE)
                        .with(NetAppKind.LARGE_VOLUME, large)));
    }

    private static Edit inMode(Resource volume, VolumeMode mode) {
        return Edits.each("Use " + mode.key() + " mode, a preview", List.of(volume), now -> {
            Component large = now.with(NetAppKind.LARGE_VOLUME, true).with(NetAppKind.MODE, mode);
            return mode == VolumeMode.EXTRA_LARGE ? large.with(NetAppKind.COOL_ACCESS, true) : large;
        });
    }
}
