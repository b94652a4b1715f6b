package feedline.guide;

import feedline.catalog.PriceList;
import feedline.catalog.Region;
import feedline.design.Design;
import feedline.kind.Kinds;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.rules.Rulebook;
import java.util.List;
import java.util.function.BooleanSupplier;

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
        return kit.essentials().stream()
                .allMatch(item -> prices.find(item, region).isPresent());
    }

    /**
     * This takes seconds, so it belongs off the UI thread.
     *
     * @throws CancellationException as soon as {@code cancelled} says so
     */
    public Proposal propose(Answers answers, Approach approach, BooleanSupplier cancelled) {
        Kinds kinds = rulebook.kinds();
        Assessment sized = new Cures(rulebook, cancelled)
                .of(Blueprint.of(kinds, answers, Layout.of(approach, answers).get(0)), finding -> true);
        Design design = Arrangement.of(kinds, new Reasons(sized.analysis()).completed());
        return new Proposal(
                approach,
                rulebook.assess(design),
                Cures.faultsOf(sized).stream().map(Finding::message).toList());
    }
}
