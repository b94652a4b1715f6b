package feedline.kind.role;

import feedline.catalog.DataFile;
import feedline.design.value.ChoiceType;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The weeks that a load can follow. */
public enum WeekPattern implements ChoiceType.Labelled {
    OFFICE,
    CHAT,
    CODING,
    CONSTANT;

    private static final class Tables {
        static final List<DataFile.Row> HOURS = DataFile.read(WeekPattern.class, "weeks.csv");
        static final Map<String, DataFile.Row> SOURCES = DataFile.read(WeekPattern.class, "week-sources.csv").stream()
                .collect(Collectors.toMap(row -> row.text("pattern"), row -> row));
        static final Map<WeekPattern, WeekShape> SHAPES = Arrays.stream(values())
                .collect(Collectors.toMap(
                        pattern -> pattern,
                        pattern -> new WeekShape(HOURS.stream()
                                .mapToDouble(row -> row.number(pattern.key()))
                                .toArray())));
    }

    @Override
    public String label() {
        return switch (this) {
            case OFFICE -> "Office hours";
            case CHAT -> "Public chat";
            case CODING -> "Coding assistant";
            case CONSTANT -> "Constant";
        };
    }

    public WeekShape shape() {
        return Objects.requireNonNull(Tables.SHAPES.get(this));
    }

    /** The days of the week on which each person makes a day's requests. */
    public Figure days() {
        return sourced("Days of use a week", row().number("days"));
    }

    /** The busiest hour over the week's mean. */
    public Figure peak() {
        return sourced("Busiest hour against the mean", shape().peak());
    }

    private Figure sourced(String label, double value) {
        DataFile.Row row = row();
        return Figure.input(
                label,
                value,
                Dimension.NUMBER,
                row.choice("origin", Origin.class),
                row.source().cited());
    }

    private DataFile.Row row() {
        return Objects.requireNonNull(Tables.SOURCES.get(key()));
    }
}
