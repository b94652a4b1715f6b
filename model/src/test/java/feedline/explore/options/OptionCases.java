package feedline.explore.options;

import static feedline.analysis.Designs.ENGINE;

import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.trial.Evaluator;
import java.util.Optional;

/** Small designs whose options can be worked out by hand. They have no storage, so only their GPUs cost anything. */
public final class OptionCases {
    /** $13.96 an hour for two H100 NVL. */
    static final String POOL =
            "{'id':'p','kind':'azure.vm-pool','size':'Standard_NC80adis_H100_v5','count':2,'startup':'0 s','oneYearDiscount':0.4%s}";

    static final String CHAT =
            "{'id':'chat','kind':'llm-serving','on':'p','model':'Llama 3.3 70B','precision':'fp8','requestsPerSecond':1,'averageLoad':1%s}";
    /** Dollars that make owning easy to work out. */
    public static final String OWNING =
            "'gpuPrices':{'H100 NVL':40000},'gpuKilowatts':{'H100 NVL':1},'hardwareLife':'4 years','networkShare':0.1,"
                    + "'upkeepShare':0.05,'housingPrice':100,'electricityPrice':0.1,'pue':1.5,'idlePower':0.2,'staff':0.1,'staffCost':100000,";

    private OptionCases() {}

    /** One request a second, day and night, of 1,500 tokens. */
    public static String serving(String settings, String pool, String chat) {
        return settings + "'components':[" + POOL.formatted(pool) + "],'workloads':[" + CHAT.formatted(chat) + "]";
    }

    /** 2 VMs for 876 hours, a tenth of the year. */
    static String batch(String settings, String pool) {
        return settings + "'components':[" + POOL.formatted(",'failureRate':0" + pool)
                + "],'workloads':[{'id':'b','kind':'batch','on':'p','items':6307200,'itemsPerSecondPerVm':1}]";
    }

    /** No finding is taken for an error. */
    static Options optionsOf(String body) {
        return Options.of(Designs.analyse(body), analysis -> Optional.empty(), () -> false);
    }

    static Options judged(Design design) {
        return Options.of(new Evaluator(ENGINE.kinds()).analyse(design), ENGINE.rulebook(), () -> false);
    }

    static Option option(Options options, OptionKind way) {
        return options.find(way).orElseThrow();
    }

    static Option.Cost cost(Options options, OptionKind way) {
        return option(options, way).knownCost();
    }

    /** Without the disks and other small lines that every VM brings. */
    static double meter(Options options, OptionKind way, String meter) {
        return cost(options, way)
                .basis()
                .bill()
                .where(line -> line.meter().equals(meter))
                .total()
                .doubleValue();
    }
}
