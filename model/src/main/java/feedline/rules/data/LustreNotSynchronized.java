package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.query.Stores;
import feedline.analysis.timeline.Transfer;
import feedline.analysis.topology.Inputs;
import feedline.analysis.topology.Payload;
import feedline.analysis.topology.Work;
import feedline.change.CheckpointEdits;
import feedline.change.Edits;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.Family;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lustre's changes reach object storage late, or it imports more than the work reads. */
public final class LustreNotSynchronized implements Rule {
    /** An import this much larger than the data set may just be a rounded figure. */
    private static final double ROUNDING = 1.1;

    @Override
    public List<Concern> check(Analysis analysis) {
        Inputs inputs = new Inputs(analysis.topology());
        return Stores.scratch(analysis).stream()
                .flatMap(lustre -> concern(analysis, inputs, lustre).stream())
                .toList();
    }

    private static Optional<Concern> concern(Analysis analysis, Inputs inputs, Store lustre) {
        List<String> details = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        List<Edit> edits = new ArrayList<>();

        List<Link> exports = analysis.topology().linksOutOf(lustre.id(), LinkKind.EXPORT).stream()
                .filter(link -> analysis.topology().store(link.to()).family() == Family.OBJECT_STORE)
                .toList();
        double writing = analysis.worksUsing(lustre.id()).stream()
                .filter(job -> writesAsItGoes(job.work(), lustre))
                .mapToDouble(job -> Math.min(job.schedule().span().hours(), longestLife(analysis, lustre)))
                .max()
                .orElse(0);
        if (writing > 0
                && !exports.isEmpty()
                && exports.stream().noneMatch(link -> link.values().get(Link.CONTINUOUS))) {
            details.add("Changes reach " + analysis.nameOf(exports.get(0).to()) + " only when the work ends, after "
                    + Format.hours(writing) + ".");
            links.addAll(exports);
            edits.add(Edits.onLinks("Export continuously", exports, values -> values.with(Link.CONTINUOUS, true)));
        }

        double read = Payload.bytesOf(inputs.neededIn(lustre.id()));
        double imported = analysis.component(lustre.id()).usage().neededBytes();
        if (read > 0 && imported > read * ROUNDING) {
            List<Link> imports = analysis.topology().linksInto(lustre.id(), LinkKind.IMPORT);
            details.add("It imports " + Format.bytes(imported) + ", but the workloads read only " + Format.bytes(read)
                    + ".");
            links.addAll(imports);
            edits.add(Edits.onLinks("Import only what is read", imports, values -> values.without(Link.SIZE)));
        }
        Optional<Concern> lagging = lagging(analysis, lustre, details, links, edits);
        return lagging.isPresent() || edits.isEmpty()
                ? lagging
                : Optional.of(Concern.that(lustre, "is not synchronized with object storage", String.join(" ", details))
                        .on(links)
                        .trying(() -> edits.size() == 1
                                ? edits
                                : List.of(Edits.all("Export continuously, and import only what is read", edits))));
    }

    /** An export comes before each deletion. */
    private static double longestLife(Analysis analysis, Store lustre) {
        return analysis.component(lustre.id()).usage().billed().stream()
                .mapToDouble(slice -> slice.span().hours())
                .max()
                .orElse(0);
    }

    /** It includes the other problems found, so that one fix resolves them all. */
    private static Optional<Concern> lagging(
            Analysis analysis, Store lustre, List<String> details, List<Link> links, List<Edit> edits) {
        for (Transfer export : analysis.timeline().transfersAt(lustre.id())) {
            Transfer.Lag lag = export.lag();
            if (lag != null && export.link().from().equals(lustre.id())) {
                Transfer.Pass last = export.passes().get(export.passes().size() - 1);
                String target = analysis.nameOf(export.link().to());
                return Optional.of(Concern.of(
                                "The export from " + lustre.name() + " cannot keep up",
                                "The jobs write " + Format.rate(lag.written()) + ", but the export to " + target
                                        + " copies only "
                                        + Format.rate(lag.share().rate()) + "."
                                        + (lag.written() > lag.results()
                                                ? " Checkpoints can be replaced before they are copied."
                                                : "")
                                        + " When the work ends, " + Format.bytes(last.bytes())
                                        + " remains to be copied, which takes "
                                        + Format.hours(last.span().hours()) + "."
                                        + details.stream()
                                                .map(detail -> " " + detail)
                                                .collect(Collectors.joining()),
                                List.of(lustre.id()))
                        .on(Stream.concat(Stream.of(export.link()), links.stream())
                                .toList())
                        .trying(() -> lessToExport(analysis, export, lag).stream()
                                .map(first -> edits.isEmpty()
                                        ? first
                                        : Edits.all(
                                                first.label() + ", and import only what is read",
                                                Stream.concat(Stream.of(first), edits.stream())
                                                        .toList()))
                                .toList()));
            }
        }
        return Optional.empty();
    }

    /** Fewer checkpoints, or writes that bypass the file system. */
    private static List<Edit> lessToExport(Analysis analysis, Transfer export, Transfer.Lag lag) {
        String lustre = export.link().from();
        List<Work> works =
                export.payload().works().stream().map(analysis.topology()::work).toList();
        List<Work> saving = works.stream()
                .filter(work -> work.savedCheckpoints().isPresent()
                        && work.checkpoints().stream()
                                .anyMatch(link -> link.to().equals(lustre)))
                .toList();
        List<Edit> edits = new ArrayList<>();
        double spare = lag.share().rate() - lag.results();
        if (!saving.isEmpty() && spare > 0) {
            double seconds = saving.stream()
                            .mapToDouble(work ->
                                    work.savedCheckpoints().orElseThrow().size().value())
                            .sum()
                    / spare;
            CheckpointEdits.intervalsFor(
                            Collections.min(saving, Comparator.comparingDouble(CheckpointEdits::recoveryPoint)))
                    .stream()
                    .filter(interval -> interval.value() >= seconds)
                    .findFirst()
                    .ifPresent(interval -> edits.add(Edits.all(
                            "Checkpoint every " + interval,
                            saving.stream()
                                    .filter(work -> CheckpointStall.stallOf(analysis, work)
                                            .filter(stall -> stall.interval().value() < interval.value())
                                            .isPresent())
                                    .map(work -> CheckpointEdits.every(work, interval))
                                    .toList())));
        }
        List<Edit> direct = works.stream()
                .flatMap(Work::links)
                .filter(link -> link.to().equals(lustre))
                .distinct()
                .map(link -> Edits.rerouting(link, lustre, export.link().to()))
                .toList();
        if (!direct.isEmpty()) {
            edits.add(Edits.all(
                    "Write directly to " + analysis.nameOf(export.link().to()), direct));
        }
        return edits;
    }

    // Training writes its model once, at the end.
    private static boolean writesAsItGoes(Work work, Store lustre) {
        List<Link> links = !work.isTraining()
                ? work.writes()
                : work.savedCheckpoints().isPresent() ? work.checkpoints() : List.of();
        return links.stream().anyMatch(link -> link.to().equals(lustre.id()));
    }
}
