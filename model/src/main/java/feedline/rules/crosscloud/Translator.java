package feedline.rules.crosscloud;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.change.Addition;
import feedline.cloud.CloudService;
import feedline.cloud.Provider;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Removal;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.kind.Kinds;
import feedline.kind.PartKind;
import feedline.kind.Resource;
import feedline.kind.editing.StandIns;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.store.StoreBuilder;
import feedline.quantity.Format;
import feedline.rules.deploy.RegionMismatch;
import feedline.trial.ItemChanges;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Moves a design to one cloud, a component at a time, and keeps a list of what it did. */
final class Translator {
    /** A discount was agreed with one vendor, and a benchmark was run on its service. */
    private static final List<Property<?>> OF_ONE_VENDOR = List.of(
            Component.DISCOUNT,
            PoolProperties.ONE_YEAR_DISCOUNT,
            PoolProperties.THREE_YEAR_DISCOUNT,
            StoreBuilder.MEASURED_THROUGHPUT,
            StoreBuilder.MEASURED_OPENS,
            StoreBuilder.MEASURED_CLIENT_READS,
            StoreBuilder.MEASURED_CLIENT_WRITES,
            StoreBuilder.MEASURED_CLIENT_RANDOM_READS);

    private static final List<Property<Double>> DISCOUNTS =
            List.of(Settings.DISCOUNT, Settings.SPOT_DISCOUNT, Settings.COMMITMENT_DISCOUNT);

    private final Analysis analysis;
    private final Kinds kinds;
    private final Cloud cloud;
    private final Provider target;
    private final List<String> equivalents = new ArrayList<>();
    private final List<String> unmatched = new ArrayList<>();
    private Design design;

    Translator(Analysis analysis, Cloud cloud) {
        this.analysis = analysis;
        this.kinds = analysis.kinds();
        this.cloud = cloud;
        this.target = kinds.provider(cloud);
        this.design = analysis.design();
    }

    Translation translation() {
        StandIns.requireNone(kinds, design, "translated");
        design = design.withSettings(settings())
                .mapComponents(this::onThisCloud)
                .withPrices(design.prices().stream()
                        .filter(price -> Cloud.ofItem(price.item()) == cloud)
                        .toList());
        for (Component component : analysis.design().components()) {
            if (Cloud.ofKind(component.kind()).orElse(cloud) != cloud) {
                Resource old = analysis.topology().resource(component.id());
                move(old);
            }
        }
        separateRegions();
        return new Translation(cloud, design, List.copyOf(equivalents), List.copyOf(unmatched));
    }

    /** What belongs to no cloud, such as a region frame or a part, stays as it is but for its region. */
    private Component onThisCloud(Component component) {
        return component
                .find(Component.REGION)
                .filter(region -> Cloud.ofKind(component.kind()).isEmpty())
                .map(region -> component.with(Component.REGION, region.on(cloud)))
                .orElse(component);
    }

    /** Networks span regions on some clouds only, and two regions may have different counterparts. */
    private void separateRegions() {
        List<String> strays = design.components().stream()
                .filter(component -> RegionMismatch.affects(kinds.resource(design, component.id()))
                        && !RegionMismatch.affects(analysis.topology().resource(component.id())))
                .map(Component::id)
                .toList();
        strays.stream()
                .map(id -> kinds.resource(design, id))
                .forEach(resource -> unmatched.add(resource.name() + " is in "
                        + resource.region().name() + ", so it gets a network or an orchestrator of its own there."));
        design = RegionMismatch.separated(kinds, design, strays);
    }

    private Values settings() {
        Values settings = design.settings();
        Region region = settings.get(Settings.REGION);
        if (region.government()) {
            unmatched.add(region.name() + ": no Government region is known on " + cloud.label() + ". "
                    + region.on(cloud).name() + " is used instead.");
        }
        if (DISCOUNTS.stream()
                .anyMatch(discount -> design.settings().find(discount).orElse(0.0) > 0)) {
            unmatched.add("The discounts were agreed with another vendor, so list prices apply.");
        }
        for (Property<Double> discount : DISCOUNTS) {
            settings = settings.without(discount);
        }
        Optional<List<Region>> allowed = settings.find(Settings.ALLOWED_REGIONS);
        if (allowed.isPresent()) {
            settings = settings.with(
                    Settings.ALLOWED_REGIONS,
                    allowed.get().stream()
                            .map(each -> each.on(cloud))
                            .distinct()
                            .toList());
        }
        return settings.with(Settings.REGION, region.on(cloud));
    }

    /** Kinds are paired by what they are for. */
    private void move(Resource old) {
        Optional<CloudService> service = old.provider().services().entrySet().stream()
                .filter(entry -> entry.getValue().equals(old.component().kind()))
                .map(Map.Entry::getKey)
                .findFirst();
        Optional<String> equivalent = service.map(target.services()::get);
        equivalent
                .or(() -> service.flatMap(CloudService::standIn).map(target.services()::get))
                .ifPresentOrElse(
                        kind -> replace(old, kinds.componentKind(kind), equivalent.isPresent()), () -> remove(old));
    }

    private void remove(Resource old) {
        Bill bill = analysis.component(old.id()).bill();
        // Without it, the requests would no longer reach what lies behind it.
        boolean onRequestPath = old.kind().family() == Family.APPLICATION;
        design = onRequestPath
                ? design.with(new Component(
                        old.id(),
                        PartKind.ID,
                        carried(old, kinds.componentKind(PartKind.ID)).with(Component.NAME, old.name())))
                : Removal.ofComponent(design, old.id());
        unmatched.add(old.name() + " (" + old.kind().title() + ") "
                + (onRequestPath ? "is kept as an unpriced part, so it is left out of the total" : "is left out")
                + (bill.total().signum() > 0
                        ? ", and with it " + bill.figure("Cost").text() + " of cost."
                        : "."));
    }

    private void replace(Resource old, ComponentKind kind, boolean equivalent) {
        Component carried = new Component(old.id(), kind.id(), carried(old, kind));
        Region region = design.regionOf(carried);
        Component fresh = carried.rezoned(old.region(), region);
        if (!old.region().government() && !old.region().sharesResidencyWith(region)) {
            unmatched.add(old.name() + " moves from " + old.region().country() + " to " + region.country()
                    + ", which data residency may forbid.");
        }
        design = ItemChanges.changed(
                kinds,
                design,
                new NearestEquivalent(
                                analysis,
                                old,
                                target.extension(TranslationTarget.class).orElseThrow())
                        .fitted(new Resource(fresh, design, kinds)));

        Resource now = kinds.resource(design, old.id());
        String was = old.name() + " (" + old.detail() + ")";
        String is = kind.detail(now);
        if (equivalent) {
            equivalents.add(was + " becomes " + is + ".");
        } else {
            unmatched.add(was + " has no equivalent here; " + is + " is used instead.");
        }
        if (old.role() instanceof Pool before && now.role() instanceof Pool after) {
            compare(before, after);
        }
        if (target.isPartnerProduct(kind.id())) {
            unmatched.add(old.name() + ": " + kind.title()
                    + " has no list price or published throughput. Enter the vendor's.");
        }
        List<String> lost = Kinds.fields(old.kind()).stream()
                .filter(property -> isLost(old, now, property))
                .map(Property::label)
                .toList();
        if (!lost.isEmpty()) {
            unmatched.add(old.name() + ": these settings do not carry over: " + String.join(", ", lost) + ".");
        }
    }

    private void compare(Pool before, Pool after) {
        if (before.gpus() > 0
                && (!before.size().processor().equals(after.size().processor()) || before.gpus() != after.gpus())) {
            unmatched.add(before.name() + ": " + Format.number(before.gpus()) + " × "
                    + before.size().processor() + " became " + Format.number(after.gpus()) + " × "
                    + after.size().processor() + ".");
        }
        if (before.vms() > 1 && after.vms() == 1) {
            unmatched.add(before.name() + ": its " + Format.count(before.vms(), "VM")
                    + " became one, which is lost all at once.");
        }
        if (after.vms() > 1 && before.size().hasRdma() && !after.size().hasRdma()) {
            unmatched.add(before.name() + ": " + after.size().shortName() + " has nothing like "
                    + before.size().fabric() + ".");
        }
    }

    /** What the two kinds share, as the design has it now: a removed boundary may have moved the component out. */
    private Values carried(Resource old, ComponentKind kind) {
        Values was = design.component(old.id()).values();
        Values values = new Values(Map.of(), Map.of(), was.unknown());
        for (Property<?> property : Stream.concat(Kinds.fields(kind).stream(), Component.STRUCTURE.stream())
                .toList()) {
            boolean shared = Stream.concat(Kinds.fields(old.kind()).stream(), Component.STRUCTURE.stream())
                    .anyMatch(own -> isLike(own, property));
            if (shared && !OF_ONE_VENDOR.contains(property)) {
                values = Addition.copied(property, was, values);
            }
        }
        // A name that came from the palette would name the wrong product.
        boolean unnamed = old.kind().templates().stream()
                .anyMatch(template -> template.title().equals(old.name()));
        Values placed =
                unnamed ? values.with(Component.NAME, kind.templates().get(0).title()) : values;
        return was.find(Component.REGION)
                .map(region -> placed.with(Component.REGION, region.on(cloud)))
                .orElse(placed);
    }

    private static boolean isLike(Property<?> one, Property<?> other) {
        return one.key().equals(other.key()) && one.type().equals(other.type());
    }

    private static boolean isLost(Resource old, Resource now, Property<?> property) {
        return old.values().isEntered(property)
                && !old.get(property).equals(property.byDefault())
                && !now.values().isEntered(property)
                && !NearestEquivalent.KEYS.contains(property.key());
    }
}
