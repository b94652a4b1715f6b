package feedline.app.cli;

import feedline.engine.Engine;
import feedline.file.DesignSchema;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "schema", description = "Prints the JSON Schema of the design file.")
final class SchemaCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec command;

    @Override
    public void run() {
        Objects.requireNonNull(command)
                .commandLine()
                .getOut()
                .print(DesignSchema.text(Engine.standard().kinds()));
    }
}
