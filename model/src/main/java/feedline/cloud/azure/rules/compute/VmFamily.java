package feedline.cloud.azure.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.catalog.VmSize;
import feedline.change.Edits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.cloud.azure.Azure;
import feedline.design.Edit;
import feedline.kind.role.Pool;
import feedline.kind.role.Stage;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.compute.SizeGuidance;
import feedline.workload.ModelClass;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A pool's family does not suit what it does with its class of model. */
public final class VmFamily implements Rule, SizeGuidance {
    /** No ratio of throughput is known between a GPU and a CPU, so the smallest CPU sizes, which would look cheapest, are not offered. */
    private static final int FEWEST_VCPUS = 16;

    /** The guidance's table, most demanding first. */
    private enum Suit {
        GPU(
                "an ND or NC size",
                size -> size.family().startsWith("ND") || size.family().startsWith("NC")),
        MEMORY("a memory-optimized CPU size", size -> size.family().contains("memory-optimized")),
        // The compute-optimized sizes are retiring, so general purpose ones are offered too.
        COMPUTE(
                "a compute-optimized or general purpose CPU size",
                size -> size.family().contains("compute-optimized")
                        || size.family().contains("general purpose"));

        private final String words;

        @SuppressWarnings("ImmutableEnumChecker") // The tests hold no state.
        private final Predicate<VmSize> test;

        Suit(String words, Predicate<VmSize> test) {
            this.words = words;
            this.test = test;
        }
    }

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (List<Work> works : Subjects.byPool(analysis, VmFamily::isInTheTable)) {
            Work leading = Collections.min(works, Comparator.comparing(work -> suit(analysis, work)));
            if (!suits(analysis, leading)) {
                concerns.add(concern(analysis, leading, suit(analysis, leading), works));
            }
        }
        return concerns;
    }

    @Override
    public boolean suits(Analysis analysis, Work work) {
        return !isInTheTable(work) || suit(analysis, work).test.test(work.pool().size());
    }

    /** The table names Azure's families, for training and inference. */
    private static boolean isInTheTable(Work work) {
        return work.plan().stage() != Stage.PREPARE && work.pool().cloud() == Azure.CLOUD;
    }

    private static boolean hasClass(Analysis analysis, Work work) {
        return analysis.kinds().of(work.workload()).properties().contains(ModelClass.PROPERTY);
    }

    private static ModelClass classOf(Analysis analysis, Work work) {
        return hasClass(analysis, work) ? work.workload().get(ModelClass.PROPERTY) : ModelClass.GENERATIVE;
    }

    private static Suit suit(Analysis analysis, Work work) {
        return classOf(analysis, work) != ModelClass.SMALL ? Suit.GPU : work.isTraining() ? Suit.MEMORY : Suit.COMPUTE;
    }

    private static Concern concern(Analysis analysis, Work leading, Suit suit, List<Work> works) {
        Pool pool = leading.pool();
        List<Work> unstated = works.stream()
                .filter(work -> pool.gpus() == 0
                        && hasClass(analysis, work)
                        && !work.workload().values().isEntered(ModelClass.PROPERTY))
                .toList();
        return Concern.of(
                        pool.size().shortName() + " does not suit " + leading.name(),
                        (leading.plan().stage() == Stage.TRAIN ? "Training a " : "Inference with a ")
                                + classOf(analysis, leading).key() + " model should use " + suit.words + ".",
                        List.of(pool.id()))
                .trying(() -> Stream.concat(
                                Stream.of(Edits.settingOn(
                                        "Mark the model as small", unstated, ModelClass.PROPERTY, ModelClass.SMALL)),
                                (pool.gpus() > 0) == (suit == Suit.GPU)
                                        ? new PoolSizer(analysis, pool).replacements(suit.test).stream()
                                        : otherProcessor(analysis, leading, suit))
                        .toList());
    }

    /** From CPUs to GPUs or back, where only a language model's throughput can be estimated. */
    private static Stream<Edit> otherProcessor(Analysis analysis, Work leading, Suit suit) {
        Pool pool = leading.pool();
        String caveat = hasClass(analysis, leading) || PoolSizes.hasMeasuredRate(analysis, pool)
                ? ", assuming the same throughput"
                : "";
        return PoolSizes.current(analysis, pool)
                .filter(suit.test)
                .filter(size -> size.gpuCount() > 0 || size.vcpus() >= FEWEST_VCPUS)
                .filter(size -> !hasClass(analysis, leading) || size.gpuCount() <= pool.vms())
                .flatMap(size -> new PoolSizer(analysis, pool).on(size, plan -> true).stream())
                .map(edit -> new Edit(edit.label() + caveat, edit.change()));
    }
}
