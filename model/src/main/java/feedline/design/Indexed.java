package feedline.design;

import java.lang.ref.WeakReference;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An immutable list that finds its items by key. It builds the index when first asked, since most edits never ask. */
final class Indexed<T> extends AbstractList<T> implements RandomAccess {
    /** One way to look an item up. */
    record Key(String field, String value) {}

    private final List<T> items;
    private final Function<T, Stream<Key>> keys;

    /** Held weakly, or each of a thousand undo steps would keep its own. */
    private volatile WeakReference<@Nullable Map<Key, List<T>>> index = new WeakReference<>(null);

    private Indexed(List<T> items, Function<T, Stream<Key>> keys) {
        this.items = List.copyOf(items);
        this.keys = keys;
    }

    static <T> List<T> of(List<T> items, Function<T, Stream<Key>> keys) {
        return items instanceof Indexed ? items : new Indexed<>(items, keys);
    }

    /** The items with this key, in order, of a list that {@link #of} made. */
    static <T> List<T> find(List<T> indexed, String field, String value) {
        return Collections.unmodifiableList(
                ((Indexed<T>) indexed).index().getOrDefault(new Key(field, value), List.of()));
    }

    private Map<Key, List<T>> index() {
        Map<Key, List<T>> known = index.get();
        if (known == null) {
            Map<Key, List<T>> built = new HashMap<>();
            items.forEach(item -> keys.apply(item)
                    .forEach(key -> built.computeIfAbsent(key, absent -> new ArrayList<>(1))
                            .add(item)));
            index = new WeakReference<>(built);
            return built;
        }
        return known;
    }

    @Override
    public T get(int position) {
        return items.get(position);
    }

    @Override
    public int size() {
        return items.size();
    }
}
