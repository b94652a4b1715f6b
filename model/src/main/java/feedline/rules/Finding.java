package feedline.rules;

import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Waiver;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A concern as the user sees it.
 *
 * @param waiver the reason for which it was accepted, when that holds for all its components
 * @param fixes the best first; none until the second pass
 */
public record Finding(Rule rule, Concern concern, @Nullable String waiver, List<Fix> fixes) {
    static final Comparator<Finding> ORDER = Comparator.comparing(Finding::isWaived)
            .thenComparing(Finding::severity)
            .thenComparing(Comparator.comparingDouble(Finding::stake).reversed());

    static Finding of(Rule rule, Concern concern, List<Waiver> inForce) {
        List<Waiver> waivers = inForce.stream()
                .filter(waiver -> waiver.rule().equals(rule.about().id()))
                .filter(waiver ->
                        waiver.component() == null || concern.components().contains(waiver.component()))
                .toList();
        boolean forAll = !waivers.isEmpty()
                && concern.components().stream()
                        .allMatch(id -> waivers.stream()
                                .anyMatch(waiver -> waiver.component() == null || id.equals(waiver.component())));
        String reasons = waivers.stream().map(Waiver::inWords).distinct().collect(Collectors.joining("; "));
        return new Finding(rule, concern, forAll ? reasons : null, List.of());
    }

    /** Groups the findings that have one root cause, keeping their order. */
    public static Collection<List<Finding>> byCause(List<Finding> findings) {
        return findings.stream()
                .collect(Collectors.groupingBy(Finding::causeKey, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A waived finding is never grouped with an open one, and one that names no cause stays alone. */
    private Object causeKey() {
        Concern.RootCause cause = concern.rootCause();
        return cause == null ? new Object() : List.of(cause, isWaived());
    }

    public String ruleId() {
        return rule.about().id();
    }

    public Severity severity() {
        return Objects.requireNonNullElse(concern.severity(), rule.about().severity());
    }

    public String message() {
        return concern.title() + ". " + concern.detail();
    }

    public boolean isWaived() {
        return waiver != null;
    }

    /** Whether any of its components has been accepted as it is. */
    boolean isWaivedInPart(List<Waiver> inForce) {
        return isWaived()
                || concern.components().stream()
                        .anyMatch(id -> of(rule, Concern.of("", "", List.of(id)), inForce)
                                .isWaived());
    }

    /** Whether the two, perhaps from before and after an edit, are about the same thing. */
    boolean isSameAs(Finding other) {
        return isAbout(other.ruleId(), other.concern.components());
    }

    boolean isAbout(String rule, List<String> components) {
        return ruleId().equals(rule)
                && (concern.components().isEmpty() || !Collections.disjoint(concern.components(), components));
    }

    /** Whether it is about time or money, so that its fixes may win some back. */
    boolean mayGain() {
        return concern.aim() == Concern.Aim.EFFICIENCY || concern.worthwhile() != null || concern.stake() > 0;
    }

    /** The money that it wastes, or that its best fix would save. */
    public double stake() {
        double saved = fixes.stream()
                .filter(Fix::saves)
                .mapToDouble(fix -> -Objects.requireNonNull(fix.costChange()))
                .max()
                .orElse(0);
        return concern.worthwhile() == null ? concern.stake() : saved;
    }

    Finding with(List<Fix> priced) {
        return new Finding(rule, concern, waiver, priced);
    }

    /** Accepts it for each of its components, with who is responsible and the last day on which the waiver holds. */
    public Edit waiving(String reason, @Nullable String owner, @Nullable LocalDate expires) {
        return new Edit("Waive " + ruleId(), design -> {
            Design waived = concern.components().isEmpty()
                    ? design.with(new Waiver(ruleId(), null, reason, owner, expires, Map.of()))
                    : design;
            for (String component : concern.components()) {
                waived = waived.with(new Waiver(ruleId(), component, reason, owner, expires, Map.of()));
            }
            return waived;
        });
    }

    public Edit reopening() {
        return new Edit(
                "Reopen " + ruleId(),
                design -> design.withWaivers(design.waivers().stream()
                        .filter(given -> !given.rule().equals(ruleId())
                                || (given.component() != null
                                        && !concern.components().contains(given.component())))
                        .toList()));
    }
}
