package feedline.explore.options;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.Months;
import feedline.catalog.Gpu;
import feedline.design.OptionSettings;
import feedline.kind.Slice;
import feedline.kind.role.Pool;
import feedline.quantity.Currency;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Measure;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.quantity.Sums;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.collections4.ListUtils;

/** What it costs to buy, house, power and look after servers with the design's GPUs. */
final class Owning {
    /** A pool that is used less than this is pointed out, since it weighs against owning. */
    private static final double MOSTLY_IDLE = 0.2;

    private final ExternalPools fleet;
    private final OwningInputs inputs;
    private final Currency money;

    Owning(ExternalPools fleet) {
        this.fleet = fleet;
        inputs = new OwningInputs(
                fleet.hourly().kinds().catalog(), fleet.hourly().design());
        money = fleet.hourly().currency();
    }

    Option option() {
        if (fleet.pools().isEmpty()) {
            return Option.without(
                    OptionKind.OWNED,
                    ExternalPools.allOf(fleet.hourly()).pools().isEmpty()
                            ? ExternalPools.NO_GPUS
                            : "no pool is used enough to be bought; see \"" + OptionSettings.RENT_BELOW.label() + "\"");
        }
        if (hasTpus()) {
            return Option.without(OptionKind.OWNED, "TPUs can only be rented");
        }
        return unknown()
                .map(reason -> Option.unpriced(OptionKind.OWNED, reason))
                .orElseGet(() -> priced(OptionKind.OWNED));
    }

    /** Buys only the pools that cost less to own than to rent by the hour. Nothing if that is all of them, or none. */
    Optional<Option> inPart() {
        List<Pool> bought = fleet.pools().size() < 2
                ? List.of()
                : fleet.pools().stream().filter(this::costsLessToOwn).toList();
        return bought.isEmpty() || bought.size() == fleet.pools().size()
                ? Optional.empty()
                : Optional.of(new Owning(new ExternalPools(fleet.hourly(), bought)).priced(OptionKind.PARTLY_OWNED));
    }

    /** The staff are left out, since all the pools that are bought share them. */
    private boolean costsLessToOwn(Pool pool) {
        Owning alone = new Owning(new ExternalPools(fleet.hourly(), List.of(pool)));
        Bill rent = fleet.hourly().component(pool.id()).bill();
        return !alone.hasTpus()
                && alone.unknown().isEmpty()
                && Sums.of(alone.serverCosts(), outlay -> outlay.inFull().value())
                        < rent.total().doubleValue();
    }

    private boolean hasTpus() {
        return fleet.pools().stream().anyMatch(pool -> pool.size().isTpu());
    }

    private Optional<String> unknown() {
        if (Stream.of(inputs.housing(), inputs.electricity(), inputs.staffCost())
                .anyMatch(Optional::isEmpty)) {
            return Optional.of("its assumptions are in US dollars; state an exchange rate, or enter your own");
        }
        for (Gpu model : fleet.models()) {
            if (inputs.price(model).isEmpty()) {
                return Optional.of("no quotation is known for the " + model.model() + "; enter its price");
            }
            if (inputs.kilowatts(model).isEmpty()) {
                return Optional.of("the power of the " + model.model() + " is not known; enter its kilowatts");
            }
        }
        return Optional.empty();
    }

    private Option priced(OptionKind way) {
        Figure staff = Figure.product(
                "Staff", money, inputs.staff(fleet.gpus()), inputs.staffCost().orElseThrow(), years());
        List<Option.Outlay> outlays = ListUtils.union(serverCosts(), List.of(Option.Outlay.running(staff, evenly())));
        double hardware = Sums.of(
                outlays,
                outlay -> outlay.livesUsed() == null ? 0 : outlay.price().value());
        double lives = years().value() / inputs.lifeInYears().value();
        return fleet.option(
                way,
                Format.list(
                                fleet.models(),
                                model -> Format.number(fleet.with(model).gpus()) + " × " + model.model())
                        + ", bought, housed and maintained",
                outlays,
                hardware * Math.max(0, begun(lives) - lives),
                notes(hardware));
    }

    private Figure months() {
        return Figure.solved(
                "Months", fleet.hours() / Span.HOURS_A_MONTH, Dimension.NUMBER, "the horizon, or until the work ends");
    }

    private Figure years() {
        return Figure.quotient("Years", Dimension.NUMBER, months(), constant("Months in a year", Months.IN_A_YEAR));
    }

    /** Each month's share of a cost that runs evenly. */
    private double[] evenly() {
        return fleet.hourly().bill().months().sharesOf(List.of(new Slice(new Span(0, fleet.hours()), 1)));
    }

    /** Everything but the staff. */
    private List<Option.Outlay> serverCosts() {
        Figure months = months();
        Figure years = years();
        Figure lifeYears = inputs.lifeInYears();
        Figure used = Figure.quotient("Share of their life", Dimension.SHARE, years, lifeYears);

        Figure servers = overModels(
                "Price of the servers",
                money,
                model -> Figure.product(
                        "Price of the " + model.model() + " servers",
                        money,
                        count(model),
                        inputs.price(model).orElseThrow()));
        Figure network = Figure.product("Price of the network", money, servers, inputs.network());
        Figure hardware = Figure.sum("Price of the hardware", money, List.of(servers, network));
        Figure kilowatts = overModels(
                "Kilowatts at full load",
                Dimension.NUMBER,
                model -> Figure.product(
                        "Kilowatts of the " + model.model() + " servers",
                        Dimension.NUMBER,
                        count(model),
                        inputs.kilowatts(model).orElseThrow()));
        Figure inUse = overModels(
                "kWh in use",
                Dimension.NUMBER,
                model -> Figure.product(
                        "kWh in use, " + model.model(),
                        Dimension.NUMBER,
                        fleet.with(model).hoursInUse(model),
                        inputs.kilowatts(model).orElseThrow()));
        Figure flatOut = Figure.product(
                "kWh if always in use",
                Dimension.NUMBER,
                kilowatts,
                months,
                constant("Hours in a month", Span.HOURS_A_MONTH));
        Figure idle = Figure.product(
                "kWh when idle",
                Dimension.NUMBER,
                Figure.difference("kWh not used", flatOut, inUse),
                inputs.idlePower());
        Figure rate = inputs.electricity().orElseThrow();

        Figure power = Figure.product(
                "Power",
                money,
                Figure.sum("kWh of the servers", Dimension.NUMBER, List.of(inUse, idle)),
                inputs.pue(),
                rate);
        Figure housing =
                Figure.product("Housing", money, kilowatts, inputs.housing().orElseThrow(), months);
        Figure upkeep = Figure.product("Upkeep", money, hardware, inputs.upkeep(), years);

        double[] evenly = evenly();
        // The power that use adds follows the work.
        double[] use = fleet.useByMonth();
        double withUse = inUse.value() > 0
                ? inUse.value() * (1 - inputs.idlePower().value()) / (inUse.value() + idle.value())
                : 0;
        Arrays.setAll(use, month -> withUse * use[month] + (1 - withUse) * evenly[month]);
        List<Double> purchases = purchases(lifeYears.value() * Months.IN_A_YEAR, used.value(), evenly.length);
        return List.of(
                new Option.Outlay(Figure.product("Servers", money, servers, used), servers, purchases, used),
                new Option.Outlay(Figure.product("Network", money, network, used), network, purchases, used),
                Option.Outlay.running(power, use),
                Option.Outlay.running(housing, evenly),
                Option.Outlay.running(upkeep, evenly));
    }

    /** How many lives begin in each month. */
    private static List<Double> purchases(double lifeMonths, double lives, int months) {
        return IntStream.range(0, months)
                .mapToObj(month ->
                        begun(month == months - 1 ? lives : (month + 1) / lifeMonths) - begun(month / lifeMonths))
                .toList();
    }

    private static double begun(double lives) {
        return Math.max(0, Rounding.up(lives));
    }

    private List<String> notes(double hardware) {
        List<String> notes = new ArrayList<>();
        notes.add("The hardware costs " + money.format(hardware) + " at the start and lasts "
                + inputs.life().text() + ". Delivery time is not included.");
        for (Pool pool : ExternalPools.allOf(fleet.hourly()).pools()) {
            if (!fleet.pools().contains(pool)) {
                notes.add(pool.name() + " is still rented.");
            } else if (fleet.utilization(pool) < MOSTLY_IDLE) {
                notes.add(pool.name() + " would be in use for " + Format.percent(fleet.utilization(pool))
                        + " of the time.");
            }
        }
        return notes;
    }

    private Figure overModels(String label, Measure measure, Function<Gpu, Figure> each) {
        List<Figure> terms = fleet.models().stream().map(each).toList();
        return terms.size() == 1 ? terms.get(0).named(label) : Figure.sum(label, measure, terms);
    }

    private Figure count(Gpu model) {
        return Figure.solved(
                "GPUs, " + model.model(), fleet.with(model).gpus(), Dimension.NUMBER, "those of the design's pools");
    }

    private static Figure constant(String label, double value) {
        return Figure.solved(label, value, Dimension.NUMBER, "by definition");
    }
}
