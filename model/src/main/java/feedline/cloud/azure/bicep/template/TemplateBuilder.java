package feedline.cloud.azure.bicep.template;

import feedline.catalog.Region;
import feedline.cloud.azure.Azure;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.drawing.style.TextStyle;
import feedline.kind.Resource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/** The template as it is being written. Parameters are declared on first use, since Bicep warns of idle ones. */
public final class TemplateBuilder {
    private record Declaration(String heading, BicepObject body) {}

    /** learn.microsoft.com/azure/azure-resource-manager/templates/best-practices, December 2026. */
    private static final int MOST_RESOURCES = 800;

    private static final int WIDTH = 116;
    private static final String BULLET = "//   - ";

    private final Design design;
    private final List<Resource> resources;
    private final Map<String, List<Resource>> byKind;
    private final ResourceNames names = new ResourceNames();
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final Map<String, List<Declaration>> sections = new LinkedHashMap<>();
    private final List<Declaration> shared = new ArrayList<>();
    private final Map<Expression, BicepObject> declared = new HashMap<>();
    private final Map<String, Set<String>> omissions = new HashMap<>();
    private final Map<String, Set<String>> steps = new HashMap<>();
    private final Map<Expression, String> variables = new LinkedHashMap<>();
    private final Map<String, List<BicepObject>> outputs = new LinkedHashMap<>();

    /** The components are in the order of their sections. */
    public TemplateBuilder(Design design, List<Resource> resources) {
        this.design = design;
        this.resources = resources;
        byKind = resources.stream()
                .collect(Collectors.groupingBy(
                        resource -> resource.component().kind(), Collectors.toUnmodifiableList()));
        resources.forEach(resource -> sections.put(resource.id(), new ArrayList<>()));
    }

    public ResourceNames names() {
        return names;
    }

    public List<Resource> all(String kind) {
        return byKind.getOrDefault(kind, List.of());
    }

    public Expression symbol(Resource resource, ResourceType type) {
        return symbol(resource, "", type);
    }

    /** The resource id of a component's resource of this type. */
    public Expression id(Resource resource, ResourceType type) {
        return symbol(resource, type).id();
    }

    /** The detail tells apart a component's resources of one type. */
    public Expression symbol(Resource resource, String detail, ResourceType type) {
        return names.symbol(resource.id(), detail + type.noun());
    }

    /** A resource in the component's region, under its name. */
    public BicepObject declaration(Resource resource, ResourceType type) {
        return add(resource, symbol(resource, type), type)
                .set("name", names.of(resource))
                .set("location", location(resource.region()));
    }

    /** An empty resource of this type in the component's section. The detail tells apart several of one type. */
    public BicepObject add(Resource resource, String detail, ResourceType type) {
        return add(resource, symbol(resource, detail, type), type);
    }

    /** A resource with no region of its own. */
    public BicepObject child(Resource resource, ResourceType type, Expression parent, String name) {
        return add(resource, symbol(resource, type), type).set("parent", parent).set("name", name);
    }

    /** An empty resource in the component's section, or the one that already has this symbol. */
    public BicepObject add(Resource resource, Expression symbol, ResourceType type) {
        return declare(section(resource), symbol, type, false);
    }

    public BicepObject existing(Resource resource, Expression symbol, ResourceType type) {
        return declare(section(resource), symbol, type, true);
    }

    public BicepObject shared(Expression symbol, ResourceType type) {
        return declare(shared, symbol, type, false);
    }

    public Expression location(Region region) {
        boolean main = region.equals(design.settings().get(Settings.REGION).on(Azure.CLOUD));
        return parameter(
                main ? "location" : "location" + StringUtils.capitalize(region.id()),
                "The region for the components that the design has in " + region.name() + ".",
                " = " + Expression.text(region.id()),
                "");
    }

    /** Its name holds no user's text: Bicep would take a name with "password" in it for a secret. */
    public Expression required(String name, String description) {
        return parameter(name, description, "", "");
    }

    public Expression optional(String name, String description, String byDefault) {
        return parameter(name, description, " = " + Expression.text(byDefault), "");
    }

    public Expression secret(String name, String description) {
        return parameter(name, description, "", "@secure()\n");
    }

    /** Asked again for the same symbol, it keeps the first value. */
    public Expression variable(Expression symbol, String value) {
        variables.putIfAbsent(symbol, "var " + symbol + " = " + value);
        return symbol;
    }

    /** A variable that holds a shell script which ships with the program. */
    public Expression script(String symbol, String file) {
        try (InputStream script = Objects.requireNonNull(TemplateBuilder.class.getResourceAsStream(file), file)) {
            return variable(
                    new Expression(symbol),
                    "'''\n" + new String(script.readAllBytes(), StandardCharsets.UTF_8) + "'''");
        } catch (IOException e) {
            throw new UncheckedIOException("The script " + file + " cannot be read", e);
        }
    }

    public void output(String name, BicepObject item) {
        outputs.computeIfAbsent(name, absent -> new ArrayList<>()).add(item);
    }

    public void leaveOut(Resource resource, String whatAndWhy) {
        omissions
                .computeIfAbsent(resource.id(), absent -> new LinkedHashSet<>())
                .add(whatAndWhy);
    }

    /** A step that whoever deploys the template must take. */
    public void toDo(Resource resource, String step) {
        steps.computeIfAbsent(resource.id(), absent -> new LinkedHashSet<>()).add(step);
    }

    public String source() {
        List<String> parts = new ArrayList<>(List.of(preface(), "targetScope = 'resourceGroup'"));
        parts.addAll(parameters.values());
        resources.forEach(resource -> addSection(parts, title(resource), section(resource)));
        addSection(parts, "Shared by several components", shared);
        if (!variables.isEmpty()) {
            parts.add(Expression.comment("---- Scripts ----"));
            parts.addAll(variables.values());
        }
        outputs.forEach((name, items) -> parts.add("output " + name + " array = " + BicepObject.source(items)));
        return String.join("\n\n", parts) + "\n";
    }

    private String preface() {
        List<String> lines = new ArrayList<>(List.of(
                Expression.comment("Design: " + design.name()),
                "// A starting point from Feedline. It has never been deployed: review it, and run what-if first.",
                "// Everything is created in one resource group, at full size unless it scales, and is billed until you delete it.",
                "// It follows the design as drawn, so settle Feedline's findings before you rely on it.",
                "//",
                "// Left out",
                "// - Quota, budgets, policy, people's access, and the workloads with their software and data."));
        if (declared.size() > MOST_RESOURCES) {
            lines.add("// - A split into modules, which Azure needs for more than " + MOST_RESOURCES + " resources.");
        }
        lines.addAll(listed(omissions));
        if (!steps.isEmpty()) {
            lines.addAll(List.of("//", "// To do yourself. The estimates rely on these."));
            lines.addAll(listed(steps));
        }
        return String.join("\n", lines);
    }

    private List<String> listed(Map<String, Set<String>> notes) {
        List<String> lines = new ArrayList<>();
        for (Resource resource : resources) {
            if (notes.containsKey(resource.id())) {
                lines.add(Expression.comment("- " + title(resource)));
                notes.get(resource.id()).forEach(note -> lines.add(wrapped(note)));
            }
        }
        return lines;
    }

    private static String wrapped(String note) {
        return BULLET + WordUtils.wrap(TextStyle.oneLine(note), WIDTH - BULLET.length(), "\n//     ", false);
    }

    private static String title(Resource resource) {
        return resource.name() + " (" + resource.kind().title() + ")";
    }

    private static void addSection(List<String> parts, String title, List<Declaration> declarations) {
        if (!declarations.isEmpty()) {
            parts.add(Expression.comment("---- " + title + " ----"));
            declarations.forEach(each -> parts.add(each.heading() + BicepObject.source(each.body())));
        }
    }

    private List<Declaration> section(Resource resource) {
        return Objects.requireNonNull(sections.get(resource.id()));
    }

    private BicepObject declare(List<Declaration> section, Expression symbol, ResourceType type, boolean existing) {
        return declared.computeIfAbsent(symbol, absent -> {
            BicepObject body = new BicepObject();
            section.add(new Declaration(type.declaration(symbol, existing), body));
            return body;
        });
    }

    private Expression parameter(String name, String description, String byDefault, String decorator) {
        parameters.putIfAbsent(
                name,
                "@description(" + Expression.text(description) + ")\n" + decorator + "param " + name + " string"
                        + byDefault);
        return new Expression(name);
    }
}
