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
import feedline.rules.Assessment;
import feedline.trial.Deployability;
import feedline.trial.Evaluator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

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
        private boolean leadingFixKnown;
        private @Nullable LeadingFix leadingFix;
        private @Nullable Outlook outlook;
        private @Nullable Options options;
        private @Nullable BreakEvens breakEvens;
        private @Nullable List<WaitTradeOff> poolSizes;

        private Appraisal(Assessment assessment) {
            this.assessment = assessment;
        }

        public Assessment assessment() {
            return assessment;
        }

        synchronized Outlook outlook() {
            if (outlook == null) {
                outlook = new Sampler(assessment.analysis(), cancelled).outlook(partial -> {});
            }
            return outlook;
        }

        synchronized Optional<LeadingFix> leadingFix() {
            if (!leadingFixKnown) {
                Analysis current = assessment.analysis();
                leadingFix = LeadingFix.of(assessment, new Evaluator(current.kinds(), cancelled).varying(current))
                        .orElse(null);
                leadingFixKnown = true;
            }
            return Optional.ofNullable(leadingFix);
        }

        synchronized Options options() {
            if (options == null) {
                Outlook ranges = leadingFix()
                        .map(change -> new Sampler(change.after(), cancelled).odds())
                        .orElseGet(this::outlook);
                options =
                        Options.of(ranges.analysis(), deployability, cancelled).withRanges(ranges, cancelled);
            }
            return options;
        }

        synchronized List<WaitTradeOff> poolSizes() {
            if (poolSizes == null) {
                poolSizes = WaitTradeOff.allIn(
                        assessment.analysis(),
                        new Evaluator(assessment.analysis().kinds(), cancelled));
            }
            return poolSizes;
        }

        synchronized BreakEvens breakEvens() {
            if (breakEvens == null) {
                breakEvens = BreakEvens.of(options(), cancelled);
            }
            return breakEvens;
        }
    }
}
