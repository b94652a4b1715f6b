package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import feedline.catalog.Catalog;
import feedline.design.Settings;
import feedline.engine.Clouds;
import feedline.engine.Home;
import feedline.pricing.PriceImport;
import feedline.pricing.list.PriceLists;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.Scene;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The Prices menu and the Cost tab's terms, on one VM for 100 hours. */
class PricesTest extends WindowFixture {
    private static final String REPLY = """
            {"Items": [{"currencyCode": "%s", "tierMinimumUnits": 0, "retailPrice": 70, "type": "Consumption",
              "armRegionName": "westus3", "serviceName": "Virtual Machines", "unitOfMeasure": "1 Hour",
              "productName": "Virtual Machines NDsr H100 v5 Series", "meterName": "ND96isrH100v5",
              "armSkuName": "Standard_ND96isr_H100_v5"}], "NextPageLink": null}
            """;
    private static final String ITEM = "vm/Standard_ND96isr_H100_v5/payg";

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private volatile int status = 200;
    private HttpServer server;

    @BeforeEach
    void serve() throws Exception {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String query = exchange.getRequestURI().getQuery();
            requests.add(query);
            byte[] body = (status == 200 ? REPLY.formatted(query.contains("'EUR'") ? "EUR" : "USD") : "No")
                    .getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(status, body.length);
            try (OutputStream out = exchange.getResponseBody()) {
                out.write(body);
            }
        });
        server.start();
        new Home(home).priceService().set(URI.create(address("/prices")));
    }

    @AfterEach
    void stopServing() {
        server.stop(0);
    }

    private String address(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    private void openDesign(String keys) throws IOException {
        open(Files.writeString(folder.resolve("west.feedline"), """
                {"format": 1, "region": "westus3", "horizon": "100 h", %s
                 "components": [{"id": "gpus", "kind": "azure.vm-pool", "size": "Standard_ND96isr_H100_v5", "count": 1}]}
                """.formatted(keys)));
        await(() -> window.documents().current().get().isPresent());
        settle();
    }

    private double vmCost() {
        settle();
        return editor().assessor()
                .analysis()
                .orElseThrow()
                .bill()
                .vmHours()
                .total()
                .doubleValue();
    }

    private String dialogText() {
        return String.join(
                "\n",
                lookup("#price-dialog .label").queryAllAs(Labeled.class).stream()
                        .map(Labeled::getText)
                        .toList());
    }

    private void awaitDialog(String words) {
        await(() -> dialogText().contains(words));
    }

    private void leaveDialog(String button) {
        clickOn(button);
        await(() -> !hasDialog());
        interact(stage::requestFocus);
    }

    private void importPrice(String price) throws IOException {
        answers.add(Files.writeString(
                folder.resolve("ours.csv"), "item,region,price,currency\n" + ITEM + ",westus3," + price + ",USD\n"));
        command("Import price files");
    }

    @Test
    void aRefreshAsksForTheDesignsRegionAndCurrencyAndTheDesignFollows() throws Exception {
        openDesign("\"currency\": \"EUR\",");
        command("Refresh prices");
        awaitDialog("West US 3, in EUR, from " + address("/prices"));
        assertThat(requests).isEmpty();

        clickOn("#price-ahead");
        awaitDialog("Saved 1 price in EUR");
        leaveDialog("#price-close");

        assertThat(requests).allMatch(query -> query.contains("'EUR'") && query.matches(".*'(westus3|Global)'"));
        assertThat(vmCost()).isEqualTo(7000);
        assertThat(text("#headline-total")).startsWith("€7,000");
        assertThat(text("#price-dates")).contains("from today");
        assertThat(editor().isDirty()).isFalse();
    }

    @Test
    void theWindowNoticesAListThatACommandSavesOrRemoves() throws Exception {
        openDesign("");
        double listed = vmCost();
        PriceLists lists = new Home(home).priceLists();
        Path ours = Files.writeString(
                folder.resolve("ours.csv"), "item,region,price,currency\n" + ITEM + ",westus3,50,USD\n");

        String name = lists.add(
                        "ours",
                        PriceImport.read(
                                Clouds.PRICE_SOURCE, List.of(ours), Catalog.bundled(), Clock.systemUTC(), null),
                        null,
                        Clock.systemUTC())
                .name();
        await(() -> lookup(".banner .label").tryQuery().isPresent());
        assertThat(text(".banner .label")).contains("price lists have changed");
        assertThat(vmCost()).isEqualTo(5000);

        lists.remove(name);
        await(() -> Math.abs(editor().assessor()
                                .analysis()
                                .map(now -> now.bill().vmHours().total().doubleValue())
                                .orElse(0.0)
                        - listed)
                < 1e-6);
        assertThat(editor().isDirty()).isFalse();
    }

    @Test
    void aRefreshLeavesANegotiatedPriceInUse() throws Exception {
        openDesign("");
        importPrice("50");
        awaitDialog("Saved 1 price");
        leaveDialog("#price-close");

        command("Refresh prices");
        clickOn("#price-ahead");
        awaitDialog("1 negotiated price stays in use");
        leaveDialog("#price-close");

        assertThat(vmCost()).isEqualTo(5000);
    }

    @Test
    void repricingReplacesANegotiatedPriceOnlyOnRequest() throws Exception {
        openDesign("\"prices\": [{\"item\": \"" + ITEM + "\", \"price\": 50, \"basis\": \"negotiated\"}],");
        command("Reprice the design");
        awaitDialog("do not replace negotiated ones: 1 price");

        clickOn("#replace-negotiated");
        awaitDialog("$50.00 → $98.32");
        leaveDialog("#price-ahead");

        assertThat(vmCost()).isEqualTo(9832);
    }

    @Test
    void aCancelledOrFailedRefreshChangesNothing() throws Exception {
        openDesign("");
        status = 429;
        command("Refresh prices");
        clickOn("#price-ahead");
        await(() -> !requests.isEmpty() && text("#price-progress").contains("page 1: "));
        leaveDialog("#price-close");

        status = 404;
        command("Refresh prices");
        clickOn("#price-ahead");
        awaitDialog("Nothing was changed");

        assertThat(text("#price-failure")).contains("404");
        assertThat(requests).hasSize(2);
        assertThat(new Home(home).priceLists().all()).isEmpty();
    }

    @Test
    void aSavedDesignKeepsItsPricesUntilItIsRepricedInOneUndoStep() throws Exception {
        openDesign("");
        double saved = vmCost();
        shortcut(KeyCode.S);
        await(() -> !design().storedPrices().isEmpty());
        assertThat(editor().isDirty()).isFalse();

        importPrice("50");
        awaitDialog("keeps the prices that it was saved with");
        assertThat(vmCost()).isEqualTo(saved);
        clickOn("#price-ahead");
        awaitDialog("→ $50.00");
        assertThat(vmCost()).isEqualTo(saved);
        leaveDialog("#price-ahead");

        assertThat(vmCost()).isEqualTo(5000);
        assertThat(editor().isDirty()).isTrue();
        assertThat(text("#price-dates")).startsWith("Stored prices of ");
        shortcut(KeyCode.Z);
        assertThat(vmCost()).isEqualTo(saved);
        assertThat(editor().isDirty()).isFalse();
    }

    @Test
    void aListIsImportedExportedAndRemoved() throws Exception {
        openDesign("");
        double builtIn = vmCost();
        importPrice("cheap");
        awaitDialog("ours.csv");
        assertThat(text("#price-failure")).contains("row 2", "cheap");
        leaveDialog("#price-close");

        importPrice("50");
        awaitDialog("Saved 1 price");
        leaveDialog("#price-close");
        assertThat(vmCost()).isEqualTo(5000);

        Path exported = folder.resolve("all.csv");
        answers.add(exported);
        command("View or export price lists");
        clickOn("#export-prices-csv");
        awaitDialog("Wrote");
        leaveDialog("#price-close");
        assertThat(Files.readAllLines(exported)).anyMatch(row -> row.contains(ITEM) && row.contains(",50,"));

        command("View or export price lists");
        clickOn(".remove-list").clickOn("#price-ahead");
        awaitDialog("No list has been");
        assertThat(vmCost()).isEqualTo(builtIn);
    }

    @Test
    void theAddressIsCheckedAndStored() throws Exception {
        command("Refresh prices");
        clickOn("#change-address");
        typeAddress("prices");
        clickOn("#price-ahead");
        assertThat(text("#price-error")).contains("is not a web address");

        typeAddress(address("/other"));
        clickOn("#price-ahead");
        awaitDialog("from " + address("/other"));
        assertThat(requests).isEmpty();

        assertThat(new Home(home).priceService().address()).hasToString(address("/other"));
    }

    private void typeAddress(String text) {
        clickOn("#price-address");
        shortcut(KeyCode.A);
        Scene dialog = lookup("#price-address").query().getScene();
        text.chars()
                .forEach(letter -> robotContext()
                        .getBaseRobot()
                        .typeKeyboard(dialog, KeyCode.UNDEFINED, Character.toString(letter)));
    }

    private void change(String button, String... fieldsAndTexts) {
        await(() -> shows(button));
        interact(() -> lookup(button).query().requestFocus());
        type(KeyCode.SPACE);
        for (int index = 0; index < fieldsAndTexts.length; index += 2) {
            typeInto("#prompt-" + fieldsAndTexts[index], fieldsAndTexts[index + 1]);
        }
        type(KeyCode.ENTER);
        settle();
    }

    @Test
    void theTermsAndAnyPriceAreChangedOnTheCostTab() throws Exception {
        openDesign("\"budget\": 20000, \"prices\": [{\"item\": \"disk/P10\", \"price\": 0}],");
        clickOn("#tab-cost");
        change(".retype-price", "text", "100");
        assertThat(text("#cost-total")).isEqualTo("$10,000.00");

        clickOn("#view-terms");
        change("#term-service-vm", "text", "20");
        change("#term-add-line", "name", "Set-up", "amount", "$2,000", "per", "once");
        change("#term-contingency", "text", "10%");
        change("#term-currency", "currency", "eur", "rate", "1 USD = 0,5 EUR", "source", "Treasury");

        assertThat(text("#cost-total")).isEqualTo("€5,000.00");
        assertThat(text("#cost-planned")).isEqualTo("€5,500");
        assertThat(design().settings().get(Settings.BUDGET)).isEqualTo(10_000);
        assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo("term-currency");
    }
}
