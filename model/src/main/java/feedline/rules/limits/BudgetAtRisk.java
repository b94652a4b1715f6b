package feedline.rules.limits;

import feedline.analysis.Analysis;
import feedline.outlook.Outlook;
import feedline.outlook.Percentiles;
import feedline.outlook.SampleResult;
import feedline.quantity.Currency;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.RiskRule;
import feedline.trial.Requirements;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The estimate is within its budgets, but too many samples are not. */
public final class BudgetAtRisk implements RiskRule {
    @Override
    public boolean hasLimit(Analysis analysis) {
        return Outlook.hasBudget(analysis, Requirements.of(analysis.design()));
    }

    @Override
    public boolean isMetBy(Analysis analysis) {
        return Requirements.of(analysis.design()).overspends(analysis).isEmpty();
    }

    @Override
    public boolean isMetBy(SampleResult sample) {
        return sample.inBudget();
    }

    @Override
    public String limit() {
        return "budget";
    }

    @Override
    public Concern concern(Outlook outlook) {
        Analysis analysis = outlook.analysis();
        Currency money = analysis.currency();
        Requirements required = outlook.requirements();
        String budgets = Stream.concat(
                        Stream.of(required.budget()).filter(Double::isFinite).map(money::format),
                        Stream.of(required.monthly())
                                .filter(Double::isFinite)
                                .map(most -> money.format(most) + " a month"))
                .collect(Collectors.joining(" and "));
        String range = Percentiles.of(outlook.samples().stream()
                        .mapToDouble(SampleResult::planned)
                        .toArray())
                .map(total -> ", and the total is likely to be " + money.format(total.p10()) + " to "
                        + money.format(total.p90())
                        + (analysis.bill().contingency().signum() > 0 ? " with contingency" : ""))
                .orElse("");
        return Concern.of(
                        "The chance of staying within budget is " + Outlook.inWords(outlook.chance(this::isMetBy)),
                        "The cost estimate is within budget, but the design requires a confidence of "
                                + Format.percent(outlook.confidence()) + ". The budget is " + budgets + range + ".",
                        List.of())
                .aiming(Concern.Aim.BUDGET)
                .trying(() -> OverBudget.savings(analysis));
    }
}
