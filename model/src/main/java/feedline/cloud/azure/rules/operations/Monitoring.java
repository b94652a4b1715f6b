package feedline.cloud.azure.rules.operations;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Phrases;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.cloud.azure.Azure;
import feedline.cloud.azure.kinds.services.AzureServices;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Something reports to no workspace, or nobody would be alerted. */
public final class Monitoring implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Inventory design = Inventory.of(analysis).on(Azure.CLOUD);
        List<Resource> workspaces = design.ofKind(AzureServices.LOG_ANALYTICS);
        List<Resource> sources = design.where(resource -> collectedBy(resource).isPresent());
        if (sources.isEmpty()) {
            return List.of();
        }
        Map<Property<Boolean>, Boolean> collected = new HashMap<>();
        List<Resource> silent = sources.stream()
                .filter(resource -> !collected.computeIfAbsent(
                        collectedBy(resource).orElseThrow(),
                        flag -> workspaces.stream().anyMatch(workspace -> workspace.get(flag))))
                .toList();
        if (silent.isEmpty()) {
            return workspaces.stream().anyMatch(workspace -> workspace.get(AzureServices.ALERTS))
                    ? List.of()
                    : List.of(Concern.that(
                                    workspaces,
                                    "has",
                                    "have",
                                    "no alerts",
                                    "The logs of " + Format.count(sources.size(), "component")
                                            + " are collected, but nobody is alerted to problems.")
                            .offering(() -> collecting("Set the baseline alerts", workspaces.get(0), silent))
                            .atUnknownCost());
        }
        return List.of(Concern.of(
                        Format.count(silent.size(), "component") + Phrases.agreeing(silent, " is", " are")
                                + " not monitored",
                        Inventory.subject(silent, "does", "do") + " not send logs to a Log Analytics workspace.",
                        Inventory.ids(silent))
                .offering(() -> workspaces.isEmpty()
                        ? Addition.of(
                                        analysis,
                                        AzureServices.LOG_ANALYTICS,
                                        "Log Analytics",
                                        Values.NONE.with(AzureServices.ALERTS, true),
                                        silent.get(0).id())
                                .edit("Add a workspace with alerts", List.of())
                        : collecting(
                                "Send logs to " + workspaces.get(0).name() + ", with alerts",
                                workspaces.get(0),
                                silent)));
    }

    private static Edit collecting(String label, Resource workspace, List<Resource> silent) {
        return Edits.all(
                label,
                Stream.concat(
                                Stream.of(AzureServices.ALERTS),
                                silent.stream().flatMap(resource -> collectedBy(resource).stream()))
                        .map(flag -> Edits.setting(label, List.of(workspace), flag, true))
                        .toList());
    }

    private static Optional<Property<Boolean>> collectedBy(Resource resource) {
        return switch (resource.kind().family()) {
            case POOL -> Optional.of(AzureServices.VM_AGENTS);
            case FILE_SYSTEM, OBJECT_STORE -> Optional.of(AzureServices.STORAGE_LOGS);
            case NETWORK -> Optional.of(AzureServices.NETWORK_LOGS);
            case ORCHESTRATOR -> Optional.of(AzureServices.ORCHESTRATOR_LOGS);
            default -> Optional.empty();
        };
    }
}
