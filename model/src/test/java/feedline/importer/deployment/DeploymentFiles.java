package feedline.importer.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;

import feedline.design.Component;
import feedline.design.Design;
import feedline.engine.Engine;
import feedline.file.io.FileProblem;
import feedline.importer.ImportReview;
import feedline.importer.Imported;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Look-alikes of each format, and a short way to say what they became. */
public final class DeploymentFiles {
    public static final Engine ENGINE = Engine.standard();
    public static final List<String> ALL = List.of(
            "template.json",
            "plan.json",
            "state.json",
            "terraform.tfstate",
            "listing.json",
            "workspace.json",
            "blueprint.yaml");

    private DeploymentFiles() {}

    public static String text(String name) {
        try (InputStream in = DeploymentFiles.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Imported read(Path folder, String name, byte[] content) throws IOException, FileProblem {
        return ENGINE.importers().read(Files.write(folder.resolve(name), content));
    }

    /** Such as "trainers: 2 × ND A100 v4, in gpu". */
    static List<String> cards(Design design) {
        return design.components().stream()
                .map(each -> each.name() + ": "
                        + ENGINE.kinds().resource(design, each.id()).detail()
                        + each.find(Component.IN).map(home -> ", in " + home).orElse(""))
                .toList();
    }

    static List<String> links(Design design) {
        return design.links().stream()
                .map(link -> link.from() + " " + link.kind().key() + " " + link.to())
                .toList();
    }

    static List<String> questions(Imported imported) {
        return ImportReview.of(ENGINE.kinds(), imported).questions().stream()
                .map(ImportReview.Query::inWords)
                .toList();
    }
}
