package feedline.kind.role;

import feedline.quantity.Figure;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a workload would do on its pool with data always ready. */
public sealed interface Plan permits Job, Service, JobMix {
    Stage stage();

    /** What it reads: a data set, or a model's weights. */
    DataSet input();

    Outline outline();

    /**
     * What jobs and services have in common.
     *
     * @param figures further results, by their key in the report
     */
    record Outline(
            @Nullable Memory memory, @Nullable Output output, Map<String, Figure> figures, List<String> caveats) {

        /** Each way in which what it makes is counted. */
        public List<Output> products() {
            return Stream.iterate(output, Objects::nonNull, Output::alternative).toList();
        }
    }

    /** GPU memory, over all the GPUs of a job or of one replica. */
    record Memory(Figure needed, Figure available, boolean fits) {}

    /**
     * What the work makes, for a unit cost.
     *
     * @param units in each run of a job, or each request that a service answers
     * @param unit such as "million tokens"
     * @param reportKey such as "costPerMillionTokens"
     * @param alternative the same work counted another way, such as with its input tokens
     */
    record Output(
            Figure units,
            String unit,
            String reportKey,
            @Nullable Output alternative) {
        public Output or(Output other) {
            return new Output(units, unit, reportKey, other);
        }
    }
}
