package feedline.importer.measure;

import feedline.design.value.ChoiceType;
import feedline.design.value.Property;
import feedline.design.value.ValueType;
import java.util.List;
import java.util.function.Function;

/** A detail that a measurement's file may not state. The key of each is its option on the command line. */
public enum MissingDetail {
    ENTRY("entry", "Entry of the file"),
    SIZE("size", "VM size that it ran on"),
    GPUS("gpus", "GPUs in a replica"),
    PRECISION("precision", "Precision"),
    REPLICAS("replicas", "Replicas that answered"),
    CLIENTS("clients", "VMs that ran it at once"),
    LIMIT("limit", "Whose limit it reached"),
    COLUMN("column", "Column of GPU utilization"),
    WORKERS("workers", "Loader workers per GPU"),
    FILE_SIZE("file-size", "Size of the files that it reads");

    private final String key;
    private final String label;

    MissingDetail(String key, String label) {
        this.key = key;
        this.label = label;
    }

    public String key() {
        return key;
    }

    /** The question, with the answer that is taken unless the user gives another. */
    public <T> Property<T> asked(ValueType<T> type, T taken) {
        return Property.of(key, label, type, taken);
    }

    /** The same for one of several things, which the user names by its number. */
    public <T> Property<T> among(List<T> choices, Function<T, String> words, T taken) {
        Function<T, String> number = choice -> String.valueOf(choices.indexOf(choice) + 1);
        return asked(
                new ChoiceType<>(
                        "one of the file's",
                        choices,
                        number,
                        choice -> number.apply(choice) + ": " + words.apply(choice)),
                taken);
    }
}
