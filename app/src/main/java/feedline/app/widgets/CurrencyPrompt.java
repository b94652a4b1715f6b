package feedline.app.widgets;

import feedline.app.widgets.Prompt.Question;
import feedline.design.CurrencyChange;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.quantity.Currency;
import feedline.quantity.Exchange;
import feedline.quantity.ExchangeRate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Button;

/** Asks for the currency and its rate together, as amounts cannot be converted with only one of them. */
public final class CurrencyPrompt {
    private CurrencyPrompt() {}

    /** {@code submit} returns the reason for refusing the edit, if it does. */
    public static Button button(String id, Supplier<Design> design, Function<Edit, Optional<String>> submit) {
        Button button = Ui.named(id, new Button("Change…"));
        button.setAccessibleText("Change the currency");
        button.setOnAction(event -> Prompt.show(
                button,
                questions(design.get().exchange()),
                "Use",
                texts -> submit.apply(new Edit("Change the currency", before -> withCurrency(before, texts)))));
        return button;
    }

    private static List<Question> questions(Exchange exchange) {
        return List.of(
                new Question(
                        "currency",
                        "Currency. Budgets and custom lines are converted to it.",
                        "A code, such as EUR",
                        exchange.currency().code()),
                new Question(
                        "rate",
                        "Exchange rate, as prices are listed in US dollars",
                        "1 USD = … EUR",
                        Objects.toString(exchange.rate(), "")),
                new Question("source", "Date and source of the rate", "", exchange.source()));
    }

    private static Design withCurrency(Design design, List<String> texts) {
        Currency currency = Currency.of(texts.get(0));
        ExchangeRate rate = texts.get(1).isEmpty() ? null : ExchangeRate.parse(texts.get(1));
        return CurrencyChange.apply(design, new Exchange(currency, rate, texts.get(2)));
    }
}
