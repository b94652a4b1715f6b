package feedline.importer.measure.gpu;

import feedline.design.MeasuredIn;
import feedline.importer.measure.ResultFiles;
import feedline.pricing.table.InputFile;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.quantity.Limit;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds up samples of utilization, leaving out those in which no job was running. */
final class GpuSamples {
    /** An assumption: a process that has opened a GPU holds more memory than this, in MiB. */
    private static final double NO_PROCESS = 100;

    /** An assumption: no running job leaves a GPU at 0% for so many seconds. */
    private static final double LONGEST_WAIT = 600;

    /** Fewer samples of a GPU than this give only a rough mean. */
    private static final int FEW = 10;

    private static final int MOST_MODELS = 5;

    /** The samples at 0% that a GPU has had since it last worked. */
    private static final class Pause {
        private long samples;
        private double seconds;
        private double lastTime = Double.NaN;
    }

    private final Map<String, Pause> pauses = new HashMap<>();
    private final Set<String> models = new TreeSet<>();
    private double sum;
    private long counted;
    private long idle;
    private long unreadable;
    private boolean knowsMemory;
    private @Nullable LocalDate day;

    /**
     * Whatever is not known is NaN.
     *
     * @param gpu what tells it from other GPUs; empty if the log does not
     * @param time in seconds; only differences count
     */
    void add(String gpu, double utilization, double usedMebibytes, double time) {
        if (!(utilization >= 0 && utilization <= 1)) {
            unreadable++;
            return;
        }
        knowsMemory |= !Double.isNaN(usedMebibytes);
        Pause pause = pauses.computeIfAbsent(gpu, first -> new Pause());
        Limit.LOGGED_GPUS.check(pauses.size());
        if (utilization > 0) {
            end(pause);
            sum += utilization;
            counted++;
        } else if (usedMebibytes < NO_PROCESS) {
            idle++;
        } else {
            // A gap in the log, or a time that goes back where logs were joined, is not time at 0%.
            double step = time - pause.lastTime;
            pause.seconds += step > 0 && step < LONGEST_WAIT ? step : 0;
            pause.lastTime = time;
            pause.samples++;
        }
    }

    private void end(Pause pause) {
        if (pause.seconds >= LONGEST_WAIT) {
            idle += pause.samples;
        } else {
            counted += pause.samples;
        }
        pause.samples = 0;
        pause.seconds = 0;
        pause.lastTime = Double.NaN;
    }

    void skip() {
        unreadable++;
    }

    void model(String name) {
        if (!name.isBlank() && models.size() < MOST_MODELS) {
            models.add(name);
        }
    }

    /** The first date that is given stays. */
    void dated(Supplier<Optional<LocalDate>> date) {
        day = day == null ? date.get().orElse(null) : day;
    }

    boolean hasValues() {
        return !pauses.isEmpty();
    }

    boolean wereBusy() {
        return sum > 0;
    }

    /** Refuses a log that shows no running job. */
    Utilization mean(InputFile file) throws IOException {
        pauses.values().forEach(this::end);
        if (!hasValues()) {
            throw new BadValue(
                    unreadable == 0
                            ? "it has no samples of GPU utilization"
                            : "none of its " + Format.count((double) unreadable, "sample")
                                    + " gives a GPU utilization. With MIG, nvidia-smi has none; use DCGM's DCGM_FI_PROF_GR_ENGINE_ACTIVE");
        }
        if (!wereBusy()) {
            throw new BadValue("every sample is at 0%, so it shows no running job; record it while the job runs");
        }
        List<String> notices = new ArrayList<>();
        if (counted < (long) FEW * pauses.size()) {
            notices.add(
                    "With so few samples of each GPU, the figure is rough. A log of ten minutes would be more reliable.");
        }
        if (idle > 0) {
            notices.add("Left out, as no job was running: " + Format.count((double) idle, "sample")
                    + " with empty GPU memory, or at 0% for ten minutes or more.");
        }
        if (!knowsMemory) {
            notices.add("The log does not show the memory in use, so any short time with no job counts too.");
        }
        if (unreadable > 0) {
            notices.add("Left out, as cut short or not a utilization: " + Format.count((double) unreadable, "sample")
                    + ".");
        }
        return new Utilization(
                sum / counted,
                counted,
                new MeasuredIn(file.name(), day == null ? ResultFiles.lastChanged(file) : day),
                List.copyOf(models),
                notices);
    }
}
