package feedline.export.report;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.design.ProposalSettings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.Options;
import feedline.explore.sweep.WaitTradeOff;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.quantity.Lazy;
import feedline.rules.Assessment;
import feedline.trial.Deployability;
import feedline.trial.Evaluator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Caches the slow results for each design, so that a preview and its export compute them only once. A thread that asks
 * for a result that another thread is computing waits for it.
 */
public final class Appraisals {
    private final Function<Design, Assessment> assessor;
    private final Deployability deployability;
    private final BooleanSupplier cancelled;
    private final Map<Design, Appraisal> known = new HashMap<>();

    /** Work under way throws a {@link java.util.concurrent.CancellationException} once {@code cancelled} says so. */
    public Appraisals(Function<Design, Assessment> assessor, Deployability deployability, BooleanSupplier cancelled) {
        this.assessor = assessor;
        this.deployability = deployability;
        this.cancelled = cancelled;
    }

    /** Designs that differ only in the words and look of their proposals share their results. */
    public synchronized Appraisal of(Design design) {
        Values settings = design.settings();
        for (Property<?> setting : ProposalSettings.ALL) {
            settings = setting.equals(ProposalSettings.START_DATE) ? settings : settings.without(setting);
        }
        return known.computeIfAbsent(design.withSettings(settings), plain -> new Appraisal(assessor.apply(plain)));
    }

    /** The results for one design. Each is computed when it is first asked for. */
    public final class Appraisal {
        private final Assessment assessment;
        private final Lazy<Outlook> outlook =
                new Lazy<>(() -> new Sampler(analysis(), cancelled).outlook(partial -> {}));
        private final Lazy<Optional<LeadingFix>> leadingFix =
                new Lazy<>(() -> LeadingFix.of(assessment(), evaluator().varying(analysis())));
        private final Lazy<Options> options = new Lazy<>(this::priceOptions);
        private final Lazy<BreakEvens> breakEvens = new Lazy<>(() -> BreakEvens.of(options(), cancelled));
        private final Lazy<List<WaitTradeOff>> poolSizes =
                new Lazy<>(() -> WaitTradeOff.allIn(analysis(), evaluator()));

        private Appraisal(Assessment assessment) {
            this.assessment = assessment;
        }

        public Assessment assessment() {
            return assessment;
        }

        synchronized Outlook outlook() {
            return outlook.get();
        }

        synchronized Optional<LeadingFix> leadingFix() {
            return leadingFix.get();
        }

        synchronized Options options() {
            return options.get();
        }

        synchronized List<WaitTradeOff> poolSizes() {
            return poolSizes.get();
        }

        synchronized BreakEvens breakEvens() {
            return breakEvens.get();
        }

        private Options priceOptions() {
            Outlook ranges = leadingFix()
                    .map(change -> new Sampler(change.after(), cancelled).odds())
                    .orElseGet(this::outlook);
            return Options.of(ranges.analysis(), deployability, cancelled).withRanges(ranges, cancelled);
        }

        private Analysis analysis() {
            return assessment.analysis();
        }

        private Evaluator evaluator() {
            return new Evaluator(analysis().kinds(), cancelled);
        }
    }
}
