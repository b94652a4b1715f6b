package feedline.app.shell.workspace;

import feedline.analysis.Analysis;
import feedline.analysis.cost.CostLine;
import feedline.app.editor.Editor;
import feedline.app.shell.recovery.Autosave;
import feedline.app.widgets.Ui;
import feedline.catalog.Price;
import feedline.pricing.PriceAge;
import feedline.quantity.Format;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import org.controlsfx.control.StatusBar;
import org.jspecify.annotations.Nullable;

/** Whether the design is saved, and how old its prices are. */
final class StatusLine extends StatusBar {
    private final Editor editor;
    private final Autosave autosave;
    private final Label prices = Ui.named("price-dates", new Label());

    private final Label builtIn = Ui.named("built-in-prices", Ui.label("Built-in prices only", "caution"));

    private final Supplier<Optional<String>> priceProblem;
    private @Nullable Analysis shown;

    StatusLine(Editor editor, Autosave autosave, Supplier<Optional<String>> priceProblem) {
        this.autosave = autosave;
        this.editor = editor;
        this.priceProblem = priceProblem;
        setId("status");

        getRightItems().addAll(builtIn, prices);
        editor.changed().listen(this::showSaved);
        editor.assessor().changed().listen(this::showPrices);
        showSaved();
        showPrices();
    }

    @SuppressWarnings("ReferenceEquality") // An edit announces one analysis three times, and comparing two is slow.
    private void showPrices() {
        Ui.show(builtIn, priceProblem.get().isPresent());
        Ui.tipped(builtIn, priceProblem.get().orElse(""));
        Analysis analysis = editor.assessor().analysis().orElse(null);
        if (analysis != shown) {
            shown = analysis;
            prices.setText(analysis == null ? "" : pricesOf(analysis));
        }
    }

    private void showSaved() {
        Optional<String> saved = editor.file().map(file -> "Saved as " + file.getFileName());
        setText(autosave.isUnsaved() ? "Unsaved changes" : saved.orElse("Not saved to a file yet"));
    }

    private static String pricesOf(Analysis analysis) {
        List<String> parts = new ArrayList<>();
        String whose = analysis.design().storedPrices().isEmpty() ? "Prices" : "Stored prices";
        PriceAge.of(analysis.bill(), LocalDate.now(ZoneOffset.UTC))
                .ifPresent(age -> parts.add(whose + " of " + age.words()));
        if (analysis.bill().lines().stream().anyMatch(CostLine::isConverted)) {
            parts.add(String.valueOf(analysis.design().exchange().rate()));
        }
        int chosen = (int) analysis.bill().lines().stream()
                .filter(line -> !line.item().equals(CostLine.CUSTOM))
                .flatMap(line -> Stream.ofNullable(line.price()))
                .filter(price -> price.basis() == Price.Basis.TYPED || price.basis() == Price.Basis.BORROWED)
                .count();
        if (chosen > 0) {
            parts.add(Format.count(chosen, "line") + " at a typed or borrowed price");
        }
        if (!analysis.bill().isComplete()) {
            parts.add(Format.count(analysis.bill().unpriced().size(), "line") + " unpriced");
        }
        return String.join(" · ", parts);
    }
}
