package feedline.supporting;

import feedline.catalog.DataFile;
import feedline.catalog.DataFile.Row;
import feedline.design.Lifetime;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.FileValue;
import feedline.design.value.FlagType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.design.value.ValueType;
import feedline.file.io.Json;
import feedline.kind.ComponentKind;
import feedline.kind.PartKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Family;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Reads a cloud's supporting services from its {@code services.json}, whose keys
 * docs/supporting-services.md describes.
 *
 * @param shared properties that the cloud's other kinds have too, which a service names by key alone
 * @param types the cloud's own types of value, by name
 * @param measures numbers that depend on the rest of the design, by name
 */
public record ServiceReader(
        List<Property<?>> shared, Map<String, ValueType<?>> types, Map<String, ToDoubleFunction<Resource>> measures) {
    /** For services that refer to nothing in Java. */
    public static final ServiceReader PLAIN = new ServiceReader(List.of(), Map.of(), Map.of());

    private static final Map<String, ValueType<?>> COMMON_TYPES = Map.ofEntries(
            Map.entry("flag", FlagType.FLAG),
            Map.entry("size", QuantityType.SIZE),
            Map.entry("size or none", QuantityType.SIZE_OR_NONE),
            Map.entry("rate", QuantityType.RATE),
            Map.entry("duration or none", QuantityType.DELAY));

    private static final List<String> SERVICE_KEYS =
            List.of("id", "title", "family", "entry", "group", "icon", "detail");
    private static final List<String> PROPERTY_KEYS =
            List.of("key", "label", "type", "default", "unset", "rare", "help");
    private static final List<String> FEE_KEYS =
            List.of("basis", "meter", "description", "item", "quantity", "unit", "when");

    /** The kinds in the {@code services.json} beside a class, in its order. */
    public List<ComponentKind> read(Class<?> owner) {
        return parse(DataFile.text(owner, "services.json"));
    }

    List<ComponentKind> parse(String json) {
        List<ComponentKind> kinds = new ArrayList<>();
        for (Object stored : FileValue.list(Json.read(json))) {
            Map<String, Object> service = FileValue.object(stored);
            try {
                kinds.add(kind(service));
            } catch (RuntimeException e) {
                throw new IllegalArgumentException(
                        "The service " + service.get("id") + " cannot be read: " + e.getMessage(), e);
            }
        }
        return List.copyOf(kinds);
    }

    private ComponentKind kind(Map<String, Object> service) {
        List<String> keywords =
                takeList(service, "keywords").map(FileValue::text).toList();
        Stream<Row> propertyRows = takeList(service, "properties").map(each -> row(each, PROPERTY_KEYS));
        Stream<Row> feeRows = takeList(service, "fees").map(each -> row(each, FEE_KEYS));
        Row row = row(service, SERVICE_KEYS);
        Family family = row.choice("family", Family.class);
        List<Property<?>> properties = new ArrayList<>();
        propertyRows.map(this::property).forEach(properties::add);
        if (family == Family.APPLICATION) {
            properties.add(PartKind.LATENCY);
        }
        properties.add(Lifetime.property().rarely());
        FormulaParser formulas = new FormulaParser(properties, measures);
        String id = row.text("id");
        String stem = id.substring(id.indexOf('.') + 1);
        Template template = new Template(
                row.text("entry"), row.text("group"), row.text("icon"), id, stem, Values.NONE, null, keywords);
        return SupportingServiceKind.of(new SupportingServiceKind.Definition(
                row.text("title"),
                family,
                properties,
                template,
                formulas.text(row.text("detail")),
                feeRows.map(fee -> fee(fee, formulas)).toList()));
    }

    private Property<?> property(Row row) {
        String key = row.text("key");
        if (row.text("type").isEmpty()) {
            return shared.stream()
                    .filter(property -> property.key().equals(key))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("\"" + key + "\" has no type, and is not shared"));
        }
        ValueType<?> type = type(row.text("type"));
        Property<?> property = row.text("default").isEmpty()
                ? Property.optional(key, row.text("label"), type, row.text("unset"))
                : Property.written(key, row.text("label"), type, row.text("default"));
        return (row.text("rare").equals("true") ? property.rarely() : property).help(row.text("help"));
    }

    private ValueType<?> type(String name) {
        String[] nounAndChoices = name.split(": ", 2);
        if (nounAndChoices.length == 2) {
            Map<String, String> labels = new LinkedHashMap<>();
            for (String choice : nounAndChoices[1].split("; ", -1)) {
                String[] nameAndLabel = choice.split(" = ", 2);
                labels.put(nameAndLabel[0], nameAndLabel[nameAndLabel.length - 1]);
            }
            return ChoiceType.words(nounAndChoices[0], labels.keySet().toArray(String[]::new))
                    .labelled(word -> labels.getOrDefault(word, word));
        }
        if (name.matches("whole \\S+ to \\S+")) {
            String[] words = name.split(" ", -1);
            return NumberType.whole(Double.parseDouble(words[1]), Double.parseDouble(words[3]));
        }
        ValueType<?> type = types.getOrDefault(name, COMMON_TYPES.get(name));
        if (type == null) {
            throw new IllegalArgumentException("\"" + name + "\" is not a type");
        }
        return type;
    }

    private static Fee fee(Row row, FormulaParser formulas) {
        String[] quantityAndLeast = row.text("quantity").split(", at least ", 2);
        return new Fee(
                row.choice("basis", Fee.Basis.class),
                row.text("meter"),
                formulas.text(row.text("description")),
                formulas.item(row.text("item")),
                formulas.product(quantityAndLeast[0]),
                formulas.product(quantityAndLeast.length > 1 ? quantityAndLeast[1] : "0"),
                row.text("unit"),
                formulas.condition(row.text("when")));
    }

    /** Removes a list from the object, so that only its plain values are left. */
    private static Stream<Object> takeList(Map<String, Object> object, String key) {
        return Stream.ofNullable(object.remove(key)).flatMap(list -> FileValue.list(list).stream());
    }

    /** A key that is left out reads as empty text. */
    private static Row row(Object stored, List<String> keys) {
        Map<String, Object> object = FileValue.object(stored);
        FileValue.refuseOtherKeys(object, keys);
        return new Row(
                keys,
                keys.stream()
                        .map(key -> object.getOrDefault(key, "").toString())
                        .toList());
    }
}
