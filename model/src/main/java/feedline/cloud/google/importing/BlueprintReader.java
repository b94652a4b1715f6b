package feedline.cloud.google.importing;

import feedline.design.value.FileValue;
import feedline.importer.deployment.Declared;
import feedline.importer.deployment.DeploymentText;
import feedline.importer.deployment.DesignAssembly;
import feedline.importer.deployment.Tree;
import feedline.importer.deployment.UnknownText;
import feedline.quantity.BadValue;
import feedline.quantity.Limit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads a Cluster Toolkit blueprint. Each module is a resource, whose type is "toolkit/" and the last word of its source. */
public final class BlueprintReader {
    private static final Pattern OWN_KEY = Pattern.compile("(?m)^(blueprint_name|deployment_groups):");
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\(([^()]*+)\\)");
    private static final Pattern VARIABLE = Pattern.compile("\\s*vars\\.([\\w.-]+)\\s*");
    private static final Pattern OUTPUT = Pattern.compile("(?<![\\w.-])([\\w-]++)\\.\\w");
    private static final String PREFIX = "toolkit/";

    private final Tree variables;
    private final Map<String, Tree> known = new HashMap<>();

    private BlueprintReader(Tree variables) {
        this.variables = variables;
    }

    public static boolean recognises(DeploymentText text) {
        return text.has(OWN_KEY);
    }

    public static void addTo(DesignAssembly design, DeploymentText text) {
        Tree file = text.yaml();
        BlueprintReader reader = new BlueprintReader(file.own("vars"));
        List<Tree> modules = file.all("deployment_groups.*.modules.*");
        if (modules.isEmpty()) {
            throw new BadValue("it is not a Cluster Toolkit blueprint, which has modules under \"deployment_groups\"");
        }
        Limit.RESOURCES.check(modules.size());
        Map<Boolean, List<Declared>> byPacker = modules.stream()
                .collect(Collectors.partitioningBy(
                        module -> module.own("kind").is("packer"),
                        Collectors.mapping(reader::declared, Collectors.toList())));
        List<Declared> deployed = byPacker.getOrDefault(false, List.of());
        // What only builds an image is gone, or idle, by the time that the cluster runs.
        Set<String> forImages = usedBy(byPacker.getOrDefault(true, List.of()));
        forImages.removeAll(usedBy(deployed));
        if (deployed.size() < modules.size()) {
            design.notice("The VMs that only build an image are left out, with the resources that only they use.");
        }
        Map<String, Declared> byId = new HashMap<>();
        deployed.forEach(module -> byId.put(module.id(), module));
        design.add(
                GoogleResources.TABLE,
                deployed.stream()
                        .filter(module -> !forImages.contains(module.id()))
                        .map(module -> counted(module, byId))
                        .toList());
    }

    private static Set<String> usedBy(List<Declared> modules) {
        return modules.stream()
                .flatMap(module -> module.references().stream())
                .map(Declared.Reference::target)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** A variable is also the value of any setting of the same name that a module does not give. */
    private Declared declared(Tree module) {
        String source = StringUtils.stripEnd(
                StringUtils.substringBefore(module.own("source").raw(), "?"), "/");
        Map<String, Object> values = new LinkedHashMap<>();
        variables.entries().keySet().stream()
                .filter(name -> !name.equals("name"))
                .limit(Limit.REFERENCES.most())
                .forEach(name -> values.put(
                        name, Objects.requireNonNullElse(variable(name, 0).value(), UnknownText.ANY)));
        module.own("settings")
                .entries()
                .forEach((name, setting) -> values.compute(
                        name, (same, old) -> evaluated(setting, 0).value()));
        List<Declared.Reference> references = new ArrayList<>();
        module.own("use").items().forEach(used -> references.add(new Declared.Reference("use", used.raw())));
        addOutputsUsed(module.own("settings"), references);
        String id = module.own("id").raw();
        return new Declared(
                List.of(id), PREFIX + source.substring(source.lastIndexOf('/') + 1), id, new Tree(values), references);
    }

    private static void addOutputsUsed(Tree setting, List<Declared.Reference> references) {
        if (setting.value() instanceof String text && text.startsWith("$(")) {
            OUTPUT.matcher(text)
                    .results()
                    .forEach(output -> references.add(new Declared.Reference("settings", output.group(1))));
        }
        Stream.concat(setting.items().stream(), setting.entries().values().stream())
                .forEach(inner -> addOutputsUsed(inner, references));
    }

    /** Only variables are looked up. Any other expression is unknown, and so is a variable that is left blank. */
    private Tree evaluated(Tree written, int depth) {
        Limit.TEMPLATE_DEPTH.check(depth);
        if (written.value() instanceof List) {
            return new Tree(written.items().stream()
                    .map(item -> Objects.requireNonNullElse(
                            evaluated(item, depth + 1).value(), FileValue.Null.NULL))
                    .toList());
        }
        if (written.value() instanceof Map) {
            Map<String, Object> object = new LinkedHashMap<>();
            written.entries()
                    .forEach((key, inner) -> object.compute(
                            key, (same, old) -> evaluated(inner, depth + 1).value()));
            return new Tree(object);
        }
        if (!(written.value() instanceof String text) || !(text.contains("$(") || text.startsWith("(("))) {
            return written;
        }
        String filled = text.length() > Limit.NAME.most()
                ? UnknownText.ANY
                : EXPRESSION.matcher(text).replaceAll(expression -> {
                    Matcher name = VARIABLE.matcher(expression.group(1));
                    Tree value = name.matches()
                            ? variable(StringUtils.substringBefore(name.group(1), "."), depth + 1)
                                    .at(StringUtils.substringAfter(name.group(1), "."))
                            : Tree.NONE;
                    boolean single = value.value() instanceof String found && found.length() <= Limit.NAME.most();
                    return Matcher.quoteReplacement(single ? value.raw() : UnknownText.ANY);
                });
        Matcher whole = VARIABLE.matcher(StringUtils.substringBetween(text, "$(", ")") + "");
        if (whole.matches()
                && text.equals("$(" + whole.group() + ")")
                && depth == 0
                && variable(whole.group(1), depth + 1).value() instanceof List) {
            return variable(whole.group(1), depth + 1);
        }
        return new Tree(filled.contains("$(") || filled.startsWith("((") ? UnknownText.ANY : filled);
    }

    private Tree variable(String name, int depth) {
        Tree value = known.putIfAbsent(name, Tree.NONE);
        if (value == null) {
            value = evaluated(variables.own(name), depth + 1);
            known.put(name, value);
        }
        return value;
    }

    /** A node set has static and dynamic nodes, and a controller counts its login nodes. */
    private static Declared counted(Declared module, Map<String, Declared> byId) {
        Tree values = module.values();
        if (module.type().endsWith("-nodeset")) {
            Tree fixed = values.at("node_count_static");
            Tree dynamic = values.at("node_count_dynamic_max");
            Optional<Long> nodes = (fixed.isPresent() ? fixed.whole() : Optional.of(0L))
                    .flatMap(count -> dynamic.whole().map(more -> count + more));
            return !dynamic.isPresent()
                    ? module
                    : module.withValues(values.with(
                            dynamic.is("0") ? GoogleResources.NODES : GoogleResources.MOST_NODES,
                            nodes.map(Object::toString).orElse(UnknownText.ANY)));
        }
        if (module.type().endsWith("-controller")) {
            long logins = module.references().stream()
                    .map(Declared.Reference::target)
                    .distinct()
                    .map(byId::get)
                    .filter(used -> used != null && used.type().endsWith("-login"))
                    .mapToLong(
                            login -> login.values().at("num_instances").whole().orElse(1L))
                    .sum();
            return module.withValues(values.with(GoogleResources.NODES, 1 + logins));
        }
        return module;
    }
}
