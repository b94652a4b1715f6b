package feedline.catalog;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/**
 * Reads a CSV file that ships with the program. Lines that start with # are notes. The streaming parser keeps the
 * command line quick to start.
 */
public final class DataFile {
    private DataFile() {}

    public record Row(List<String> header, List<String> cells) {
        public String text(String column) {
            int index = header.indexOf(column);
            if (index < 0) {
                throw new IllegalArgumentException("There is no column " + column + " among " + header);
            }
            return cells.get(index);
        }

        public double number(String column) {
            return Double.parseDouble(text(column));
        }

        public int whole(String column) {
            return (int) number(column);
        }

        public <E extends Enum<E>> E choice(String column, Class<E> type) {
            return Enum.valueOf(type, text(column));
        }

        /** An empty cell means unknown. */
        public OptionalDouble optional(String column, double scale) {
            return text(column).isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(number(column) * scale);
        }

        public Source source() {
            return new Source(text("source"), text("as_of"));
        }
    }

    /** One of the catalog's own files. */
    static List<Row> read(String name) {
        return read(DataFile.class, name);
    }

    /** The file beside a class. */
    public static List<Row> read(Class<?> owner, String name) {
        return parse(name, text(owner, name));
    }

    /** The rows by their first cell, parsed only when asked for. For a long file whose cells hold no quotes. */
    static Map<String, Supplier<List<Row>>> grouped(String name) {
        List<String> lines = text(DataFile.class, name).lines().toList();
        Map<String, StringBuilder> texts = new HashMap<>();
        for (String line : lines.subList(1, lines.size())) {
            String first = line.substring(0, line.indexOf(','));
            texts.computeIfAbsent(first, key -> new StringBuilder(lines.get(0)))
                    .append('\n')
                    .append(line);
        }
        Map<String, Supplier<List<Row>>> groups = new HashMap<>();
        texts.forEach((first, text) -> groups.put(first, () -> parse(name, text.toString())));
        return groups;
    }

    /** The whole text of the file beside a class. */
    public static String text(Class<?> owner, String name) {
        try (InputStream data = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(data.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException("The data file " + name + " cannot be read", e);
        }
    }

    private static List<Row> parse(String name, String text) {
        try (JsonParser csv =
                new CsvFactory().enable(CsvParser.Feature.ALLOW_COMMENTS).createParser(text)) {
            List<List<String>> lines = new ArrayList<>();
            for (JsonToken token = csv.nextToken(); token != null; token = csv.nextToken()) {
                if (token == JsonToken.START_ARRAY) {
                    lines.add(new ArrayList<>());
                } else if (token.isScalarValue()) {
                    lines.get(lines.size() - 1).add(csv.getText());
                }
            }
            return lines.stream()
                    .skip(1)
                    .map(cells -> new Row(lines.get(0), cells))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("The data file " + name + " cannot be read", e);
        }
    }
}
