package feedline.app.shell;

import feedline.catalog.Catalog;
import feedline.catalog.PriceList;
import feedline.engine.Home;
import feedline.file.FileProblem;
import feedline.pricing.PriceLists;
import feedline.pricing.ServiceSetting;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This machine's price lists, as every window sees them. */
final class MachinePrices {
    private final Home home;
    private final Runnable changed;
    private volatile PriceList inUse = Catalog.bundled().prices();
    private final Catalog catalog = Catalog.bundled().withPricesFrom(() -> inUse);
    private @Nullable String problem;

    MachinePrices(Home home, Runnable changed) {
        this.home = home;
        this.changed = changed;
        reload();
    }

    /** Its prices follow each {@link #reload}, so whatever holds it never goes stale. */
    Catalog catalog() {
        return catalog;
    }

    PriceLists lists() {
        return home.priceLists();
    }

    ServiceSetting service() {
        return home.priceService();
    }

    /** Why the lists are not in use, if they are not. */
    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    void reload() {
        try {
            inUse = lists().over(Catalog.bundled()).prices();
            problem = null;
        } catch (FileProblem trouble) {
            inUse = Catalog.bundled().prices();
            problem = trouble.getMessage();
        }
        changed.run();
    }
}
