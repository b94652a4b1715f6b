package feedline.app.results.explore;

import feedline.analysis.Analysis;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.kind.role.Service;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.summary.OutlookWords;
import feedline.trial.Requirements;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Samples each scenario in the background, for its chances of meeting its deadline, budget and targets. */
final class ScenarioChances {

    private final Worker worker = Worker.named("scenario-chances");
    private final IdentityHashMap<Analysis, StringProperty> words = new IdentityHashMap<>();

    /** Whether it has any requirement to meet. */
    static boolean applyTo(Analysis analysis) {
        Requirements requirements = Requirements.of(analysis.design());
        return Outlook.hasTimeLimit(analysis, requirements)
                || Outlook.hasBudget(analysis, requirements)
                || analysis.topology().works().stream().anyMatch(work -> work.plan() instanceof Service);
    }

    /** The words for each analysis, which change once it has been sampled. Earlier analyses are forgotten. */
    List<ObservableValue<String>> of(List<Analysis> analyses) {
        IdentityHashMap<Analysis, StringProperty> known = new IdentityHashMap<>(words);
        words.clear();
        List<ObservableValue<String>> shown = new ArrayList<>();
        IdentityHashMap<Analysis, StringProperty> pending = new IdentityHashMap<>();
        for (Analysis analysis : analyses) {
            StringProperty place = known.getOrDefault(analysis, new SimpleStringProperty());
            words.put(analysis, place);
            shown.add(place.orElse("sampling…"));
            if (place.get() == null) {
                pending.put(analysis, place);
            }
        }
        worker.<Runnable>start(
                (cancelled, publish) -> pending.forEach((analysis, place) -> {
                    String found = new OutlookWords(new Sampler(analysis, cancelled).odds()).chancesInBrief();
                    publish.accept(() -> place.set(found));
                }),
                Runnable::run,
                fault -> pending.values().forEach(place -> place.set(Faults.report("Sampling failed", fault))));
        return shown;
    }

    void stop() {
        worker.cancel();
    }
}
