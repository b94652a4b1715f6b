package feedline.app.results.options;

import atlantafx.base.theme.Styles;
import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Prompt;
import feedline.app.widgets.Ui;
import feedline.catalog.Gpu;
import feedline.design.Edit;
import feedline.design.OptionSettings;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.MapType;
import feedline.design.value.Property;
import feedline.design.value.ValueType;
import feedline.explore.options.ExternalPools;
import feedline.explore.options.OwningInputs;
import feedline.explore.options.PerToken;
import feedline.quantity.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import org.apache.commons.collections4.ListUtils;

/** What the options assume, each with its source and a way to change it. */
record OptionAssumptions(Editor editor, Analysis analysis) {
    private static final String SAME_MODEL = "None chosen";
    private static final List<String> TUNED = List.of("As the design implies", "Yes", "No");

    private record Row(String name, String value, String source, Node control) {}

    Node node() {
        List<Row> rows = new ArrayList<>(perToken());
        ExternalPools fleet = ExternalPools.allOf(analysis);
        OwningInputs inputs = new OwningInputs(analysis.kinds().catalog(), analysis.design());
        List<Gpu> models = fleet.models();
        for (int index = 0; index < models.size(); index++) {
            Gpu gpu = models.get(index);
            rows.add(perGpu(OptionSettings.GPU_HOUR_QUOTES, gpu, index, inputs.quote(gpu), "none"));
            rows.add(perGpu(OptionSettings.GPU_PRICES, gpu, index, inputs.price(gpu), "unknown"));
            rows.add(perGpu(OptionSettings.GPU_POWER, gpu, index, inputs.kilowatts(gpu), "unknown"));
        }
        if (!models.isEmpty()) {
            rows.addAll(List.of(
                    setting(OptionSettings.LIFE, Optional.of(inputs.life())),
                    setting(OptionSettings.NETWORK, Optional.of(inputs.network())),
                    setting(OptionSettings.UPKEEP, Optional.of(inputs.upkeep())),
                    setting(OptionSettings.HOUSING, inputs.housing()),
                    setting(OptionSettings.ELECTRICITY, inputs.electricity()),
                    setting(OptionSettings.PUE, Optional.of(inputs.pue())),
                    setting(OptionSettings.IDLE_POWER, Optional.of(inputs.idlePower())),
                    setting(
                            OptionSettings.STAFF,
                            Optional.of(inputs.staff(fleet.toBuy().gpus()))),
                    setting(OptionSettings.STAFF_COST, inputs.staffCost()),
                    setting(
                            OptionSettings.RENT_BELOW,
                            analysis.design().settings().findFigure(OptionSettings.RENT_BELOW))));
        }
        return rows.isEmpty()
                ? Ui.wrapped(
                        "The design has no GPUs and serves no language model, so the purchase options have no assumptions.",
                        "name")
                : new Sheet<>(rows)
                        .text("", 22, Row::name, "strong")
                        .text("", 8, Row::value)
                        .text("", 52, Row::source, "note")
                        .numbers("", 18, Row::control)
                        .filled();
    }

    private List<Row> perToken() {
        PerToken perToken = new PerToken(analysis);
        if (perToken.services().isEmpty()) {
            return List.of();
        }
        Values settings = analysis.design().settings();
        Property<String> model = OptionSettings.TOKEN_MODEL;
        Property<Boolean> tuned = OptionSettings.TUNED_MODEL;
        return List.of(
                new Row(
                        tuned.label(),
                        perToken.isTuned() ? "yes" : "no",
                        tuned.help(),
                        choice(
                                tuned,
                                TUNED,
                                TUNED.get(settings.find(tuned)
                                        .map(yes -> yes ? 1 : 2)
                                        .orElse(0)),
                                chosen -> chosen.equals(TUNED.get(1)))),
                new Row(
                        model.label(),
                        "",
                        model.help(),
                        choice(
                                model,
                                ListUtils.union(List.of(SAME_MODEL), perToken.modelsSold()),
                                settings.find(model).orElse(SAME_MODEL),
                                chosen -> chosen)));
    }

    /** The first choice leaves the setting unset. */
    private <T> Node choice(Property<T> property, List<String> choices, String current, Function<String, T> meaning) {
        ComboBox<String> box = Ui.rigid(Ui.compact("option-" + property.key(), property.label(), new ComboBox<>()));
        box.getItems().setAll(choices);
        box.setValue(current);
        box.valueProperty()
                .addListener((value, before, chosen) -> editor.submit(changing(
                        property.label(),
                        settings -> chosen.equals(choices.get(0))
                                ? settings.without(property)
                                : settings.with(property, meaning.apply(chosen)))));
        return box;
    }

    private <T> Row setting(Property<T> property, Optional<Figure> used) {
        ValueType<T> type = Settings.in(analysis.currency(), property).type();
        Optional<T> entered = analysis.design().settings().find(property);
        return row(
                property.key(),
                property.label(),
                property,
                used,
                property.whenUnset().equals("assumed") ? "unknown" : "none",
                entered.map(type::show),
                (settings, text) -> text.isEmpty()
                        ? settings.without(property)
                        : settings.with(property, type.parse(text, entered.orElse(null))));
    }

    private Row perGpu(
            Property<Map<String, Double>> property, Gpu gpu, int index, Optional<Figure> used, String unset) {
        ValueType<Double> type =
                ((MapType) Settings.in(analysis.currency(), property).type()).each();
        Optional<Double> entered = analysis.design().settings().find(property).map(all -> all.get(gpu.model()));
        return row(
                property.key() + "-" + index,
                property.label() + ": " + gpu.model(),
                property,
                used,
                unset,
                entered.map(type::show),
                (settings, text) -> {
                    Map<String, Double> all =
                            new TreeMap<>(settings.find(property).orElse(Map.of()));
                    all.compute(gpu.model(), (model, old) -> text.isEmpty() ? null : type.parse(text, old));
                    return all.isEmpty() ? settings.without(property) : settings.with(property, Map.copyOf(all));
                });
    }

    private Row row(
            String key,
            String name,
            Property<?> property,
            Optional<Figure> used,
            String unset,
            Optional<String> entered,
            BiFunction<Values, String, Values> change) {
        String value = entered.or(() -> used.map(Figure::text)).orElse(unset);
        Button button = Ui.rigid(Ui.named("option-" + key, Ui.styled(new Button("Change…"), Styles.SMALL)));
        button.setAccessibleText("Change " + name);
        Prompt.Question question = new Prompt.Question(
                "text",
                (name + ". " + property.help()).strip() + " Leave it empty for the default.",
                value,
                entered.orElse(""));
        button.setOnAction(event -> Prompt.show(
                button,
                question,
                "Use",
                text -> editor.submit(changing(name, settings -> change.apply(settings, text)))));
        return new Row(name, value, used.map(Figure::how).orElse(property.help()), button);
    }

    private static Edit changing(String name, UnaryOperator<Values> change) {
        return new Edit("Change " + name, design -> design.withSettings(change.apply(design.settings())));
    }
}
