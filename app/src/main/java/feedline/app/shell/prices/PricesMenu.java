package feedline.app.shell.prices;

import feedline.app.editor.Editor;
import feedline.app.shell.desktop.Desktop;
import feedline.app.shell.documents.Documents;
import feedline.app.shell.workspace.Workspace;
import feedline.app.widgets.Ui;
import feedline.catalog.Region;
import feedline.design.Design;
import feedline.engine.Clouds;
import feedline.file.io.FileProblem;
import feedline.pricing.PriceExport;
import feedline.pricing.PriceImport;
import feedline.pricing.list.PriceSet;
import feedline.pricing.list.SavedList;
import feedline.pricing.service.PriceNeeds;
import feedline.pricing.service.PriceService;
import feedline.pricing.service.Proxies;
import feedline.pricing.service.Refresh;
import feedline.pricing.service.RefreshFailed;
import feedline.pricing.service.ServiceSetting;
import feedline.quantity.Currency;
import feedline.quantity.Format;
import java.net.URI;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** Brings prices onto this machine, and from there into the open design. */
public record PricesMenu(Supplier<MachinePrices> machine, Documents documents, Desktop desktop, Stage stage) {
    private static final Desktop.FileType CSV = new Desktop.FileType("Price list", "csv");
    private static final Desktop.FileType EXCEL = new Desktop.FileType("Price list", "xlsx");

    private static final String LISTS = "Price lists on this machine";

    public Menu menu() {
        MenuItem reprice = Ui.item("Reprice the design…", this::reprice);
        reprice.disableProperty().bind(documents.current().map(Optional::isEmpty));
        return new Menu(
                "Prices",
                null,
                Ui.item(
                        "Refresh prices…",
                        () -> askToRefresh(new PriceDialog(
                                stage,
                                "Refresh prices from "
                                        + Clouds.PRICE_SOURCE.cloud().label()))),
                Ui.item("Import price files…", this::importFiles),
                Ui.item("View or export price lists…", () -> showLists(new PriceDialog(stage, LISTS).tall())),
                new SeparatorMenuItem(),
                reprice);
    }

    private Optional<Editor> editor() {
        return documents.current().get().map(Workspace::editor);
    }

    private PriceNeeds needs() {
        return PriceNeeds.of(
                editor().map(editor -> editor.document().scenarios()).orElse(List.of(Design.EMPTY)));
    }

    private void reprice() {
        editor().ifPresent(editor -> {
            PriceDialog dialog = new PriceDialog(stage, "Reprice from this machine's lists").tall();
            new RepriceDialog(dialog, editor, () -> editor().equals(Optional.of(editor))).compare(false);
        });
    }

    /** This is the only use of the network, so it first says what it will send, and where. */
    private void askToRefresh(PriceDialog dialog) {
        Button change = Ui.named("change-address", Ui.link("Change the address…", () -> askForAddress(dialog)));
        dialog.show("Close", change);
        dialog.attempt(() -> {
            URI address = machine.get().service().address();
            PriceNeeds needs = needs();
            String regions =
                    Format.list(needs.regions().stream().map(Region::name).toList());
            String currencies =
                    Format.list(needs.currencies().stream().map(Currency::words).toList());
            dialog.show(
                    "Cancel",
                    Ui.wrapped("Today's prices for " + regions + ", in " + currencies + ", from " + address),
                    Ui.wrapped(
                            "Only the names of services, regions and currencies are sent. Nothing changes until the download is complete.",
                            "note"),
                    change);
            dialog.offer(
                    "Refresh", () -> dialog.run("Connecting…", cancelled -> fetch(dialog, address, needs, cancelled)));
        });
    }

    private PriceDialog.Step fetch(PriceDialog dialog, URI address, PriceNeeds needs, BooleanSupplier cancelled)
            throws RefreshFailed {
        PriceService service = new PriceService(
                address, Proxies.choose(address, null, System.getenv()), PriceService.RetryPolicy.DEFAULT);
        Refresh refresh = new Refresh(
                Clouds.PRICE_SOURCE,
                service,
                step -> dialog.tell(step.doing(), step.done() / (double) step.total()),
                cancelled);
        List<PriceSet> found = new ArrayList<>();
        for (Currency currency : needs.currencies()) {
            found.add(refresh.fetch(machine.get().catalog(), needs.regions(), currency, Clock.systemUTC()));
        }
        return () -> save(dialog, "refresh", found);
    }

    private void importFiles() {
        List<Path> files = desktop.filesToOpen("Import price lists, price sheets or saved replies", CSV);
        if (!files.isEmpty()) {
            String label = String.valueOf(files.get(0).getFileName()).replaceFirst("\\..*", "");
            PriceDialog dialog = new PriceDialog(stage, "Import prices");
            dialog.run("Reading " + Format.count(files.size(), "file") + "…", cancelled -> {
                PriceSet found = PriceImport.read(
                        Clouds.PRICE_SOURCE, files, machine.get().catalog(), Clock.systemUTC(), null);
                return () -> save(dialog, label, List.of(found));
            });
        }
    }

    private void save(PriceDialog dialog, String label, List<PriceSet> sets) throws FileProblem {
        List<Node> lines = new ArrayList<>();
        try {
            for (PriceSet set : sets) {
                SavedList list =
                        set.size() == 0 ? null : machine.get().lists().add(label, set, null, Clock.systemUTC());
                String none = "No price differs from the built-in list, so no list was saved.";
                lines.add(Ui.wrapped(list == null ? none : "Saved " + list.words(), "strong"));
            }
        } finally {
            machine.get().reload();
        }
        boolean stored = editor().stream()
                .flatMap(editor -> editor.document().scenarios().stream())
                .anyMatch(design -> !design.storedPrices().isEmpty());
        if (stored) {
            lines.add(Ui.wrapped("This design keeps the prices that it was saved with, until you reprice it."));
        }
        sets.forEach(set -> set.notices().forEach(notice -> lines.add(Ui.wrapped(notice, "note"))));
        dialog.show("Close", lines);
        if (stored) {
            dialog.offer("Reprice…", () -> {
                dialog.close();
                reprice();
            });
        }
    }

    private void export(PriceDialog dialog, Desktop.FileType type) {
        List<Region> regions = editor().isPresent() ? needs().regions() : List.of();
        Currency currency = editor().map(editor -> editor.design().currency())
                .filter(own -> !machine.get().catalog().prices().all(own).isEmpty())
                .orElse(Currency.USD);
        Optional<Path> file = documents.destination("Export the prices in use", type, "prices");
        if (file.isPresent()) {

            dialog.run("Writing " + file.get().getFileName() + "…", cancelled -> {
                PriceExport.write(machine.get().catalog(), regions, currency, file.get());
                String done = "Wrote " + file.get() + ", in " + currency.words() + ". Edit its prices, and import it.";
                return () -> dialog.show("Close", Ui.wrapped(done));
            });
        }
    }

    private void showLists(PriceDialog dialog) {
        List<Node> lines = new ArrayList<>(List.of(
                Ui.wrapped(
                        "A negotiated price is used first, then the newest list that has the price, then the built-in list.",
                        "note"),
                Ui.row(
                        16,
                        Ui.named(
                                "export-prices-xlsx",
                                Ui.link("Export the prices in use for Excel…", () -> export(dialog, EXCEL))),
                        Ui.named("export-prices-csv", Ui.link("Export as CSV…", () -> export(dialog, CSV))))));
        dialog.show("Close", lines);
        dialog.attempt(() -> {
            List<String> names = machine.get().lists().names();
            try {
                int first = lines.size();
                List<SavedList> lists = machine.get().lists().all();
                lists.forEach(list -> lines.add(first, listRow(dialog, list.name(), list.words())));
            } catch (FileProblem damaged) {
                lines.add(Ui.wrapped(String.valueOf(damaged.getMessage()), "error"));
                names.forEach(name -> lines.add(listRow(dialog, name, "Not in use")));
            }
            if (names.isEmpty()) {
                lines.add(Ui.wrapped("No list has been refreshed or imported yet."));
            }
            dialog.show("Close", lines);
        });
    }

    private Node listRow(PriceDialog dialog, String name, String words) {
        Button remove = Ui.button("Remove…", () -> askToRemove(dialog, name), "remove-list");
        remove.setAccessibleText("Remove " + name);
        return Ui.row(
                12, Ui.filling(new VBox(Ui.wrapped(name, "strong"), Ui.wrapped(words, "note"))), Ui.rigid(remove));
    }

    private void askToRemove(PriceDialog dialog, String name) {
        dialog.show(
                "Close", Ui.wrapped("Remove " + name + "? This cannot be undone. Saved designs keep their prices."));
        dialog.offer("Remove", () -> {
            machine.get().lists().remove(name);
            machine.get().reload();
            showLists(dialog);
        });
    }

    private void askForAddress(PriceDialog dialog) {
        TextField field = Ui.named("price-address", new TextField());
        field.setAccessibleText("Address of the price service");
        URI usual = Clouds.PRICE_SOURCE.usualAddress();
        dialog.show("Cancel", field, Ui.wrapped("Leave it empty for " + usual, "note"));
        dialog.offer("Use", () -> {
            ServiceSetting service = machine.get().service();
            service.set(field.getText().isBlank() ? usual : service.parse(field.getText()));
            askToRefresh(dialog);
        });
        dialog.attempt(() -> field.setText(machine.get().service().address().toString()));
        field.requestFocus();
    }
}
