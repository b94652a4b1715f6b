package feedline.app.editor;

import feedline.analysis.Analysis;
import feedline.design.Design;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.RiskRule;
import feedline.rules.Rulebook;
import feedline.summary.Headline;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps the assessment of the newest design: numbers and findings first, then the fixes and the outlook. */
public final class Assessor {
    private record FirstPass(Assessment assessment, Headline headline) {
        static FirstPass of(Assessment assessment) {
            return new FirstPass(assessment, Headline.of(assessment.analysis()));
        }
    }

    private Rulebook rulebook;
    private final Worker worker;
    private final Signal changed = new Signal();
    private final Signal outlookChanged = new Signal();
    private AtomicBoolean outlookStopped = new AtomicBoolean();
    private @Nullable Outlook outlook;
    private @Nullable Design wanted;
    private @Nullable Assessment latest;

    /** The latest analysis, unless the price lists have changed since. */
    private @Nullable Analysis reusable;

    private @Nullable Headline headline;
    private @Nullable Headline before;
    private @Nullable String failure;
    private boolean current;
    private boolean closed;
    private boolean otherScenario;

    Assessor(Rulebook rulebook, Worker worker) {
        this.rulebook = rulebook;
        this.worker = worker;
    }

    public Rulebook rulebook() {
        return rulebook;
    }

    /** Fires when a pass ends, and when what is known goes out of date. */
    public Signal changed() {
        return changed;
    }

    /** It may be of an older design. Until {@link #isSettled}, its fixes are only for showing. */
    public Optional<Assessment> latest() {
        return Optional.ofNullable(latest);
    }

    public Optional<Analysis> analysis() {
        return latest().map(Assessment::analysis);
    }

    /** Fires when the outlook sharpens, and when it is stopped or resumed. */
    public Signal outlookChanged() {
        return outlookChanged;
    }

    /** That of the latest analysis, as far as it has got. */
    public Optional<Outlook> outlook() {
        return Optional.ofNullable(outlook);
    }

    public boolean isOutlookStopped() {
        return outlookStopped.get();
    }

    /** Keeps the samples that it has, and takes no more until the next edit. */
    public void stopOutlook() {
        outlookStopped.set(true);
        outlookChanged.fire();
    }

    public void resumeOutlook() {
        AtomicBoolean stopped = outlookStopped;
        stopped.set(false);
        // Until the fixes are in, the request that is running has yet to reach the outlook.
        if (isSettled()) {
            Analysis analysis = analysis().orElseThrow();
            worker.<Runnable>start(
                    (cancelled, publish) ->
                            sharpen(new Sampler(analysis, () -> cancelled.getAsBoolean() || stopped.get()), publish),
                    Runnable::run,
                    this::fail);
        }
        outlookChanged.fire();
    }

    /** That of the latest analysis. */
    public Optional<Headline> headline() {
        return Optional.ofNullable(headline);
    }

    /** The headline as it was before the last edit. Nothing just after a change of scenario. */
    public Optional<Headline> before() {
        return Optional.ofNullable(before);
    }

    public Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    /** Whether the numbers are of the design as it is now. */
    public boolean isCurrent() {
        return current;
    }

    /** Whether the fixes, too, were worked out on the design as it is now. */
    public boolean isSettled() {
        return current && latest != null && latest.hasFixes();
    }

    /** The next design is not an edit of the last, so the two are not compared. */
    void expectOtherScenario() {
        otherScenario = true;
    }

    void request(Design design) {
        Design unplaced = design.withoutPositions();
        if (unplaced.equals(wanted)) {
            return;
        }
        wanted = unplaced;
        current = false;
        failure = null;
        outlookStopped = new AtomicBoolean();
        Rulebook rules = rulebook;
        Analysis earlier = reusable;
        worker.compute(cancelled -> FirstPass.of(rules.assessEdited(unplaced, earlier)), this::receive, this::fail);
        changed.fire();
    }

    /** The rest starts only once the panels have the numbers, since it keeps every core busy. */
    private void receive(FirstPass pass) {
        outlook = null;
        before = otherScenario ? null : headline;
        otherScenario = false;
        headline = pass.headline();
        reusable = pass.assessment().analysis();
        latest = latest == null ? pass.assessment() : withPreviousFixes(pass.assessment(), latest.findings());
        current = true;
        changed.fire();
        // A listener may have made another edit, or closed the document.
        if (current && !closed) {
            startFixesAndOutlook(pass.assessment().analysis());
        }
    }

    private void startFixesAndOutlook(Analysis analysis) {
        Rulebook rules = rulebook;
        AtomicBoolean stopped = outlookStopped;
        worker.<Runnable>startAfterPainting(
                (cancelled, publish) -> {
                    // Stopping the outlook must not stop the fixes, which come after its first samples.
                    AtomicBoolean fixesDone = new AtomicBoolean();
                    Sampler sampler =
                            new Sampler(analysis, () -> cancelled.getAsBoolean() || (fixesDone.get() && stopped.get()));
                    // A first look is quick, and gives the headline its range while the fixes are worked out.
                    Outlook rough = sampler.firstLook();
                    publish.accept(() -> receive(rough));
                    Assessment fixed = rules.withFixes(analysis, cancelled);
                    publish.accept(() -> {
                        latest = fixed;
                        changed.fire();
                    });
                    fixesDone.set(true);
                    sharpen(sampler, publish);
                },
                Runnable::run,
                this::fail);
    }

    private void sharpen(Sampler sampler, Consumer<Runnable> publish) {
        Consumer<Outlook> show = sharper -> publish.accept(() -> receive(sharper));
        show.accept(sampler.outlook(show));
    }

    private void receive(Outlook sharper) {
        if (outlook == null
                || sharper.complete()
                || sharper.samples().size() > outlook.samples().size()) {
            outlook = sharper;
            outlookChanged.fire();
        }
    }

    /** For when the price lists have changed. The rulebook is a new object, which tells others to drop what they know. */
    public void assessAgain() {
        rulebook = new Rulebook(rulebook.kinds(), rulebook.rules(), rulebook.clock());
        Design design = wanted;
        wanted = null;
        reusable = null;
        if (design != null) {
            request(design);
        }
    }

    void stop() {
        closed = true;
        worker.cancel();
    }

    private void fail(Throwable fault) {
        if (fault instanceof CancellationException) {
            // Only a stopped outlook ends so: a cancelled request reports nothing. It may have been resumed since.
            if (!isOutlookStopped()) {
                resumeOutlook();
            }
            return;
        }
        failure = Faults.report(
                isSettled()
                        ? "Working out the outlook failed"
                        : current ? "Working out the fixes failed" : "The analysis failed",
                fault);
        if (!current) {
            outlook = null;
            latest = null;
            headline = null;
            before = null;
        }
        changed.fire();
    }

    /** Keeps the previous fixes, and the findings that depend on one, until new ones come, so the list does not flicker. */
    private static Assessment withPreviousFixes(Assessment first, List<Finding> shown) {
        Map<FindingKey, Deque<Finding>> fresh = first.findings().stream()
                .collect(Collectors.groupingBy(
                        FindingKey::of, LinkedHashMap::new, Collectors.toCollection(ArrayDeque::new)));
        List<Finding> findings = new ArrayList<>();
        for (Finding old : shown) {
            FindingKey key = FindingKey.of(old);
            Finding same = fresh.getOrDefault(key, new ArrayDeque<>()).poll();
            if (same != null) {
                findings.add(new Finding(same.rule(), same.concern(), same.waiver(), old.fixes()));
            } else if ((old.concern().worthwhile() != null || old.rule() instanceof RiskRule)
                    && first.analysis().components().keySet().containsAll(key.components())) {
                findings.add(old);
            }
        }
        fresh.values().forEach(findings::addAll);
        findings.sort(Comparator.comparing(Finding::isWaived).thenComparing(Finding::severity));
        return new Assessment(first.analysis(), findings, false);
    }
}
