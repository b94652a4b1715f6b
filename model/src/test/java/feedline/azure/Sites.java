package feedline.azure;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Property;
import feedline.design.Values;
import feedline.kind.Change;
import feedline.kind.Charge;
import feedline.kind.DataSet;
import feedline.kind.Kinds;
import feedline.kind.Need;
import feedline.kind.Site;
import feedline.kind.Slice;
import feedline.kind.Store;
import feedline.kind.Usage;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;

/** Builds components from values as a file would give them, and the usage to bill them for. */
final class Sites {
    static final Kinds KINDS = new Kinds(Catalog.bundled(), AzureKinds.all(), List.of());
    static final double GIB = 0x1p30;
    static final double TIB = 0x1p40;
    static final double MIB = 0x1p20;

    private Sites() {}

    static Component component(String id, String kind, String... keysAndValues) {
        Component component = new Component(id, kind, Values.NONE);
        for (int i = 0; i < keysAndValues.length; i += 2) {
            String key = keysAndValues[i];
            Property<?> property = Kinds.fields(KINDS.componentKind(kind)).stream()
                    .filter(field -> field.key().equals(key))
                    .findFirst()
                    .orElseThrow();
            component = with(component, property, keysAndValues[i + 1]);
        }
        return component;
    }

    static <T> Component with(Component component, Property<T> property, String text) {
        return component.with(property, property.type().read(text));
    }

    static Site site(String kind, String... keysAndValues) {
        return site(component("it", kind, keysAndValues));
    }

    static Site site(Component component) {
        return KINDS.site(Design.EMPTY.with(component), component.id());
    }

    static double limit(Site site, Store.Limit limit) {
        return ((Store) site.role()).find(limit).orElseThrow().value();
    }

    static Usage billed(double hours) {
        return running(1, hours);
    }

    static Usage running(double vms, double hours) {
        return during(new Slice(new Span(0, hours), vms));
    }

    static Usage during(Slice... slices) {
        double hours =
                Arrays.stream(slices).mapToDouble(slice -> slice.span().hours()).sum();
        return new Usage(
                List.of(slices),
                Figure.solved("Billed", hours * 3600, Dimension.SECONDS, "given"),
                0,
                List.of(),
                List.of(),
                0);
    }

    static Usage with(Usage usage, double neededBytes, List<Usage.Deposit> deposits, Usage.Traffic... traffic) {
        return new Usage(usage.billed(), usage.time(), neededBytes, deposits, List.of(traffic), 0);
    }

    static Usage with(Usage usage, Usage.Traffic... traffic) {
        return with(usage, 0, List.of(), traffic);
    }

    static Usage.Traffic reads(double bytes, double pieceBytes, Span span) {
        return new Usage.Traffic(
                true, new DataSet(bytes, pieceBytes), span, KINDS.catalog().region("eastus2"));
    }

    static Usage.Traffic writes(double bytes, double fileBytes, Span span) {
        return new Usage.Traffic(
                false, new DataSet(bytes, fileBytes), span, KINDS.catalog().region("eastus2"));
    }

    static List<Charge> charges(Site site, Usage usage) {
        return site.kind().charges(site, usage);
    }

    /** The only charge for an item. */
    static Charge charge(Site site, Usage usage, String item) {
        List<Charge> found = charges(site, usage).stream()
                .filter(charge -> charge.item().equals(item))
                .toList();
        assertThat(found).as(item).hasSize(1);
        return found.get(0);
    }

    static double quantity(Site site, Usage usage, String item) {
        return charge(site, usage, item).quantity().value().doubleValue();
    }

    static String cents(Charge charge, String unitPrice) {
        return charge.quantity()
                .value()
                .multiply(new BigDecimal(unitPrice))
                .setScale(2, RoundingMode.HALF_UP)
                .toString();
    }

    /** At East US 2's list price, for an item that has one band. */
    static String listCents(Charge charge) {
        Price price = KINDS.catalog()
                .prices()
                .find(charge.item(), KINDS.catalog().region("eastus2"))
                .orElseThrow();
        assertThat(price.bands()).hasSize(1);
        return cents(charge, price.bands().get(0).amount().toString());
    }

    static List<String> resizings(Site site, double tib, double readRate, double writeRate) {
        return site.kind().resizings(site, new Need(tib * TIB, readRate, writeRate)).stream()
                .map(Change::label)
                .toList();
    }
}
