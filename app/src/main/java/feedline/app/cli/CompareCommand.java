package feedline.app.cli;

@picocli.CommandLine.Command(name = "compare")
final class CompareCommand {}
