package feedline.app.cli;

import feedline.design.NumberType;
import feedline.engine.DiagramExporters;
import feedline.export.PictureOptions;
import feedline.file.FileProblem;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Writes .xlsx, .csv, .pdf, .pptx, .svg, .png, .drawio, .vsdx or .bicep, or all of them as .zip.")
final class ExportCommand implements Callable<Integer> {
    private static final NumberType SCALE = NumberType.between(0.25, 4);
    private static final List<String> SCALED = List.of("png", "zip");
    private static final List<String> DIAGRAMS = List.of("svg", "png", "drawio", "vsdx");

    @Mixin
    private DesignArgument design = new DesignArgument();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Its ending chooses the format.")
    private @Nullable Path output;

    @Option(
            names = "--scale",
            paramLabel = "N",
            description = "Pixels of a PNG for each unit of the page, from 0.25 to 4; by default 2.")
    private @Nullable String scale;

    @Option(names = "--no-figures", description = "Leaves meters, rates, costs and the bottleneck out of a diagram.")
    private boolean noFigures;

    @Option(names = "--no-findings", description = "Leaves badges and the list of findings out of a diagram.")
    private boolean noFindings;

    @Override
    public Integer call() throws FileProblem {
        DesignArgument.Chosen chosen = design.read();
        Path file = Objects.requireNonNull(output);
        chosen.refuseAsOutput(file);
        String ending = chosen.engine().exporterFor(file).ending();
        refuseUnless(SCALED, ending, "--scale", scale != null);
        refuseUnless(DIAGRAMS, ending, "--no-figures", noFigures);
        refuseUnless(DIAGRAMS, ending, "--no-findings", noFindings);
        chosen.engine()
                .picturing(new PictureOptions(!noFigures, !noFindings), pngScale())
                .export(chosen.opened().document(), chosen.scenario(), file);
        design.print(chosen, "");
        return 0;
    }

    /** An option that was silently ignored could hand over figures that were meant to be left out. */
    private void refuseUnless(List<String> endings, String ending, String option, boolean given) throws FileProblem {
        if (given && !endings.contains(ending)) {
            throw new FileProblem(
                    String.valueOf(output),
                    option + " is only for "
                            + Format.list(
                                    endings.stream().map(each -> "." + each).toList()));
        }
    }

    private double pngScale() throws FileProblem {
        try {
            return scale == null ? DiagramExporters.PNG_SCALE : SCALE.read(scale);
        } catch (BadValue e) {
            throw new FileProblem(String.valueOf(output), "--scale: " + e.reason());
        }
    }
}
