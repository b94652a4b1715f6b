package feedline.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a draw.io file through the same script in mxGraph, in a Chromium window on the same screen. */
final class MxGraphFrames {
    private static final Pattern SAID = Pattern.compile("\"(OPEN|WATCH|STOP|DONE):([^\"]*)\"");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Screen screen;
    private final Path folder;

    /** {@code client} is mxGraph's mxClient.js. */
    MxGraphFrames(Screen screen, Path client, Path folder) throws IOException {
        this.screen = screen;
        this.folder = folder;
        Files.copy(client, folder.resolve("mxClient.js"));
        copy("/feedline/benchmarks/mxgraph.html", "mxgraph.html");
        copy("/feedline/icons/lustre.svg", "icon.svg");
    }

    private void copy(String resource, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(MxGraphFrames.class.getResourceAsStream(resource), resource)) {
            Files.copy(in, folder.resolve(name));
        }
    }

    Map<String, Double> measure(String diagram, String card, CanvasFrames.Result ours) throws IOException {
        ObjectNode task = JSON.createObjectNode()
                // mxGraph alone has none of draw.io's icons, and would parse our embedded design for nothing.
                .put(
                        "diagram",
                        diagram.replaceAll("image=img/lib/[^;]+", "image=icon.svg")
                                .replaceAll(" feedline\\.[\\w.]+=\"[^\"]*\"", ""))
                .put("card", "component:" + card)
                .put("warmOpens", Script.WARM_OPENS)
                .put("timedOpens", Script.TIMED_OPENS)
                .put("warmMillis", Script.WARM_MILLIS)
                .put("timedMillis", Script.TIMED_MILLIS)
                .put("slowOpenMillis", Script.SLOW_OPEN_MILLIS)
                .put("stampSize", Script.STAMP_SIZE)
                .put("leastFrames", Script.LEAST_FRAMES)
                .put("framesToSettle", Pulses.FRAMES_TO_SETTLE);
        task.putPOJO("zooms", ours.zooms());
        ours.cardAt()
                .forEach((view, at) -> task.withObjectProperty("cardAt")
                        .putArray(view)
                        .add(at.x())
                        .add(at.y()));
        task.putPOJO("dragPath", Script.DRAG).putPOJO("panPath", Script.PAN);
        Files.writeString(folder.resolve("task.js"), "const task = " + JSON.writeValueAsString(task) + ";");
        Process browser =
                new ProcessBuilder(command()).redirectErrorStream(true).start();
        try (BufferedReader log = browser.inputReader(StandardCharsets.UTF_8)) {
            return follow(log, ours);
        } finally {
            browser.descendants().forEach(ProcessHandle::destroyForcibly);
            browser.destroyForcibly().onExit().join();
        }
    }

    /** The page says in its console what it is doing. */
    private Map<String, Double> follow(BufferedReader log, CanvasFrames.Result ours) throws IOException {
        Map<String, Double> millis = new HashMap<>();
        DoubleSupplier watch = () -> Double.NaN;
        for (String line = log.readLine(); line != null; line = log.readLine()) {
            if (line.contains("\"FAULT ") || line.contains("\"Uncaught ")) {
                throw new IOException("mxGraph failed: " + line);
            }
            Matcher said = SAID.matcher(line);
            if (said.find()) {
                switch (said.group(1)) {
                    case "OPEN" -> millis.put("open", Double.valueOf(said.group(2)));
                    case "WATCH" ->
                        watch = screen.watch(
                                Objects.requireNonNull(ours.cardAt().get(said.group(2))));
                    case "STOP" -> millis.put(said.group(2), watch.getAsDouble());
                    default -> {
                        return millis;
                    }
                }
            }
        }
        throw new IOException("Chromium ended without a result");
    }

    private List<String> command() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
                "--no-first-run",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--enable-logging=stderr",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-frame-rate-limit",
                "--disable-gpu-vsync",
                "--test-type",
                "--window-position=0,0",
                "--window-size=" + Script.WIDTH + "," + Script.HEIGHT,
                "--app=" + folder.resolve("mxgraph.html").toUri()));
        // Chromium will not start its sandbox as root.
        if ("root".equals(System.getProperty("user.name"))) {
            command.add("--no-sandbox");
        }
        return command;
    }
}
