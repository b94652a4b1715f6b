package feedline.supporting;

import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Resource;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Parses the texts and formulas that refer to one service's properties. A wrong name fails when the file is read. */
record FormulaParser(List<Property<?>> properties, Map<String, ToDoubleFunction<Resource>> measures) {
    private static final Pattern LITERAL_OR_PLACEHOLDER = Pattern.compile("[^{]+|\\{([^}|]+)(?:\\|([^}]+))?}");

    /** Such as "Bastion, {sku}", "stored-{redundancy|lower}" or, for a count with its noun, "{protectedVms|VM}". */
    Function<Resource, String> text(String formula) {
        return text(formula, FormulaParser::label);
    }

    /** As {@link #text}, but with each value as a file gives it, so that no label decides a price. */
    Function<Resource, String> item(String formula) {
        return text(formula, FormulaParser::stored);
    }

    private Function<Resource, String> text(String formula, BiFunction<Resource, Property<?>, String> words) {
        List<Function<Resource, String>> parts = LITERAL_OR_PLACEHOLDER
                .matcher(formula)
                .results()
                .map(match -> part(match, words))
                .toList();
        return parts.size() == 1
                ? parts.get(0)
                : resource -> parts.stream().map(part -> part.apply(resource)).collect(Collectors.joining());
    }

    /** Such as "tier=premium" or "backup!=none". A key alone must be set and not false; an empty formula always holds. */
    Predicate<Resource> condition(String formula) {
        if (formula.isEmpty()) {
            return resource -> true;
        }
        String[] sides = formula.split("!?=", 2);
        Property<?> property = property(sides[0]);
        if (sides.length == 1) {
            return resource -> resource.find(property)
                    .filter(value -> !value.equals(false))
                    .isPresent();
        }
        Object wanted = property.type().read(sides[1]);
        Predicate<Resource> equal =
                resource -> resource.find(property).filter(wanted::equals).isPresent();
        return formula.contains("!=") ? equal.negate() : equal;
    }

    /** A product, such as "2 * replicas * capacity in GB". An empty formula is 1. */
    List<Fee.Factor> product(String formula) {
        return formula.isEmpty()
                ? List.of()
                : Arrays.stream(formula.split(" \\* ", -1)).map(this::factor).toList();
    }

    private Function<Resource, String> part(MatchResult match, BiFunction<Resource, Property<?>, String> words) {
        String name = match.group(1);
        String form = match.group(2);
        if (name == null) {
            String literal = match.group();
            return resource -> literal;
        }
        if (form != null && !form.equals("lower")) {
            ToDoubleFunction<Resource> count = factor(name).value();
            return resource -> Format.count(count.applyAsDouble(resource), form);
        }
        Property<?> property = property(name);
        return resource -> form == null
                ? words.apply(resource, property)
                : words.apply(resource, property).toLowerCase(Locale.ROOT);
    }

    private Fee.Factor factor(String term) {
        if (term.matches("[\\d.]+")) {
            double constant = Double.parseDouble(term);
            return new Fee.Factor(resource -> constant, "");
        }
        if (measures.containsKey(term)) {
            return new Fee.Factor(measures.get(term), "");
        }
        String[] keyAndUnit = term.split(" in ", 2);
        Property<?> property = property(keyAndUnit[0]);
        if (property.type() instanceof QuantityType type && keyAndUnit.length == 2) {
            Unit unit = Quantity.parse("1 " + keyAndUnit[1], type.dimension()).unit();
            return new Fee.Factor(resource -> ((Quantity) resource.get(property)).in(unit), keyAndUnit[1]);
        }
        if (property.type() instanceof NumberType && keyAndUnit.length == 1) {
            return new Fee.Factor(resource -> (Double) resource.get(property), "");
        }
        throw new IllegalArgumentException("\"" + term + "\" is neither a number nor a quantity in a unit");
    }

    private Property<?> property(String key) {
        return properties.stream()
                .filter(property -> property.key().equals(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("it has no property \"" + key + "\""));
    }

    private static <T> String stored(Resource resource, Property<T> property) {
        return String.valueOf(property.type().write(resource.get(property)));
    }

    private static <T> String label(Resource resource, Property<T> property) {
        return resource.find(property).map(property.type()::label).orElse(property.whenUnset());
    }
}
