package feedline.benchmarks;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a draw.io file through the same script in mxGraph, in a Chromium window on the same screen. */
final class MxGraphFrames {
    private static final Pattern RESULT = Pattern.compile("\"RESULT ([A-Za-z0-9+/=]+)\"");
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;

    /** {@code client} is mxGraph's mxClient.js. */
    MxGraphFrames(Path client, Path folder) throws IOException {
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
            for (String line = log.readLine(); line != null; line = log.readLine()) {
                Matcher result = RESULT.matcher(line);
                if (result.find()) {
                    return JSON.readValue(Base64.getDecoder().decode(result.group(1)), new TypeReference<>() {});
                }
                if (line.contains("\"FAULT ") || line.contains("\"Uncaught ")) {
                    throw new IOException("mxGraph failed: " + line);
                }
            }
            throw new IOException("Chromium ended without a result");
        } finally {
            browser.descendants().forEach(ProcessHandle::destroyForcibly);
            browser.destroyForcibly().onExit().join();
        }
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
