package feedline.export.text;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.analysis.cost.CostLine;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.explore.sweep.WaitTradeOff;
import feedline.export.report.BudgetTables;
import feedline.export.report.CostTables;
import feedline.export.report.DemandTables;
import feedline.export.report.DiagnosisTables;
import feedline.export.report.FindingTables;
import feedline.export.report.OutlookTables;
import feedline.export.report.ResultTables;
import feedline.export.report.Table;
import feedline.export.report.WaitTables;
import feedline.kind.Resource;
import feedline.outlook.Outlook;
import feedline.quantity.Format;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.summary.Headline;
import feedline.summary.OutlookWords;
import feedline.summary.Results;
import feedline.summary.Stat;
import feedline.summary.request.RequestPath;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** The analysis and the findings, for people at a terminal. */
public final class TextReport {
    private static final int LABEL_WIDTH = 30;

    private final StringBuilder text = new StringBuilder();

    private TextReport() {}

    public static String analysis(Assessment assessment) {
        Analysis analysis = assessment.analysis();
        Design design = analysis.design();
        Results results = new Results(analysis);
        TextReport report = new TextReport();
        report.section(
                design.name() + ", " + design.settings().get(Settings.REGION).name(),
                Headline.of(analysis).all());
        DemandTables demand = new DemandTables(analysis);
        List.of(DiagnosisTables.of(analysis), demand.people(), demand.services(), demand.workloads())
                .forEach(report::table);
        ResultTables.workloadsOf(analysis).forEach(workload -> report.section(workload.name(), workload.stats()));
        for (Component component : design.components()) {
            Resource resource = analysis.topology().resource(component.id());
            report.section(component.name() + ": " + resource.detail(), results.ofComponent(component.id()));
        }
        for (var link : design.links()) {
            String ends = " from " + analysis.nameOf(link.from()) + " to " + analysis.nameOf(link.to());
            report.section(link.kind().label() + ends, results.ofLink(link));
        }
        RequestPathReport.lines(new RequestPath(analysis)).forEach(report::line);
        report.table(WaitTables.of(WaitTradeOff.allIn(analysis, new Evaluator(analysis.kinds()))));
        report.addCost(analysis);
        BudgetTables budget = new BudgetTables(analysis);
        List.of(budget.byYear(), budget.byEnvironment(), budget.commitments()).forEach(report::table);
        if (!analysis.caveats().isEmpty()) {
            report.line("Caveats");
            analysis.caveats().forEach(caveat -> report.line("  " + caveat));
            report.line("");
        }
        return report.text + findings(assessment);
    }

    public static String outlook(Outlook outlook) {
        TextReport report = new TextReport();
        OutlookTables tables = new OutlookTables(outlook);
        report.table(tables.summary());
        report.table(tables.drivers());
        report.line(new OutlookWords(outlook).method());
        return report.text.toString();
    }

    public static String findings(Assessment assessment) {
        TextReport report = new TextReport();
        for (Finding finding : assessment.findings()) {
            report.line(
                    (finding.isWaived() ? "waived " : "") + finding.severity().key() + " [" + finding.ruleId() + "] "
                            + finding.concern().title());
            report.line("  " + finding.concern().detail());
            var about = finding.rule().about();
            report.line("  " + (finding.isWaived() ? FindingTables.answer(finding, 0) : about.reason()));
            finding.fixes().forEach(fix -> report.line("  Fix: " + fix.label() + " (" + fix.effect() + ")"));
            report.line("  " + about.source().url());
            report.line("");
        }
        int waived = assessment.findings().size() - assessment.open().size();
        report.line(
                Format.count(assessment.open().size(), "open finding") + (waived > 0 ? ", " + waived + " waived" : ""));
        return report.text.toString();
    }

    /** What {@code feedline fix} did, and what it could not. */
    public static String fixes(List<Finding> applied, List<Finding> left) {
        TextReport report = new TextReport();
        applied.forEach(finding -> report.line(finding.concern().title() + ": "
                + finding.fixes().get(0).label() + " (" + finding.fixes().get(0).effect() + ")"));
        left.forEach(finding -> report.line("Still open: " + finding.message()));
        return report.text.isEmpty() ? "This rule has no open finding.\n" : report.text.toString();
    }

    private void section(String title, List<Stat> stats) {
        if (!stats.isEmpty()) {
            line(title);
            int width = Math.max(
                    LABEL_WIDTH,
                    stats.stream()
                            .mapToInt(stat -> stat.label().length() + 2)
                            .max()
                            .orElseThrow());
            stats.forEach(stat -> line("  " + StringUtils.rightPad(stat.label(), width) + stat.textWithNote()));
            line("");
        }
    }

    private void addCost(Analysis analysis) {
        Bill bill = analysis.bill();
        line("Cost, in " + analysis.design().exchange().words() + " after discount");
        for (CostLine line : bill.lines()) {
            String price =
                    line.unitPrice() == null ? "" : " at " + bill.currency().price(line.unitPrice());
            String what = analysis.nameOf(line.component()) + ": " + line.description();
            amount(
                    line.net().map(bill.currency()::cents).orElse("no price"),
                    what + " (" + line.quantityWords() + price + ")");
        }
        amount(bill.currency().format(bill.total().doubleValue()), bill.isComplete() ? "Total" : "Total, incomplete");
        if (bill.contingency().signum() > 0) {
            amount(
                    bill.currency().format(bill.planned().doubleValue()),
                    "With " + CostTables.percent(bill.contingency()) + " contingency");
        }
        bill.commitment()
                .filter(owed -> owed.signum() > 0)
                .ifPresent(owed ->
                        amount(bill.currency().format(owed.doubleValue()), "Commitments, over their full terms"));
        line("  Left out: " + String.join("; ", analysis.exclusions()));
        line("");
    }

    private void table(Table table) {
        if (table.rows().isEmpty()) {
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(table.columns().stream().map(Table.Column::heading).toList());
        table.rows().forEach(row -> rows.add(row.stream().map(Table.Entry::text).toList()));
        line(table.title());
        aligned(rows, "  ", column -> table.columns().get(column).numeric()).forEach(row -> line("  " + row));
        line("");
    }

    /** Pads the cells of each column to one width. */
    static List<String> aligned(List<List<String>> rows, String gap, IntPredicate rightAligned) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> rightAligned.test(column)
                                ? StringUtils.leftPad(row.get(column), widths[column])
                                : StringUtils.rightPad(row.get(column), widths[column]))
                        .collect(Collectors.joining(gap))
                        .stripTrailing())
                .toList();
    }

    private void amount(String amount, String what) {
        line(String.format(Locale.ROOT, "%16s  %s", amount, what));
    }

    private void line(String words) {
        text.append(plain(words)).append('\n');
    }

    /** A name with control characters in it must not steer the terminal. */
    static String plain(String words) {
        return words.replaceAll("\\p{Cc}", " ");
    }
}
