package feedline.app.results.cost;

import atlantafx.base.theme.Styles;
import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.CurrencyPrompt;
import feedline.app.widgets.Prompt;
import feedline.app.widgets.Prompt.Question;
import feedline.app.widgets.Ui;
import feedline.catalog.Cloud;
import feedline.catalog.PriceKey;
import feedline.design.CustomLine;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.MoneyType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.quantity.Currency;
import feedline.quantity.Exchange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** The terms of the bill: its currency, contingency, custom lines and discounts. */
record CostTerms(Editor editor, Analysis analysis) {

    private record Term(String name, String value, boolean entered, Node actions) {}

    Node node() {
        List<Term> terms = new ArrayList<>(List.of(currency(), share(Settings.CONTINGENCY)));
        List<CustomLine> lines = analysis.design().customLines();
        for (int index = 0; index < lines.size(); index++) {
            terms.add(custom(lines.get(index), index));
        }
        Button add = customPrompt("term-add-line", "Add", Optional.empty());
        terms.add(new Term("Custom line", "support, staff, licences", false, add));
        List.of(Settings.DISCOUNT, Settings.SPOT_DISCOUNT, Settings.COMMITMENT_DISCOUNT)
                .forEach(discount -> terms.add(share(discount)));
        Set<String> services =
                new TreeSet<>(serviceDiscounts(analysis.design().settings()).keySet());
        analysis.bill().lines().stream()
                .map(line -> PriceKey.serviceOf(line.item()))
                .filter(Settings.services()::contains)
                .forEach(services::add);
        services.forEach(service -> terms.add(service(service)));
        return new Sheet<>(terms)
                .text("", 30, Term::name, "strong")
                .column("", 48, term -> term.entered() ? Ui.wrapped(term.value()) : Ui.wrapped(term.value(), "note"))
                .numbers("", 22, Term::actions)
                .filled();
    }

    private Term currency() {
        Exchange exchange = analysis.design().exchange();
        boolean plain = exchange.currency().equals(Currency.USD) && exchange.rate() == null;
        Button change = Ui.rigid(
                Ui.styled(CurrencyPrompt.button("term-currency", editor::design, editor::submit), Styles.SMALL));
        return new Term("Currency", exchange.currency() + (plain ? "" : ", at " + exchange.rateWords()), true, change);
    }

    private Term share(Property<Double> property) {
        Optional<Double> share = analysis.design().settings().find(property);
        return share(
                "term-" + property.key(),
                property.label(),
                property,
                share,
                (settings, typed) ->
                        typed.map(value -> settings.with(property, value)).orElse(settings.without(property)));
    }

    private Term service(String service) {
        String id = "term-service-" + service.replace('/', '-');
        String name = "Discount on " + Cloud.ofItem(service).serviceName(service);
        Double share = serviceDiscounts(analysis.design().settings()).get(service);
        return share(id, name, Settings.SERVICE_DISCOUNTS, Optional.ofNullable(share), (settings, typed) -> {
            Map<String, Double> shares = new TreeMap<>(serviceDiscounts(settings));
            shares.compute(service, (key, old) -> typed.orElse(null));
            return shares.isEmpty()
                    ? settings.without(Settings.SERVICE_DISCOUNTS)
                    : settings.with(Settings.SERVICE_DISCOUNTS, Map.copyOf(shares));
        });
    }

    private static Map<String, Double> serviceDiscounts(Values settings) {
        return settings.find(Settings.SERVICE_DISCOUNTS).orElse(Map.of());
    }

    private Term share(
            String id,
            String name,
            Property<?> property,
            Optional<Double> share,
            BiFunction<Values, Optional<Double>, Values> change) {
        Optional<String> shown = share.map(NumberType.SHARE::show);
        Question question = new Question("text", name + ". " + property.help(), "Such as 12%", shown.orElse(""));
        Button button = prompt(id, "Change", name, List.of(question), (design, texts) -> {
            Optional<String> typed = Optional.of(texts.get(0)).filter(text -> !text.isEmpty());
            Optional<Double> value = typed.map(text -> NumberType.SHARE.parse(text, null));
            return design.withSettings(change.apply(design.settings(), value));
        });
        return new Term(name, shown.orElse(property.whenUnset()), share.isPresent(), button);
    }

    private Term custom(CustomLine line, int index) {
        Edit removal = new Edit("Remove " + line.name(), design -> {
            List<CustomLine> lines = new ArrayList<>(design.customLines());
            lines.remove(line);
            return design.withCustomLines(lines);
        });
        Button remove = Ui.button("Remove", () -> editor.apply(removal), "link", "remove-line");
        remove.setAccessibleText(removal.label());
        HBox actions = Ui.row(8, Ui.rigid(remove), customPrompt("term-line-" + index, "Change", Optional.of(line)));
        actions.setAlignment(Pos.CENTER_RIGHT);
        String amount =
                analysis.currency().exact(line.amount()) + " " + line.per().label();
        return new Term(line.name(), amount, true, actions);
    }

    private Button customPrompt(String id, String verb, Optional<CustomLine> old) {
        Currency currency = analysis.currency();
        Optional<String> name = old.map(CustomLine::name);
        String amount = old.map(line -> currency.exact(line.amount())).orElse("");
        CustomLine.Period period = old.map(CustomLine::per).orElse(CustomLine.Period.MONTH);
        List<Question> questions = List.of(
                new Question("name", "Description", "Support", name.orElse("")),
                new Question("amount", "Amount in " + currency.words() + ". No discount applies to it.", "", amount),
                new Question("per", "Period: once, a month or a year", "", period.label()));
        return prompt(id, verb, name.orElse("a custom line"), questions, (design, texts) -> {
            CustomLine line = new CustomLine(
                    texts.get(0),
                    new MoneyType(design.currency()).exact(texts.get(1)),
                    CustomLine.PERIODS.read(texts.get(2)));
            List<CustomLine> lines = new ArrayList<>(design.customLines());
            old.map(lines::indexOf)
                    .filter(index -> index >= 0)
                    .ifPresentOrElse(index -> lines.set(index, line), () -> lines.add(line));
            return design.withCustomLines(lines);
        });
    }

    private Button prompt(
            String id,
            String verb,
            String what,
            List<Question> questions,
            BiFunction<Design, List<String>, Design> change) {
        Button button = Ui.rigid(Ui.named(id, Ui.styled(new Button(verb + "…"), Styles.SMALL)));
        button.setAccessibleText(verb + " " + what);
        button.setOnAction(event -> Prompt.show(
                button,
                questions,
                "Use",
                texts -> editor.submit(new Edit(verb + " " + what, design -> change.apply(design, texts)))));
        return button;
    }
}
