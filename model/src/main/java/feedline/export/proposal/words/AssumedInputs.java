package feedline.export.proposal.words;

import feedline.analysis.Analysis;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumericType;
import feedline.design.value.Property;
import feedline.explore.assumptions.Assumption;
import feedline.export.report.Review;
import feedline.kind.Kinds;
import feedline.kind.demand.UsersKind;
import feedline.kind.role.Service;
import feedline.onpremises.OnPremisesKind;
import feedline.outlook.Driver;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.trial.DesignItem;
import feedline.workload.BatchKind;
import feedline.workload.LanguageModels;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.TrainingKind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The inputs that the client has not stated, for the list of what is still to be confirmed. */
public record AssumedInputs(Review review) {
    private static final String NOT_VARIED = "not varied";
    private static final int MOST_DEFAULTS = 5;

    /** The inputs that set the amount of work, and with it the whole cost. */
    private static final List<Property<?>> AMOUNTS = List.of(
            UsersKind.PEOPLE, LlmTrainingKind.TOKENS, TrainingKind.DATASET, TrainingKind.EPOCHS, BatchKind.ITEMS);

    /** The other inputs that would be requirements if the client had stated them. */
    private static final List<Property<?>> TERMS = List.of(
            UsersKind.REQUESTS_PER_DAY,
            UsersKind.GROWTH,
            LanguageModels.MODEL,
            ServiceProperties.SERVICE_HOURS,
            ServiceProperties.P95_TARGET,
            ServiceProperties.LATENCY_TARGET,
            Workload.EVERY,
            Workload.WITHIN,
            OnPremisesKind.BANDWIDTH);

    public record Input(String label, String detail, String value, String range) {}

    /** Whether the client gave this value, and gave it exactly. */
    static boolean isStated(Values values, Property<?> property) {
        return values.isEntered(property) && values.range(property).isEmpty();
    }

    /** Those with no range come first, because no likely range in the proposal covers them. */
    public List<Input> all() {
        UnknownWords words = new UnknownWords(review);
        Stream<Input> jobs = words.presetJobs().stream()
                .flatMap(mix -> Stream.of(
                        new Input(
                                "Job sizes and run times",
                                "From another organisation's cluster",
                                "a preset",
                                NOT_VARIED),
                        new Input(
                                "Amount of work",
                                "Average GPUs requested",
                                mix.meanGpus().text(),
                                NOT_VARIED)));
        Stream<Input> drivers = review.outlook().drivers().stream()
                .map(Driver::unknown)
                .map(each -> new Input(
                        words.headingOf(each), each.label(), each.median().text(), each.rangeText()));
        Values settings = review.design().settings();
        Stream<Input> limits = Stream.<Property<?>>of(Settings.DEADLINE, Settings.BUDGET, Settings.MONTHLY_BUDGET)
                .filter(limit -> !isStated(settings, limit))
                .flatMap(limit -> inputOf(limit.label(), settings, limit).stream());
        List<Input> all = Stream.of(jobs.distinct(), amounts().stream(), peaks(), unvaried(TERMS), limits, drivers)
                .flatMap(some -> some)
                .toList();
        return all.isEmpty() ? defaults() : all;
    }

    /** The assumed amounts of work that have no range. */
    List<Input> amounts() {
        return unvaried(AMOUNTS).toList();
    }

    private Stream<Input> unvaried(List<Property<?>> wanted) {
        Analysis analysis = review.analysis();
        Stream<Input> ofComponents = analysis.design().components().stream()
                .flatMap(part -> unvaried(
                        wanted,
                        part.id(),
                        part.name(),
                        part.values(),
                        Kinds.fields(analysis.kinds().of(part))));
        Stream<Input> ofWorkloads = analysis.design().workloads().stream()
                .flatMap(work -> unvaried(
                        wanted,
                        work.id(),
                        work.name(),
                        work.values(),
                        Kinds.fields(analysis.kinds().of(work))));
        return Stream.concat(ofComponents, ofWorkloads);
    }

    private Stream<Input> unvaried(
            List<Property<?>> wanted, String id, String name, Values values, List<Property<?>> own) {
        return wanted.stream()
                .filter(property -> own.contains(property) && !values.isEntered(property) && !isVaried(id, property))
                // No growth and a service that never closes are the absence of an assumption.
                .filter(property -> !List.of(UsersKind.GROWTH, ServiceProperties.SERVICE_HOURS)
                                .contains(property)
                        || !values.get(property).equals(property.byDefault()))
                .flatMap(property ->
                        inputOf(name + ": " + StringUtils.uncapitalize(property.label()), values, property).stream());
    }

    private boolean isVaried(String id, Property<?> property) {
        return review.outlook().unknowns().stream()
                .anyMatch(unknown -> unknown.key().equals(property.key())
                        && unknown.items().stream().anyMatch(item -> item.id().equals(id)));
    }

    private static <T> Optional<Input> inputOf(String label, Values values, Property<T> property) {
        return values.find(property)
                .map(value -> new Input(
                        label,
                        "",
                        value instanceof Double
                                ? values.figure(property).text()
                                : property.type().label(value),
                        NOT_VARIED));
    }

    /** Where users are drawn, their own inputs account for the peak. */
    private Stream<Input> peaks() {
        return review.analysis().topology().works().stream()
                .filter(work -> new ClientBrief(review).users().isEmpty())
                .flatMap(work -> work.plan() instanceof Service service
                                && !isStated(service.traffic().peak())
                        ? Stream.of(new Input(
                                work.name() + ": peak requests a second",
                                "",
                                Format.number(service.traffic().peak().value()),
                                NOT_VARIED))
                        : Stream.empty());
    }

    static boolean isStated(Figure figure) {
        return figure.tree().noneMatch(input -> input.origin() == Origin.ASSUMED);
    }

    /** The numeric defaults of the workloads. Their choices, such as the precision, are an engineer's matter. */
    private List<Input> defaults() {
        return review.assumptions().stream()
                .filter(this::isNumberOfAWorkload)
                .limit(MOST_DEFAULTS)
                .map(each -> new Input(
                        each.label(),
                        each.ownerName(),
                        each.value(),
                        each.couldBe().isEmpty() ? NOT_VARIED : each.couldBe()))
                .toList();
    }

    private boolean isNumberOfAWorkload(Assumption assumption) {
        DesignItem owner = assumption.owner();
        return owner != null
                && owner.sort() == DesignItem.Sort.WORKLOAD
                && review.analysis().kinds().of(review.analysis().design().workload(owner.id())).properties().stream()
                        .anyMatch(property ->
                                property.key().equals(assumption.key()) && property.type() instanceof NumericType);
    }
}
