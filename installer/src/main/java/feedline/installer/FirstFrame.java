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

/** Times programs from launch until their first frame is on the screen, by watching the pixels of an Xvfb server. */
public final class FirstFrame {
    /** The blue of Feedline's icon, which fills the empty window too. */
    private static final int BLUE = 0x0969da;

    /** Prime, so that the pixels looked at do not line up in columns. */
    private static final int STRIDE = 61;

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(4);

    private record Program(String name, String command, List<Double> seconds) {}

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

    /** Takes the screen's file, the number of rounds, and a name and a shell command for each program. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        FirstFrame watch = new FirstFrame(Path.of(arguments[0]));
        int rounds = Integer.parseInt(arguments[1]);
        List<Program> programs = new ArrayList<>();
        for (int i = 2; i < arguments.length; i += 2) {
            programs.add(new Program(arguments[i], arguments[i + 1], new ArrayList<>()));
        }
        for (Program program : programs) {
            watch.time(program); // Warms the disk cache.
        }
        for (int round = 0; round < rounds; round++) {
            for (int turn = 0; turn < programs.size(); turn++) {
                Program program = programs.get((round + turn) % programs.size());
                program.seconds().add(watch.time(program));
            }
        }
        report(programs);
    }

    private static void report(List<Program> programs) {
        System.out.println("| Program | Median, s | Range, s | Ratio to the first |\n|---|---|---|---|");
        double first = median(programs.get(0).seconds());
        for (Program program : programs) {
            List<Double> sorted = program.seconds().stream().sorted().toList();
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f | %.2f to %.2f | %.2f |%n",
                    program.name(),
                    median(sorted),
                    sorted.get(0),
                    sorted.get(sorted.size() - 1),
                    median(sorted) / first);
        }
    }

    private static double median(List<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    private double time(Program program) throws IOException, InterruptedException {
        await(false, "the last window to go");
        long start = System.nanoTime();
        Process process = new ProcessBuilder("sh", "-c", "exec " + program.command())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            await(true, "a frame from " + program.command());
            return (System.nanoTime() - start) / 1e9;
        } finally {
            process.destroy();
            process.waitFor();
        }
    }

    private void await(boolean blue, String what) throws InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (showsBlue() != blue) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            Thread.sleep(POLL.toMillis());
        }
    }

    private boolean showsBlue() {
        for (int at = 0; at + Integer.BYTES <= screen.limit(); at += STRIDE * Integer.BYTES) {
            if ((screen.getInt(at) & 0xffffff) == BLUE) {
                return true;
            }
        }
        return false;
    }
}
