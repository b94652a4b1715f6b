package feedline.rules.limits;

import feedline.analysis.Analysis;
import feedline.analysis.ComponentResult;
import feedline.analysis.cost.Bill;
import feedline.change.Edits;
import feedline.change.PoolSizes;
import feedline.change.Resizing;
import feedline.design.Edit;
import feedline.design.Lifetime;
import feedline.kind.Resource;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.kind.role.Terms;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.trial.Requirements;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The total, or one month, passes its budget. */
public final class OverBudget implements Rule {
    private static final int COSTLIEST_TRIED = 2;

    @Override
    public boolean reportsMissedRequirement() {
        return true;
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        Bill bill = analysis.bill();
        List<Requirements.Overspend> excesses =
                Requirements.of(analysis.design()).overspends(analysis);
        if (excesses.isEmpty()) {
            return List.of();
        }
        String detail = excesses.stream()
                .map(over -> (over.month() == 0 ? "The total" : "Month " + over.month()) + " costs "
                        + (bill.isComplete() ? "" : "at least ")
                        + analysis.currency().format(over.spent())
                        + (bill.contingency().signum() > 0 ? " with contingency" : "") + ", which is "
                        + analysis.currency().format(over.spent() - over.allowed())
                        + " over the " + over.budget() + " of "
                        + analysis.currency().format(over.allowed()) + ".")
                .collect(Collectors.joining(" "));
        return List.of(Concern.of("The design is over budget", detail, List.of())
                .wasting(excesses.get(0).spent() - excesses.get(0).allowed())
                .aiming(Concern.Aim.BUDGET)
                .trying(() -> savings(analysis)));
    }

    static List<Edit> savings(Analysis analysis) {
        return analysis.components().values().stream()
                .sorted(Comparator.<ComponentResult, BigDecimal>comparing(
                                component -> component.bill().total())
                        .reversed())
                .limit(COSTLIEST_TRIED)
                .flatMap(component -> savings(analysis, component.role()))
                .toList();
    }

    private static Stream<Edit> savings(Analysis analysis, Role role) {
        Resource resource = analysis.topology().resource(role.id());
        if (role instanceof Store store) {
            return Resizing.toHold(analysis, store).stream()
                    .map(edit -> new Edit(store.name() + ": " + edit.label(), edit.change()));
        }
        if (!(role instanceof Pool pool)) {
            return Stream.empty();
        }
        Stream<Edit> offers = Stream.concat(
                        Stream.of(PoolSizes.offerOn(analysis, pool, Terms.ON_DEMAND)),
                        PoolSizes.commitments(analysis, pool).stream())
                .map(offer -> PoolSizes.buying(analysis, pool, role.name() + ": " + offer.label(), offer));
        return Stream.concat(
                offers,
                Stream.of(Edits.setting(
                        "Run " + role.name() + " only while in use",
                        List.of(resource),
                        PoolProperties.LIFETIME,
                        Lifetime.WHILE_USED)));
    }
}
