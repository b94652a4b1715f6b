package feedline.app.cli.prices;

import feedline.app.cli.common.Terminal;
import feedline.catalog.Catalog;
import feedline.catalog.Region;
import feedline.engine.Clouds;
import feedline.engine.Home;
import feedline.file.io.FileProblem;
import feedline.pricing.list.PriceSet;
import feedline.pricing.service.PriceService;
import feedline.pricing.service.Proxies;
import feedline.pricing.service.Refresh;
import feedline.pricing.service.RefreshFailed;
import feedline.quantity.BadValue;
import feedline.quantity.Currency;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the price service is reached. */
final class FetchOptions extends Terminal {
    @Option(names = "--address", paramLabel = "URL", description = "The price service; by default the stored setting.")
    private @Nullable String address;

    @Option(names = "--proxy", paramLabel = "HOST:PORT", description = "By default HTTPS_PROXY, or the system's.")
    private @Nullable String proxy;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "The time allowed for each page; by default 60.")
    private int timeout = (int) PriceService.RetryPolicy.DEFAULT.timeout().toSeconds();

    @Option(names = "--progress", description = "Reports progress on standard error, as it does in a terminal.")
    private boolean progress;

    PriceSet fetch(Catalog catalog, List<Region> regions, Currency currency, Clock clock) throws FileProblem {
        if (timeout <= 0) {
            throw new BadValue("--timeout must be at least 1 second");
        }

        URI uri = address == null
                ? Home.current().priceService().address()
                : Home.current().priceService().parse(address);
        PriceService service = new PriceService(
                uri,
                Proxies.choose(uri, proxy, System.getenv()),
                new PriceService.RetryPolicy(Duration.ofSeconds(timeout), PriceService.RetryPolicy.DEFAULT.pauses()));
        try {
            // Ctrl+C ends the process, and nothing is saved before the last page.
            return new Refresh(Clouds.PRICE_SOURCE, service, this::tell, () -> false)
                    .fetch(catalog, regions, currency, clock);
        } catch (RefreshFailed e) {
            throw new BadValue(e.reason() + ". No price was changed");
        }
    }

    @SuppressWarnings("SystemConsoleNull") // From Java 22 a console may exist without a terminal; progress is harmless.
    private void tell(Refresh.Progress step) {
        if (progress || System.console() != null) {
            warn("[" + (step.done() + 1) + "/" + step.total() + "] " + step.doing());
        }
    }
}
