package feedline.guide;

import feedline.design.value.Property;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * One thing that the guide asks.
 *
 * @param property its label, its help and the type of its answer
 * @param applies whether the other answers make it worth asking
 * @param form how an answer that cannot be guessed is written, with "…" for its number; nothing for any other
 * @param guess what "I don't know" becomes; nothing where that leaves it open, as {@link Property#whenUnset} says
 */
public record Question<T>(
        Topic topic,
        Property<T> property,
        Predicate<Answers> applies,
        Function<Answers, Optional<String>> form,
        Function<Answers, Optional<T>> guess) {

    /** The steps of the design process, in order. */
    public enum Topic {
        WORK("The work"),
        DATA("Data"),
        USE("People and use"),
        LIMITS("Time and money"),
        PLATFORM("Platform");

        private final String title;

        Topic(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /** Always asked, and assumed to be the property's default. */
    static <T> Question<T> of(Topic topic, Property<T> property) {
        return new Question<>(
                topic,
                property,
                answers -> true,
                answers -> Optional.empty(),
                answers -> Optional.ofNullable(property.byDefault()));
    }

    Question<T> when(Predicate<Answers> test) {
        return new Question<>(topic, property, test, form, guess);
    }

    Question<T> whenWork(Predicate<Purpose> test) {
        return when(answers -> test.test(answers.purpose()));
    }

    Question<T> guessing(Function<Answers, T> value) {
        return new Question<>(topic, property, applies, form, value.andThen(Optional::of));
    }

    Question<T> requiredAs(Function<Answers, String> words) {
        return new Question<>(topic, property, applies, words.andThen(Optional::of), guess);
    }
}
