package feedline.guide;

import feedline.catalog.PriceList;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Removal;
import feedline.design.Settings;
import feedline.kind.Pool;
import feedline.quantity.BadValue;
import feedline.rules.Finding;
import feedline.rules.Rulebook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Turns answers into a design: it drafts each layout of an approach, sizes it, and keeps the first that is sound. */
public record Guide(Rulebook rulebook) {

    /** What a question can be answered with, given the other answers; nothing for one that is typed. */
    public <T> List<T> choices(Question<T> question, Answers answers) {
        Kit kit = answers.get(Questions.CLOUD);
        return question.property().type().choices().stream()
                .filter(choice -> !(choice instanceof Region region) || sells(kit, region))
                .toList();
    }

    private boolean sells(Kit kit, Region region) {
        PriceList prices = rulebook.kinds().catalog().prices();
        return Stream.of(
                        kit.size(Kit.Machine.EIGHT_H100S).item("payg"),
                        kit.size(Kit.Machine.ONE_GPU).item("payg"),
                        kit.size(Kit.Machine.ONE_SPOT_GPU).item("spot"),
                        kit.fileSystemItem())
                .allMatch(item -> prices.find(item, region).isPresent());
    }

    /**
     * This takes seconds, so it belongs off the UI thread.
     *
     * @throws CancellationException as soon as {@code cancelled} says so
     */
    public Proposal propose(Answers answers, Approach approach, BooleanSupplier cancelled) {
        answers.refusal().ifPresent(reason -> {
            throw new BadValue(reason);
        });
        Sizing sizing = new Sizing(rulebook, answers, cancelled);
        List<Attempt> attempts = new ArrayList<>();
        for (Layout layout : Layout.of(approach, answers)) {
            Attempt attempt = sizing.of(sizing.draftOf(layout));
            if (attempt.isSound()) {
                return finished(answers, approach, attempt);
            }
            attempts.add(attempt);
        }
        attempts.sort(Attempt.NEAREST);
        List<Attempt> conceded = new ArrayList<>();
        for (Attempt attempt : attempts) {
            if (conceded.stream().noneMatch(Attempt::isSound)) {
                conceded.add(sizing.conceding(attempt));
            }
        }
        return finished(answers, approach, Collections.min(conceded, Attempt.NEAREST));
    }

    private Proposal finished(Answers answers, Approach approach, Attempt attempt) {
        List<String> binds = attempt.faults().isEmpty()
                ? List.of()
                : Stream.concat(
                                attempt.binds().stream(),
                                attempt.faults().stream()
                                        .filter(fault -> attempt.binds().isEmpty() || !Cures.isLimit(fault))
                                        .map(Finding::message))
                        .toList();
        Design design = tidied(answers, new Reasons(attempt.result().analysis()).completed());
        design = design.withSettings(
                design.settings().with(Settings.REASON, Reasons.forTheWhole(answers, approach, binds)));
        return new Proposal(approach, rulebook.assess(Arrangement.of(rulebook.kinds(), design)), binds);
    }

    /** Drops the locks that steered the sizing, and an orchestrator that nobody asked for and one VM does not need. */
    private Design tidied(Answers answers, Design sized) {
        Design design = sized.withComponents(sized.components().stream()
                .map(component -> component.withValues(component.values().without(Component.LOCKED)))
                .toList());
        List<Link> schedules = design.links().stream()
                .filter(link -> link.kind() == LinkKind.SCHEDULE)
                .toList();
        boolean unneeded = schedules.size() == 1
                && !answers.knows(Questions.SCHEDULER)
                && !answers.purpose().serves()
                && answers.get(Questions.REPETITION) == Repetition.ONCE
                && rulebook.kinds().site(design, schedules.get(0).to()).role() instanceof Pool pool
                && pool.vms() == 1;
        return unneeded ? Removal.ofComponent(design, schedules.get(0).from()) : design;
    }
}
