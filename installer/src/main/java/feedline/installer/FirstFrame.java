package feedline.installer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;

/**
 * Times programs from launch until their first frame is on the screen, by watching the pixels of an Xvfb server. In
 * Feedline it clicks a sample at that moment, and goes on timing until the sample is open.
 */
public final class FirstFrame {
    /** The blue of Feedline's main buttons, which fills the empty window too. */
    private static final int BLUE = 0x0969da;

    /** Prime, so that the pixels looked at do not line up in columns. */
    private static final int STRIDE = 61;

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(4);

    /** Only an open design has a blue button, Export, in the rows of the top bar. */
    private static final int TOP_BAR_BYTES = 40 * 1280 * Integer.BYTES;

    private record Program(String name, String command, String click, List<Double> frame, List<Double> open) {}

    /** In XWD format: a header, a palette, and then 32 bits a pixel. */
    private final ByteBuffer screen;

    private FirstFrame(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer all = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            int headerBytes = all.getInt(0);
            int paletteBytes = 12 * all.getInt(76);
            screen = all.position(headerBytes + paletteBytes).slice().order(ByteOrder.nativeOrder());
        }
    }

    /**
     * Takes the screen's file and the number of rounds. Then, for each program: a name, a shell command, and the point
     * to click as "x y", which is empty for none.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        FirstFrame watch = new FirstFrame(Path.of(arguments[0]));
        int rounds = Integer.parseInt(arguments[1]);
        List<Program> programs = new ArrayList<>();
        for (int i = 2; i < arguments.length; i += 3) {
            programs.add(new Program(
                    arguments[i], arguments[i + 1], arguments[i + 2], new ArrayList<>(), new ArrayList<>()));
        }
        for (Program program : programs) {
            // This run only warms the disk cache.
            watch.time(program);
            program.frame().clear();
            program.open().clear();
        }
        for (int round = 0; round < rounds; round++) {
            for (int turn = 0; turn < programs.size(); turn++) {
                watch.time(programs.get((round + turn) % programs.size()));
            }
        }
        report(programs);
    }

    private static void report(List<Program> programs) {
        System.out.println("| Program | First frame, s | Range, s | Ratio to the first | Sample open, s |");
        System.out.println("|---|--:|--:|--:|--:|");
        double first = median(programs.get(0).frame());
        for (Program program : programs) {
            List<Double> sorted = program.frame().stream().sorted().toList();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f | %.2f to %.2f | %.2f | %s |%n",
                    program.name(),
                    median(sorted),
                    sorted.get(0),
                    sorted.get(sorted.size() - 1),
                    median(sorted) / first,
                    program.open().isEmpty() ? "" : String.format(Locale.ROOT, "%.2f", median(program.open())));
        }
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    private void time(Program program) throws IOException, InterruptedException {
        await(() -> !showsBlue(screen.limit()), "the last window to go");
        long start = System.nanoTime();
        Process process = new ProcessBuilder("sh", "-c", "exec " + program.command())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            await(() -> showsBlue(screen.limit()), "a frame from " + program.command());
            program.frame().add((System.nanoTime() - start) / 1e9);
            if (!program.click().isEmpty()) {
                new ProcessBuilder(("xdotool mousemove " + program.click() + " click 1").split(" ", -1)).start();
                await(() -> showsBlue(TOP_BAR_BYTES), "the click to open a sample in " + program.command());
                program.open().add((System.nanoTime() - start) / 1e9);
            }
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    private static void await(BooleanSupplier condition, String what) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            Thread.sleep(POLL.toMillis());
        }
    }

    private boolean showsBlue(int bytes) {
        for (int at = 0; at + Integer.BYTES <= bytes; at += STRIDE * Integer.BYTES) {
            if ((screen.getInt(at) & 0xffffff) == BLUE) {
                return true;
            }
        }
        return false;
    }
}
