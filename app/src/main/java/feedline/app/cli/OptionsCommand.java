package feedline.app.cli;

import feedline.analysis.Analysis;
import feedline.app.cli.common.DesignCommand;
import feedline.engine.Engine;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.Options;
import feedline.export.text.OptionsReport;
import feedline.file.io.FileProblem;
import feedline.outlook.Sampler;
import feedline.trial.Evaluator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "options",
        description = "Prices the purchase options for the same work: on demand, committed, per token and owned.")
final class OptionsCommand extends DesignCommand {
    @Option(names = "--json", description = "Prints the options for scripts.")
    private boolean json;

    @Override
    public Integer call() throws FileProblem {
        Chosen chosen = read();
        Engine engine = chosen.engine();
        Analysis analysis = new Evaluator(engine.kinds()).analyse(chosen.design());
        Options options = Options.of(analysis, engine.rulebook(), () -> false)
                .withRanges(new Sampler(analysis, () -> false).odds(), () -> false);
        OptionsReport report = new OptionsReport(options, BreakEvens.of(options, () -> false));
        print(chosen, json ? report.json(chosen.opened().notices()) : report.text());
        return 0;
    }
}
