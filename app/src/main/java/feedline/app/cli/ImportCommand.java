package feedline.app.cli;

import feedline.app.cli.common.Arguments;
import feedline.app.cli.common.Terminal;
import feedline.design.Design;
import feedline.engine.Engine;
import feedline.engine.Home;
import feedline.file.io.FileProblem;
import feedline.file.io.SafeText;
import feedline.importer.ImportReview;
import feedline.importer.Imported;
import feedline.importer.Importer;
import feedline.kind.Resource;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Makes a design of a diagram or a deployment, and lists the values that the file does not give.")
final class ImportCommand extends Terminal implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A diagram or a deployment. Its content tells the format.")
    private @Nullable Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Where to write the design.")
    private @Nullable Path output;

    @Option(names = "--page", paramLabel = "N", description = "The page of a diagram, counted from 1.")
    private @Nullable Integer page;

    @Override
    public Integer call() throws FileProblem {
        if (page != null && page < 1) {
            throw new BadValue("--page counts from 1");
        }
        Engine engine = Engine.forUser(Home.current());
        Path diagram = Objects.requireNonNull(file);
        Path target = Objects.requireNonNull(output);
        Imported imported = engine.importers().read(diagram, page == null ? Importer.ANY_PAGE : page);
        Arguments.refuseSameFile(
                diagram, target, "this is the imported file itself; choose another name for the design");
        Design design = imported.design();
        engine.files().save(imported.document(), target);

        out().println("Imported " + Format.count(design.components().size(), "component") + ", "
                + Format.count(design.links().size(), "link") + " and "
                + Format.count(design.workloads().size(), "workload") + ".");
        if (imported.pages().size() > 1) {
            list(
                    "Pages, of which --page chooses one:",
                    IntStream.rangeClosed(1, imported.pages().size())
                            .mapToObj(number -> number + ": " + imported.pages().get(number - 1)
                                    + (number == imported.page() ? " (imported)" : ""))
                            .toList());
        }
        ImportReview review = ImportReview.of(engine.kinds(), imported);
        list(
                "Understood:",
                review.understood().stream()
                        .map(each -> described(each, each.kind().title() + ", "))
                        .toList());
        list(
                "Plain parts, left out of the total:",
                review.parts().stream().map(each -> described(each, "")).toList());
        list(
                "Questions:",
                review.questions().stream().map(ImportReview.Query::inWords).toList());
        list("Notes:", imported.notices());
        if (design.workloads().isEmpty()) {
            out().println("Other settings that the file does not give are assumed. Check them, and add the workloads.");
        }
        return 0;
    }

    private static String described(Resource resource, String kind) {
        String what = (kind + resource.detail()).replaceFirst(", $", "");
        return resource.name() + (what.isEmpty() ? "" : ": " + what);
    }

    private void list(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            out().println(heading);
            lines.forEach(line -> out().println("- " + SafeText.oneLine(line)));
        }
    }
}
