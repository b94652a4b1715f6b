package feedline.engine;

import feedline.file.io.FileProblem;
import feedline.importer.measure.Measured;
import feedline.importer.measure.MeasurementReader;
import feedline.importer.measure.fio.FioReader;
import feedline.importer.measure.gpu.DcgmReader;
import feedline.importer.measure.gpu.NvidiaSmiReader;
import feedline.importer.measure.sacct.SacctReader;
import feedline.importer.measure.vllm.VllmReader;
import feedline.pricing.table.InputFile;
import feedline.quantity.BadValue;
import feedline.quantity.Limit;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Every format of log or benchmark result that can be read into a design. */
public final class MeasurementReaders {
    private static final List<MeasurementReader> ALL =
            List.of(new SacctReader(), new VllmReader(), new FioReader(), new DcgmReader(), new NvidiaSmiReader());

    private MeasurementReaders() {}

    /** The content tells the format. */
    public static Measured read(Path path) throws FileProblem {
        return read(path, "");
    }

    /** A file in none of the formats is refused with their names, and then with {@code otherFormats}. */
    public static Measured read(Path path, String otherFormats) throws FileProblem {
        InputFile file = new InputFile(path, Limit.TABLE);
        return FileProblem.reading(path, () -> {
            if (file.head(1).length == 0) {
                throw new BadValue("it is empty");
            }
            for (MeasurementReader reader : ALL) {
                Optional<Measured> measured = reader.read(file);
                if (measured.isPresent()) {
                    return measured.get();
                }
            }
            throw new BadValue(ALL.stream()
                    .map(MeasurementReader::title)
                    .collect(Collectors.joining(
                            ", nor ", "it is not ", otherFormats.isEmpty() ? "" : ". " + otherFormats)));
        });
    }
}
