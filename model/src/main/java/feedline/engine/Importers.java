package feedline.engine;

import feedline.file.io.FileProblem;
import feedline.importer.Imported;
import feedline.importer.Importer;
import feedline.importer.OtherFile;
import feedline.importer.drawio.DrawioImport;
import feedline.kind.Kinds;
import feedline.quantity.BadValue;
import feedline.quantity.Limit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.collections4.ListUtils;

/** Every format that a design can be imported from. */
public record Importers(List<Importer> formats) {
    static Importers all(Kinds kinds) {
        return new Importers(ListUtils.union(
                List.of(new Importer(
                        "drawio", "draw.io diagram", DrawioImport::recognises, new DrawioImport(kinds)::read)),
                DeploymentFormats.all(kinds)));
    }

    /** Whether it is meant for an import, which reads it or says what to do. A file that is too large or cannot be read is not. */
    public boolean recognise(Path file) {
        try {
            byte[] content = Limit.IMPORTED_FILE.read(file);
            return formats.stream().anyMatch(format -> format.recognises().test(content))
                    || DeploymentFormats.otherFile(file.toString(), content)
                            .filter(other -> !other.equals(OtherFile.DESIGN))
                            .isPresent();
        } catch (BadValue | IOException unread) {
            return false;
        }
    }

    public Imported read(Path file) throws FileProblem {
        return read(file, Importer.ANY_PAGE);
    }

    /** The content tells the format. Failing that, the ending chooses the importer that says what is wrong. */
    public Imported read(Path file, int page) throws FileProblem {
        String name = file.toString();

        if (Files.isDirectory(file)) {
            throw new FileProblem(name, "it is a folder. " + expected());
        }
        try {
            byte[] content = Limit.IMPORTED_FILE.read(file);
            return formatOf(file, content).reader().read(name, content, page);
        } catch (BadValue e) {
            throw new FileProblem(name, e.reason());
        } catch (IOException e) {
            throw new FileProblem(name, "cannot be read", e);
        }
    }

    private Importer formatOf(Path file, byte[] content) {
        return formats.stream()
                .filter(format -> format.recognises().test(content))
                .findFirst()
                .orElseGet(() -> {
                    Optional<String> advice = DeploymentFormats.otherFile(file.toString(), content)
                            .map(other -> "it is " + other.advice());
                    List<Importer> named = formats.stream()
                            .filter(format -> format.suits(file))
                            .toList();
                    if (advice.isPresent() || named.size() != 1) {
                        throw new BadValue(advice.orElse("it is in no format that can be imported. " + expected()));
                    }
                    return named.get(0);
                });
    }

    /** The formats, and how to make a file in one of them. */
    public String expected() {
        return formats.stream()
                        .map(Importer::title)
                        .collect(Collectors.joining("; a ", "A design can be imported from a ", ". "))
                + "For what is deployed, run \"terraform show -json > state.json\" or \"az graph query -q resources > resources.json\"";
    }
}
