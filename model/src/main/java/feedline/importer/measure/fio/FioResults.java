package feedline.importer.measure.fio;

import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.MeasuredIn;
import feedline.design.MeasuredValues;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.importer.measure.Measured;
import feedline.importer.measure.MissingDetail;
import feedline.importer.measure.ResultFiles;
import feedline.importer.measure.Targets;
import feedline.kind.Kinds;
import feedline.kind.role.Store;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.BadValue;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The tests of one fio client. One of them becomes a store's limit: for each VM, or for all together. */
record FioResults(MeasuredIn source, List<FioTest> tests, List<String> failed) implements Measured {
    private static final Property<Double> CLIENTS = MissingDetail.CLIENTS.asked(NumberType.whole(1, 100_000), 1.0);
    private static final Property<String> LIMIT = MissingDetail.LIMIT.asked(
            ChoiceType.words("a limit", "vm", "store")
                    .labelled(word -> word.equals("vm") ? "That of one VM" : "That of the whole store"),
            "vm");

    /** In blocks smaller than this, the time of each request limits a sequential test. */
    private static final double SMALL_BLOCK = 100 * 1024;

    @Override
    public List<Target> targets(Kinds kinds, Design design) {
        List<Target> stores = design.components().stream()
                .filter(part -> isStore(kinds, part))
                .map(part -> new Target(part.id(), part.name(), part.id()))
                .toList();
        if (stores.isEmpty()) {
            throw new BadValue("the design has no store that it could describe; add one first");
        }
        return stores;
    }

    @Override
    public List<Property<?>> questions(Kinds kinds, Design design, String id) {
        store(kinds, design, id);
        return tests.size() > 1 ? List.of(entry(), CLIENTS, LIMIT) : List.of(CLIENTS, LIMIT);
    }

    private Property<FioTest> entry() {
        FioTest best = Collections.min(
                tests,
                Comparator.comparing(FioTest::access)
                        .thenComparing(test -> !test.direct())
                        .thenComparingDouble(test -> -test.bytesPerSecond()));
        return MissingDetail.ENTRY.among(tests, test -> test.name() + ", " + test.words(), best);
    }

    @Override
    public Placement into(Kinds kinds, Design design, String id, Values answers) {
        Component store = store(kinds, design, id);
        FioTest test = answers.get(entry());
        double total = test.bytesPerSecond() * answers.get(CLIENTS);
        boolean whole = answers.get(LIMIT).equals("store");
        if (whole && test.access() != FioTest.Access.READ) {
            throw new BadValue(
                    "only sequential reads can set the limit of the whole store, and this entry has " + test.words());
        }
        List<String> notices = new ArrayList<>();
        Values values = switch (test.access()) {
            case READ ->
                whole
                        ? withRate(store.values(), StoreBuilder.MEASURED_THROUGHPUT, total)
                        : withRate(store.values(), StoreBuilder.MEASURED_CLIENT_READS, test.bytesPerSecond());
            case RANDOM_READ ->
                MeasuredValues.with(
                        store.values(),
                        StoreBuilder.MEASURED_CLIENT_RANDOM_READS,
                        ResultFiles.checked(
                                StoreBuilder.MEASURED_CLIENT_RANDOM_READS,
                                ResultFiles.rounded(test.operationsPerSecond())),
                        source);
            case WRITE, RANDOM_WRITE ->
                withRate(store.values(), StoreBuilder.MEASURED_CLIENT_WRITES, test.bytesPerSecond());
        };
        Optional<Figure> own = ((Store) kinds.resource(design, id).role()).find(Store.Limit.READ);
        if (!whole && test.access() == FioTest.Access.READ && own.isPresent()) {
            if (test.direct() && total > own.get().value()) {
                values = withRate(values, StoreBuilder.MEASURED_THROUGHPUT, total);
                notices.add("It delivered more than its limit of " + own.get().text() + ", which is raised to "
                        + Format.rate(total) + ".");
            } else {
                notices.add(
                        "For all VMs together, its limit stays at " + own.get().text() + ".");
            }
        }
        if (!test.direct()) {
            notices.add("The file does not show direct=1, so the page cache may be what was measured.");
        }
        if (test.mixed()) {
            notices.add("The test read and wrote at once, so either alone may be faster.");
        }
        if (test.access() != FioTest.Access.RANDOM_READ && test.blockBytes() < SMALL_BLOCK) {
            notices.add("Its blocks were only " + Format.bytes(test.blockBytes()) + ", so larger ones may be faster.");
        }
        if (!failed.isEmpty()) {
            notices.add("Left out, as fio reported an error: " + Format.list(failed) + ".");
        }
        Component measured = store.withValues(values);
        return new Placement(
                new Edit("Read " + source.file(), changed -> changed.with(measured)),
                "Read into " + store.name() + ": "
                        + (whole
                                ? "reads at " + Format.rate(total) + " for all VMs together."
                                : test.words() + " on each VM."),
                notices);
    }

    private Values withRate(Values values, Property<Quantity> property, double bytesPerSecond) {
        Quantity rate = Quantity.of(ResultFiles.rounded(bytesPerSecond / Unit.MB_PER_S.size()), Unit.MB_PER_S);
        return MeasuredValues.with(values, property, ResultFiles.checked(property, rate), source);
    }

    private static Component store(Kinds kinds, Design design, String id) {
        return design.findComponent(id)
                .filter(part -> isStore(kinds, part))
                .orElseThrow(() -> Targets.refusal(
                        design, id, "store", "a fio result goes into a store, and \"" + id + "\" is not one"));
    }

    private static boolean isStore(Kinds kinds, Component part) {
        return kinds.of(part).properties().contains(StoreBuilder.MEASURED_CLIENT_READS);
    }
}
