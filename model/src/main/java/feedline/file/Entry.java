package feedline.file;

import feedline.design.Values;
import feedline.design.value.FileValue;
import feedline.design.value.NumericType;
import feedline.design.value.Property;
import feedline.design.value.ValueRange;
import feedline.design.value.ValueType;
import feedline.file.io.SafeText;
import feedline.quantity.BadValue;
import feedline.quantity.Limit;
import feedline.quantity.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** One object of a file while it is read. Keys are taken one by one; those left over are the unknown ones. */
final class Entry {
    private static final int MOST_TYPOS = 2;

    private final Map<String, Object> left;
    private final List<String> known = new ArrayList<>();
    private final List<String> notices;
    private final String within;
    private String name;

    private Entry(Object stored, String within, String name, List<String> notices) {
        this.within = within;
        this.name = name;
        this.notices = notices;
        left = BadValue.at(join(within, name), () -> FileValue.object(stored));
    }

    static Entry top(Object stored, List<String> notices) {
        return new Entry(stored, "", "", notices);
    }

    /** The objects listed under a key, each called by its number until it is {@linkplain #rename renamed}. */
    List<Entry> entries(String key, String noun) {
        List<Entry> entries = new ArrayList<>();
        for (Object stored : take(key, FileValue::list).orElse(List.of())) {
            entries.add(new Entry(stored, place(), noun + " " + (entries.size() + 1), notices));
        }
        return entries;
    }

    void rename(String name) {
        this.name = name;
    }

    /** A key's text, entered or assumed, which stays to be taken. */
    Optional<String> peekText(String key) {
        Object assumed = left.get(Keys.ASSUMED) instanceof Map<?, ?> defaults ? defaults.get(key) : null;
        return left.getOrDefault(key, assumed) instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** Null counts as unset. */
    <T> Optional<T> take(String key, Function<Object, T> reader) {
        known.add(key);
        Object stored = left.remove(key);
        try {
            return stored == null || stored == FileValue.Null.NULL
                    ? Optional.empty()
                    : Optional.ofNullable(reader.apply(stored));
        } catch (BadValue refused) {
            throw refused.at(join(place(), key));
        }
    }

    <T> T require(String key, Function<Object, T> reader) {
        return take(key, reader).orElseThrow(() -> {
            String found = near(key, left.keySet()).stream()
                    .findFirst()
                    .map(other -> "; is \"" + other + "\" meant to be it?")
                    .orElse("");
            return problem("\"" + key + "\" is missing" + found);
        });
    }

    /** Takes all that is left. Unknown keys of the {@code assumed} object are kept together, under that key. */
    Values values(List<Property<?>> properties) {
        Entry defaults =
                new Entry(take(Keys.ASSUMED, FileValue::object).orElse(Map.of()), place(), Keys.ASSUMED, notices);
        Map<String, Object> entered = new HashMap<>();
        Map<String, Object> assumed = new HashMap<>();
        for (Property<?> property : properties) {
            String key = property.key();
            take(key, stored -> savable(property.type(), stored)).ifPresent(value -> entered.put(key, value));
            if (entered.containsKey(key)) {
                defaults.take(key, outranked -> outranked);
            } else {
                defaults.take(key, stored -> savable(property.type(), stored))
                        .ifPresent(value -> assumed.put(key, value));
            }
        }
        Map<String, Object> unknown = new LinkedHashMap<>(unknown());
        if (!defaults.left.isEmpty()) {
            unknown.put(Keys.ASSUMED, defaults.unknown());
        }
        return new Values(entered, assumed, unknown);
    }

    /** As {@link #values}, for an item that may have {@code ranges}. A preset may supply some of their medians. */
    Values rangedValues(List<Property<?>> properties, UnaryOperator<Values> supplied) {
        Entry ranges = new Entry(take(Keys.RANGES, FileValue::object).orElse(Map.of()), place(), Keys.RANGES, notices);
        Values values = values(properties);
        for (Property<?> property : ranges.left.isEmpty() ? List.<Property<?>>of() : properties) {
            Values before = values;
            values = ranges.take(property.key(), stored -> ranged(before, supplied.apply(before), property, stored))
                    .orElse(before);
        }
        Map<String, Object> unknown = new LinkedHashMap<>(values.unknown());
        if (!ranges.left.isEmpty()) {
            unknown.put(Keys.RANGES, ranges.unknown());
        }
        return values.withUnknown(unknown);
    }

    /** A key that has only a range takes its default if that lies within it, and otherwise the middle. */
    private static <T> Values ranged(Values values, Values supplied, Property<T> property, Object stored) {
        if (!Keys.takesRange(property)) {
            throw new BadValue("only a numeric setting can have a range");
        }
        NumericType<T> type = ValueRange.numeric(property.type());
        ValueRange<T> range = ValueRange.read(type, stored).map(end -> savable(type, type.write(end)));
        if (values.isEntered(property)) {
            range.check(type, values.get(property));
            return values.ranging(property, range);
        }
        boolean preset = supplied.assumed().containsKey(property.key());
        Optional<T> usual = (preset ? supplied : values).find(property).filter(value -> range.holds(type, value));
        return (usual.isPresent() && !preset
                        ? values.assuming(property, usual.get())
                        : values.with(property, usual.orElseGet(() -> range.middle(type))))
                .ranging(property, range);
    }

    /** Takes and reports all that is left. */
    Map<String, Object> unknown() {
        for (String key : left.keySet()) {
            // Past the limit a notice is dropped, and seeking its hint would be time lost.
            if (notices.size() <= Limit.NOTICES.most()) {
                notice("the unknown key \"" + key + "\" is kept, but has no effect"
                        + Spelling.hint(key, near(key, known)));
            }
        }
        return Collections.unmodifiableMap(left);
    }

    void notice(String remark) {
        notices.add(SafeText.oneLine(place().isEmpty() ? remark : place() + ": " + remark));
    }

    BadValue problem(String cause) {
        return new BadValue(cause).at(place());
    }

    /** Refuses what could not be opened again once saved, such as 1e-999 h, which is saved digit by digit. */
    private static <T> T savable(ValueType<T> type, Object stored) {
        T value = type.read(stored);
        Object saved = type.write(value);
        boolean same = (saved instanceof BigDecimal number && stored instanceof BigDecimal written)
                ? number.compareTo(written) == 0
                : saved.equals(stored);
        if (!same) {
            type.read(saved);
        }
        return value;
    }

    /** Most unknown keys are meant, so only a close one is worth suggesting. */
    private static List<String> near(String key, Collection<String> others) {
        String loose = Spelling.loose(key);
        LevenshteinDistance distance = new LevenshteinDistance(Math.min(MOST_TYPOS, loose.length() * 2 / 5));
        return others.stream()
                .distinct()
                .filter(other -> distance.apply(loose, Spelling.loose(other)) >= 0)
                .toList();
    }

    private String place() {
        return join(within, name);
    }

    private static String join(String outer, String inner) {
        return outer.isEmpty() ? inner : outer + ", " + inner;
    }
}
