package feedline.app.shell.prices;

import feedline.catalog.Catalog;
import feedline.catalog.PriceList;
import feedline.engine.Home;
import feedline.file.io.FileProblem;
import feedline.pricing.list.PriceLists;
import feedline.pricing.service.ServiceSetting;
import java.util.List;
import java.util.Optional;
import javafx.concurrent.ScheduledService;
import javafx.concurrent.Task;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** This machine's price lists, as every window sees them. */
public final class MachinePrices {
    private static final Duration WATCH_PERIOD = Duration.seconds(2);

    private record Reading(
            List<String> fingerprint,
            PriceList prices,
            @Nullable String problem) {}

    private final Home home;
    private final Runnable changed;
    private volatile Reading reading;
    private final Catalog catalog;
    private final Watcher watcher = new Watcher();

    public MachinePrices(Home home, Runnable changed) {
        this.home = home;
        this.changed = changed;
        reading = read();
        catalog = Catalog.bundled().withPricesFrom(() -> reading.prices());
    }

    /** Its prices follow each {@link #reload}, so whatever holds it never goes stale. */
    public Catalog catalog() {
        return catalog;
    }

    PriceLists lists() {
        return home.priceLists();
    }

    ServiceSetting service() {
        return home.priceService();
    }

    /** Why the lists are not in use, if they are not. */
    public Optional<String> problem() {
        return Optional.ofNullable(reading.problem())
                .map(problem -> "Your price lists are not in use, so every price is a built-in one. " + problem);
    }

    void reload() {
        use(read());
    }

    /** Looks at the folder every few seconds, for what a command or another process changes. */
    public void startWatching(Runnable noticed) {
        watcher.setOnSucceeded(event -> {
            Reading latest = watcher.getValue();
            // The window may itself have changed the lists while these were being read.
            if (latest != null
                    && !latest.fingerprint().equals(reading.fingerprint())
                    && latest.fingerprint().equals(lists().fingerprint())) {
                use(latest);
                noticed.run();
            }
        });
        watcher.setDelay(WATCH_PERIOD);
        watcher.setPeriod(WATCH_PERIOD);
        watcher.restart();
    }

    public void stopWatching() {
        watcher.cancel();
    }

    private void use(Reading latest) {
        reading = latest;
        changed.run();
    }

    private Reading read() {
        List<String> fingerprint = lists().fingerprint();
        try {
            return new Reading(fingerprint, lists().over(Catalog.bundled()).prices(), null);
        } catch (FileProblem trouble) {
            return new Reading(fingerprint, Catalog.bundled().prices(), trouble.getMessage());
        }
    }

    private final class Watcher extends ScheduledService<Reading> {
        @Override
        protected Task<Reading> createTask() {
            Reading known = reading;
            return new Task<>() {
                @Override
                protected Reading call() {
                    return lists().fingerprint().equals(known.fingerprint()) ? known : read();
                }
            };
        }
    }
}
