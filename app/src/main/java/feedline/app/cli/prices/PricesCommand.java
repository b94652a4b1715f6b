package feedline.app.cli.prices;

import feedline.app.cli.common.Terminal;
import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.catalog.Region;
import feedline.engine.Clouds;
import feedline.engine.Home;
import feedline.file.io.FileProblem;
import feedline.pricing.BuiltInList;
import feedline.pricing.PriceExport;
import feedline.pricing.PriceImport;
import feedline.pricing.list.PriceSet;
import feedline.pricing.list.SavedList;
import feedline.pricing.quote.Locations;
import feedline.pricing.service.ServiceSetting;
import feedline.quantity.Currency;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "prices",
        description = "Manages this machine's price lists.",
        subcommands = {PricesRefreshCommand.class, PricesRepriceCommand.class})
public final class PricesCommand extends Terminal {
    @Command(
            name = "list",
            description = "Shows the price lists. A later list overrides an earlier one, except for negotiated prices.")
    void list() throws FileProblem {
        List<SavedList> lists = Home.current().priceLists().all();
        Collection<Price> builtIn = Catalog.bundled().prices().all().values();
        List<String> dates = builtIn.stream()
                .map(price -> price.source().asOf())
                .filter(date -> date.matches("\\d{4}-.*"))
                .sorted()
                .toList();
        printLine("built-in: " + count(builtIn.size()) + " in USD, dated " + dates.get(0) + " to "
                + dates.get(dates.size() - 1));
        lists.forEach(list -> printLine(list.name() + ": " + list.words()));
    }

    @Command(
            name = "import",
            description =
                    "Saves one list from replies of the price service, EA or MCA price sheets, or exported lists.")
    void importFiles(
            @Parameters(arity = "1..*", paramLabel = "FILE", description = "JSON, CSV or Excel, gzipped or not.")
                    List<Path> files,
            @Mixin SaveOptions saving)
            throws FileProblem {
        Clock clock = Clock.systemUTC();
        PriceSet prices = PriceImport.read(Clouds.PRICE_SOURCE, files, inUse(), clock, saving.currency());
        if (prices.size() == 0) {
            prices.notices().forEach(this::warn);
            printLine("No price differs from the built-in list, so no list was saved");
        } else {
            saving.save(String.valueOf(files.get(0).getFileName()).replaceFirst("\\..*", ""), prices, clock);
        }
    }

    @Command(name = "remove", description = "Deletes a price list, so that earlier prices apply again.")
    void remove(@Parameters(paramLabel = "NAME", description = "As \"feedline prices list\" shows it.") String name)
            throws FileProblem {
        Home.current().priceLists().remove(name);
    }

    @Command(name = "address", description = "Shows or stores the address of the price service.")
    void address(
            @Parameters(arity = "0..1", paramLabel = "URL", description = "The new address, or \"default\".") @Nullable
                    String address)
            throws FileProblem {
        ServiceSetting setting = Home.current().priceService();
        if (address != null) {
            setting.set(address.equals("default") ? Clouds.PRICE_SOURCE.usualAddress() : setting.parse(address));
        }
        printLine(setting.address().toString());
    }

    @Command(name = "export", description = "Writes the prices in use as a list that can be edited and imported.")
    void export(
            @Option(
                            names = {"-o", "--output"},
                            required = true,
                            paramLabel = "OUT",
                            description = "A .csv or .xlsx file.")
                    Path output,
            @Option(
                            names = "--region",
                            paramLabel = "R",
                            description = "Only this region, with empty rows for its gaps.")
                    @Nullable
                    List<String> regionNames,
            @Option(
                            names = "--currency",
                            paramLabel = "CODE",
                            description = "The prices listed in this currency; by default USD.")
                    @Nullable
                    String currency)
            throws FileProblem {
        PriceExport.write(
                inUse(), regions(regionNames), currency == null ? Currency.USD : Currency.of(currency), output);
    }

    @Command(name = "rebuild", description = "For maintainers: rewrites the built-in list from a refresh.")
    void rebuild(
            @Parameters(paramLabel = "FOLDER", description = "The catalog's folder in the source tree.") Path folder,
            @Option(names = "--region", paramLabel = "R", description = "A region to ask for; by default all.")
                    @Nullable
                    List<String> regionNames,
            @Mixin FetchOptions fetching)
            throws FileProblem {
        BuiltInList builtIn = new BuiltInList(folder);
        Catalog catalog = Catalog.bundled();
        List<Region> regions =
                regionNames == null ? catalog.regions(Clouds.PRICE_SOURCE.cloud()) : regions(regionNames);
        PriceSet prices = fetching.fetch(catalog, regions, Currency.USD, Clock.systemUTC());
        builtIn.rebuild(prices);
        prices.notices().forEach(this::warn);
        printLine("Refreshed " + count(prices.size()) + " in " + folder);
    }

    static Catalog inUse() throws FileProblem {
        return Home.current().priceLists().over(Catalog.bundled());
    }

    static List<Region> regions(@Nullable List<String> names) {
        return names == null
                ? List.of()
                : names.stream().map(new Locations(Catalog.bundled())::region).toList();
    }

    static String count(int prices) {
        return prices + (prices == 1 ? " price" : " prices");
    }
}
