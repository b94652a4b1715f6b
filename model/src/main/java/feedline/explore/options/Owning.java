package feedline.explore.options;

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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What it costs to buy, house, power and look after servers with the design's GPUs. */
final class Owning {
    /** A pool that is used less than this is pointed out, since it weighs against owning. */
    private static final double MOSTLY_IDLE = 0.2;

    private final Fleet fleet;
    private final OwningInputs inputs;
    private final Currency money;

    Owning(Fleet fleet) {
        this.fleet = fleet;
        inputs = new OwningInputs(
                fleet.hourly().kinds().catalog(), fleet.hourly().design());
        money = fleet.hourly().currency();
    }

    Option option() {
        return unknown().map(reason -> Option.without(Way.OWNED, reason)).orElseGet(this::priced);
    }

    private Optional<String> unknown() {
        if (fleet.pools().isEmpty()) {
            return Optional.of(
                    Fleet.allOf(fleet.hourly()).pools().isEmpty()
                            ? Fleet.NO_GPUS
                            : "no pool is used enough to be bought; see \"" + OptionSettings.RENT_BELOW.label() + "\"");
        }
        if (fleet.pools().stream().anyMatch(pool -> pool.size().isTpu())) {
            return Optional.of("TPUs can only be rented");
        }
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

    private Option priced() {
        Figure months = Figure.solved(
                "Months", fleet.hours() / Span.HOURS_A_MONTH, Dimension.NUMBER, "the horizon, or until the work ends");
        Figure years =
                Figure.quotient("Years", Dimension.NUMBER, months, constant("Months in a year", Months.IN_A_YEAR));
        Figure life = inputs.life();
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
        Figure staff = Figure.product(
                "Staff", money, inputs.staff(fleet.gpus()), inputs.staffCost().orElseThrow(), years);

        double[] evenly = fleet.hourly().bill().months().sharesOf(List.of(new Slice(new Span(0, fleet.hours()), 1)));
        // The power that use adds follows the work.
        double[] use = fleet.useByMonth();
        double withUse = inUse.value() > 0
                ? inUse.value() * (1 - inputs.idlePower().value()) / (inUse.value() + idle.value())
                : 0;
        Arrays.setAll(use, month -> withUse * use[month] + (1 - withUse) * evenly[month]);
        List<Double> purchases = purchases(lifeYears.value() * Months.IN_A_YEAR, used.value(), evenly.length);
        return fleet.option(
                Way.OWNED,
                Format.list(
                                fleet.models(),
                                model -> Format.number(fleet.with(model).gpus()) + " × " + model.model())
                        + ", bought, housed and looked after",
                List.of(
                        new Option.Outlay(Figure.product("Servers", money, servers, used), servers, purchases, used),
                        new Option.Outlay(Figure.product("Network", money, network, used), network, purchases, used),
                        Option.Outlay.running(power, use),
                        Option.Outlay.running(housing, evenly),
                        Option.Outlay.running(upkeep, evenly),
                        Option.Outlay.running(staff, evenly)),
                hardware.value() * Math.max(0, begun(used.value()) - used.value()),
                notes(hardware, life));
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

    private List<String> notes(Figure hardware, Figure life) {
        List<String> notes = new ArrayList<>();
        notes.add("The hardware costs " + hardware.text() + " at the start and lasts " + life.text()
                + ". The time to deliver it is left out.");
        for (Pool pool : Fleet.allOf(fleet.hourly()).pools()) {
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
