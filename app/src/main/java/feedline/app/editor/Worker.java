package feedline.app.editor;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;

/** Runs one request at a time off the UI thread. A new request cancels the last, whose results are then dropped. */
public final class Worker {
    /** Long work. It asks {@code cancelled} now and then, and passes each result to {@code publish}. */
    public interface Request<T> {
        void run(BooleanSupplier cancelled, Consumer<T> publish);
    }

    /** About three frames. */
    private static final int PAINTING_MILLIS = 50;

    private final Executor background;
    private final Executor afterPainting;
    private final Executor ui;
    private final AtomicInteger newest = new AtomicInteger();

    public Worker(Executor background, Executor ui) {
        this(background, background, ui);
    }

    private Worker(Executor background, Executor afterPainting, Executor ui) {
        this.background = background;
        this.afterPainting = afterPainting;
        this.ui = ui;
    }

    /** A worker whose thread ends whenever it is idle, so that nobody has to close it. */
    public static Worker named(String name) {
        return onThreads(name, 1);
    }

    /** A worker that starts a request while the cancelled one is still winding down. Requests must share no state. */
    public static Worker overlapping(String name) {
        return onThreads(name, 2);
    }

    private static Worker onThreads(String name, int threads) {
        ThreadPoolExecutor background = new ThreadPoolExecutor(
                threads, threads, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), daemons(name));
        background.allowCoreThreadTimeOut(true);
        return new Worker(
                background,
                CompletableFuture.delayedExecutor(PAINTING_MILLIS, TimeUnit.MILLISECONDS, background),
                Platform::runLater);
    }

    /** Makes threads that do not keep the program from ending. */
    public static ThreadFactory daemons(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** The two consumers are called on the UI thread. */
    public <T> void start(Request<T> request, Consumer<T> result, Consumer<Throwable> failure) {
        start(background, request, result, failure);
    }

    /** The same for work that keeps every core busy, which would delay the frame that is about to be painted. */
    <T> void startAfterPainting(Request<T> request, Consumer<T> result, Consumer<Throwable> failure) {
        start(afterPainting, request, result, failure);
    }

    private <T> void start(Executor executor, Request<T> request, Consumer<T> result, Consumer<Throwable> failure) {
        int ticket = newest.incrementAndGet();
        BooleanSupplier cancelled = () -> newest.get() != ticket;
        executor.execute(() -> {
            try {
                if (!cancelled.getAsBoolean()) {
                    request.run(cancelled, value -> deliver(cancelled, () -> result.accept(value)));
                }
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
                // A cancelled request ends here too, and is dropped like its results.
                deliver(cancelled, () -> failure.accept(fault));
            }
        });
    }

    /** Starts work that has a single result. */
    public <T> void compute(Function<BooleanSupplier, T> work, Consumer<T> result, Consumer<Throwable> failure) {
        start((cancelled, publish) -> publish.accept(work.apply(cancelled)), result, failure);
    }

    public void cancel() {
        newest.incrementAndGet();
    }

    private void deliver(BooleanSupplier cancelled, Runnable news) {
        ui.execute(() -> {
            if (!cancelled.getAsBoolean()) {
                news.run();
            }
        });
    }
}
