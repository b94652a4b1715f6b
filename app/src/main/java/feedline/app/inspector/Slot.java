package feedline.app.inspector;

import feedline.app.editor.Editor;
import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.catalog.VmSize;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Lifetime;
import feedline.design.MeasuredIn;
import feedline.design.MeasuredValues;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.design.value.RangedValue;
import feedline.design.value.ValueRange;
import feedline.design.value.ValueType;
import feedline.kind.Kinds;
import feedline.kind.Unstated;
import feedline.optimize.space.Locks;
import feedline.quantity.BadValue;
import feedline.trial.DesignItem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One property of one subject, as the editor has it now. */
record Slot<T>(Editor editor, Subject subject, Property<T> property) {
    static final String MIXED = "Mixed";

    /** What was entered; else what a preset supplies; else what is assumed. Empty if the members differ. */
    Optional<T> value() {
        List<Optional<T>> values = distinctValues();
        return values.size() == 1 ? values.get(0) : Optional.empty();
    }

    boolean isMixed() {
        return distinctValues().size() > 1;
    }

    private List<Optional<T>> distinctValues() {
        return subject.members().stream()
                .map(member -> isUnstated(member)
                        ? Optional.<T>empty()
                        : isSupplied(member)
                                ? supplied(member).find(property)
                                : member.item().values(editor.design()).find(propertyOf(member)))
                .distinct()
                .limit(2)
                .toList();
    }

    /** Kinds that share a field may give it different defaults. */
    @SuppressWarnings("unchecked") // Members share a field only if its type is the same.
    private Property<T> propertyOf(Subject.Member member) {
        if (!subject.several()) {
            return property;
        }
        return (Property<T>) member.fields(editor.kinds(), editor.design()).stream()
                .filter(field -> field.key().equals(property.key()))
                .findFirst()
                .orElseThrow();
    }

    boolean isEntered() {
        return subject.members().stream()
                .anyMatch(member -> member.item().values(editor.design()).isEntered(property));
    }

    /** The value as a field shows it. */
    String text() {
        return value().map(value -> new RangedValue<>(value, range().orElse(null)).show(type()))
                .orElse("");
    }

    /** The range that all its members have. */
    private Optional<ValueRange<T>> range() {
        List<Optional<ValueRange<T>>> ranges = subject.members().stream()
                .map(member -> member.item().values(editor.design()).range(property))
                .distinct()
                .limit(2)
                .toList();
        return ranges.size() == 1 ? ranges.get(0) : Optional.empty();
    }

    /** Reads typed text, which for a component or a workload may be a range. */
    RangedValue<T> parse(String text) {
        RangedValue<T> typed = RangedValue.parse(type(), text, value().orElse(null));
        if (typed.range() != null
                && subject.members().stream()
                        .map(member -> member.item().sort())
                        .anyMatch(sort -> sort == DesignItem.Sort.DESIGN || sort == DesignItem.Sort.LINK)) {
            throw new BadValue("enter a single value; only the numbers of a component or workload can be ranges");
        }
        return typed;
    }

    /** An amount of money is read and shown in the design's currency. */
    ValueType<T> type() {
        return Settings.in(editor.design().currency(), property).type();
    }

    /** Values worth offering beside a field that takes others too. */
    List<Chooser.Option<T>> suggestions() {
        ValueType<Lifetime> lifetimes = Lifetime.property().type();
        return Stream.of(Lifetime.WHILE_USED, Lifetime.ALWAYS)
                .filter(lifetime -> property.type().equals(lifetimes))
                .map(lifetimes::show)
                .map(word -> new Chooser.Option<>(property.type().read(word), word))
                .toList();
    }

    /** Where a value that nobody entered comes from, and whether it is locked. */
    String mark() {
        return !isLocked() ? origin() : origin().isEmpty() ? "locked" : "locked · " + origin();
    }

    boolean canLock() {
        return !property.equals(Component.NAME)
                && !property.equals(Settings.CURRENCY)
                && subject.members().stream().allMatch(member -> Locks.canHold(member.item()));
    }

    boolean isLocked() {
        return canLock()
                && subject.members().stream()
                        .allMatch(member -> Locks.has(editor.design(), member.item(), property.key()));
    }

    void toggleLock() {
        boolean locking = !isLocked();
        editor.finishTyping();
        editor.apply(onEachMember(
                (locking ? "Lock " : "Unlock ") + property.label(),
                (design, item) -> Locks.set(design, item, property.key(), locking)));
    }

    private boolean isUnstated(Subject.Member member) {
        return member.item().values(editor.design()).isUnstated(property);
    }

    private String origin() {
        if (subject.members().stream().anyMatch(this::isUnstated)) {
            return "unknown";
        }
        if (measuredIn().isPresent()) {
            return "measured";
        }
        if (isEntered() || value().isEmpty() || property.equals(Settings.CURRENCY)) {
            return "";
        }
        return subject.members().stream().allMatch(this::isSupplied) ? "from the preset" : "assumed";
    }

    private Optional<MeasuredIn> measuredIn() {
        return subject.several()
                ? Optional.empty()
                : MeasuredValues.sourceOf(subject.members().get(0).item().values(editor.design()), property);
    }

    String hint() {
        Optional<MeasuredIn> measured = measuredIn();
        if (measured.isPresent()) {
            return measured.get().cited();
        }
        if (!subject.is(DesignItem.Sort.COMPONENT)
                || !Unstated.of(editor.kinds().resource(editor.design(), subject.id()))
                        .isEmpty()) {
            return "";
        }
        Kinds kinds = editor.kinds();
        return kinds.of(editor.design().component(subject.id()))
                .hint(kinds.resource(editor.design(), subject.id()), property);
    }

    /** Null goes back to the default. Returns the reason if the change is refused. */
    Optional<String> set(@Nullable T value, @Nullable ValueRange<T> range) {
        return editor.submit(onEachMember((value == null ? "Reset " : "Change ") + property.label(), (design, item) -> {
            Values values = item.values(design);
            return item.with(
                    editor.kinds(),
                    design,
                    value == null
                            ? values.without(property)
                            : values.with(property, value).ranging(property, range));
        }));
    }

    private Edit onEachMember(String label, BiFunction<Design, DesignItem, Design> change) {
        return new Edit(label, design -> {
            Design result = design;
            for (Subject.Member member : subject.members()) {
                result = change.apply(result, member.item());
            }
            return result;
        });
    }

    /** What can be picked; nothing for a value that is typed. */
    List<Chooser.Option<T>> options() {
        ValueType<T> type = property.type();
        Optional<List<Subject.Named>> items = subject.candidates(editor.kinds(), editor.design(), property);
        if (items.isEmpty() && type.choices().isEmpty()) {
            return List.of();
        }
        List<Chooser.Option<T>> options = new ArrayList<>();
        if (isMixed()) {
            options.add(new Chooser.Option<>(null, MIXED));
        }
        if (property.byDefault() == null) {
            options.add(new Chooser.Option<>(null, Ui.capitalised(property.whenUnset())));
        }
        items.orElse(List.of()).forEach(item -> options.add(new Chooser.Option<>(type.read(item.id()), item.name())));
        type.choices().stream()
                .filter(suited())
                .forEach(choice -> options.add(new Chooser.Option<>(choice, type.label(choice))));
        return options;
    }

    /** A component of one cloud is offered only that cloud's regions, and the one that it has. */
    private Predicate<T> suited() {
        List<Optional<Cloud>> clouds = subject.members().stream()
                .map(member -> member.item().sort() == DesignItem.Sort.COMPONENT
                        ? Cloud.ofKind(member.kind())
                        : Optional.<Cloud>empty())
                .distinct()
                .toList();
        Optional<Cloud> own = clouds.size() == 1 ? clouds.get(0) : Optional.empty();
        T current = value().orElse(null);
        return choice -> !(choice instanceof Region region)
                || own.orElse(region.cloud()) == region.cloud()
                || choice.equals(current);
    }

    Chooser.Description describe(T choice) {
        if (choice instanceof VmSize size && subject.members().get(0).item().sort() == DesignItem.Sort.COMPONENT) {
            return Descriptions.of(
                    size,
                    editor.kinds().resource(editor.design(), subject.item().id()));
        }
        return choice instanceof Region region ? Descriptions.of(region) : Chooser.Description.NONE;
    }

    private boolean isSupplied(Subject.Member member) {
        return !member.item().values(editor.design()).isEntered(property)
                && supplied(member).assumed().containsKey(property.key());
    }

    private Values supplied(Subject.Member member) {
        return member.item().supplied(editor.kinds(), editor.design());
    }
}
