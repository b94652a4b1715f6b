package feedline.workload;

import feedline.design.Design;
import feedline.design.OptionSettings;
import feedline.design.Workload;
import feedline.kind.Kinds;
import feedline.llm.LanguageModel;
import feedline.llm.ModelPresets;

/** Tells which services need weights that only the client has, so that no hosted model can replace them. */
public final class TunedModels {
    private TunedModels() {}

    public static boolean isTuned(Kinds kinds, Design design, Workload service) {
        if (!(kinds.of(service) instanceof LlmServingKind)) {
            return false;
        }
        LanguageModel model = service.get(LlmServingKind.MODEL);
        return design.settings()
                .find(OptionSettings.TUNED_MODEL)
                .orElseGet(() -> ModelPresets.source(model).isEmpty()
                        || design.workloads().stream()
                                .anyMatch(work -> kinds.of(work) instanceof LlmTrainingKind
                                        && (work.get(LlmTrainingKind.MODEL).equals(model)
                                                || follows(design, service, work))));
    }

    private static boolean follows(Design design, Workload later, Workload earlier) {
        return later.find(Workload.AFTER)
                .filter(id -> id.equals(earlier.id()) || follows(design, design.workload(id), earlier))
                .isPresent();
    }
}
