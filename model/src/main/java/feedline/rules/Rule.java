package feedline.rules;

import feedline.analysis.Analysis;
import feedline.design.Profile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** One piece of guidance, checked against an analysed design. A row of {@code rules.csv} names its class and puts it to use. */
public interface Rule {
    /**
     * What stays the same in every finding of a rule.
     *
     * @param id permanent, since waivers and scripts name it
     * @param reason why it matters, in a sentence or two
     * @param from the first profile to which it applies
     * @param needsNoDecision whether "Fix all" may apply its first fix: one that takes nothing away, and that hardly anyone would refuse
     */
    record About(
            String id,
            RuleSubject subject,
            Severity severity,
            String reason,
            Guidance source,
            Profile from,
            boolean needsNoDecision) {

        /** The row of {@code rules.csv} for a class of rule or, if the row names no class, with this id. */
        public static About of(String classOrId) {
            return Objects.requireNonNull(
                    RuleTables.RULES.get(classOrId), () -> "rules.csv has no row for " + classOrId);
        }
    }

    default About about() {
        return About.of(getClass().getName());
    }

    /** One concern for each cause. It must be quick: anything that tries an alternative belongs in its remedies. */
    List<Concern> check(Analysis analysis);

    /** Whether it reports a deadline, budget or target that the estimate misses. */
    default boolean reportsMissedRequirement() {
        return false;
    }

    /** What to tell the user when a search fails on a design that has this finding, if no choice of sizes clears it. */
    default Optional<String> adviceAfterFailedSearch() {
        return Optional.empty();
    }

    /** Whether it judges address ranges, and so must keep quiet about a network whose range is unknown. */
    default boolean readsAddresses() {
        return false;
    }

    /** Whether "Fix all" may apply its first fix: one that takes nothing away, and that hardly anyone would refuse. */
    default boolean needsNoDecision() {
        return about().needsNoDecision();
    }
}
