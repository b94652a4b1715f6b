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
import feedline.quantity.Format;
import feedline.rules.deploy.Residency;
import feedline.workload.BatchKind;
import feedline.workload.LanguageModels;
import feedline.workload.LlmTrainingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.TrainingKind;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What was asked for, in plain words. */
public record ClientBrief(Review review) {
    public record Requirement(String topic, String text) {}

    /** The people and the limits come before the workloads, of which there may be many. */
    public List<Requirement> required() {
        List<Requirement> all = new ArrayList<>();
        users().forEach(group -> all.add(new Requirement(
                "People",
                group.name() + ": " + Format.number(group.get(UsersKind.PEOPLE)) + " people, "
                        + "each making " + Format.count(group.get(UsersKind.REQUESTS_PER_DAY), "request") + " a day"
                        + (group.get(UsersKind.GROWTH) > 0
                                ? ", growing " + Format.percent(group.get(UsersKind.GROWTH)) + " a year"
                                : ""))));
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
                        && work.plan().input().bytes() > 0)
                .limit(1)
                .forEach(work -> all.add(new Requirement(
                        "Data", Format.bytes(work.plan().input().bytes()) + " for each run of " + work.name())));
        all.addAll(limits());
        return all;
    }

    /** The deadline, the budgets, the place and the period. */
    public List<Requirement> limits() {
        Values settings = review.design().settings();
        Amounts amounts = new Amounts(review);
        List<Requirement> limits = new ArrayList<>();
        settings.find(Settings.DEADLINE)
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
                        settings.find(Settings.BUDGET).map(budget -> amounts.plain(budget) + " in total"),
                        settings.find(Settings.MONTHLY_BUDGET).map(budget -> amounts.plain(budget) + " a month"))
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
        String whom = Format.number(people()) + " people";
        return people() == 0
                ? Format.list(tasks)
                : tasks.isEmpty() ? "serve " + whom : Format.list(tasks) + " for " + whom;
    }

    private Optional<String> modelOf(Work work) {
        return review.analysis().kinds().of(work.workload()).properties().contains(LanguageModels.MODEL)
                ? Optional.of(work.workload().get(LanguageModels.MODEL).name())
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
            return "train " + modelOf(work).orElseThrow() + " on " + Format.number(values.get(LlmTrainingKind.TOKENS))
                    + " tokens";
        }
        if (work.plan() instanceof Service) {
            return "serve " + modelOf(work).orElse(work.name());
        }
        if (own.contains(BatchKind.ITEMS)) {
            return "process " + Format.count(values.get(BatchKind.ITEMS), "item");
        }
        return "run " + work.name() + " on "
                + Format.bytes(work.plan().input().bytes()) + " of data"
                + (own.contains(TrainingKind.EPOCHS)
                        ? " for " + Format.count(values.get(TrainingKind.EPOCHS), "epoch")
                        : "");
    }

    private static String conditionsOf(Work work) {
        Values values = work.workload().values();
        if (work.plan() instanceof JobMix mix) {
            return ", which use " + mix.meanGpus().text() + " on average"
                    + Optional.ofNullable(mix.target())
                            .map(target -> "; 90% start within " + target.text())
                            .orElse("");
        }
        if (work.plan() instanceof Service service) {
            return " at up to " + Format.count(service.traffic().peak().value(), "request") + " a second"
                    + values.find(ServiceProperties.P95_TARGET)
                            .map(target -> "; 95% of responses within " + target)
                            .orElse("")
                    + values.find(ServiceProperties.LATENCY_TARGET)
                            .map(target -> "; mean response within " + target)
                            .orElse("");
        }
        return (work.isContinuous()
                        ? ", continuously"
                        : values.find(Workload.EVERY)
                                .map(every -> ", every " + every.toString().replaceFirst("^1 (?=\\p{L}{3})", ""))
                                .orElse(""))
                + values.find(Workload.WITHIN)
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
