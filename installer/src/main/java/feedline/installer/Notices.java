package feedline.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Gathers the licences and notices of the jars that are shipped, and refuses a jar whose terms it cannot state. */
public final class Notices {
    private static final String OWN_GROUP = "feedline";
    private static final String RULE = "=".repeat(80);
    private static final Pattern NOTICE =
            Pattern.compile("(?i)(.*[/-])?(licen[cs]e|notice|copying|ofl)(\\.txt|\\.md)?|about\\.html");

    private record Library(String group, String artifact, String version, String home, List<String> licences) {
        static Library parse(String line) {
            List<String> cells = List.of(line.split("\t", -1));
            return new Library(cells.get(0), cells.get(1), cells.get(2), cells.get(3), cells.subList(4, cells.size()));
        }

        /** The name of the jar may add a platform to that of the artifact. */
        boolean provides(Path jar) {
            return jar.getFileName()
                    .toString()
                    .matches(Pattern.quote(artifact) + "(-(linux|mac|win)(-aarch64)?)?\\.jar");
        }
    }

    private final Path texts;
    private final Set<String> entries = new LinkedHashSet<>();
    private final Map<String, Set<String>> subjectsByText = new LinkedHashMap<>();

    private Notices(Path texts) {
        this.texts = texts;
    }

    /** Takes the folder of jars, Maven's list of libraries, the folder of licence texts, and the file to write. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(
                Path.of(arguments[3]), of(Path.of(arguments[0]), Path.of(arguments[1]), Path.of(arguments[2])));
    }

    static String of(Path jars, Path list, Path texts) throws IOException {
        List<Library> libraries =
                Files.readAllLines(list).stream().map(Library::parse).toList();
        Notices notices = new Notices(texts);
        for (Path jar : jarsIn(jars)) {
            Library library = libraries.stream()
                    .filter(candidate -> candidate.provides(jar))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException(jar + " is not among the libraries in " + list));
            if (!library.group().equals(OWN_GROUP)) {
                notices.addTerms(library, jar);
            }
            notices.addEmbedded(library, jar);
        }
        return notices.text();
    }

    private static List<Path> jarsIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted(Comparator.comparing(Path::toString, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        }
    }

    /** Texts are filed by licence, or by artifact where they name their holder, as MIT and BSD do. */
    private void addTerms(Library library, Path jar) throws IOException {
        List<Path> found = Stream.concat(library.licences().stream(), Stream.of(library.artifact()))
                .filter(name -> name.matches("[\\w.-]+"))
                .map(name -> texts.resolve(name + ".txt"))
                .filter(Files::exists)
                .toList();
        String licences = String.join(" or ", library.licences());
        if (found.isEmpty() && !carriesLicence(jar)) {
            throw new IllegalStateException(library.artifact() + " is under \"" + licences
                    + "\", which has no text. Check its terms, then put them in "
                    + texts.resolve(library.artifact() + ".txt"));
        }
        entries.add("%s:%s %s\n    %s\n    %s\n"
                .formatted(library.group(), library.artifact(), library.version(), licences, library.home()));
        for (Path file : found) {
            add(library.artifact(), Files.readString(file));
        }
    }

    private static boolean carriesLicence(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().anyMatch(entry -> entry.getName().startsWith("META-INF/LICENSE"));
        }
    }

    private void addEmbedded(Library library, Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (NOTICE.matcher(entry.getName()).matches()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        add(library.artifact() + ": " + entry.getName(), new String(in.readAllBytes(), UTF_8));
                    }
                }
            }
        }
    }

    private void add(String subject, String text) {
        subjectsByText
                .computeIfAbsent(text.replace("\r\n", "\n").strip(), unused -> new LinkedHashSet<>())
                .add(subject);
    }

    private String text() {
        StringBuilder text = new StringBuilder("""
                Feedline includes the libraries below, unchanged. Their source code is at their
                home pages, and their licences and notices follow the list.

                It also includes a Java runtime built from OpenJDK (https://openjdk.org), under
                the GNU General Public License, version 2, with the Classpath Exception. The
                runtime's folder "legal" holds its notices, and its file "release" its version.

                """);
        entries.forEach(text::append);
        subjectsByText.forEach((terms, subjects) ->
                text.append(String.join("\n", "", RULE, String.join("\n", subjects), RULE, "", terms, "")));
        return text.toString();
    }
}
