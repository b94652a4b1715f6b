package feedline.importer.deployment;

import feedline.quantity.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Restates the resources of a {@code terraform.tfstate} file as {@code terraform show -json} would print them. */
final class TerraformState {
    private static final Pattern SERIAL = Pattern.compile("\"serial\"\\s*:");
    private static final Pattern LINEAGE = Pattern.compile("\"lineage\"\\s*:");

    /** Written by Terraform since 0.12, and by OpenTofu. */
    private static final String VERSION = "4";

    private TerraformState() {}

    static boolean recognises(DeploymentText text) {
        return text.isJsonWith(LINEAGE) && text.has(SERIAL);
    }

    static boolean isState(Tree file) {
        return file.own("lineage").isPresent() && !file.own("format_version").isPresent();
    }

    static List<TerraformConfiguration.Instance> instancesIn(Tree file) {
        if (file.own("encrypted_data").isPresent() || !file.own("version").is(VERSION)) {
            throw new BadValue("this Terraform state is encrypted, or is not of version " + VERSION
                    + ". In its folder, run \"terraform show -json > state.json\" and import that file");
        }
        List<TerraformConfiguration.Instance> instances = new ArrayList<>();
        for (Tree resource : file.own("resources").items()) {
            for (Tree instance : resource.own("instances").items()) {
                // A deposed instance has been replaced, and is about to be destroyed.
                if (!resource.own("mode").is("data") && !instance.own("deposed").isPresent()) {
                    Tree shown = Tree.NONE
                            .with("type", resource.own("type"))
                            .with("name", resource.own("name"))
                            .with("index", instance.own("index_key"))
                            .with("values", valuesOf(instance));
                    instances.add(new TerraformConfiguration.Instance(
                            resource.own("module").raw(), shown));
                }
            }
        }
        return instances;
    }

    private static Tree valuesOf(Tree instance) {
        Tree values = instance.own("attributes");
        for (Tree path : instance.own("sensitive_attributes").items()) {
            values = hiding(values, path.items());
        }
        return values;
    }

    /** Makes the value at the end of a path unknown. Each step names an attribute, or gives a key or an index. */
    private static Tree hiding(Tree values, List<Tree> path) {
        if (!values.isPresent() || values.isUnknown()) {
            return values;
        }
        if (path.isEmpty()) {
            return new Tree(UnknownText.ANY);
        }
        Tree step = path.get(0).own("value");
        String key = (path.get(0).own("type").is("index") ? step.own("value") : step).raw();
        List<Tree> rest = path.subList(1, path.size());
        if (values.value() instanceof List<?> items) {
            return new Tree(IntStream.range(0, items.size())
                    .mapToObj(index -> key.equals(String.valueOf(index))
                            ? Objects.requireNonNullElse(
                                    hiding(new Tree(items.get(index)), rest).value(), items.get(index))
                            : items.get(index))
                    .toList());
        }
        return values.with(key, hiding(values.own(key), rest));
    }
}
