package feedline.quantity;

import java.util.AbstractList;
import java.util.List;
import java.util.function.Supplier;

/** A list that is made when first read. */
final class Deferred<T> extends AbstractList<T> {
    private final Lazy<List<T>> items;

    Deferred(Supplier<List<T>> maker) {
        items = new Lazy<>(() -> List.copyOf(maker.get()));
    }

    @Override
    public T get(int index) {
        return items.get().get(index);
    }

    @Override
    public int size() {
        return items.get().size();
    }
}
