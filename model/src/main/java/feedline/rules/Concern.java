package feedline.rules;

import feedline.analysis.flow.Cause;
import feedline.analysis.query.Inventory;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.kind.Resource;
import feedline.kind.role.Role;
import feedline.trial.Evaluator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a rule saw.
 *
 * @param title a few words
 * @param detail this design's own numbers
 * @param components their ids, the one most at fault first
 * @param stake the money that it wastes, for ordering
 * @param severity null for the rule's usual one
 * @param remedies rounds of edits to try; a later round is tried only if no earlier edit clears the concern
 * @param worthwhile if given, this is a finding only when one of its fixes passes this test
 * @param billed whether the bill covers what its remedies cost
 */
public record Concern(
        String title,
        String detail,
        List<String> components,
        List<String> links,
        double stake,
        @Nullable Severity severity,
        List<Function<Evaluator, List<Edit>>> remedies,
        @Nullable Predicate<Fix> worthwhile,
        boolean billed,
        Aim aim,
        @Nullable RootCause rootCause) {
    /** A bottleneck that several rules may each report. The window shows their findings as one. */
    public record RootCause(String component, Cause cause) {}

    /** What a fix is for, which decides what else is tried and what counts as a gain. */
    public enum Aim {
        /** Safety, guidance or being deployable, which may be worth both money and time. */
        CORRECTNESS,
        /** Less waiting. A fix that costs more and finishes later defeats that purpose. */
        EFFICIENCY,
        /** A total with less missing from it. Each price that a fix fills in is a gain, even if others stay unknown. */
        COMPLETE_TOTAL,
        BUDGET,
        DEADLINE;

        /** Whether it is a limit on the whole design, which any other finding's fix may help to meet. */
        boolean isLimit() {
            return this == BUDGET || this == DEADLINE;
        }
    }

    public static Concern of(String title, String detail, List<String> components) {
        return new Concern(
                title,
                detail,
                components.stream().distinct().toList(),
                List.of(),
                0,
                null,
                List.of(),
                null,
                true,
                Aim.CORRECTNESS,
                null);
    }

    /** About one component, whose name begins the title. */
    public static Concern that(Resource subject, String predicate, String detail) {
        return of(subject.name() + " " + predicate, detail, List.of(subject.id()));
    }

    /** As for a resource. */
    public static Concern that(Role subject, String predicate, String detail) {
        return of(subject.name() + " " + predicate, detail, List.of(subject.id()));
    }

    /** About several components, whose names begin the title. The verb is given for one and for more. */
    public static Concern that(
            List<Resource> subjects, String withOne, String withSeveral, String rest, String detail) {
        return of(Inventory.subject(subjects, withOne, withSeveral) + " " + rest, detail, Inventory.ids(subjects));
    }

    public Concern on(List<Link> concerned) {
        List<String> ids = concerned.stream().map(Link::id).distinct().toList();
        return new Concern(
                title, detail, components, ids, stake, severity, remedies, worthwhile, billed, aim, rootCause);
    }

    Concern adding(String sentence) {
        return new Concern(
                title,
                detail + " " + sentence,
                components,
                links,
                stake,
                severity,
                remedies,
                worthwhile,
                billed,
                aim,
                rootCause);
    }

    public Concern wasting(double amount) {
        return new Concern(
                title, detail, components, links, amount, severity, remedies, worthwhile, billed, aim, rootCause);
    }

    public Concern as(Severity other) {
        return new Concern(
                title, detail, components, links, stake, other, remedies, worthwhile, billed, aim, rootCause);
    }

    public Concern aiming(Aim other) {
        return new Concern(
                title, detail, components, links, stake, severity, remedies, worthwhile, billed, other, rootCause);
    }

    public Concern causedBy(String component, Cause cause) {
        RootCause root = new RootCause(component, cause);
        return new Concern(title, detail, components, links, stake, severity, remedies, worthwhile, billed, aim, root);
    }

    /** Adds a round with one remedy. */
    public Concern offering(Supplier<Edit> remedy) {
        return trying(() -> List.of(remedy.get()));
    }

    /** Adds a round of remedies. */
    public Concern trying(Supplier<List<Edit>> round) {
        return trying(evaluator -> round.get());
    }

    /** Adds a round of remedies that must analyse other designs to be worked out. */
    public Concern trying(Function<Evaluator, List<Edit>> round) {
        List<Function<Evaluator, List<Edit>>> rounds =
                Stream.concat(remedies.stream(), Stream.of(round)).toList();
        return new Concern(
                title, detail, components, links, stake, severity, rounds, worthwhile, billed, aim, rootCause);
    }

    /** The same with each remedy replaced by these variants of it. */
    Concern varying(BiFunction<Evaluator, Edit, Stream<Edit>> variants) {
        List<Function<Evaluator, List<Edit>>> rounds = remedies.stream()
                .<Function<Evaluator, List<Edit>>>map(round -> evaluator -> round.apply(evaluator).stream()
                        .flatMap(edit -> variants.apply(evaluator, edit))
                        .toList())
                .toList();
        return new Concern(
                title, detail, components, links, stake, severity, rounds, worthwhile, billed, aim, rootCause);
    }

    public Concern onlyIf(Predicate<Fix> test) {
        return new Concern(title, detail, components, links, stake, severity, remedies, test, billed, aim, rootCause);
    }

    /** For remedies that cost something which no bill includes, so that none of them passes for free. */
    public Concern atUnknownCost() {
        return new Concern(
                title, detail, components, links, stake, severity, remedies, worthwhile, false, aim, rootCause);
    }
}
