package feedline.workload;

import feedline.design.QuantityType;
import feedline.design.Schema;
import feedline.design.Stored;
import feedline.design.ValueType;
import feedline.quantity.BadValue;
import feedline.quantity.Dimension;
import feedline.quantity.Quantity;
import feedline.quantity.Spelling;
import feedline.quantity.Unit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Cadence}. */
enum CadenceType implements ValueType<Cadence> {
    CADENCE;

    private static final QuantityType STEPS = new QuantityType(Dimension.STEPS, 1, 1e12);
    private static final QuantityType DURATION = new QuantityType(Dimension.SECONDS, 1, QuantityType.DURATION.most());

    @Override
    public Cadence read(Object stored) {
        String text = Stored.text(stored).strip();
        String loose = Spelling.loose(text);
        if (loose.equals(Cadence.NEVER.toString())) {
            return Cadence.NEVER;
        }
        if (!loose.matches("[+.,]?\\d.*[a-z]")) {
            throw new BadValue("\"" + text + "\" is not " + describe());
        }
        return Cadence.of((loose.contains("step") ? STEPS : DURATION).read(text));
    }

    @Override
    public Object write(Cadence value) {
        return value.toString();
    }

    @Override
    public Cadence parse(String text, @Nullable Cadence current) {
        Quantity interval = current == null ? null : current.interval();
        return interval != null && text.strip().matches("[\\d.,]+")
                ? Cadence.of(typeOf(interval).parse(text, interval))
                : read(text);
    }

    @Override
    public Optional<Cadence> scaled(Cadence value, double factor) {
        return Optional.ofNullable(value.interval())
                .flatMap(interval -> typeOf(interval).scaled(interval, factor))
                .map(Cadence::of);
    }

    @Override
    public Schema schema() {
        return Schema.anyOf(DURATION.schema(), STEPS.schema(), Schema.words(List.of(Cadence.NEVER.toString())));
    }

    @Override
    public String describe() {
        return "a duration such as 30 min, a number of steps such as 500 steps, or never";
    }

    private static QuantityType typeOf(Quantity interval) {
        return interval.unit() == Unit.STEP ? STEPS : DURATION;
    }
}
