package feedline.export.report;

import feedline.analysis.Account;
import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.diagramming.Diagrams;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.painting.Page;
import feedline.drawing.style.Colour;
import feedline.drawing.style.TextStyle;
import feedline.drawing.style.VendorIcons;
import feedline.explore.assumptions.Assumption;
import feedline.explore.assumptions.Assumptions;
import feedline.explore.compare.Comparison;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.Options;
import feedline.explore.sweep.WaitTradeOff;
import feedline.outlook.Outlook;
import feedline.quantity.Lazy;
import feedline.rules.Assessment;
import feedline.summary.Headline;
import feedline.summary.Stat;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A design and all the results that a report shows. Slow results are computed once, when they are first asked for. */
public final class Review {
    public static final String DISCLAIMER = "An estimate, not a quotation.";

    public static final String AS_EXPORTED =
            "Estimates as exported. Only Feedline can recompute them; no cell of this workbook changes them.";

    /** Every copy of Office has it, and it is narrower than Inter, in which all text is fitted. */
    public static final String OFFICE_FONT = "Arial";

    /** Behind headline figures and totals. */
    public static final Colour PANEL = Colour.of(0xf2f5f9);

    /** Behind the headings of a table. */
    public static final Colour HEADINGS = Colour.of(0x24364b);

    private final Design design;
    private final Appraisals.Appraisal appraisal;
    private final VendorIcons icons;
    private final Supplier<Optional<Comparison>> comparing;
    private final Lazy<Page> picture = new Lazy<>(this::draw);
    private final Lazy<List<Assumption>> assumptions = new Lazy<>(() -> Assumptions.of(outlook()));

    /** The design's positions count. {@code comparing} gives its file's scenarios, if it has several. */
    public Review(
            Design design,
            Appraisals.Appraisal appraisal,
            Supplier<Optional<Comparison>> comparing,
            VendorIcons icons) {

        this.icons = icons;
        this.design = design;
        this.appraisal = appraisal;
        this.comparing = new Lazy<>(comparing);
    }

    /** The same results under another name. */
    public Review named(String name) {
        return new Review(
                design.withSettings(design.settings().with(Settings.NAME, name)), appraisal, comparing, icons);
    }

    public Design design() {
        return design;
    }

    public VendorIcons icons() {
        return icons;
    }

    public Assessment assessment() {
        return appraisal.assessment();
    }

    /** The diagram, with no title, since a report has its own. */
    public Page picture() {
        return picture.get();
    }

    private Page draw() {
        Diagram titled = Diagrams.of(analysis().kinds(), design, assessment());
        return Page.of(new Diagram("", "", titled.cards(), titled.boundaries(), titled.connectors()))
                .withIcons(icons)
                .withLegend(List.of());
    }

    public Outlook outlook() {
        return appraisal.outlook();
    }

    /** The most influential first. */
    public List<Assumption> assumptions() {
        return assumptions.get();
    }

    public Optional<LeadingFix> leadingFix() {
        return appraisal.leadingFix();
    }

    /** The purchase options. They are priced with the leading fix applied, since that is the design to buy. */
    public Options options() {
        return appraisal.options();
    }

    /** For each job queue, its waits and cost on pools of other sizes. */
    public List<WaitTradeOff> poolSizes() {
        return appraisal.poolSizes();
    }

    public BreakEvens breakEvens() {
        return appraisal.breakEvens();
    }

    /** Nothing for the only scenario of its file. */
    public Optional<Comparison> comparison() {
        return comparing.get();
    }

    public Analysis analysis() {
        return assessment().analysis();
    }

    public Bill bill() {
        return analysis().bill();
    }

    public String title() {
        return TextStyle.oneLine(design.name());
    }

    public String subtitle() {
        Values settings = design.settings();
        return settings.get(Settings.REGION).name() + " · "
                + settings.get(Settings.PROFILE).label() + " · costs over " + settings.get(Settings.HORIZON) + ", in "
                + design.exchange().words();
    }

    public List<Stat> headline() {
        return Headline.of(analysis()).all();
    }

    /** The most expensive first. */
    public List<Account> charged() {
        return analysis().accounts().stream()
                .sorted(Comparator.comparing((Account account) -> account.bill().total())
                        .reversed())
                .toList();
    }

    List<String> namesOf(List<String> components) {
        return components.stream().map(analysis()::nameOf).toList();
    }

    public String exclusions() {
        return "Left out: " + String.join("; ", analysis().exclusions()) + ".";
    }
}
