package feedline.design;

import java.util.function.Function;

/** A value that is saved as its own text. */
record ParsedType<T>(Function<String, T> parser, String describe) implements ValueType<T> {
    @Override
    public T read(Object stored) {
        return parser.apply(Stored.text(stored));
    }

    @Override
    public Object write(T value) {
        return String.valueOf(value);
    }
}
