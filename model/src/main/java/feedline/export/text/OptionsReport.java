package feedline.export.text;

import feedline.explore.options.BreakEvens;
import feedline.explore.options.Option;
import feedline.explore.options.Options;
import feedline.file.io.SafeText;
import feedline.quantity.Currency;
import feedline.quantity.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The purchase options of a design, for a terminal or a script. */
public record OptionsReport(Options options, BreakEvens breakEvens) {

    public String json(List<String> notices) {
        return new JsonObject()
                .put("name", options.analysis().design().name())
                .put("currency", options.analysis().currency().code())
                .put(
                        "recommended",
                        options.recommended().map(option -> option.way().id()))
                .put("drawn", options.drawn().map(option -> option.way().id()))
                .put("recommendation", String.join(" ", sentences()))
                .put("options", options.all(), OptionsReport::json)
                .put(
                        "volume",
                        breakEvens.points().isEmpty()
                                ? null
                                : new JsonObject()
                                        .put("unit", breakEvens.unit())
                                        .put("drawn", breakEvens.drawn())
                                        .put(
                                                "breakEvens",
                                                breakEvens.changes(),
                                                change -> new JsonObject()
                                                        .put("volume", change.volume())
                                                        .put(
                                                                "below",
                                                                change.below().id())
                                                        .put(
                                                                "above",
                                                                change.above().id())
                                                        .put("cost", change.cost()))
                                        .put("curves", breakEvens.points(), point -> {
                                            JsonObject costs = new JsonObject().put("volume", point.volume());
                                            point.costs().forEach((way, cost) -> costs.put(way.id(), cost));
                                            return costs;
                                        }))
                .put("notices", notices)
                .text();
    }

    private static JsonObject json(Option option) {
        Optional<Option.Cost> cost = Optional.ofNullable(option.cost());
        return new JsonObject()
                .put("id", option.way().id())
                .put("name", option.way().label())
                .put("what", option.what())
                .put("total", option.total())
                .put("low", option.total().map(Figure::range).map(Figure.Range::low))
                .put("high", option.total().map(Figure::range).map(Figure.Range::high))
                .put("byYear", cost.map(Option.Cost::byYear))
                .put("afterHorizon", cost.map(Option.Cost::beyond))
                .put("fullCost", option.fullCost())
                .put("meetsRequirements", option.willDo())
                .put("reason", option.reason().isEmpty() ? null : option.reason())
                .put(
                        "parts",
                        option.total().map(Figure::operands).orElse(List.of()),
                        part -> new JsonObject().put("name", part.label()).put("amount", part))
                .put("notes", option.notes());
    }

    public String text() {
        List<String> lines = new ArrayList<>(sentences());
        Currency money = options.analysis().currency();
        for (Option option : options.all()) {
            String standing = options.standingOf(option);
            lines.add("");
            lines.add(option.way().label() + ": "
                    + option.fullCost()
                            .map(total ->
                                    total.text() + (total.rangeText().isEmpty() ? "" : ", likely " + total.rangeText()))
                            .orElse("no total")
                    + (standing.isEmpty() ? "" : " (" + standing + ")"));
            Option.Cost cost = option.cost();
            if (cost != null) {
                lines.add("  " + option.what() + ".");
                lines.add("  Cash by year: "
                        + cost.byYear().stream().map(money::format).collect(Collectors.joining(", ")) + ".");
                if (cost.beyond() > 0) {
                    lines.add(
                            "  Of its cost, " + money.format(cost.beyond()) + " pays for the time after the horizon.");
                }
            }
            if (!option.reason().isEmpty()) {
                lines.add("  " + (cost == null ? "Not available: " : "Does not meet the requirements: ")
                        + option.reason() + ".");
            }
            option.notes().forEach(note -> lines.add("  " + note));
        }
        lines.addAll(List.of("", Options.BASIS));
        return lines.stream().map(line -> SafeText.oneLine(line) + "\n").collect(Collectors.joining());
    }

    private List<String> sentences() {
        return Stream.of(List.of(options.recommendation()), options.reasons(), List.of(breakEvens.words()))
                .flatMap(List::stream)
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }
}
