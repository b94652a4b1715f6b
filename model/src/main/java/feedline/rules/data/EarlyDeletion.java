package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Edit;
import feedline.design.value.QuantityType;
import feedline.kind.Usage;
import feedline.kind.role.Store;
import feedline.kind.store.LifecycleStep;
import feedline.kind.store.ObjectStoreKind;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Data leaves a tier before the tier's minimum billing period ends. */
public record EarlyDeletion(About about, String kind) implements Rule {

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : Subjects.stores(analysis, kind)) {
            Component account = analysis.design().component(store.id());
            Bill fees = analysis.component(store.id())
                    .bill()
                    .where(line -> line.meter().equals("early-deletion"));
            if (!fees.lines().isEmpty()) {
                String detail = cause(analysis, account)
                        + fees.known("Fees")
                                .map(cost -> " The early deletion fees are " + cost.text() + ".")
                                .orElse("");
                concerns.add(Concern.that(store, "pays for early deletion", detail)
                        .wasting(fees.total().doubleValue())
                        .trying(() -> List.of(spaced(analysis, account), hot(analysis, account)))
                        .offering(() -> Edits.all(
                                "Keep everything in " + warmest(analysis),
                                List.of(
                                        hot(analysis, account),
                                        policy(analysis, account, "Remove the policy", List.of())))));
            }
        }
        return concerns;
    }

    private static double leastHours(Analysis analysis, LifecycleStep step) {
        return step.tier().leastHours(analysis.kinds().catalog());
    }

    private String cause(Analysis analysis, Component account) {
        List<LifecycleStep> path = kindIn(analysis).path(account);
        for (int i = 0; i + 1 < path.size(); i++) {
            double stay =
                    path.get(i + 1).after().in(Unit.HOUR) - path.get(i).after().in(Unit.HOUR);
            if (kindIn(analysis).billsEarlyMoves() && stay < leastHours(analysis, path.get(i))) {
                return "Data spends " + Format.hours(stay) + " in " + minimum(analysis, path.get(i));
            }
        }
        return replacedEarly(analysis, account, path)
                .orElseGet(() -> "It is deleted after "
                        + Format.hours(analysis.component(account.id()).billedHours())
                        + ", before all its data has spent the minimum period in its "
                        + kindIn(analysis).tierNoun() + ".");
    }

    private Optional<String> replacedEarly(Analysis analysis, Component account, List<LifecycleStep> path) {
        for (Usage.Deposit deposit : analysis.component(account.id()).usage().deposits()) {
            double age = deposit.replacedAt() - deposit.hour();
            LifecycleStep reached = path.stream()
                    .filter(step -> step.after().in(Unit.HOUR) <= age)
                    .reduce(path.get(0), (warmer, colder) -> colder);
            double stayed =
                    age - (kindIn(analysis).billsEarlyMoves() ? reached.after().in(Unit.HOUR) : 0);
            if (stayed < leastHours(analysis, reached)) {
                return Optional.of(
                        "A checkpoint is replaced after " + Format.hours(stayed) + " in " + minimum(analysis, reached));
            }
        }
        return Optional.empty();
    }

    private String minimum(Analysis analysis, LifecycleStep step) {
        return "the " + step.tier().key() + " " + kindIn(analysis).tierNoun() + ", which bills a minimum of "
                + Format.number(leastHours(analysis, step) * Unit.HOUR.size() / Unit.DAY.size()) + " days.";
    }

    private Edit spaced(Analysis analysis, Component account) {
        List<LifecycleStep> path = new ArrayList<>(kindIn(analysis).path(account));
        for (int i = 1; i < path.size(); i++) {
            double earliest =
                    path.get(i - 1).after().value() + leastHours(analysis, path.get(i - 1)) * Unit.HOUR.size();
            if (path.get(i).after().value() < earliest) {
                double days =
                        Math.ceil(Math.min(earliest, QuantityType.DELAY.most() - Unit.DAY.size()) / Unit.DAY.size());
                path.set(i, new LifecycleStep(path.get(i).tier(), Quantity.of(days, Unit.DAY)));
            }
        }
        List<LifecycleStep> steps = List.copyOf(path.subList(1, path.size()));
        return policy(analysis, account, "Move to " + Format.list(steps, LifecycleStep::toString), steps);
    }

    private Edit policy(Analysis analysis, Component account, String label, List<LifecycleStep> steps) {
        return Edits.setting(
                label, analysis.kinds(), account.id(), kindIn(analysis).lifecycle(), steps);
    }

    private Edit hot(Analysis analysis, Component account) {
        ObjectStoreKind store = kindIn(analysis);
        return new Edit(
                "Write new data to " + warmest(analysis),
                design -> design.with(store.withFirstTier(
                        design.component(account.id()), store.tiers().get(0))));
    }

    private String warmest(Analysis analysis) {
        return "the " + kindIn(analysis).tiers().get(0).key() + " "
                + kindIn(analysis).tierNoun();
    }

    private ObjectStoreKind kindIn(Analysis analysis) {
        return (ObjectStoreKind) analysis.kinds().componentKind(kind);
    }
}
