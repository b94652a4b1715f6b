package feedline.design.value;

import feedline.quantity.Origin;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One setting of a design or an item. The file, the inspector and the reference page all come from these.
 *
 * @param byDefault null where leaving it out has a meaning of its own, which {@code whenUnset} gives
 * @param rare whether the inspector folds it away
 * @param confidential whether it is a commercial term or a working note, which a client's diagram or template omits
 * @param guess the range of a default that is a guess; it applies until a value is entered
 */
public record Property<T>(
        String key,
        String label,
        ValueType<T> type,
        @Nullable T byDefault,
        String whenUnset,
        String help,
        boolean rare,
        boolean confidential,
        @Nullable Guess<T> guess) {

    public static <T> Property<T> of(String key, String label, ValueType<T> type, T byDefault) {
        return new Property<>(key, label, type, byDefault, "", "", false, false, null);
    }

    /** A property whose default is given as it would be written in a file. */
    public static <T> Property<T> written(String key, String label, ValueType<T> type, String byDefault) {
        return of(key, label, type, type.read(byDefault));
    }

    public static <T> Property<T> optional(String key, String label, ValueType<T> type, String whenUnset) {
        return new Property<>(key, label, type, null, whenUnset, "", false, false, null);
    }

    /** One of the constants of its default's enum. The noun says what they are, as in "an offer". */
    public static <E extends Enum<E> & ChoiceType.Labelled> Property<E> choice(
            String key, String label, String noun, E byDefault) {
        return of(key, label, ChoiceType.of(noun, byDefault.getDeclaringClass().getEnumConstants()), byDefault);
    }

    public static Property<Boolean> flag(String key, String label) {
        return of(key, label, FlagType.FLAG, false);
    }

    public Property<T> help(String text) {
        return new Property<>(key, label, type, byDefault, whenUnset, text, rare, confidential, guess);
    }

    public Property<T> rarely() {
        return new Property<>(key, label, type, byDefault, whenUnset, help, true, confidential, guess);
    }

    public Property<T> inConfidence() {
        return new Property<>(key, label, type, byDefault, whenUnset, help, rare, true, guess);
    }

    /** Gives the default's 10th and 90th percentiles, as they would be written in a file. */
    public Property<T> guessed(String low, String high, Origin origin, String basis) {
        Guess<T> stated = new Guess<>(ValueRange.read(type, List.of(low, high)), origin, basis);
        return new Property<>(key, label, type, byDefault, whenUnset, help, rare, confidential, stated);
    }

    /** Properties are compared very often, and the key nearly always decides. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Property<?> that
                        && key.equals(that.key)
                        && label.equals(that.label)
                        && type.equals(that.type)
                        && Objects.equals(byDefault, that.byDefault)
                        && whenUnset.equals(that.whenUnset)
                        && help.equals(that.help)
                        && rare == that.rare
                        && confidential == that.confidential
                        && Objects.equals(guess, that.guess));
    }

    /** Its type may list hundreds of choices, which are slow to hash. */
    @Override
    public int hashCode() {
        return key.hashCode();
    }
}
