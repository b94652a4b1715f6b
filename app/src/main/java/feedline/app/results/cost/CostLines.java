package feedline.app.results.cost;

import atlantafx.base.theme.Styles;
import feedline.analysis.Analysis;
import feedline.analysis.cost.CostLine;
import feedline.analysis.cost.MissingPrices;
import feedline.analysis.cost.PriceLookup;
import feedline.app.editor.Editor;
import feedline.app.results.common.Sheet;
import feedline.app.widgets.Derivation;
import feedline.app.widgets.Prompt;
import feedline.app.widgets.Ui;
import feedline.catalog.Catalog;
import feedline.catalog.Citation;
import feedline.catalog.Price;
import feedline.design.Edit;
import feedline.design.PriceChoice;
import feedline.design.value.MoneyType;
import feedline.kind.Unstated;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Numbers;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;

/** The bill line by line, with the means to fill in a missing price. */
record CostLines(Editor editor, Analysis analysis) {
    Node node() {
        List<CostLine> lines = analysis.bill().lines().stream()
                .sorted(Comparator.comparing(CostLine::isPriced)
                        .thenComparing(
                                line -> line.net().orElse(BigDecimal.ZERO).negate()))
                .toList();
        Node sheet = new Sheet<>(lines)
                .column("Item", 27, this::item)
                .numbers("Quantity", 17, CostLines::quantity)
                .numbers("Unit price", 11, CostLines::unitPrice)
                .column("Source", 32, this::source)
                .numbers("Amount", 13, CostLines::amount)
                .filled();
        VBox all = new VBox(6, sheet);
        borrowAll().ifPresent(link -> all.getChildren().add(0, link));
        for (PriceChoice choice : analysis.design().prices()) {
            if (lines.stream().noneMatch(line -> choice.isFor(line.item(), line.region()))) {
                String words = "No line uses the price chosen for " + choice.item() + " in "
                        + choice.region().name() + ".";
                all.getChildren().add(Ui.row(8, Ui.wrapped(words, "note"), remover(choice)));
            }
        }
        return all;
    }

    private Optional<Node> borrowAll() {
        return new MissingPrices(new PriceLookup(editor.kinds().catalog(), analysis.design()), analysis.bill())
                .fillingAll()
                .map(edit -> Ui.named("borrow-all", Ui.link(edit.label(), () -> editor.apply(edit))));
    }

    private Node item(CostLine line) {
        return new VBox(
                Ui.wrapped(analysis.nameOf(line.component()), "strong"), Ui.wrapped(line.description(), "note"));
    }

    private static Node quantity(CostLine line) {
        double amount = line.quantity().value().doubleValue();
        String text = Format.number(amount) + (line.unit().matches("\\d.*") ? " × " : " ") + line.unit();
        Figure figure = Figure.solved(
                "Quantity", amount, Dimension.NUMBER, line.quantity().words());
        return Ui.styled(wrapping(Derivation.number(text, figure.shownAs(text))), "quiet");
    }

    /** A number that kept its width would push the columns after it out of view. */
    private static Labeled wrapping(Labeled number) {
        number.setWrapText(true);
        number.setTextAlignment(TextAlignment.RIGHT);
        number.setMinSize(0, Region.USE_PREF_SIZE);
        return number;
    }

    private static Node unitPrice(CostLine line) {
        return CostFigures.unitPrice(line)
                .<Node>map(price -> Ui.styled(wrapping(Derivation.number(price)), "quiet", "unit-price"))
                .orElseGet(() -> Ui.label("no price", "error"));
    }

    private static Node amount(CostLine line) {
        Figure figure = line.figure().orElse(null);
        return line.net()
                .<Node>map(net -> wrapping(Derivation.number(line.currency().cents(net), figure)))
                .orElseGet(() -> Ui.label("unknown", "error"));
    }

    private Node source(CostLine line) {
        Price price = line.price();
        if (price == null) {
            return line.meter().equals(Unstated.METER)
                    ? Ui.wrapped("Enter the value in the inspector", "note")
                    : remedies(line);
        }
        if (line.item().equals(CostLine.CUSTOM)) {
            return Ui.wrapped(line.isCustom() ? "Entered under Terms" : "Entered on the component", "note");
        }
        VBox source = new VBox(Ui.wrapped(Citation.of(line.item(), price).words(), "note", "price-source"));
        FlowPane below = new FlowPane(8, 0);
        below.setMinWidth(0);
        if (line.discount().share().signum() > 0) {
            below.getChildren()
                    .add(Ui.label(Numbers.plain(line.discount().share().movePointRight(2)) + "% off", "note"));
        }
        below.getChildren().add(Ui.rigid(typer(line, "Change…", "link", "retype-price")));
        analysis.design().prices().stream()
                .filter(choice -> choice.isFor(line.item(), line.region()))
                .forEach(choice -> below.getChildren().add(remover(choice)));
        source.getChildren().add(below);
        return source;
    }

    private Node remover(PriceChoice choice) {
        Edit removal = new Edit(
                "Remove a chosen price",
                design -> design.withPrices(design.prices().stream()
                        .filter(other -> !other.isFor(choice.item(), choice.region()))
                        .toList()));
        return Ui.rigid(Ui.styled(Ui.link("Remove", () -> editor.apply(removal)), "remove-price"));
    }

    private Button typer(CostLine line, String text, String... styles) {
        Button type = Ui.styled(new Button(text), styles);
        type.setAccessibleText("Type a price for " + line.charge());
        String words = line.charge() + ": the unit price in " + line.currency().words() + ", as billed in "
                + line.unit() + ". It applies to every line of this item in "
                + line.region().name() + ".";
        Prompt.Question question = new Prompt.Question("text", words, "Before any discount", "");
        type.setOnAction(event -> Prompt.show(type, question, "Use", price -> typePrice(line, price)));
        return type;
    }

    private Node remedies(CostLine line) {
        Button type = typer(line, "Enter…", Styles.SMALL, "type-price");
        if (new PriceLookup(editor.kinds().catalog(), analysis.design()).lacksRate(line.item(), line.region())) {
            return Ui.row(6, Ui.rigid(type), Ui.wrapped("or enter an exchange rate under Terms", "note"));
        }
        MenuButton borrow = Ui.styled(new MenuButton("Borrow"), Styles.SMALL, "borrow-price");
        Catalog catalog = editor.kinds().catalog();
        catalog.lenders(line.item(), line.region()).forEach(lender -> {
            String price = catalog.prices()
                    .find(line.item(), lender)
                    .map(found ->
                            "  " + found.currency().price(found.bands().get(0).amount()))
                    .orElse("");
            Edit edit = new Edit(
                    "Borrow a price from " + lender.name(),
                    design -> design.with(PriceChoice.borrowed(line.item(), line.region(), lender)));
            borrow.getItems().add(Ui.item(lender.name() + price, () -> editor.apply(edit)));
        });
        Ui.show(borrow, !borrow.getItems().isEmpty());
        return Ui.row(6, type, borrow);
    }

    private Optional<String> typePrice(CostLine line, String text) {
        return editor.submit(new Edit(
                "Type a price",
                design -> design.with(PriceChoice.typed(
                        line.item(), line.region(), new MoneyType(design.currency()).exact(text), design.currency()))));
    }
}
