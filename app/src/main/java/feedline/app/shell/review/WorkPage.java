package feedline.app.shell.review;

import feedline.app.widgets.Chooser;
import feedline.app.widgets.Ui;
import feedline.design.Design;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.importer.FirstWork;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.WorkloadKind;
import feedline.workload.TrainingKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Asks what runs on each idle GPU pool, and which store holds its data. */
final class WorkPage implements ReviewPage {
    /** The keys that say most about a workload. The inspector has the rest. */
    private static final Set<String> LEADING = Set.of("preset", "model", "dataset", "fileSize", "tokens");

    private static final int MOST_POOLS = 100;

    private final Kinds kinds;
    private final Design design;
    private final List<PoolRow> rows;
    private final ScrollPane view;

    WorkPage(Kinds kinds, Design design) {
        this.kinds = kinds;
        this.design = design;
        FirstWork work = new FirstWork(kinds, design);
        rows = work.idlePools().stream()
                .limit(MOST_POOLS)
                .map(pool -> new PoolRow(pool, work.storesFor(pool.id())))
                .toList();
        VBox box = new VBox(
                10,
                Ui.wrapped(
                        "The file does not say what runs on these pools. With a workload, the analysis starts at once; its other settings are assumed until you enter them.",
                        "note"));
        rows.forEach(row -> box.getChildren().add(row.box));
        box.setPadding(new Insets(0, 12, 4, 2));
        view = Ui.scrolling(box);
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public Optional<Design> answered() {
        if (!ReviewPage.commit(rows.stream().flatMap(row -> row.fields.stream()).toList(), view)) {
            return Optional.empty();
        }
        Design result = design;
        for (PoolRow row : rows) {
            WorkloadKind kind = row.kind;
            result = kind == null
                    ? result
                    : new FirstWork(kinds, result).with(row.pool.id(), kind, row::stated, row.store);
        }
        return Optional.of(result);
    }

    private final class PoolRow {
        private final Resource pool;
        private final List<Chooser.Option<WorkloadKind>> works = new ArrayList<>();
        private final List<Chooser.Option<String>> stores = new ArrayList<>();
        private final Chooser<WorkloadKind> workChooser = new Chooser<>(0, option -> run(option.value()));
        private final Chooser<String> storeChooser = new Chooser<>(0, option -> read(option.value()));
        private final CheckBox continuous = new CheckBox("It runs without pause");
        private final List<ReviewField<?>> fields = new ArrayList<>();
        private final FlowPane details = new FlowPane(10, 4);
        private final VBox box;
        private @Nullable WorkloadKind kind;
        private @Nullable String store;

        PoolRow(Resource pool, List<Resource> candidates) {
            this.pool = pool;
            kinds.workloads().forEach(each -> works.add(new Chooser.Option<>(each, each.title())));
            works.add(new Chooser.Option<>(null, "Nothing yet"));
            candidates.forEach(each -> stores.add(new Chooser.Option<>(each.id(), each.name())));
            stores.add(new Chooser.Option<>(null, "No store"));
            details.setRowValignment(VPos.TOP);
            box = new VBox(
                    6,
                    new Separator(),
                    Ui.row(8, Ui.label(pool.name(), "strong"), Ui.label(pool.detail(), "note")),
                    Ui.row(
                            10,
                            labelled("Runs", "work", workChooser.control()),
                            labelled("Its data is in", "store", storeChooser.control())),
                    details,
                    Ui.named(id() + "-continuous", continuous));
            run(works.get(0).value());
            read(stores.get(0).value());
        }

        private String id() {
            return "review-" + pool.id();
        }

        private Node labelled(String label, String key, Control control) {
            control.setPrefWidth(190);
            return new VBox(
                    2, Ui.label(label, "note"), Ui.compact(id() + "-" + key, pool.name() + ": " + label, control));
        }

        private void run(@Nullable WorkloadKind chosen) {
            kind = chosen;
            workChooser.show(works, chosen);
            List<Property<?>> properties = chosen == null ? List.of() : Kinds.fieldsInUse(chosen);
            fields.clear();
            properties.stream()
                    .filter(property -> LEADING.contains(property.key()))
                    .forEach(property -> fields.add(fieldFor(property)));
            details.getChildren().setAll(fields);
            Ui.show(continuous, properties.contains(Workload.CONTINUOUS));
            storeChooser.control().setDisable(chosen == null);
        }

        private <T> ReviewField<T> fieldFor(Property<T> property) {
            return new ReviewField<>(
                    id(), pool.name(), property, assumption(property), choice -> Chooser.Description.NONE);
        }

        private <T> String assumption(Property<T> property) {
            Values assumed = new FirstWork(kinds, design)
                    .dataSetIn(store)
                    .map(size -> Values.NONE.assuming(TrainingKind.DATASET, size))
                    .orElse(Values.NONE);
            return assumed.find(property)
                    .map(usual -> "Assume " + property.type().label(usual))
                    .orElse(Ui.capitalised(property.whenUnset()));
        }

        private void read(@Nullable String chosen) {
            store = chosen;
            storeChooser.show(stores, chosen);
            fields.forEach(field -> field.prompt(this::assumption));
        }

        private Values stated(Values start) {
            Values values =
                    continuous.isVisible() && continuous.isSelected() ? start.with(Workload.CONTINUOUS, true) : start;
            for (ReviewField<?> field : fields) {
                values = field.appliedTo(values);
            }
            return values;
        }
    }
}
