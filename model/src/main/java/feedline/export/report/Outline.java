package feedline.export.report;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The tables of a report, in order. The workbook, the PDF and the deck all render this one list. */
public final class Outline {
    private static final int ASSUMPTIONS_IN_THE_APPENDIX = 12;

    /**
     * One section of a report.
     *
     * @param name the name of its sheet in the workbook
     * @param sheet its table in the workbook, or nothing if it has no sheet
     * @param appendix its tables in the appendix of the PDF and the deck, where one with no rows is left out
     */
    public record Section(
            String name, Function<Review, Optional<Table>> sheet, Function<Review, List<Table>> appendix) {}

    /** The workbook adds live totals to this section's table. */
    public static final Section SCENARIOS = comparing("Scenarios", ComparisonTables::figures);

    public static final List<Section> SECTIONS = List.of(
            SCENARIOS,
            comparing("Differences", ComparisonTables::differences),
            table("Diagnosis", review -> DiagnosisTables.of(review.analysis())),
            abridged(
                    "Findings",
                    review -> new FindingTables(review).full(),
                    review -> List.of(new FindingTables(review).brief())),
            appendixOnly("Components", review -> List.of(new PreparationTables(review).components())),
            table("Reasons", review -> new PreparationTables(review).reasons()),
            // The workbook has the bill as formulas.
            appendixOnly("Cost", review -> new CostTables(review).all()),
            table("Commitments", review -> new BudgetTables(review.analysis()).commitments()),
            table("Demand", review -> new DemandTables(review.analysis()).people()),
            table("Services", review -> new DemandTables(review.analysis()).services()),
            table("Workloads", review -> new DemandTables(review.analysis()).workloads()),
            abridged(
                    "Performance",
                    review -> new ResultTables(review).full(),
                    review -> new ResultTables(review).brief()),
            // The proposal has pages of its own for the pool sizes and the outlook.
            sheetOnly("Waiting", review -> WaitTables.of(review.poolSizes())),
            abridged(
                    "Quotas",
                    review -> new PreparationTables(review).quotas(),
                    review -> List.of(new PreparationTables(review).quotas())),
            abridged(
                    "Checklist",
                    review -> new PreparationTables(review).checklist(),
                    review -> new PreparationTables(review).checklistInBrief()),
            abridged("Outlook", review -> new OutlookTables(review.outlook()).withDrivers(), review -> List.of()),
            abridged(
                    "Assumptions",
                    review -> new AssumptionTables(review).assumed(),
                    review -> List.of(new AssumptionTables(review).mostInfluential(ASSUMPTIONS_IN_THE_APPENDIX))),
            table("Exclusions", review -> new AssumptionTables(review).leftOut()));

    private Outline() {}

    public static List<Table> appendixOf(Review review) {
        return SECTIONS.stream()
                .flatMap(section -> section.appendix().apply(review).stream())
                .toList();
    }

    /** The same table in every format. It is left out if it has no rows. */
    private static Section table(String name, Function<Review, Table> table) {
        return new Section(
                name,
                review -> Optional.of(table.apply(review))
                        .filter(made -> !made.rows().isEmpty()),
                review -> List.of(table.apply(review)));
    }

    /** A sheet that the workbook always has, with a shorter form for the appendix. */
    private static Section abridged(String name, Function<Review, Table> full, Function<Review, List<Table>> brief) {
        return new Section(name, full.andThen(Optional::of), brief);
    }

    private static Section sheetOnly(String name, Function<Review, Table> table) {
        return new Section(name, table(name, table).sheet(), review -> List.of());
    }

    private static Section appendixOnly(String name, Function<Review, List<Table>> tables) {
        return new Section(name, review -> Optional.empty(), tables);
    }

    /** A table that only a report of several scenarios has. */
    private static Section comparing(String name, Function<ComparisonTables, Table> table) {
        Function<Review, Optional<Table>> ifCompared =
                review -> review.comparison().map(ComparisonTables::new).map(table);
        return new Section(
                name, ifCompared, review -> ifCompared.apply(review).stream().toList());
    }
}
