package feedline.app.cli;

@picocli.CommandLine.Command(name = "optimize")
final class OptimizeCommand {}
