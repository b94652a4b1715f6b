package feedline.rules.compute;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.Edits;
import feedline.change.JobSizes;
import feedline.change.ModelEdits;
import feedline.change.PoolSizer;
import feedline.change.PoolSizes;
import feedline.design.Edit;
import feedline.kind.role.Plan;
import feedline.kind.role.Pool;
import feedline.llm.training.Recompute;
import feedline.quantity.Figure;
import feedline.quantity.Unit;
import feedline.rules.Checks;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.workload.LlmTrainingKind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A model does not fit its pool's memory. */
public final class GpuMemory implements Rule {
    private static final int MOST_GROWTH = 1024;

    @Override
    public List<Concern> check(Analysis analysis) {
        return Checks.eachPool(analysis, work -> !Subjects.fits(work.plan()), GpuMemory::concern);
    }

    private static Concern concern(Analysis analysis, List<Work> works) {
        Work first = works.get(0);
        Pool pool = first.pool();
        Plan.Memory memory = Objects.requireNonNull(first.plan().outline().memory());
        PoolSizer sizer = new PoolSizer(analysis, pool);
        return Concern.of(
                        Phrases.workNames(works) + Phrases.agreeing(works, " does", " do") + " not fit in memory",
                        (first.isTraining() ? first.name() : "Each replica of " + first.name()) + " needs "
                                + gigabytes(memory.needed(), RoundingMode.CEILING) + ", but only "
                                + gigabytes(memory.available(), RoundingMode.FLOOR) + " is available on " + pool.name()
                                + ".",
                        List.of(pool.id()))
                .trying(() -> Stream.of(
                                savingActivations(works),
                                moreGpus(analysis, first),
                                sizer
                                        .on(pool.size(), plan -> true)
                                        .filter(edit -> pool.size().endOfLife().isEmpty())
                                        .stream(),
                                sizer.replacements(size -> PoolSizes.isNoSlower(size, pool.size())).stream())
                        .flatMap(edits -> edits)
                        .toList());
    }

    /** A larger pool does nothing for a job that has its own number of GPUs. */
    private static Stream<Edit> moreGpus(Analysis analysis, Work job) {
        return DoubleStream.iterate(
                        2,
                        times -> times <= MOST_GROWTH && job.isTraining() && JobSizes.isFixed(job),
                        times -> 2 * times)
                .mapToObj(times -> JobSizes.scaled(analysis, job, times))
                .filter(edit ->
                        Subjects.fits(PoolSizer.planIn(analysis.kinds(), edit.apply(analysis.design()), job.id())))
                .limit(1);
    }

    /** These change the speed, but not what the model learns. */
    private static Stream<Edit> savingActivations(List<Work> works) {
        if (!works.stream().allMatch(ModelEdits::trains)) {
            return Stream.empty();
        }
        Stream<Edit> smallerBatch = Stream.of(
                        Edits.settingOn("Use a micro-batch of 1", works, LlmTrainingKind.MICRO_BATCH, 1.0))
                .filter(edit -> works.stream()
                        .anyMatch(work -> work.workload()
                                .values()
                                .find(LlmTrainingKind.MICRO_BATCH)
                                .isPresent()));
        return Stream.concat(
                Stream.of(
                        Edits.settingOn("Recompute all activations", works, LlmTrainingKind.RECOMPUTE, Recompute.FULL)),
                smallerBatch);
    }

    /** The need is rounded up and the room down, so that the two never look equal. */
    private static String gigabytes(Figure bytes, RoundingMode rounding) {
        double amount = bytes.value() / Unit.GB.size();
        BigDecimal rounded = BigDecimal.valueOf(amount).setScale(amount < 100 ? 1 : 0, rounding);
        return NumberFormat.getInstance(Locale.ENGLISH).format(rounded) + " GB";
    }
}
