package feedline.azure;

import static feedline.azure.Sites.GIB;
import static feedline.azure.Sites.KINDS;
import static feedline.azure.Sites.billed;
import static feedline.azure.Sites.charges;
import static feedline.azure.Sites.during;
import static feedline.azure.Sites.limit;
import static feedline.azure.Sites.reads;
import static feedline.azure.Sites.site;
import static feedline.azure.Sites.with;
import static feedline.azure.Sites.writes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.design.Component;
import feedline.design.FlagType;
import feedline.design.Lifetime;
import feedline.design.NumberType;
import feedline.design.Property;
import feedline.design.QuantityType;
import feedline.design.ValueType;
import feedline.design.Values;
import feedline.kind.Change;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.DataSet;
import feedline.kind.Kinds;
import feedline.kind.LifecycleType;
import feedline.kind.Need;
import feedline.kind.Site;
import feedline.kind.Slice;
import feedline.kind.Store;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.quantity.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

class AzureKindsTest {
    @Test
    void everyTemplateHasAnIconAndAPriceInTheDefaultRegion() {
        for (Template template : KINDS.templates()) {
            Site site = site(new Component(template.id(), template.kind(), template.values()));
            assertThat(site.kind().icon(site)).isEqualTo(template.icon());
            assertThat(getClass().getResource("/feedline/icons/" + template.icon() + ".svg"))
                    .as(template.icon())
                    .isNotNull();
            Usage usage = with(billed(730), reads(GIB, GIB, new Span(0, 1)), writes(GIB, GIB, new Span(0, 1)));
            // Bastion's price is known for one other region alone.
            assertThat(charges(site, usage))
                    .filteredOn(charge -> !charge.item().startsWith("bastion/"))
                    .allMatch(charge -> KINDS.catalog()
                            .prices()
                            .find(charge.item(), site.region())
                            .isPresent());
        }
    }

    @Test
    void everyPropertyHasItsOwnKeyHelpAndADefaultThatSurvivesSaving() {
        for (ComponentKind kind : AzureKinds.all()) {
            assertThat(Kinds.fields(kind))
                    .extracting(Property::key)
                    .doesNotHaveDuplicates()
                    .contains("lifetime");
            assertThat(kind.properties()).extracting(Property::help).doesNotContain("");
            kind.properties().forEach(AzureKindsTest::assertRoundTrips);
        }
    }

    private static <T> void assertRoundTrips(Property<T> property) {
        ValueType<T> type = property.type();
        Stream.concat(Stream.ofNullable(property.byDefault()), type.choices().stream())
                .forEach(value -> {
                    assertThat(type.read(type.write(value))).isEqualTo(value);
                    assertThat(type.parse(type.show(value), null)).isEqualTo(value);
                });
    }

    @net.jqwik.api.Property(tries = 600, seed = "1")
    void anyValidSettingGivesFiniteLimitsAndOneChargePerMeterAndItem(@ForAll long seed) {
        Random random = new Random(seed);
        Site site = anySite(random);
        assertThat(site.kind().detail(site)).isNotBlank();
        if (site.role() instanceof Store store) {
            store.limits().forEach((limit, figure) -> {
                assertThat(figure.tree())
                        .allMatch(part ->
                                Double.isFinite(part.value()) && !part.how().isEmpty());
                assertThat(figure.value() > 0 || limit == Store.Limit.CAPACITY || limit == Store.Limit.STORED)
                        .as("%s", limit)
                        .isTrue();
            });
        }
        List<Charge> charges = charges(site, anyUsage(random));
        assertThat(charges).extracting(Charge::meter, Charge::item).doesNotHaveDuplicates();
        for (Charge charge : charges) {
            boolean used = charge.quantity().value().signum() > 0;
            assertThat(used || Set.of(Charge.COMPUTE, Charge.CAPACITY).contains(charge.meter()))
                    .as(charge.item())
                    .isTrue();
            assertThat(Slice.areaOf(charge.when())).as(charge.item()).isFinite().matches(area -> area > 0 || !used);
            assertThat(charge.when()).allMatch(slice -> slice.span().hours() >= 0 && slice.level() >= 0);
        }
    }

    @net.jqwik.api.Property(tries = 300, seed = "2")
    void aResizingChangesSomethingAndHoldsTheData(@ForAll long seed) {
        Random random = new Random(seed);
        Site site = anySite(random, KINDS.componentKind(random.nextBoolean() ? LustreKind.ID : NetAppKind.ID));
        Need need = new Need(
                oneOf(random, 0, 1, 3e12, 2e14, 1e18), oneOf(random, 0, 1e9, 3e10, 1e15), oneOf(random, 0, 2e9, 1e15));
        for (Change change : site.kind().resizings(site, need)) {
            assertThat(change.changed()).isNotEqualTo(site.component());
            assertThat(limit(site(change.changed()), Store.Limit.CAPACITY)).isGreaterThanOrEqualTo(need.bytes());
        }
    }

    @net.jqwik.api.Property(tries = 200, seed = "3")
    void aLifecycleNeitherLosesNorAddsData(@ForAll long seed) {
        Random random = new Random(seed);
        Site site = anySite(random, new BlobKind());
        Usage usage = anyUsage(random);
        Site without = site(site.component().with(BlobKind.LIFECYCLE, List.of()));
        assertThat(gibMonths(site, usage)).isCloseTo(gibMonths(without, usage), withinPercentage(1e-6));
    }

    private static double gibMonths(Site site, Usage usage) {
        return charges(site, usage).stream()
                .filter(charge -> charge.meter().equals(Charge.CAPACITY))
                .mapToDouble(charge -> charge.quantity().value().doubleValue())
                .sum();
    }

    private static Site anySite(Random random) {
        return anySite(random, pick(random, AzureKinds.all()));
    }

    private static Site anySite(Random random, ComponentKind kind) {
        Component component = new Component("it", kind.id(), Values.NONE);
        for (Property<?> property : Kinds.fields(kind)) {
            List<String> texts = edgeValues(property.type());
            if (!texts.isEmpty() && random.nextBoolean()) {
                component = with(component, property, pick(random, texts));
            }
        }
        return site(component);
    }

    private static <T> List<String> edgeValues(ValueType<T> type) {
        Object any = type;
        if (any instanceof NumberType number) {
            return List.of("" + number.least(), "" + number.most());
        }
        if (any instanceof QuantityType quantity) {
            String unit = switch (quantity.dimension()) {
                case BYTES -> " B";
                case SECONDS -> " s";
                default -> " B/s";
            };
            return List.of(quantity.least() + unit, quantity.most() + unit);
        }
        if (any instanceof LifecycleType) {
            return List.of(
                    "cool after 0; cold after 0",
                    "cool after 1 day; archive after 2 days",
                    "hot after 1 h; cold after 10 years");
        }
        if (any == Lifetime.property().type()) {
            return List.of("always", "while-used", "1 day");
        }
        return any == FlagType.FLAG
                ? List.of("true")
                : type.choices().stream().map(type::show).toList();
    }

    private static Usage anyUsage(Random random) {
        double from = oneOf(random, 0, 500);
        Span life = new Span(from, from + oneOf(random, 0, 1e-6, 730, 87_600, 1e9));
        List<Usage.Deposit> deposits = new ArrayList<>();
        List<Usage.Traffic> traffic = new ArrayList<>();
        for (int i = random.nextInt(5); i > 0; i--) {
            DataSet data = new DataSet(oneOf(random, 0, 1, 1e12, 1e24), oneOf(random, 1, GIB));
            double hour = oneOf(random, 0, life.from(), life.to(), life.to() + 5);
            deposits.add(new Usage.Deposit(data, hour));
            traffic.add(new Usage.Traffic(
                    random.nextBoolean(),
                    data,
                    new Span(hour, hour + oneOf(random, 0, 900)),
                    random.nextBoolean() ? null : pick(random, KINDS.catalog().regions())));
        }
        Usage billed = during(new Slice(life, 1));
        return new Usage(
                billed.billed(), billed.time(), oneOf(random, 0, 1e15), deposits, traffic, oneOf(random, 0, 1e6));
    }

    private static double oneOf(Random random, double... values) {
        return values[random.nextInt(values.length)];
    }

    private static <T> T pick(Random random, List<T> values) {
        return values.get(random.nextInt(values.size()));
    }
}
