package feedline.guide;

import feedline.engine.Engine;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Answers for tests: written as they are typed, or drawn at random. */
final class SomeAnswers {
    static final Engine ENGINE = Engine.standard();
    static final Guide GUIDE = new Guide(ENGINE.rulebook());

    /** For each typed question: little, usual, and more than can be had. */
    private static final Map<Question<?>, List<String>> TYPED = Map.ofEntries(
            Map.entry(Questions.NAME, List.of("Plan")),
            Map.entry(Questions.UPLOAD, List.of("100 Mbps", "10 Gbps")),
            Map.entry(Questions.EPOCHS, List.of("1", "20", "300")),
            Map.entry(Questions.SAMPLE_PACE, List.of("5", "400", "5000")),
            Map.entry(Questions.ITEM_PACE, List.of("0.5", "12", "3000")),
            Map.entry(Questions.TOKENS, List.of("1M", "5B", "1000B")),
            Map.entry(Questions.DATASET, List.of("10 GB", "50 TiB", "2 PiB")),
            Map.entry(Questions.FILE_SIZE, List.of("4 KiB", "200 KiB", "140 MB", "20 GiB")),
            Map.entry(Questions.SAMPLE_SIZE, List.of("4 KiB", "200 KiB", "3 MB")),
            Map.entry(Questions.ITEMS, List.of("100", "2M", "1B")),
            Map.entry(Questions.ITEM_SIZE, List.of("1 KB", "500 KB", "100 MB")),
            Map.entry(Questions.REQUESTS, List.of("0.1", "6", "2000")),
            Map.entry(Questions.PEOPLE, List.of("3", "5000", "20M")),
            Map.entry(Questions.REQUESTS_PER_DAY, List.of("0.1", "12", "500")),
            Map.entry(Questions.GROWTH, List.of("-20%", "44%", "300%")),
            Map.entry(Questions.CURRENCY, List.of("USD", "EUR")),
            Map.entry(Questions.EXCHANGE_RATE, List.of("1 USD = 0.92 EUR")),
            Map.entry(Questions.LATENCY, List.of("20 ms", "500 ms", "10 s")),
            Map.entry(Questions.DEADLINE, List.of("2 h", "3 days", "8 weeks")),
            Map.entry(Questions.HORIZON, List.of("1 week", "3 months", "1 year")),
            Map.entry(Questions.BUDGET, List.of("1000", "900000", "1B")),
            Map.entry(Questions.MONTHLY_BUDGET, List.of("6000", "1M", "1B")),
            Map.entry(Questions.CONFIDENCE, List.of("50%", "80%", "95%")),
            Map.entry(Questions.GPUS, List.of("1", "256", "2400")));

    private SomeAnswers() {}

    /** Each is "key: text". */
    static Answers typed(String... lines) {
        Answers answers = Answers.NONE;
        for (String line : lines) {
            String[] parts = line.split(": ", 2);
            Question<?> question = Questions.ALL.stream()
                    .filter(each -> each.property().key().equals(parts[0]))
                    .findFirst()
                    .orElseThrow();
            answers = typed(answers, question, parts[1]);
        }
        return answers;
    }

    private static <T> Answers typed(Answers answers, Question<T> question, String text) {
        return answers.with(question, question.property().type().parse(text, null));
    }

    static Answers random(Random random) {
        Answers answers = Answers.NONE;
        for (Question<?> question : Questions.ALL) {
            answers = random(random, answers, question);
        }
        return answers.refusal().isEmpty() ? answers : random(random);
    }

    private static <T> Answers random(Random random, Answers answers, Question<T> question) {
        List<T> choices = TYPED.containsKey(question)
                ? TYPED.get(question).stream()
                        .map(question.property().type()::read)
                        .toList()
                : GUIDE.choices(question, answers);
        boolean known = question.equals(Questions.PURPOSE) || random.nextInt(5) < 3;
        return known ? answers.with(question, choices.get(random.nextInt(choices.size()))) : answers;
    }
}
