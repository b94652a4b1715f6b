package feedline.quantity;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list that is made when first read. */
final class Deferred<T> extends AbstractList<T> {
    private final Supplier<List<T>> maker;
    private volatile @Nullable List<T> made;

    Deferred(Supplier<List<T>> maker) {
        this.maker = maker;
    }

    private List<T> items() {
        List<T> items = made;
        if (items == null) {
            items = List.copyOf(maker.get());
            made = items;
        }
        return items;
    }

    @Override
    public T get(int index) {
        return items().get(index);
    }

    @Override
    public int size() {
        return items().size();
    }
}
