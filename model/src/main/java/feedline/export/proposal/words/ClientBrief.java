package feedline.export.proposal.words;

import feedline.analysis.topology.Work;
import feedline.catalog.Region;
import feedline.design.Profile;
import feedline.design.ProposalSettings;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.export.report.Review;
import feedline.kind.Resource;
import feedline.kind.demand.UsersKind;
import feedline.kind.role.Family;
import feedline.kind.role.JobMix;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.WeekShape;
import feedline.onpremises.OnPremisesKind;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.deploy.Residency;
import feedline.workload.BatchKind;
import feedline.workload.LanguageModels;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.TrainingKind;
import feedline.workload.mix.JobMixKind;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the client asked for, in plain words. It has only the values that were stated; the rest are {@link AssumedInputs}. */
public record ClientBrief(Review review) {
    public record Requirement(String topic, String text) {}

    /** The people and the limits come before the workloads, of which there may be many. */
    public List<Requirement> required() {
        List<Requirement> all = new ArrayList<>();
        users().forEach(group -> peopleOf(group).ifPresent(text -> all.add(new Requirement("People", text))));
        works().forEach(work -> all.add(new Requirement(
                topicOf(work),
                StringUtils.capitalize(taskOf(work))
                        + conditionsOf(work)
                        + (works().size() > 1 && !taskOf(work).contains(work.name())
                                ? " (" + work.name() + ")"
                                : ""))));
        review.analysis().topology().resourcesOf(Family.HOSTED_MODEL).stream()
                .filter(model -> works().isEmpty())
                .forEach(model -> all.add(new Requirement("Model", model.name() + ": " + model.detail())));
        works().stream()
                .filter(work -> work.job().isPresent()
                        && !work.isTraining()
                        && stated(work.workload().values(), BatchKind.ITEMS).isPresent()
                        && work.plan().input().bytes() > 0)
                .limit(1)
                .forEach(work -> all.add(new Requirement(
                        "Data", Format.bytes(work.plan().input().bytes()) + " for each run of " + work.name())));
        review.analysis().topology().resourcesOf(Family.ON_PREMISES).stream()
                .filter(site -> stated(valuesOf(site), OnPremisesKind.BANDWIDTH).isPresent())
                .forEach(site -> all.add(new Requirement(
                        "Upload", "From " + site.name() + " at " + site.get(OnPremisesKind.BANDWIDTH))));
        all.addAll(limits());
        return all;
    }

    private Optional<String> peopleOf(Resource group) {
        Values values = valuesOf(group);
        List<String> facts = Stream.of(
                        stated(values, UsersKind.PEOPLE).map(people -> Format.number(people) + " people"),
                        stated(values, UsersKind.REQUESTS_PER_DAY)
                                .map(each -> "each making " + Format.count(each, "request") + " a day"),
                        stated(values, UsersKind.GROWTH)
                                .filter(growth -> growth > 0)
                                .map(growth -> "growing " + Format.percent(growth) + " a year"))
                .flatMap(Optional::stream)
                .toList();
        return facts.isEmpty() ? Optional.empty() : Optional.of(group.name() + ": " + String.join(", ", facts));
    }

    private Values valuesOf(Resource resource) {
        return review.analysis().design().component(resource.id()).values();
    }

    private static <T> Optional<T> stated(Values values, Property<T> property) {
        return values.find(property).filter(value -> AssumedInputs.isStated(values, property));
    }

    /** The deadline, the budgets, the place and the period. */
    public List<Requirement> limits() {
        Values settings = review.design().settings();
        Amounts amounts = new Amounts(review);
        List<Requirement> limits = new ArrayList<>();
        stated(settings, Settings.DEADLINE)
                .ifPresent(deadline -> limits.add(new Requirement("Deadline", "All jobs finish within " + deadline)));
        List<Region> used = review.analysis().topology().roles(Pool.class).stream()
                .map(pool -> pool.identity().region())
                .distinct()
                .toList();
        String place = Format.list(
                used.isEmpty() ? List.of(settings.get(Settings.REGION)) : used,
                region -> region.cloud().label() + " " + region.name());
        limits.add(new Requirement(
                "Location",
                place
                        + Residency.listed(review.design())
                                .map(regions -> "; data may be kept only in " + Format.list(regions, Region::name))
                                .orElse(
                                        settings.get(Settings.PROFILE) == Profile.REGULATED
                                                ? "; the data is regulated"
                                                : "")));
        String period = amounts.horizon()
                + settings.find(ProposalSettings.START_DATE)
                        .map(start ->
                                ", from " + start.format(DateTimeFormatter.ofPattern("MMMM yyyy", Locale.ENGLISH)))
                        .orElse("");
        List<String> budgets = Stream.of(
                        stated(settings, Settings.BUDGET).map(budget -> amounts.plain(budget) + " in total"),
                        stated(settings, Settings.MONTHLY_BUDGET).map(budget -> amounts.plain(budget) + " a month"))
                .flatMap(Optional::stream)
                .toList();
        limits.add(
                budgets.isEmpty()
                        ? new Requirement("Period", period)
                        : new Requirement("Budget", Format.list(budgets) + " over " + period));
        return limits;
    }

    /** What the work is, as words that follow "to": the largest job and the largest service. Empty if there is none. */
    public String purpose() {
        Comparator<Work> size = Comparator.comparingDouble(Work::gpus);
        List<String> tasks = Stream.of(
                        works().stream()
                                .filter(work -> !(work.plan() instanceof Service))
                                .max(size),
                        works().stream()
                                .filter(work -> work.plan() instanceof Service)
                                .max(size))
                .flatMap(Optional::stream)
                .map(work -> taskOf(work) + (works().size() == 1 && work.job().isPresent() ? conditionsOf(work) : ""))
                .toList();
        Optional<String> model =
                works().stream().filter(Work::isTraining).max(size).flatMap(this::modelOf);
        if (tasks.size() == 2
                && model.isPresent()
                && model.equals(works().stream()
                        .filter(work -> work.plan() instanceof Service)
                        .max(size)
                        .flatMap(this::modelOf))) {
            tasks = List.of(tasks.get(0), "serve it");
        }
        boolean counted = users().stream()
                .allMatch(group -> stated(valuesOf(group), UsersKind.PEOPLE).isPresent());
        String whom = counted ? Format.number(people()) + " people" : "its users";
        return people() == 0
                ? Format.list(tasks)
                : tasks.isEmpty() ? "serve " + whom : Format.list(tasks) + " for " + whom;
    }

    private Optional<String> modelOf(Work work) {
        return review.analysis().kinds().of(work.workload()).properties().contains(LanguageModels.MODEL)
                ? Optional.of(stated(work.workload().values(), LanguageModels.MODEL)
                        .map(model -> model.name())
                        .orElse("a language model"))
                : Optional.empty();
    }

    private static String topicOf(Work work) {
        return work.plan() instanceof Service
                ? "Service"
                : work.plan() instanceof JobMix ? "Jobs" : work.isTraining() ? "Training" : "Batch";
    }

    private String taskOf(Work work) {
        Values values = work.workload().values();
        List<Property<?>> own = review.analysis().kinds().of(work.workload()).properties();
        if (work.plan() instanceof JobMix mix) {
            return "run a queue of jobs of up to " + Format.count(mix.largest(), "GPU");
        }
        if (own.contains(LlmTrainingKind.TOKENS)) {
            return "train " + modelOf(work).orElseThrow()
                    + stated(values, LlmTrainingKind.TOKENS)
                            .map(tokens -> " on " + Format.number(tokens) + " tokens")
                            .orElse("");
        }
        if (work.plan() instanceof Service) {
            return "serve " + modelOf(work).orElse(work.name());
        }
        if (own.contains(BatchKind.ITEMS)) {
            return "process "
                    + stated(values, BatchKind.ITEMS)
                            .map(items -> Format.count(items, "item"))
                            .orElse("items in batches");
        }
        return "run " + work.name()
                + stated(values, TrainingKind.DATASET)
                        .map(size -> " on " + Format.bytes(work.plan().input().bytes()) + " of data")
                        .orElse("")
                + stated(values, TrainingKind.EPOCHS)
                        .map(epochs -> " for " + Format.count(epochs, "epoch"))
                        .orElse("");
    }

    private static String conditionsOf(Work work) {
        Values values = work.workload().values();
        if (work.plan() instanceof JobMix mix) {
            return (JobMixKind.historyInUse(values).isEmpty()
                            ? ""
                            : ", which use " + mix.meanGpus().text() + " on average")
                    + Optional.ofNullable(mix.target())
                            .map(target -> "; 90% start within " + target.text())
                            .orElse("");
        }
        if (work.plan() instanceof Service service) {
            Figure peak = service.traffic().peak();
            return (AssumedInputs.isStated(peak)
                            ? " at up to " + Format.count(peak.value(), "request") + " a second"
                            : "")
                    + stated(values, ServiceProperties.SERVICE_HOURS)
                            .filter(hours -> hours < WeekShape.HOURS)
                            .map(hours -> " for " + Format.count(hours, "hour") + " a week")
                            .orElse("")
                    + stated(values, ServiceProperties.P95_TARGET)
                            .map(target -> "; 95% of responses within " + target)
                            .orElse("")
                    + stated(values, ServiceProperties.LATENCY_TARGET)
                            .map(target -> "; mean response within " + target)
                            .orElse("");
        }
        return (work.isContinuous()
                        ? ", continuously"
                        : stated(values, Workload.EVERY)
                                .map(every -> ", every " + every.toString().replaceFirst("^1 (?=\\p{L}{3})", ""))
                                .orElse(""))
                + stated(values, Workload.WITHIN)
                        .map(within -> ", within " + within)
                        .orElse("");
    }

    private List<Work> works() {
        return review.analysis().design().workloadIds().stream()
                .map(review.analysis().topology()::work)
                .toList();
    }

    public double people() {
        return users().stream()
                .mapToDouble(group -> group.get(UsersKind.PEOPLE))
                .sum();
    }

    public List<Resource> users() {
        return review.analysis().topology().resourcesOf(Family.USERS);
    }
}
