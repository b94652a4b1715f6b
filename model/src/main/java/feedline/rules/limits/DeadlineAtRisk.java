package feedline.rules.limits;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.topology.Work;
import feedline.change.PoolSizes;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.kind.role.Terms;
import feedline.outlook.Outlook;
import feedline.outlook.SampleResult;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.RiskRule;
import feedline.trial.Evaluator;
import feedline.trial.Requirements;
import feedline.trial.Requirements.Delay;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The estimate is on time, but too many samples are late. */
public final class DeadlineAtRisk implements RiskRule {
    @Override
    public boolean hasLimit(Analysis analysis) {
        return Outlook.hasTimeLimit(analysis, Requirements.of(analysis.design()));
    }

    @Override
    public boolean isMetBy(Analysis analysis) {
        return Requirements.of(analysis.design()).delays(analysis).isEmpty();
    }

    @Override
    public boolean isMetBy(SampleResult sample) {
        return sample.onTime();
    }

    @Override
    public String limit() {
        return "deadline";
    }

    @Override
    public Concern concern(Outlook outlook) {
        Analysis analysis = outlook.analysis();
        List<Delay> delays = delaysToPrevent(outlook);
        List<Work> late =
                delays.stream().map(delay -> delay.result().work()).distinct().toList();
        String chance = Outlook.inWords(outlook.chance(this::isMetBy));
        String range = analysis.design()
                .settings()
                .find(Settings.DEADLINE)
                .flatMap(deadline -> outlook.finishHours()
                        .map(finish -> " The deadline is " + deadline + ", and the work is likely to take "
                                + Format.hoursBetween(finish.p10(), finish.p90()) + "."))
                .orElse("");
        return Concern.of(
                        "The chance of finishing on time is " + chance,
                        "The estimate is on time, but the design requires a confidence of "
                                + Format.percent(outlook.confidence()) + "." + range,
                        Phrases.poolIds(late))
                .aiming(Concern.Aim.DEADLINE)
                .trying(evaluator -> remedies(evaluator, analysis, delays));
    }

    /** The delays of the least late samples that make up the confidence. Preventing those is enough. */
    private static List<Delay> delaysToPrevent(Outlook outlook) {
        return outlook.samples().stream()
                .filter(SampleResult::isAnalysed)
                .sorted(Comparator.comparingDouble(sample -> sample.overruns().stream()
                        .mapToDouble(late -> late.hours() / late.allowed())
                        .max()
                        .orElse(0)))
                .limit((long) Math.ceil(outlook.confidence() * outlook.samples().size()))
                .flatMap(sample -> sample.overruns().stream())
                .sorted(Comparator.comparingDouble(late -> -late.hours() / late.allowed()))
                .map(late ->
                        new Delay(late.limit(), outlook.analysis().work(late.workload()), late.hours(), late.allowed()))
                .toList();
    }

    private static List<Edit> remedies(Evaluator evaluator, Analysis analysis, List<Delay> delays) {
        Stream<Edit> offSpot = delays.stream()
                .map(delay -> delay.result().work().pool().id())
                .distinct()
                .map(analysis.topology()::pool)
                .filter(pool -> pool.terms() == Terms.SPOT && Terms.ON_DEMAND.isOfferedFor(pool.size()))
                .map(pool -> PoolSizes.buying(
                        analysis,
                        pool,
                        "Move " + pool.name() + " from Spot to on demand",
                        PoolSizes.offerOn(analysis, pool, Terms.ON_DEMAND)));
        return Stream.concat(PastDeadline.faster(evaluator, analysis, delays).stream(), offSpot)
                .toList();
    }
}
