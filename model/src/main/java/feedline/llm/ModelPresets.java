package feedline.llm;

import feedline.catalog.DataFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Well-known models, by name. */
public final class ModelPresets {
    private static final List<DataFile.Row> ROWS = DataFile.read(ModelPresets.class, "models.csv");

    private static final Map<String, DataFile.Row> BY_NAME =
            ROWS.stream().collect(Collectors.toMap(row -> lettersAndDigits(row.text("model")), row -> row));

    private static final Map<LanguageModel, DataFile.Row> BY_MODEL =
            ROWS.stream().collect(Collectors.toMap(LanguageModel::from, row -> row));

    private ModelPresets() {}

    public static List<String> names() {
        return ROWS.stream().map(row -> row.text("model")).toList();
    }

    /** Ignores case, spaces and punctuation, so "llama-3.1-70b" finds "Llama 3.1 70B". */
    public static Optional<LanguageModel> find(String name) {
        return row(name).map(LanguageModel::from);
    }

    /** Where a preset's dimensions come from, and when they were recorded; empty for any other model. */
    public static Optional<String> source(LanguageModel model) {
        return row(model).map(row -> row.text("source") + " (" + row.text("as_of") + ")");
    }

    /** Whether it is a preset that answers with a vector, in one pass over the prompt, and generates no text. */
    public static boolean isEmbedding(LanguageModel model) {
        return row(model).filter(row -> row.text("task").equals("embedding")).isPresent();
    }

    private static Optional<DataFile.Row> row(LanguageModel model) {
        return Optional.ofNullable(BY_MODEL.get(model));
    }

    private static Optional<DataFile.Row> row(String name) {
        return Optional.ofNullable(BY_NAME.get(lettersAndDigits(name)));
    }

    private static String lettersAndDigits(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
