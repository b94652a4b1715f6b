package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.catalog.VmSize;
import feedline.change.ModelEdits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.llm.Precision;
import feedline.llm.TuningMethod;
import feedline.quantity.Figure;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import feedline.workload.LlmServingKind;
import feedline.workload.LlmTrainingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A model would cost clearly less, or would fit, in fewer bits. No other rule quantises, so that nothing which applies
 * fixes unasked can change a model's answers.
 */
public final class QuantisationOpportunity implements Rule {
    /** Merged and borrowed fixes keep what comes before the first comma, so the warning goes there. */
    private static final String LABEL = "Quantise (answers may change), with ";

    /** A smaller pool must keep this share of the output, and may use this share of its capacity. */
    private static final double NEARLY_ALL = 0.9;

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (List<Work> works : Subjects.byPool(analysis)) {
            List<Work> tooLarge =
                    works.stream().filter(work -> !Subjects.fits(work.plan())).toList();
            if (works.get(0).pool().gpus() == 0) {
                continue;
            }
            if (!tooLarge.isEmpty()) {
                toFit(analysis, tooLarge).ifPresent(concerns::add);
            } else if (works.stream().allMatch(QuantisationOpportunity::isHealthyModelService)) {
                toSave(analysis, works).ifPresent(concerns::add);
            }
        }
        return concerns;
    }

    private static boolean isHealthyModelService(Work work) {
        return ModelEdits.serves(work)
                && ParallelLayout.refusal(work) == null
                && ((Service) work.plan()).peak().meetsTargets();
    }

    private static Optional<Concern> toFit(Analysis analysis, List<Work> works) {
        Pool pool = works.get(0).pool();
        boolean services = works.stream().allMatch(ModelEdits::serves);
        if (!services && !works.stream().allMatch(QuantisationOpportunity::trainsAdapters)) {
            return Optional.empty();
        }
        return Optional.of(Concern.of(
                        Phrases.workNames(works) + " would fit on " + pool.name() + " if quantised"
                                + (services && !hasFullWeights(works) ? " further" : ""),
                        "Quantisation trades some accuracy for memory. Test the quantised model before you decide.",
                        List.of(pool.id()))
                .trying(() -> fitting(analysis, works, services ? inEightBits(works) : List.of(withQlora(works))))
                .trying(() -> fitting(analysis, works, services ? List.of(inFourBits(works)) : List.of()))
                .onlyIf(fix -> true));
    }

    private static boolean trainsAdapters(Work work) {
        return ModelEdits.trains(work) && work.workload().get(LlmTrainingKind.METHOD) == TuningMethod.LORA;
    }

    private static List<Edit> fitting(Analysis analysis, List<Work> works, List<Edit> edits) {
        return edits.stream()
                .filter(edit -> works.stream()
                        .allMatch(work -> Subjects.fits(planIn(analysis, edit.apply(analysis.design()), work))))
                .toList();
    }

    private static Optional<Concern> toSave(Analysis analysis, List<Work> works) {
        Pool pool = works.get(0).pool();
        List<Edit> edits = inEightBits(works);
        if (edits.isEmpty() || pool.gpus() == 1) {
            return Optional.empty();
        }
        boolean weights = hasFullWeights(works);
        return Optional.of(Concern.of(
                        Phrases.workNames(works) + " would cost less "
                                + (weights ? "if quantised" : "with an fp8 KV cache"),
                        (weights
                                        ? "At 8-bit precision, fewer GPUs handle the same load."
                                        : "The weights are already quantised. With the KV cache in 8 bits too, fewer GPUs handle the same load.")
                                + " Accuracy may drop, so test the model before you decide.",
                        List.of(pool.id()))
                .trying(() -> Stream.concat(
                                Stream.of(pool.size()),
                                PoolSizes.candidates(analysis, pool)
                                        .filter(size -> size.processor()
                                                .equals(pool.size().processor())))
                        .flatMap(size -> resized(analysis, works, edits, size).stream())
                        .toList())
                .onlyIf(Gains.clearSavingOn(analysis, pool.id())));
    }

    /** Each edit that needs fewer VMs than the milder ones, and than the model as it is: idle VMs need no quantising. */
    private static List<Edit> resized(Analysis analysis, List<Work> works, List<Edit> mildestFirst, VmSize size) {
        Pool pool = works.get(0).pool();
        PoolSizer sizer = new PoolSizer(analysis, pool);
        Predicate<Design> carriesTheLoad = design -> works.stream()
                .allMatch(work -> carriesAsMuch((Service) planIn(analysis, design, work), (Service) work.plan()));
        int fewest = sizer.after(ModelEdits.changing("", works, ModelEdits::unpinned), size, carriesTheLoad)
                .map(unquantised -> vmsAfter(analysis, pool, unquantised))
                .orElse(Integer.MAX_VALUE);
        List<Edit> gains = new ArrayList<>();
        for (Edit edit : mildestFirst) {
            Optional<Edit> resized = sizer.after(edit, size, carriesTheLoad);
            if (resized.isPresent() && vmsAfter(analysis, pool, resized.get()) < fewest) {
                fewest = vmsAfter(analysis, pool, resized.get());
                gains.add(resized.get());
            }
        }
        return gains;
    }

    private static int vmsAfter(Analysis analysis, Pool pool, Edit edit) {
        Design changed = edit.apply(analysis.design());
        return ((Pool) analysis.topology().kinds().resource(changed, pool.id()).role()).vms();
    }

    private static boolean carriesAsMuch(Service service, Service was) {
        return output(service) >= NEARLY_ALL * output(was)
                && service.peak().used().value()
                        <= Math.max(NEARLY_ALL, was.peak().used().value());
    }

    private static double output(Service service) {
        Figure tokens = service.outline().figures().get("outputTokensPerSecond");
        return tokens == null ? 0 : tokens.value();
    }

    private static Plan planIn(Analysis analysis, Design design, Work work) {
        return PoolSizer.planIn(analysis.topology().kinds(), design, work.id());
    }

    private static boolean hasFullWeights(List<Work> services) {
        return services.stream().anyMatch(work -> work.workload().get(LlmServingKind.PRECISION) == Precision.BF16);
    }

    /** The mildest first. Weights that are already quantised stay as they are. */
    private static List<Edit> inEightBits(List<Work> works) {
        boolean weights = hasFullWeights(works);
        boolean cache =
                works.stream().anyMatch(work -> work.workload().get(LlmServingKind.KV_PRECISION) == Precision.BF16);
        List<Edit> edits = new ArrayList<>();
        if (weights) {
            edits.add(serving("fp8 weights", works, QuantisationOpportunity::withFp8Weights));
        }
        if (cache) {
            edits.add(serving(
                    weights ? "fp8 weights and KV cache" : "an fp8 KV cache",
                    works,
                    values -> withFp8Weights(values).with(LlmServingKind.KV_PRECISION, Precision.FP8)));
        }
        return edits;
    }

    private static Values withFp8Weights(Values values) {
        return values.get(LlmServingKind.PRECISION) == Precision.BF16
                ? values.with(LlmServingKind.PRECISION, Precision.FP8)
                : values;
    }

    /** Mixtures of experts are usually published in fp4, and dense models in int4. */
    private static Edit inFourBits(List<Work> works) {
        boolean mixtures = works.stream()
                .allMatch(work -> work.workload().get(LlmServingKind.MODEL).isMixtureOfExperts());
        Precision precision = mixtures ? Precision.FP4 : Precision.INT4;
        return serving(
                precision.label() + " weights", works, values -> values.with(LlmServingKind.PRECISION, precision));
    }

    private static Edit withQlora(List<Work> works) {
        return ModelEdits.changing(
                LABEL + "QLoRA", works, values -> values.with(LlmTrainingKind.METHOD, TuningMethod.QLORA));
    }

    private static Edit serving(String format, List<Work> works, UnaryOperator<Values> change) {
        boolean pinned = works.stream()
                .map(work -> work.workload().values())
                .anyMatch(values -> !ModelEdits.unpinned(values).equals(values));
        return ModelEdits.changing(
                LABEL + format + (pinned ? " and resized replicas" : ""),
                works,
                values -> ModelEdits.unpinned(change.apply(values)));
    }
}
