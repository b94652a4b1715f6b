package feedline.optimize.space;

import feedline.analysis.Analysis;
import feedline.analysis.query.Subjects;
import feedline.catalog.Cloud;
import feedline.change.Edits;
import feedline.change.FileSystemSwap;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.Change;
import feedline.kind.ComponentKind;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.editing.Integrity;
import feedline.kind.role.Family;
import feedline.kind.role.Need;
import feedline.kind.role.Store;
import feedline.kind.share.FileShareKind;
import feedline.quantity.Unit;
import feedline.trial.Evaluator;
import feedline.trial.Variable;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The services, tiers and sizes that one store could have, as it is drawn first. */
public final class StoreSettings {
    /** Finer than any tier's steps of size, so that none is skipped. Throughput that is sold apart rises by this much. */
    private static final double RATE_STEP = 1.03;

    private static final int MOST_STEPS = 1000;

    /** Files this small bind on opens, so a service with no published limit on those would flatter itself. */
    private static final double SMALL_FILE = 4 * Unit.MIB.size();

    /** The keys, on any cloud, of an object store's access tier. */
    private static final Set<String> ACCESS_TIERS = Set.of("tier", "class");

    /** A store, with any link that its service needs. */
    public record Setting(Component component, List<Link> added) {
        Design applyTo(Design design) {
            return Edits.inTurn(design.with(component), added, Design::with);
        }
    }

    private final Analysis analysis;
    private final Kinds kinds;
    private final Design design;
    private final Store store;
    private final Component drawn;
    private final Evaluator evaluator;
    private final Set<Setting> settings = new LinkedHashSet<>();
    private final Map<String, String> refusals = new LinkedHashMap<>();

    StoreSettings(Analysis analysis, Store store, Goal goal, Evaluator evaluator) {
        this.analysis = analysis;
        this.store = store;
        this.evaluator = evaluator;
        kinds = analysis.topology().kinds();
        design = analysis.design();
        drawn = design.component(store.id());
        settings.add(new Setting(drawn, List.of()));
        // What a mount holds and moves is not known.
        if ((analysis.worksUsing(store.id()).isEmpty() && !Subjects.isRead(analysis, store))
                || !analysis.topology().linksOutOf(store.id(), LinkKind.MOUNT).isEmpty()) {
            return;
        }
        if (store.family() == Family.OBJECT_STORE) {
            addTiers();
        } else if (store.family() == Family.FILE_SYSTEM) {
            addSizes(design);
            if (goal.allows(Freedom.STORAGE_SERVICES) && Locks.on(drawn).isEmpty()) {
                otherServices().forEach(this::addService);
            }
        }
    }

    Store drawn() {
        return store;
    }

    List<Setting> all() {
        return List.copyOf(settings);
    }

    /** Why a service is not among them, by its title. */
    public Map<String, String> refusals() {
        return refusals;
    }

    // Only a source of imports may go colder. Data in use stays warm, and overwriting would pay for early deletion.
    private void addTiers() {
        boolean active = design.linksAt(store.id()).stream().anyMatch(link -> link.kind() != LinkKind.IMPORT);
        List<Values> all = List.of(drawn.values());
        for (Property<?> property : kinds.of(drawn).properties()) {
            boolean isTier = ACCESS_TIERS.contains(property.key());
            if ((isTier || property.key().equals("performance")) && !Locks.has(drawn, property.key())) {
                all = all.stream()
                        .flatMap(values -> Variable.eachChoice(values, property).stream())
                        .filter(values ->
                                !(isTier && active) || rank(values, property) <= rank(drawn.values(), property))
                        .toList();
            }
        }
        all.forEach(values -> settings.add(new Setting(drawn.withValues(values), List.of())));
    }

    private static int rank(Values values, Property<?> property) {
        return property.type().choices().indexOf(values.get(property));
    }

    private Stream<ComponentKind> otherServices() {

        return kinds.components().stream()
                // A share has no known latency or limit for one client, so it would win on what is not counted.
                .filter(kind -> !(kind instanceof FileShareKind))
                .filter(kind -> kind.family() == Family.FILE_SYSTEM
                        && Cloud.ofKind(kind.id()).equals(Cloud.ofKind(drawn.kind()))
                        && !kind.id().equals(drawn.kind()));
    }

    private void addService(ComponentKind kind) {
        Optional<Design> swapped = new FileSystemSwap(evaluator, analysis, store)
                .to(kind.id())
                .map(edit -> edit.apply(design))
                .filter(changed -> Integrity.problem(kinds, changed).isEmpty());
        if (swapped.isEmpty()) {
            refusals.put(kind.title(), "the data would have no durable copy, or more than one pool reads it");
            return;
        }
        Resource resource = kinds.resource(swapped.get(), store.id());
        Store other = (Store) resource.role();
        if (other.host() == null && kind.resizings(resource, new Need(0, 0, 0)).isEmpty()) {
            // Its figures and its price are the user's to enter.
            return;
        }
        if (other.find(Store.Limit.OPENS).isEmpty()
                && store.find(Store.Limit.OPENS).isPresent()
                && hasSmallFiles()) {
            refusals.put(kind.title(), "the files are small, and its limit on file opens is not published");
            return;
        }
        add(swapped.get(), swapped.get().component(store.id()));
        addSizes(swapped.get());
    }

    private boolean hasSmallFiles() {
        return Subjects.readers(analysis, store).stream()
                .anyMatch(work -> work.job().isPresent() && work.plan().input().fileBytes() < SMALL_FILE);
    }

    /** Asks the kind for its smallest setting of each tier, at ever higher rates until no tier has more to give. */
    private void addSizes(Design with) {
        Resource resource = kinds.resource(with, store.id());
        if (resource.kind().properties().stream().allMatch(property -> Locks.has(drawn, property.key()))) {
            return;
        }
        Optional<Property<?>> kept = resource.kind().properties().stream()
                .filter(property -> property.key().equals("capacity") && Locks.has(drawn, "capacity"))
                .findFirst();
        double bytes = kept.isPresent()
                ? resource.figure(kept.get()).value()
                : analysis.storeLoad(store.id()).held().value();
        double own = readRate(resource);
        double rate = 0;
        for (int step = 0; step < MOST_STEPS; step++) {
            evaluator.checkCancelled();
            double needed = rate;
            Need need = new Need(
                    bytes, needed, 0, analysis.storeLoad(store.id()).files().value(), Map.of());
            List<Component> fits = resource.kind().resizings(resource, need).stream()
                    .map(Change::changed)
                    .toList();
            fits.forEach(fit ->
                    add(with, kept.map(capacity -> keeping(fit, capacity)).orElse(fit)));
            // The kind leaves out the setting that the store has, which is a step too.
            OptionalDouble slowest = DoubleStream.concat(
                            DoubleStream.of(own),
                            fits.stream().mapToDouble(fit -> readRate(new Resource(fit, with, kinds))))
                    .filter(read -> read >= needed && read > 0)
                    .min();
            if (slowest.isEmpty()) {
                return;
            }
            rate = Math.max(needed * RATE_STEP, slowest.getAsDouble() * (1 + 1e-6));
        }
    }

    /** A benchmark that was scaled to the other size does not hold for this one, so such a setting is left as drawn. */
    private <T> Component keeping(Component fit, Property<T> capacity) {
        return store.is(Store.Trait.MEASURED) ? drawn : fit.with(capacity, drawn.get(capacity));
    }

    private static double readRate(Resource resource) {
        return ((Store) resource.role()).valueOr(Store.Limit.READ, 0);
    }

    private void add(Design with, Component component) {
        if (Locks.keptBy(kinds, drawn, component)) {
            settings.add(new Setting(
                    component,
                    with.links().stream()
                            .filter(link -> design.findLink(link.id()).isEmpty())
                            .toList()));
        }
    }
}
