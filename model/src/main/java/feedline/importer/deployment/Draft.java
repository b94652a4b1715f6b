package feedline.importer.deployment;

import feedline.catalog.Cloud;
import feedline.catalog.VmSize;
import feedline.design.Values;
import feedline.design.value.FlagType;
import feedline.design.value.Property;
import feedline.file.io.SafeText;
import feedline.importer.deployment.ResourceTable.TypeRow;
import feedline.importer.deployment.ResourceTable.ValueRow;
import feedline.kind.ComponentKind;
import feedline.kind.Kinds;
import feedline.kind.PartKind;
import feedline.kind.Unstated;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Family;
import feedline.quantity.BadValue;
import feedline.quantity.Dimension;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A component while it is made of a resource. Only the values that the tables name are ever read, so no secret is. */
final class Draft {
    static final String FILE_SAYS = "The file says ";

    private static final String UNKNOWN = "?";
    private static final String OWN_SIZE = "ownSize";
    private static final int LONGEST_QUOTED = 60;
    private static final int LONGEST_NAME = 120;

    final Declared resource;
    final ComponentKind kind;
    final List<Deployed.Use> uses;
    final Map<String, String> clues = new LinkedHashMap<>();
    final Set<String> remarks = new LinkedHashSet<>();
    Values values = Values.NONE;
    String name;

    /** Whether its resource is one VM, and so may join others like it in a pool. */
    boolean single;

    Draft(Kinds kinds, Deployed deployed, Declared resource) {
        TypeRow row = deployed.rowOf(resource);
        boolean part = row.treatment() == ResourceTable.Treatment.PART;
        this.resource = resource;
        kind = kinds.componentKind(part ? PartKind.ID : row.target());
        uses = new ArrayList<>(deployed.usesOf(resource));
        String shown = UnknownText.shown(resource.name());
        name = StringUtils.abbreviate(
                SafeText.oneLine(shown.isEmpty() ? part ? typeInWords() : kind.title() : shown), LONGEST_NAME);
        if (part) {
            values = values.with(PartKind.ICON, row.target()).with(PartKind.PURPOSE, typeInWords());
        }
        take(deployed, resource);
        if (resource.values().own(Declared.CONDITIONAL).isPresent()) {
            remarks.add("the file does not state whether it is deployed. Delete it if it is not");
        }
        if (resource.values().own(Declared.COPIES_UNKNOWN).isPresent()) {
            if (single) {
                leaveUnknown(PoolProperties.COUNT, "");
            } else {
                remarks.add("the file does not state how many there are, so one is shown");
            }
        }
    }

    /** Such as "Signalr service", or "Web sites": without the cloud's prefix, and without the types that hold it. */
    private String typeInWords() {
        String own = UnknownText.shown(resource.type()).replaceFirst("^([A-Za-z]+\\.|[a-z]+[/_])", "");
        String words = own.replaceFirst("/.*/", "/").replaceAll("[/_-]+|(?<=[a-z]{2})(?=[A-Z][a-z])", " ");
        String rest = StringUtils.substringAfter(words, " ").toLowerCase(Locale.ROOT);
        return quoted(StringUtils.capitalize(StringUtils.substringBefore(words, " ") + " " + rest)
                .strip());
    }

    /** Reads the values of its own resource, or of one that says something about it. Of several rows for a key, the first counts. */
    void take(Deployed deployed, Declared source) {
        Set<String> read = new HashSet<>();
        for (ValueRow row : deployed.table().valuesOf(deployed.rowOf(source))) {
            Optional<String> path = row.paths().stream()
                    .filter(each -> !deployed.valuesAt(source, each).isEmpty())
                    .findFirst();
            List<Tree> found = path.map(each -> deployed.valuesAt(source, each)).orElse(List.of());
            if (row.key().equals(OWN_SIZE)) {
                found.stream()
                        .flatMap(size -> size.text().stream())
                        .forEach(size ->
                                remarks.add("its own VMs are priced at Feedline's usual size, not as " + quoted(size)));
            }
            Property<?> property = kind.properties().stream()
                    .filter(each -> each.key().equals(row.key()))
                    .findFirst()
                    .orElse(null);
            if (property == null || (found.isEmpty() && row.absent().isEmpty()) || !read.add(row.key())) {
                continue;
            }
            if (!found.isEmpty()) {
                enter(property, row, found, path.orElseThrow(), deployed.table().cloud());
            } else if (row.absent().startsWith(UNKNOWN)) {
                leaveUnknown(property, row.absent().substring(1).strip());
            } else {
                set(property, row.absent());
                single |= property.equals(PoolProperties.COUNT);
            }
        }
    }

    private void enter(Property<?> property, ValueRow row, List<Tree> found, String path, Cloud cloud) {
        boolean flag = property.type().equals(FlagType.FLAG);
        Optional<String> text = found.stream().anyMatch(each -> each.text().isEmpty())
                ? Optional.empty()
                : found.stream()
                        .max(Comparator.comparing(each -> each.whole().orElse(0L)))
                        .flatMap(Tree::text);
        try {
            // A word such as ".*=true" holds of an unknown value too, since it asks only that there is one.
            String written = inOurWords(row, text.orElse(flag ? UnknownText.ANY : ""));
            set(property, row.unit().isEmpty() ? written : amount(written, row.unit()));
            if (property.equals(PoolProperties.COUNT)
                    && path.toLowerCase(Locale.ROOT).contains("max")) {
                remarks.add("it scales up to " + Format.count(values.get(PoolProperties.COUNT), "VM")
                        + ", and the design takes that maximum");
            }
        } catch (BadValue refused) {
            if (property.rare()) {
                text.filter(any -> !flag)
                        .ifPresent(stated -> remarks.add("Feedline cannot take " + quoted(stated) + " as its "
                                + Unstated.nounFor(property) + ", so that is assumed"));
            } else if (!flag) {
                String why = property.type().choices().isEmpty() ? "." : ", which Feedline does not list.";
                leaveUnknown(
                        property,
                        text.map(stated -> FILE_SAYS + quoted(stated) + why).orElse(""));
                text.filter(size -> kind instanceof PoolKind pool && pool.size().equals(property))
                        .ifPresent(size -> hintAtProcessor(size, cloud));
            }
        }
    }

    private static String inOurWords(ValueRow row, String text) {
        for (String word : row.words()) {
            Matcher match = Pattern.compile("(?is)^(?:" + StringUtils.substringBeforeLast(word, "=") + ")$")
                    .matcher(text);
            if (!text.isEmpty() && match.matches()) {
                return match.replaceFirst(StringUtils.substringAfterLast(word, "="));
            }
        }
        return text;
    }

    /** Bytes are shown in the largest unit that divides them. */
    private static String amount(String number, String unit) {
        Optional<Long> whole = new Tree(number).whole();
        for (Unit larger : List.of(Unit.TIB, Unit.GIB)) {
            double each = unit.equals("B") || unit.equals("MiB")
                    ? larger.size()
                            / Quantity.parse("1 " + unit, Dimension.BYTES).value()
                    : 0;
            if (each > 0 && whole.isPresent() && whole.get() % (long) each == 0) {
                return whole.get() / (long) each + (larger == Unit.TIB ? " TiB" : " GiB");
            }
        }
        return number + " " + unit;
    }

    /** An assumed size only chooses the icon, and tells whether to ask what runs on the GPUs. */
    private void hintAtProcessor(String size, Cloud cloud) {
        Property<VmSize> property = ((PoolKind) kind).size();
        // Two characters name a series, and a size with a plus has GPUs attached.
        String series = StringUtils.left(size, cloud.sizePrefix().length() + 2);
        if (!size.contains("+")
                && property.type().choices().stream()
                        .noneMatch(listed -> listed.gpuCount() > 0
                                && !listed.name().contains("+")
                                && listed.name().regionMatches(true, 0, series, 0, series.length()))) {
            kind.templates().stream()
                    .map(template -> template.values().get(property))
                    .filter(usual -> usual.gpuCount() == 0)
                    .findFirst()
                    .ifPresent(usual -> values = values.assuming(property, usual));
        }
    }

    private <T> void set(Property<T> property, String written) {
        T value = property.type().read(written);
        property.type().read(property.type().write(value));
        values = values.with(property, value);
        clues.remove(property.key());
    }

    private void leaveUnknown(Property<?> property, String clue) {
        values = values.unstating(property);
        if (!clue.isEmpty()) {
            clues.put(property.key(), clue);
        }
    }

    static String quoted(String text) {
        return StringUtils.abbreviate(SafeText.oneLine(text), LONGEST_QUOTED);
    }

    Family family() {
        return kind.family();
    }
}
