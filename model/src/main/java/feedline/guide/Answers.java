package feedline.guide;

import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.design.value.ValueRange;
import feedline.quantity.Currency;
import feedline.quantity.Exchange;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import java.util.Optional;
import java.util.function.Function;

/** What the user knows. A question with no answer is "I don't know", and takes its guess. */
public record Answers(Values known) {
    public static final Answers NONE = new Answers(Values.NONE);
    /** So that the data and a prepared copy fit the 5 PiB of one Blob account. */
    private static final double MOST_DATA = 2 * Unit.PIB.size();

    /** So that the people who would make them are a number that a design can hold. */
    private static final double MOST_REQUESTS = 1e6;

    /** An assumption: an amount that the user does not know is likely within this factor of the guess. */
    private static final double GUESS_FACTOR = 2;

    public <T> Answers with(Question<T> question, T answer) {
        return new Answers(known.with(question.property(), answer));
    }

    public Answers without(Question<?> question) {
        return new Answers(known.without(question.property()));
    }

    /** An answer counts only while its question applies. */
    public boolean knows(Question<?> question) {
        return known.isEntered(question.property()) && question.applies().test(this);
    }

    public <T> Optional<T> find(Question<T> question) {
        return knows(question)
                ? known.find(question.property())
                : question.guess().apply(this);
    }

    public <T> T get(Question<T> question) {
        return find(question).orElseThrow();
    }

    Purpose purpose() {
        return get(Questions.PURPOSE);
    }

    /** Puts an answer among an item's values: as entered if the user gave it, and otherwise as assumed. */
    <T> Values carry(Question<T> question, Property<T> property, Values values) {
        return carry(question, property, values, Function.identity());
    }

    <T, V> Values carry(Question<T> question, Property<V> property, Values values, Function<T, V> meaning) {
        return find(question)
                .map(meaning)
                .map(value -> knows(question) ? values.with(property, value) : values.assuming(property, value))
                .orElse(values);
    }

    /** The same for an amount of work. If it is a guess, it gets a range, so that the results do not look exact. */
    Values carryAmount(Question<Double> question, Property<Double> property, Values values) {
        Values carried = carry(question, property, values);
        double amount = get(question);
        return knows(question)
                ? carried
                : carried.ranging(property, new ValueRange<>(amount / GUESS_FACTOR, amount * GUESS_FACTOR));
    }

    /** Why no design can be drafted, if none can. */
    public Optional<String> refusal() {
        return lacksRate().or(this::tooMuchUse).or(this::tooMuchData);
    }

    /** A question's property, with amounts of money in the currency that was chosen. */
    public <T> Property<T> propertyOf(Question<T> question) {
        return Settings.in(get(Questions.CURRENCY), question.property());
    }

    private Optional<String> lacksRate() {
        Currency currency = get(Questions.CURRENCY);
        return new Exchange(currency, find(Questions.EXCHANGE_RATE).orElse(null), "").accepts(Currency.USD)
                ? Optional.empty()
                : Optional.of(
                        "Prices are listed in US dollars, so enter an exchange rate, as 1 USD = … " + currency + ".");
    }

    private Optional<String> tooMuchUse() {
        return find(Questions.REQUESTS)
                .filter(peak -> peak > MOST_REQUESTS)
                .map(peak -> "The guided start stops at " + Format.number(MOST_REQUESTS) + " requests a second.");
    }

    private Optional<String> tooMuchData() {
        double bytes = Workloads.data(this).bytes() + Workloads.scoreBytes(this);
        return bytes <= MOST_DATA
                ? Optional.empty()
                : Optional.of("The job reads and keeps " + Format.bytes(bytes) + ", and the guided start stops at "
                        + Format.bytes(MOST_DATA) + ". Design for a part of the data, and then copy its stores.");
    }

    /** Where the hint shows the form of an answer, its number alone is enough. */
    public String completed(Question<?> question, String typed) {
        return question.form()
                .apply(this)
                .filter(form -> typed.matches("[\\d.,]+"))
                .map(form -> form.replace("…", typed))
                .orElse(typed);
    }

    /** What the window shows under a question that has no answer. */
    public String hintFor(Question<?> question) {
        return question.form()
                .apply(this)
                .map(form -> "required, as " + form)
                .orElseGet(() -> "assumed: " + guessInWords(question));
    }

    <T> String guessInWords(Question<T> question) {
        return question.guess()
                .apply(this)
                .map(question.property().type()::label)
                .orElse(question.property().whenUnset());
    }
}
