package feedline.optimize.explain;

import feedline.analysis.topology.Topology;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Store;
import feedline.optimize.space.Candidate;
import feedline.quantity.Format;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** An outcome in words, for the command line and the window. */
public final class OutcomeText {
    private OutcomeText() {}

    /** "Best design: $1.2M, 41 days (saves $2.3M · 8 days sooner)". */
    public static String headline(Outcome outcome) {
        Candidate found = outcome.found();
        if (found == null) {
            return "No design qualifies";
        }
        String figures = figures(outcome, found);
        if (outcome.best().isEmpty()) {
            return "No design qualifies. The nearest: " + figures;
        }
        return outcome.changesIn(found).isEmpty()
                ? "The current design is already the best: " + figures
                : "Best design: " + figures + " (" + found.against(outcome.drawn()) + ")";
    }

    /** "For almost the same cost: $1.21M, 20 days (adds $4,290 · 21 days sooner)". */
    public static Optional<String> nearTie(Outcome outcome) {
        return outcome.nearTie()
                .map(other -> "For almost the same cost: " + figures(outcome, other) + " ("
                        + other.against(outcome.best().orElseThrow()) + ")");
    }

    public static String figures(Candidate candidate) {
        return candidate.costWords() + (candidate.hasJobs() ? ", " + candidate.timeWords() : "");
    }

    /** The same with its chances. */
    public static String figures(Outcome outcome, Candidate candidate) {
        return figures(candidate) + chances(outcome, candidate);
    }

    private static String chances(Outcome outcome, Candidate candidate) {
        String words = outcome.chancesOf(candidate).words();
        return words.isEmpty() ? "" : " · " + words;
    }

    /** Its pools and file systems. */
    public static String setup(Candidate candidate) {
        Topology topology = candidate.analysis().topology();
        return topology.roles().stream()
                .filter(role ->
                        role instanceof Pool || (role instanceof Store store && store.family() == Family.FILE_SYSTEM))
                .map(role -> topology.resource(role.id()))
                .map(resource -> resource.kind().detail(resource))
                .collect(Collectors.joining("; "));
    }

    public static String effort(Outcome.Effort effort) {
        return "Of " + Format.count(effort.designs(), "design") + ", " + Format.number((double) effort.evaluations())
                + " were analysed in full.";
    }

    public static String of(Outcome outcome) {
        StringBuilder text = new StringBuilder(headline(outcome)).append('\n');
        nearTie(outcome).ifPresent(line -> text.append(line).append('\n'));
        section(text, "Limited by", outcome.obstacles());
        section(text, "Changes", outcome.found() == null ? List.of() : outcome.changesIn(outcome.found()));
        section(
                text,
                "Changes for the faster design",
                outcome.nearTie().map(outcome::changesIn).orElse(List.of()));
        section(text, "Assumptions and notes", outcome.notes());
        section(
                text,
                "Cost against time",
                outcome.frontier().stream()
                        .map(point -> String.format(
                                Locale.ROOT,
                                "%-16s %-9s %s",
                                point.timeWords(),
                                point.costWords(),
                                setup(point) + chances(outcome, point)))
                        .toList());
        section(
                text,
                "Runners-up",
                outcome.runnersUp().stream()
                        .map(rival -> rival.label() + " – " + rival.reason())
                        .toList());
        return text.append('\n').append(effort(outcome.effort())).append('\n').toString();
    }

    private static void section(StringBuilder text, String title, List<String> lines) {
        if (!lines.isEmpty()) {
            text.append('\n').append(title).append('\n');
            lines.forEach(line -> text.append("  ").append(line).append('\n'));
        }
    }
}
