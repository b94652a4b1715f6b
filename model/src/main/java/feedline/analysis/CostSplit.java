package feedline.analysis;

import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.design.Design;
import feedline.design.LinkKind;
import feedline.design.Settings;
import feedline.kind.Charge;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Divides the bill by what is bought, or by environment. Either way, the parts hold every line once. */
public record CostSplit(Analysis analysis) {
    /** The environment of what states none. */
    public static final String UNSTATED = "unstated";

    /** What money is spent on, from the most fixed to the least. */
    public enum Purpose {
        COMMITTED("Committed GPUs"),
        HOURLY("GPUs by the hour"),
        BURST("Burst and overflow"),
        TOKENS("Hosted models"),
        STORAGE("Storage"),
        REST("The rest");

        private final String label;

        Purpose(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Those that have a line, in order. */
    public Map<Purpose, Bill> byPurpose() {
        Map<Purpose, List<CostLine>> lines = new EnumMap<>(Purpose.class);
        analysis.bill()
                .lines()
                .forEach(line -> lines.computeIfAbsent(purposeOf(line), key -> new ArrayList<>())
                        .add(line));
        Map<Purpose, Bill> bills = new EnumMap<>(Purpose.class);
        lines.forEach((purpose, own) -> bills.put(purpose, analysis.bill().with(own)));
        return bills;
    }

    public Purpose purposeOf(CostLine line) {
        if (line.isCustom()) {
            return Purpose.REST;
        }
        Role role = analysis.topology().role(line.component());
        if (role instanceof Pool pool && pool.gpus() > 0 && line.meter().equals(Charge.COMPUTE)) {
            return line.owed() != null ? Purpose.COMMITTED : pool.committedVms() > 0 ? Purpose.BURST : Purpose.HOURLY;
        }
        if (analysis.topology().resource(role.id()).kind().family() == Family.HOSTED_MODEL) {
            return analysis.topology().linksInto(role.id(), LinkKind.OVERFLOW).isEmpty()
                    ? Purpose.TOKENS
                    : Purpose.BURST;
        }
        return role instanceof Store ? Purpose.STORAGE : Purpose.REST;
    }

    /** One environment's lines, under the first of its spellings. */
    public record Environment(String name, Bill bill) {}

    /** The most expensive first. Names that differ only in case are one environment. */
    public List<Environment> byEnvironment() {
        Map<String, List<CostLine>> lines = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        analysis.bill()
                .lines()
                .forEach(line -> lines.computeIfAbsent(environmentOf(line.component()), key -> new ArrayList<>())
                        .add(line));
        return lines.entrySet().stream()
                .map(own -> new Environment(own.getKey(), analysis.bill().with(own.getValue())))
                .sorted(Comparator.comparing((Environment each) -> each.bill().total())
                        .reversed())
                .toList();
    }

    /** Whether anything that is billed has an environment. */
    public boolean hasEnvironments() {
        return analysis.accounts().stream()
                .anyMatch(account -> !environmentOf(account.id()).equals(UNSTATED));
    }

    /** That of a component, or for the custom lines the design's. */
    public String environmentOf(String component) {
        Design design = analysis.design();
        return (component.equals(CostLine.NO_COMPONENT)
                        ? design.settings()
                                .find(Settings.ENVIRONMENT)
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                        : design.environmentOf(design.component(component)))
                .orElse(UNSTATED);
    }

    /** What some of the lines cost in a year, counted from 0. */
    public Figure inYear(String label, Bill part, int year) {
        return Figure.solvedLater(
                label,
                part.byYear().get(year),
                part.currency(),
                "each priced line's part in year " + (year + 1),
                () -> part.lines().stream()
                        .filter(line -> line.shareInYear(year) > 0)
                        .flatMap(line -> line.figure().stream()
                                .map(whole -> Figure.product(
                                        analysis.nameOf(line.component()) + ": " + whole.label(),
                                        part.currency(),
                                        whole,
                                        Figure.solved(
                                                "Share in this year",
                                                line.shareInYear(year),
                                                Dimension.SHARE,
                                                "from its use on the timeline"))))
                        .toList());
    }
}
