package feedline.importer.deployment;

import feedline.design.value.FileValue;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.quantity.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads a state file, and what {@code terraform show -json} prints of a plan or of state. */
public record TerraformReader(List<ResourceTable> tables) implements DesignAssembly.Source {
    private static final Pattern VERSION = Pattern.compile("\"format_version\"\\s*:");

    public static boolean recognises(DeploymentText text) {
        return text.isJsonWith(VERSION) || TerraformState.recognises(text);
    }

    @Override
    public void addTo(DesignAssembly design, DeploymentText text) {
        Tree file = text.json();
        List<TerraformConfiguration.Instance> instances = new ArrayList<>();
        if (TerraformState.isState(file)) {
            instances.addAll(TerraformState.instancesIn(file));
            Limit.RESOURCES.check(instances.size());
        } else {
            collect(file.firstOf("planned_values", "values").at("root_module"), instances);
        }
        TerraformConfiguration configuration = new TerraformConfiguration(file, instances);
        Map<String, Tree> changes = new HashMap<>();
        file.at("resource_changes")
                .items()
                .forEach(change -> changes.put(change.at("address").raw(), change.at("change")));
        Set<String> others = instances.stream()
                .map(TerraformConfiguration.Instance::type)
                .filter(type -> tables.stream().noneMatch(table -> table.isTerraformType(type)))
                .map(type -> Draft.quoted(StringUtils.substringBefore(type, "_")))
                .collect(Collectors.toCollection(LinkedHashSet::new));
        if (instances.stream()
                .noneMatch(each -> tables.stream().anyMatch(table -> table.isTerraformType(each.type())))) {
            throw new BadValue(
                    others.isEmpty()
                            ? "this Terraform plan or state has no resources"
                            : "its resources are of " + Format.list(List.copyOf(others))
                                    + ", and Feedline reads those of "
                                    + Format.list(tables, table -> table.cloud().label()));
        }
        for (ResourceTable table : tables) {
            design.add(
                    table,
                    instances.stream()
                            .filter(each -> table.isTerraformType(each.type()))
                            .map(each -> declared(
                                    each,
                                    changes.getOrDefault(
                                            each.resource().at("address").raw(), Tree.NONE),
                                    configuration))
                            .toList());
        }
        if (!others.isEmpty()) {
            design.notice("The resources of other providers are left out: " + String.join(", ", others) + ".");
        }
    }

    private static void collect(Tree module, List<TerraformConfiguration.Instance> instances) {
        module.at("resources").items().stream()
                .filter(resource -> !resource.at("mode").is("data"))
                .forEach(resource -> instances.add(new TerraformConfiguration.Instance(
                        module.own("address").raw(), resource)));
        Limit.RESOURCES.check(instances.size());
        module.at("child_modules").items().forEach(child -> collect(child, instances));
    }

    private static Declared declared(
            TerraformConfiguration.Instance instance, Tree change, TerraformConfiguration configuration) {
        Tree resource = instance.resource();
        Tree expressions = configuration.expressionsOf(instance);
        Tree values = masked(
                masked(resource.own("values"), resource.own("sensitive_values"), null),
                change.own("after_sensitive"),
                null);
        values = masked(values, change.own("after_unknown"), expressions);
        if (!values.firstOf("location", "zone", "region").isPresent()) {
            values = configuration.withProvidersPlace(instance, values);
        }
        List<String> ids = new ArrayList<>(List.of(instance.address()));
        for (String key : List.of("id", "self_link", "resource_manager_id")) {
            // An association has the id of its subnet, which must stay the subnet's.
            values.own(key)
                    .text()
                    .filter(id -> id.contains("/") && !instance.type().endsWith("_association"))
                    .ifPresent(ids::add);
        }
        List<Declared.Reference> references = new ArrayList<>(configuration.referencesOf(instance));
        String name = values.firstOf("name", "instance_id")
                .text()
                .orElseGet(() -> resource.own("name").raw());
        return new Declared(ids, instance.type(), name, values, references);
    }

    /**
     * Makes unknown whatever the mask marks as true.
     *
     * @param written if given, only what these expressions set is masked: the rest is for the provider to choose
     */
    private static Tree masked(Tree values, Tree mask, @Nullable Tree written) {
        if (Boolean.TRUE.equals(mask.value())) {
            return written == null
                    ? values.isPresent() ? new Tree(UnknownText.ANY) : values
                    : written.isPresent() ? new Tree(UnknownText.ANY) : values;
        }
        if (values.value() instanceof List) {
            List<Tree> items = values.items();
            List<Tree> masks = mask.items();
            List<Tree> blocks = written == null ? List.of() : written.items();
            return new Tree(IntStream.range(0, items.size())
                    .mapToObj(index -> index >= masks.size()
                            ? items.get(index)
                            : masked(
                                    items.get(index),
                                    masks.get(index),
                                    index < blocks.size() ? blocks.get(index) : written))
                    .map(item -> Objects.requireNonNullElse(item.value(), FileValue.Null.NULL))
                    .toList());
        }
        if (!(values.value() instanceof Map)) {
            return values;
        }
        Map<String, Object> object = FileValue.object(values.value());
        mask.entries()
                .forEach((key, inner) -> object.compute(
                        key,
                        (same, old) -> masked(new Tree(old), inner, written == null ? null : written.own(key))
                                .value()));
        return new Tree(object);
    }
}
