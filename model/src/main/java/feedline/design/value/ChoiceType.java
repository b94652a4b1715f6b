package feedline.design.value;

import feedline.quantity.BadValue;
import feedline.quantity.Spelling;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One of a list. A file may give the stored name or the label, loose in case and spacing.
 *
 * @param noun what a choice is, as in "a VM size"
 */
public record ChoiceType<T>(String noun, List<T> choices, Function<T, String> name, Function<T, String> title)
        implements ValueType<T> {

    /** An enum constant that is stored in lower case with hyphens, and has a label. */
    public interface Labelled {
        String name();

        /** By default the name as a phrase: {@code EVERY_10_MINUTES} is "Every 10 minutes". */
        default String label() {
            return name().charAt(0)
                    + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
        }

        default String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    public static <E extends Labelled> ChoiceType<E> of(String noun, E[] constants) {
        return new ChoiceType<>(noun, List.of(constants), Labelled::key, Labelled::label);
    }

    public static ChoiceType<String> words(String noun, String... words) {
        return new ChoiceType<>(noun, List.of(words), word -> word, word -> word);
    }

    /** The same choices, under other labels. */
    public ChoiceType<T> labelled(Function<T, String> label) {
        return new ChoiceType<>(noun, choices, name, label);
    }

    @Override
    public T read(Object stored) {
        String text = FileValue.text(stored);
        // A saved file has the exact name, which is much quicker to find.
        for (T choice : choices) {
            if (name.apply(choice).equals(text)) {
                return choice;
            }
        }
        String loose = Spelling.loose(text);
        return Stream.of(name, title)
                .flatMap(spelling -> choices.stream()
                        .filter(choice -> Spelling.loose(spelling.apply(choice)).equals(loose)))
                .findFirst()
                .orElseThrow(() -> new BadValue("\"" + text + "\" is not " + noun + Spelling.hint(text, names())));
    }

    @Override
    public Object write(T value) {
        return name.apply(value);
    }

    @Override
    public String label(T value) {
        return title.apply(value);
    }

    @Override
    public Schema schema() {
        // A choice that is a number, such as a tier, may be written without quotation marks.
        Stream<BigDecimal> numbers =
                names().stream().filter(word -> word.matches("[1-9]\\d*")).map(BigDecimal::new);
        return Schema.ANY.with(
                "enum", Stream.concat(names().stream(), numbers).distinct().toList());
    }

    @Override
    public String describe() {
        return choices.size() > 8 ? noun : "`" + String.join("`, `", names()) + "`";
    }

    private List<String> names() {
        return choices.stream().map(name).toList();
    }
}
