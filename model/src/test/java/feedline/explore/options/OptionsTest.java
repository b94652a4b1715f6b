package feedline.explore.options;

import static feedline.explore.options.OptionCases.OWNING;
import static feedline.explore.options.OptionCases.batch;
import static feedline.explore.options.OptionCases.cost;
import static feedline.explore.options.OptionCases.meter;
import static feedline.explore.options.OptionCases.option;
import static feedline.explore.options.OptionCases.optionsOf;
import static feedline.explore.options.OptionCases.serving;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.analysis.GeneratedDesigns;
import feedline.design.CurrencyChange;
import feedline.design.Design;
import feedline.engine.Sample;
import feedline.kind.Charge;
import feedline.kind.editing.Integrity;
import feedline.outlook.Outlook;
import feedline.outlook.Sampler;
import feedline.quantity.Currency;
import feedline.quantity.Exchange;
import feedline.quantity.ExchangeRate;
import feedline.quantity.Figure;
import feedline.quantity.Origin;
import feedline.trial.Evaluator;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class OptionsTest {
    private static final double YEAR = 2 * 8760 * 13.96;

    @Test
    void aSteadyServiceIsRentedByTheHourOrCommittedWhole() {
        Options options = optionsOf(serving("", "", ""));

        assertThat(meter(options, OptionKind.ON_DEMAND, Charge.COMPUTE)).isCloseTo(YEAR, within(0.01));
        assertThat(meter(options, OptionKind.COMMITTED, Charge.COMPUTE)).isCloseTo(0.6 * YEAR, within(0.01));
        assertThat(option(options, OptionKind.COMMITTED).what()).isEqualTo("2 servers committed for 1 year");
        assertThat(options.all())
                .extracting(Option::way)
                .containsExactly(OptionKind.ON_DEMAND, OptionKind.COMMITTED, OptionKind.PER_TOKEN, OptionKind.OWNED);
        assertThat(options.drawn()).map(Option::way).contains(OptionKind.ON_DEMAND);
        assertThat(options.recommended()).map(Option::way).contains(OptionKind.PER_TOKEN);
        assertThat(options.recommendation())
                .isEqualTo(
                        "Paying per token is the cheapest option that meets the requirements: $33.6k over 12 months.");
        assertThat(options.reasons().get(0))
                .startsWith("The current design is not the cheapest: paying per token costs $21");
    }

    @Test
    void owningChargesTheHorizonsShareOfTheLifeAndPaysCashAtTheStart() {
        Option.Cost owned = cost(optionsOf(serving(OWNING + "'horizon':'2 years',", "", "")), OptionKind.OWNED);
        double aYear = 4 * 8760 * 1.5 * 0.1 + 4 * 100 * 12 + 176_000 * 0.05 + 10_000;

        assertThat(owned.total().value()).isCloseTo(176_000 / 2.0 + 2 * aYear, within(0.01));
        assertThat(owned.byYear().get(0)).isCloseTo(176_000 + aYear, within(0.01));
        assertThat(owned.byYear().get(1)).isCloseTo(aYear, within(0.01));
        assertThat(owned.beyond()).isCloseTo(88_000, within(0.01));
    }

    @Test
    void serversAreBoughtAgainWhenTheirLifeEnds() {
        Option.Cost owned = cost(optionsOf(serving(OWNING + "'horizon':'5 years',", "", "")), OptionKind.OWNED);

        assertThat(owned.byYear().get(4)).isCloseTo(owned.byYear().get(3) + 176_000, within(0.01));
        assertThat(owned.beyond()).isCloseTo(176_000 * 0.75, within(0.01));
    }

    @Test
    void idleServersDrawLessPower() {
        Figure power = cost(optionsOf(batch(OWNING, "")), OptionKind.OWNED)
                .total()
                .operands()
                .get(2);

        assertThat(power.value()).isCloseTo(4 * (876 + 0.2 * 7884) * 1.5 * 0.1, within(0.01));
    }

    @Test
    void theAssumptionsOfOwningHaveTheirSources() {
        Figure total = cost(optionsOf(serving("", "", "")), OptionKind.OWNED).total();
        double hardware = 4 * (35_098 + 5263) * 1.1;
        double kilowatts = 4 * 0.728;

        assertThat(total.value())
                .isCloseTo(
                        hardware / 4 + hardware * 0.1 + kilowatts * (8760 * 1.54 * 0.1278 + 12 * 184.06) + 37_500,
                        within(0.01));
        assertThat(total.tree().filter(figure -> figure.origin() == Origin.ASSUMED))
                .hasSizeGreaterThan(9)
                .allSatisfy(figure -> assertThat(figure.note()).isNotBlank());
    }

    @Test
    void aGpuWithNoQuotationIsUnknownUntilOneIsEntered() {
        String t4 = "'components':[{'id':'p','kind':'azure.vm-pool','size':'Standard_NC4as_T4_v3'}]";

        assertThat(option(optionsOf(t4), OptionKind.OWNED).reason())
                .isEqualTo("no quotation is known for the T4; enter its price");
        assertThat(option(optionsOf("'gpuPrices':{'T4':2000}," + t4), OptionKind.OWNED)
                        .total())
                .isEmpty();
        assertThat(option(optionsOf("'gpuPrices':{'T4':2000},'gpuKilowatts':{'T4':0.2}," + t4), OptionKind.OWNED)
                        .total())
                .isPresent();
    }

    @Test
    void aPoolThatIsSeldomUsedCanStayRented() {
        assertThat(option(optionsOf(batch("'rentBelow':0.09,", "")), OptionKind.OWNED)
                        .notes())
                .contains("p would be in use for 10% of the time.");
        assertThat(option(optionsOf(batch("'rentBelow':0.11,", "")), OptionKind.OWNED)
                        .reason())
                .startsWith("no pool is used enough");
    }

    @Test
    void aQuoteIsPaidForTheGpuHoursOfTheWork() {
        Options options = optionsOf(batch("'horizon':'2 years','gpuHourQuotes':{'H100 NVL':2.5},", ""));

        assertThat(cost(options, OptionKind.QUOTED).total().value()).isCloseTo(4 * 876 * 2.5, within(0.01));
        assertThat(cost(options, OptionKind.QUOTED).byYear().get(1)).isZero();
        assertThat(options.recommended()).map(Option::way).contains(OptionKind.QUOTED);
        assertThat(option(options, OptionKind.QUOTED).design()).isEmpty();
        assertThat(optionsOf(batch("'gpuHourQuotes':{'B200':2.5},", "")).find(OptionKind.QUOTED))
                .isEmpty();
    }

    @Test
    void whereNoCommitmentPaysTheOneThatLosesLeastIsShown() {
        Options options = optionsOf(batch("", ""));

        assertThat(meter(options, OptionKind.COMMITTED, Charge.COMPUTE))
                .isCloseTo((0.6 * 8760 + 876) * 13.96, withinPercentage(0.01));
        assertThat(options.recommended()).map(Option::way).contains(OptionKind.ON_DEMAND);
        assertThat(options.reasons()).isEmpty();
        assertThat(option(options, OptionKind.PER_TOKEN).total()).isEmpty();
        assertThat(option(options, OptionKind.PER_TOKEN).reason()).contains("this design serves none");
    }

    @Test
    void aShortHorizonDoesNotMakeALongPurchaseTheCheapest() {
        Options options = optionsOf(batch(OWNING + "'horizon':'2 months',", ""));

        assertThat(cost(options, OptionKind.OWNED).total().value())
                .isLessThan(cost(options, OptionKind.ON_DEMAND).total().value());
        assertThat(options.recommended()).map(Option::way).contains(OptionKind.ON_DEMAND);
        assertThat(cost(options, OptionKind.OWNED).beyond()).isCloseTo(176_000 * 46 / 48.0, within(0.01));
        assertThat(options.reasons()).isEmpty();
    }

    @Test
    void theVerdictAndTheSavingUseTheSameFullCost() {
        Options options = optionsOf(serving(OWNING + "'horizon':'2 years','tunedModel':true,", "", ""));
        Option.Cost owned = cost(options, OptionKind.OWNED);

        // $176,000 of hardware and $28,856 a year, against $489,158 and the disks by the hour.
        assertThat(owned.full().value()).isCloseTo(176_000 + 2 * 28_856, within(0.01));
        assertThat(options.recommendation())
                .endsWith("requirements: $234k, of which $88k pays for time after the first 2 years.");
        assertThat(options.reasons().get(0)).endsWith("owning the servers costs $256k less.");
    }

    @Test
    void nothingIsRecommendedWhileRentingHasNoPrice() {
        Options options = optionsOf(batch(OWNING + "'region':'westcentralus',", ""));

        assertThat(option(options, OptionKind.OWNED).total()).isPresent();
        assertThat(options.recommended()).isEmpty();
        assertThat(options.standingOf(option(options, OptionKind.OWNED))).isEmpty();
        assertThat(options.recommendation()).startsWith("The purchase options cannot be compared yet: p has no price");
    }

    @Test
    void anOptionWithNoPriceIsNamedBesideTheRecommendation() {
        Options options = optionsOf("'components':[{'id':'p','kind':'azure.vm-pool','size':'Standard_NC4as_T4_v3'}]");

        assertThat(options.recommendation()).contains("the cheapest priced option");
        assertThat(options.reasons()).contains("Owning the servers is not compared, because a price is missing.");
    }

    @Test
    void aBusyPoolCanBeOwnedWhileOneForAShortJobIsRented() {
        String both = OWNING + "'horizon':'4 years','tunedModel':true,'components':["
                + OptionCases.POOL.formatted("") + ","
                + OptionCases.POOL.formatted(",'failureRate':0").replace("'p'", "'q'") + "],'workloads':["
                + OptionCases.CHAT.formatted("")
                + ",{'id':'b','kind':'batch','on':'q','items':6307200,'itemsPerSecondPerVm':1}]";
        Options options = optionsOf(both);

        // The job takes 2 VMs for 876 hours, with a few dollars for their disks.
        assertThat(cost(options, OptionKind.PARTLY_OWNED).inAll())
                .isCloseTo(176_000 + 4 * 28_856 + YEAR / 10, withinPercentage(0.05));
        assertThat(options.recommended()).map(Option::way).contains(OptionKind.PARTLY_OWNED);
        assertThat(option(options, OptionKind.OWNED).what()).startsWith("8 × H100 NVL");
    }

    @Test
    void aBudgetIsSetAgainstEachWaysOwnCash() {
        String tuned = OWNING + "'horizon':'4 years','tunedModel':true,";

        assertThat(optionsOf(serving(tuned + "'budget':300000,", "", "")).recommended())
                .map(Option::way)
                .contains(OptionKind.OWNED);
        Options monthly = optionsOf(serving(tuned + "'monthlyBudget':15000,", "", ""));
        assertThat(option(monthly, OptionKind.OWNED).reason())
                .startsWith("in cash its most expensive month costs $178k");
        assertThat(monthly.recommended()).map(Option::way).contains(OptionKind.COMMITTED);
        assertThat(optionsOf(serving(tuned + "'budget':1000,", "", "")).recommendation())
                .startsWith("No purchase option meets the requirements: it costs $9");
    }

    @Test
    @Tag("slow")
    void eachRangeFollowsWhatThatWayIsExposedTo() {
        Options plain = optionsOf(
                serving(OWNING, "", ",'inputTokens':1000,'outputTokens':500,'ranges':{'outputTokens':[200,1100]}"));
        Outlook outlook = new Sampler(plain.analysis(), () -> false).odds();
        Options options = plain.withRanges(outlook, () -> false);
        double perToken = 8760.0 * 3600 * 0.71 / 1e6;

        assertThat(rangeOf(options, OptionKind.PER_TOKEN).low()).isCloseTo(1200 * perToken, withinPercentage(2));
        assertThat(rangeOf(options, OptionKind.PER_TOKEN).high()).isCloseTo(2100 * perToken, withinPercentage(2));
        assertThat(cost(options, OptionKind.COMMITTED).total().rangeText()).isEmpty();
        assertThat(cost(options, OptionKind.OWNED).total().rangeText()).isEmpty();

        Options guessed = optionsOf(serving(OWNING.replace("'staff':0.1,", ""), "", ""));
        Options ranged = guessed.withRanges(new Sampler(guessed.analysis(), () -> false).odds(), () -> false);
        double owned = cost(ranged, OptionKind.OWNED).total().value();
        assertThat(rangeOf(ranged, OptionKind.OWNED).low()).isCloseTo(owned - 12_500, within(0.01));
        assertThat(rangeOf(ranged, OptionKind.OWNED).high()).isCloseTo(owned + 25_000, within(0.01));
    }

    @Test
    @Tag("slow")
    void anyDesignHasSoundOptions() {
        for (int seed = 0; seed < 60; seed++) {
            Design design = seed % 4 == 0 ? GeneratedDesigns.extreme(seed) : GeneratedDesigns.plausible(seed);
            Analysis analysis =
                    new Evaluator(Designs.ENGINE.kinds()).tryOut(design).orElse(null);
            if (analysis == null) {
                continue;
            }
            Options options = Options.of(analysis, Designs.ENGINE.rulebook(), () -> false);
            String where = "seed " + seed;

            assertThat(options.recommendation()).as(where).doesNotContain("NaN", "null");
            assertThat(options.all())
                    .as(where)
                    .allMatch(
                            option -> option.cost() != null || !option.reason().isEmpty());
            for (Option option : options.ranked()) {
                assertThat(option.knownCost().byMonth()).as(where).allMatch(cash -> Double.isFinite(cash) && cash >= 0);
                if (option.design().isPresent()) {
                    Design scenario = Designs.ENGINE.files().withPrices(option.placedLike(design));
                    assertThat(Integrity.problem(Designs.ENGINE.kinds(), scenario))
                            .as(where)
                            .isEmpty();
                    assertThat(new Evaluator(Designs.ENGINE.kinds())
                                    .analyse(scenario)
                                    .total()
                                    .value())
                            .as(where)
                            .isCloseTo(option.knownCost().total().value(), withinPercentage(1e-6));
                }
            }
            if (seed % 3 == 0) {
                assertThat(BreakEvens.of(options, () -> false).points())
                        .as(where)
                        .extracting(BreakEvens.Point::volume)
                        .isSorted();
            }
        }
    }

    private static Figure.Range rangeOf(Options options, OptionKind way) {
        return Objects.requireNonNull(cost(options, way).total().range());
    }

    @Test
    void aDesignOnSpotIsAnOptionOfItsOwn() {
        Options options = optionsOf(batch("", ",'offer':'spot','evictionRate':0"));

        assertThat(options.drawn()).map(Option::way).contains(OptionKind.AS_DRAWN);
        assertThat(meter(options, OptionKind.ON_DEMAND, Charge.COMPUTE)).isCloseTo(YEAR / 10, within(0.01));
    }

    @Test
    void aChangeOfCurrencyConvertsWhatWasEnteredAndWhatIsAssumed() {
        for (String settings : List.of("", OWNING)) {
            Design dollars = Designs.read(serving(settings + "'gpuHourQuotes':{'H100 NVL':2.5},", "", ""));
            Design euros = CurrencyChange.apply(
                    dollars, new Exchange(Currency.of("EUR"), ExchangeRate.parse("1 USD = 0.8 EUR"), ""));
            for (Option option : OptionCases.judged(dollars).all()) {
                assertThat(cost(OptionCases.judged(euros), option.way()).total().value())
                        .isCloseTo(0.8 * option.knownCost().total().value(), within(0.01));
            }
        }
    }

    @Test
    @Tag("slow")
    void inEverySampleTheDrawnOptionIsTheBillAndCashAddsUp() {
        for (Sample sample : Sample.ALL) {
            Options options =
                    OptionCases.judged(sample.open(Designs.ENGINE.files()).first());

            options.drawn()
                    .ifPresent(drawn -> assertThat(drawn.knownCost().total().value())
                            .isCloseTo(options.analysis().total().value(), within(0.01)));
            for (Option option : options.ranked()) {
                Option.Cost cost = option.knownCost();
                double cash =
                        cost.byYear().stream().mapToDouble(Double::doubleValue).sum();
                assertThat(cost.inAll()).isCloseTo(cost.total().value() + cost.beyond(), within(0.01));
                assertThat(cash)
                        .as(sample.id() + " " + option.way())
                        .isCloseTo(
                                option.way().isOwned()
                                        ? cost.inAll()
                                                - Option.owedAfter(cost.basis().bill())
                                        : cost.total().value(),
                                within(0.01));
                option.design()
                        .ifPresent(design -> assertThat(Integrity.problem(Designs.ENGINE.kinds(), design))
                                .isEmpty());
            }
        }
    }
}
