package feedline.app.cli;

import feedline.app.cli.common.DesignCommand;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.value.MoneyType;
import feedline.engine.Engine;
import feedline.file.io.FileProblem;
import feedline.optimize.Optimizer;
import feedline.optimize.explain.Outcome;
import feedline.optimize.explain.OutcomeText;
import feedline.optimize.space.Candidate;
import feedline.optimize.space.Freedom;
import feedline.optimize.space.Goal;
import feedline.optimize.space.Watcher;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "optimize",
        description = {
            "Writes the best design found. If none meets the requirements, names the limiting constraint and exits 1.",
            "It seeks the least cost, or with --budget alone the least time."
        })
final class OptimizeCommand extends DesignCommand {
    enum Least {
        COST,
        TIME
    }

    @Option(
            names = "--deadline",
            paramLabel = "DURATION",
            description = "Such as \"8 weeks\"; by default the design's.")
    private @Nullable String deadline;

    @Option(names = "--budget", paramLabel = "AMOUNT", description = "Over the horizon; by default the design's.")
    private @Nullable String budget;

    @Option(names = "--least", paramLabel = "WHAT", description = "cost or time.")
    private @Nullable Least least;

    @Option(names = "--max-vms", paramLabel = "N", description = "The most VMs in a pool; by default 300.")
    private @Nullable String mostVms;

    @Option(names = "--offers", description = "Let Spot, reservations and savings plans vary.")
    private boolean offers;

    @Option(names = "--regions", description = "Let the region vary, within its geography or the allowed regions.")
    private boolean regions;

    @Option(names = "--same-storage", description = "Keep each file system on its present service.")
    private boolean sameStorage;

    @Option(names = "--same-maker", description = "Keep each pool on its present maker's GPUs.")
    private boolean sameMaker;

    @Option(
            names = "--no-scaled-rates",
            description = "Leave out VM sizes whose processing rate would be estimated from another size.")
    private boolean noScaledRates;

    @Option(names = "--no-spare", description = "Allow a service to miss its targets when a replica or a VM is down.")
    private boolean noSpare;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "Where to write the best design.")
    private @Nullable Path output;

    @Override
    public Integer call() throws FileProblem {
        Chosen chosen = read();
        Engine engine = chosen.engine();
        Outcome outcome =
                new Optimizer(engine.rulebook()).optimize(chosen.design(), goal(chosen.design()), Watcher.NONE);
        Optional<Candidate> best = outcome.best();
        if (best.isPresent()) {
            chosen.save(best.get().design(), Objects.requireNonNull(output));
        }
        print(chosen, OutcomeText.of(outcome));
        return best.isPresent() ? 0 : 1;
    }

    private Goal goal(Design design) throws FileProblem {
        boolean time = least == null ? budget != null && deadline == null : least == Least.TIME;
        Double most = option("--max-vms", mostVms, Goal.MOST_VMS);
        return (time ? Goal.LEAST_TIME : Goal.LEAST_COST)
                .withDeadline(option("--deadline", deadline, Settings.DEADLINE.type()))
                .withBudget(option("--budget", budget, new MoneyType(design.currency())))
                .withMostVms(most == null ? Goal.LEAST_COST.mostVms() : most.intValue())
                .allowing(Freedom.OFFERS, offers)
                .allowing(Freedom.REGIONS, regions)
                .allowing(Freedom.STORAGE_SERVICES, !sameStorage)
                .allowing(Freedom.OTHER_MAKERS, !sameMaker)
                .allowing(Freedom.SCALED_RATES, !noScaledRates)
                .allowing(Freedom.NO_SPARE, noSpare);
    }
}
