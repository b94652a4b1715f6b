package feedline.guide;

import feedline.catalog.PriceList;
import feedline.catalog.Region;
import feedline.change.Edits;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Waiver;
import feedline.diagramming.Placing;
import feedline.kind.pool.PoolKind;
import feedline.optimize.space.Locks;
import feedline.outlook.Chances;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.quantity.BadValue;
import feedline.rules.Rulebook;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Turns answers into a design: it drafts each layout of an approach, sizes it, and keeps the first that is sound. */
public record Guide(Rulebook rulebook) {

    /** What a question can be answered with, given the other answers; nothing for one that is typed. */
    public <T> List<T> choices(Question<T> question, Answers answers) {
        CloudKit kit = CloudKit.of(rulebook.kinds(), answers);
        return question.property().type().choices().stream()
                .filter(choice -> !(choice instanceof Region region) || sells(kit, region))
                .toList();
    }

    private boolean sells(CloudKit kit, Region region) {
        PriceList prices = rulebook.kinds().catalog().prices();
        return Stream.of(
                        kit.size(CloudKit.Machine.EIGHT_H100S).item("payg"),
                        kit.size(CloudKit.Machine.ONE_GPU).item("payg"),
                        kit.size(CloudKit.Machine.ONE_SPOT_GPU).item("spot"),
                        kit.fileSystemItem())
                .allMatch(item -> prices.find(item, region).isPresent());
    }

    /**
     * Hands over the cheapest design of either approach, and then a safer one. Failing that, the second is the other
     * approach's if its figures differ, or else there is none. This takes seconds, so it belongs off the UI thread.
     *
     * @throws CancellationException as soon as {@code cancelled} says so
     */
    public void offer(Answers answers, BooleanSupplier cancelled, Consumer<Suggestion> receiver) {
        Sizing sizing = sizing(answers, cancelled);
        Map<Approach, SizedDraft> attempts = new EnumMap<>(Approach.class);
        Stream.of(Approach.values()).forEach(approach -> attempts.put(approach, sized(sizing, approach)));
        List<Approach> ranked = Stream.of(Approach.ONE_STORE, Approach.EACH_STAGE)
                .sorted(Comparator.comparing(attempts::get, SizedDraft.NEAREST))
                .toList();
        SizedDraft cheapest = Objects.requireNonNull(attempts.get(ranked.get(0)));
        receiver.accept(new Suggestion(Suggestion.Ground.CHEAPEST, finished(sizing, ranked.get(0), cheapest)));
        for (Map.Entry<Approach, SizedDraft> each : attempts.entrySet()) {
            Optional<SizedDraft> safer =
                    each.getValue().isSound() ? new Safer(sizing, cheapest).like(each.getValue()) : Optional.empty();
            if (safer.isPresent()) {
                receiver.accept(new Suggestion(Suggestion.Ground.SAFER, finished(sizing, each.getKey(), safer.get())));
                return;
            }
        }
        SizedDraft other = Objects.requireNonNull(attempts.get(ranked.get(1)));
        if (other.differsFrom(cheapest)) {
            receiver.accept(new Suggestion(Suggestion.Ground.OTHER_STORAGE, finished(sizing, ranked.get(1), other)));
        }
    }

    Sizing sizing(Answers answers, BooleanSupplier cancelled) {
        answers.refusal().ifPresent(reason -> {
            throw new BadValue(reason);
        });
        return new Sizing(rulebook, answers, new Evaluator(rulebook.kinds(), cancelled), cancelled, new HashMap<>());
    }

    SizedDraft sized(Sizing sizing, Approach approach) {
        return sizing.withRoomForThePeak(best(sizing, approach));
    }

    private SizedDraft best(Sizing sizing, Approach approach) {
        Answers answers = sizing.answers();
        Evaluator evaluator = sizing.evaluator();
        List<SizedDraft> attempts = new ArrayList<>();
        for (StorageLayout layout : StorageLayout.of(approach, answers, CloudKit.of(rulebook.kinds(), answers))) {

            // Once there is something to propose, a layout that is too large to analyse is passed over.
            if (!attempts.isEmpty()
                    && evaluator
                            .tryOut(Blueprint.of(rulebook.kinds(), answers, layout))
                            .isEmpty()) {
                continue;
            }
            SizedDraft attempt = sizing.of(sizing.draftOf(layout));
            if (attempt.isSound()) {
                return attempt;
            }
            attempts.add(attempt);
        }
        attempts.sort(SizedDraft.NEAREST);
        List<SizedDraft> conceded = new ArrayList<>();
        for (SizedDraft attempt : attempts) {
            if (conceded.stream().noneMatch(SizedDraft::isSound)) {
                conceded.add(sizing.conceding(attempt));
            }
        }
        return Collections.min(conceded, SizedDraft.NEAREST);
    }

    Proposal finished(Sizing sizing, Approach approach, SizedDraft chosen) {
        Outlook outlook = new Sampler(chosen.result().analysis(), sizing.cancelled()).odds();
        SizedDraft attempt = chosen.chances().rough() ? chosen.with(Chances.of(outlook)) : chosen;
        Answers answers = sizing.answers();
        Evaluator evaluator = sizing.evaluator();
        List<String> shortfalls = attempt.shortfalls();
        Design explained = new Reasons(attempt.result().analysis()).completed();
        String skipped =
                evaluator.skipped() == 0 ? "" : " Some other designs were too large to analyse, and were not tried.";
        Values settings = explained
                .settings()
                .with(Settings.REASON, Reasons.forTheWhole(answers, approach, shortfalls) + skipped);
        Design design = explained
                .withSettings(settings)
                .withComponents(explained.components().stream()
                        .map(part -> part.id().equals(Blueprint.JOB_POOL) && answers.knows(Questions.GPUS)
                                // The user chose these GPUs, so the optimiser is to leave them.
                                ? part.with(Component.LOCKED, List.of(Blueprint.SIZE, Blueprint.COUNT))
                                : Edits.unset(part, Component.LOCKED))
                        .toList());
        if (answers.knows(Questions.SPOT) && !answers.get(Questions.SPOT)) {
            design = withoutSpot(design);
        }
        return new Proposal(
                approach,
                rulebook.assess(evaluator.analyse(Placing.arranged(rulebook.kinds(), design))),
                shortfalls,
                attempt.chances(),
                outlook.chanceOfTargets());
    }

    /** The waiver stops the findings from proposing Spot, and the locks stop the optimiser. */
    private Design withoutSpot(Design design) {
        return Edits.inTurn(
                design.with(new Waiver("spot-opportunity", null, "The client answered No to Spot VMs.", Map.of())),
                design.components(),
                (changed, part) -> rulebook.kinds().of(part) instanceof PoolKind kind
                        ? Locks.set(changed, part, kind.offer().key(), true)
                        : changed);
    }
}
