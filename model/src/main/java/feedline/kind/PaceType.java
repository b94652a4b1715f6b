package feedline.kind;

import feedline.catalog.Catalog;
import feedline.catalog.Gpu;
import feedline.catalog.RelativeSpeed;
import feedline.catalog.VmSize;
import feedline.design.value.FileValue;
import feedline.design.value.NumberType;
import feedline.design.value.NumericType;
import feedline.design.value.Schema;
import feedline.quantity.BadValue;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Spelling;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hipparchus.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Pace}, and works out what it means on a size that it does not name. */
public enum PaceType implements NumericType<Pace> {
    PER_GPU,
    PER_VM;

    private static final Pattern ENTRIES = Pattern.compile(";");

    @Override
    public Pace read(Object stored) {
        if (!(stored instanceof Map)) {
            return Pace.of(NumberType.PER_SECOND.read(stored));
        }
        Map<String, Double> rates = new TreeMap<>();
        FileValue.object(stored).forEach((name, rate) -> {
            if (gpuNamed(name).isEmpty() && sizeNamed(name).isEmpty()) {
                List<String> models =
                        Catalog.bundled().gpus().stream().map(Gpu::model).toList();
                throw new BadValue("\"" + name + "\" is not a GPU model" + Spelling.hint(name, models));
            }
            rates.put(name, NumberType.PER_SECOND.read(rate));
        });
        if (rates.isEmpty()) {
            throw new BadValue("no rate is given");
        }
        return new Pace(null, rates);
    }

    @Override
    public Object write(Pace value) {
        Map<String, Object> rates = new TreeMap<>();
        value.byProcessor().forEach((name, rate) -> rates.put(name, NumberType.PER_SECOND.write(rate)));
        return value.single() == null ? rates : NumberType.PER_SECOND.write(value.single());
    }

    @Override
    public String show(Pace value) {
        return value.single() != null
                ? NumberType.PER_SECOND.show(value.single())
                : new TreeMap<>(value.byProcessor())
                        .entrySet().stream()
                                .map(rate -> rate.getKey() + ": " + NumberType.PER_SECOND.show(rate.getValue()))
                                .collect(Collectors.joining("; "));
    }

    @Override
    public String label(Pace value) {
        return value.single() != null
                ? show(value)
                : Format.list(new TreeMap<>(value.byProcessor())
                        .entrySet().stream()
                                .map(rate -> NumberType.PER_SECOND.show(rate.getValue()) + " on "
                                        + sizeNamed(rate.getKey())
                                                .map(VmSize::shortName)
                                                .orElse(rate.getKey()))
                                .toList());
    }

    @Override
    public Pace parse(String text, @Nullable Pace current) {
        if (!text.contains(":")) {
            return read(text);
        }
        Map<String, Object> rates = new TreeMap<>();
        for (String entry : ENTRIES.splitAsStream(text).toList()) {
            int colon = entry.indexOf(':');
            if (colon < 0) {
                throw new BadValue("write each rate as model: number, such as H100 SXM: 400; T4: 30");
            }
            rates.put(entry.substring(0, colon).strip(), entry.substring(colon + 1));
        }
        return read(rates);
    }

    @Override
    public Optional<Pace> scaled(Pace value, double factor) {
        if (value.single() != null) {
            return NumberType.PER_SECOND.scaled(value.single(), factor).map(Pace::of);
        }
        Map<String, Double> rates = new TreeMap<>();
        value.byProcessor()
                .forEach((name, rate) ->
                        NumberType.PER_SECOND.scaled(rate, factor).ifPresent(scaled -> rates.put(name, scaled)));
        return Optional.of(new Pace(null, rates))
                .filter(all -> rates.size() == value.byProcessor().size());
    }

    @Override
    public Schema schema() {
        Schema rate = NumberType.PER_SECOND.schema();
        return Schema.anyOf(rate, Schema.mapOf(rate).with("minProperties", 1));
    }

    @Override
    public String describe() {
        return "a number, or an object from GPU model or VM size to number";
    }

    /** Rates on several processors count as their geometric mean, and change together. */
    @Override
    public double number(Pace value) {
        if (value.single() != null) {
            return value.single();
        }
        double[] rates = value.byProcessor().values().stream()
                .mapToDouble(rate -> rate)
                .sorted()
                .toArray();
        return rates.length == 1 ? rates[0] : StatUtils.geometricMean(rates);
    }

    @Override
    public Pace nearest(Pace like, double number) {
        if (like.single() != null) {
            return Pace.of(NumberType.PER_SECOND.nearest(number, number));
        }
        double was = number(like);
        Map<String, Double> rates = new TreeMap<>(like.byProcessor());
        rates.replaceAll((name, rate) -> NumberType.PER_SECOND.nearest(rate, rate / was * number));
        return new Pace(null, rates);
    }

    @Override
    public Pace rounded(Pace like, double number) {
        Pace near = nearest(like, number);
        Map<String, Double> rates = new TreeMap<>(near.byProcessor());
        rates.replaceAll((name, rate) -> NumberType.PER_SECOND.rounded(rate, rate));
        return near.single() == null ? new Pace(null, rates) : Pace.of(NumberType.PER_SECOND.rounded(number, number));
    }

    /** What a single number is tied to when the pool's size changes. */
    public String anchor(VmSize size) {
        return this == PER_GPU ? size.processor() : size.name();
    }

    /** The rate on this size. One that was given for another is scaled by their relative speed, as an assumption. */
    public Figure on(VmSize size, Pace pace, String label, Origin origin, String note) {
        if (pace.single() != null) {
            return Figure.input(label, pace.single(), Dimension.PER_SECOND, origin, note);
        }
        Map.Entry<String, Double> nearest = closest(size, pace);
        if (names(nearest.getKey(), size)) {
            return Figure.input(label, nearest.getValue(), Dimension.PER_SECOND, origin, note);
        }
        Figure given =
                Figure.input(label + " on " + nearest.getKey(), nearest.getValue(), Dimension.PER_SECOND, origin, note);
        RelativeSpeed speed = speedUp(nearest.getKey(), size);
        Figure ratio = Figure.input(
                "Speed of " + size.shortName() + " against it",
                speed.median(),
                Dimension.NUMBER,
                Origin.ASSUMED,
                basis(speed) + "; measure it before relying on it");
        Figure rate = Figure.product(label, Dimension.PER_SECOND, given, ratio);
        return speed.low() == speed.high()
                ? rate
                : rate.between(given.value() * speed.low(), given.value() * speed.high());
    }

    /** A time that is inversely proportional to a rate, with the range that the rate's gives it. */
    public static Figure withRangeOf(Figure rate, Figure time) {
        Figure.Range range = rate.range();
        double work = time.value() * rate.value();
        return range == null ? time : time.between(work / range.high(), work / range.low());
    }

    /** What the rate on this size is scaled by, unless it was given for this size. */
    public Optional<RelativeSpeed> scaling(VmSize size, Pace pace) {
        return pace.single() != null
                ? Optional.empty()
                : Optional.of(closest(size, pace).getKey())
                        .filter(name -> !names(name, size))
                        .map(name -> speedUp(name, size));
    }

    /** The processor or size whose rate stands in for this size's. */
    public String givenFor(VmSize size, Pace pace) {
        return pace.single() != null ? anchor(size) : closest(size, pace).getKey();
    }

    private Map.Entry<String, Double> closest(VmSize size, Pace pace) {
        return Collections.min(
                new TreeMap<>(pace.byProcessor()).entrySet(),
                Comparator.comparing((Map.Entry<String, Double> rate) -> !names(rate.getKey(), size))
                        .thenComparing(rate ->
                                Math.abs(Math.log(speedUp(rate.getKey(), size).median()))));
    }

    private static String basis(RelativeSpeed speed) {
        if (speed.low() == speed.high()) {
            return "in step with the number of GPUs or vCPUs";
        }
        return Format.number(speed.low()) + " to " + Format.number(speed.high())
                + (speed.measured()
                        ? " in MLPerf and published training runs"
                        : " by an estimate from peak compute and memory bandwidth");
    }

    private static boolean names(String name, VmSize size) {
        return sizeNamed(name).equals(Optional.of(size)) || (size.gpu() != null && isModel(name, size.gpu()));
    }

    private RelativeSpeed speedUp(String name, VmSize size) {
        Optional<VmSize> other = sizeNamed(name);
        Gpu otherGpu = other.isPresent() ? other.get().gpu() : gpuNamed(name).orElse(null);
        if (size.gpu() != null && otherGpu != null) {
            double moreGpus = this == PER_VM
                    ? other.map(vm -> (double) size.gpuCount() / vm.gpuCount()).orElse(1.0)
                    : 1;
            return size.gpu().speedOver(otherGpu).times(moreGpus);
        }
        boolean bothCpu = size.gpu() == null && otherGpu == null;
        return RelativeSpeed.SAME.times(
                bothCpu ? (double) size.vcpus() / other.orElseThrow().vcpus() : 1);
    }

    private static Optional<Gpu> gpuNamed(String name) {
        return Catalog.bundled().gpus().stream()
                .filter(gpu -> isModel(name, gpu))
                .findFirst();
    }

    /** "H100" stands for every H100, but "A10" for no A100. */
    private static boolean isModel(String name, Gpu gpu) {
        return Spelling.loose(name).equals(Spelling.loose(gpu.model()))
                || gpu.model().toLowerCase(Locale.ROOT).startsWith(name.strip().toLowerCase(Locale.ROOT) + " ");
    }

    private static Optional<VmSize> sizeNamed(String name) {
        return Optional.ofNullable(Sizes.BY_NAME.get(Spelling.loose(name)));
    }

    /** Every analysis looks names up here. A class of its own delays the reading of the catalog until the first. */
    private static final class Sizes {
        static final Map<String, VmSize> BY_NAME = Catalog.bundled().sizes().stream()
                .collect(Collectors.toUnmodifiableMap(
                        size -> Spelling.loose(size.name()), size -> size, (first, later) -> first));
    }
}
