package feedline.export.report;
import feedline.analysis.Account;

import feedline.analysis.Analysis;
import feedline.analysis.ComponentResult;
import feedline.analysis.cost.Bill;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.drawing.Colour;
import feedline.drawing.Diagram;
import feedline.drawing.TextStyle;
import feedline.kind.Kinds;
import feedline.rules.Assessment;
import feedline.summary.Diagrams;
import feedline.summary.Headline;
import feedline.summary.Stat;
import java.util.Comparator;
import java.util.List;

/** A design with all that a report says of it. */
public record Review(Design design, Assessment assessment, Diagram diagram) {
    public static final String DISCLAIMER = "An estimate, not a quotation.";

    /** Every copy of Office has it, and it is narrower than Inter, in which all text is fitted. */
    public static final String OFFICE_FONT = "Arial";

    /** Behind headline figures and totals. */
    public static final Colour PANEL = Colour.of(0xf2f5f9);

    /** Behind the headings of a table. */
    public static final Colour HEADINGS = Colour.of(0x24364b);

    /** The diagram has no title, since a report has its own. */
    public static Review of(Kinds kinds, Design design, Assessment assessment) {
        Diagram titled = Diagrams.of(kinds, design, assessment);
        return new Review(
                design, assessment, new Diagram("", "", titled.cards(), titled.boundaries(), titled.connectors()));
    }

    public Analysis analysis() {
        return assessment.analysis();
    }

    public Bill bill() {
        return analysis().bill();
    }

    public String title() {
        return TextStyle.oneLine(design.name());
    }

    public String subtitle() {
        Values settings = design.settings();
        return String.join(
                " · ",
                settings.get(Settings.REGION).name(),
                settings.get(Settings.PROFILE).label(),
                "costs over " + settings.get(Settings.HORIZON) + ", in "
                        + design.exchange().words());
    }

    public List<Stat> headline() {
        return Headline.of(analysis()).all();
    }

    /** The dearest first. */
public List<Account> charged() { return analysis().accounts().stream().sorted(Comparator.comparing((Account account) -> account.bill().total())
                        .reversed())
                .toList();
    }

    public String exclusions() {
        return "Left out: " + String.join("; ", bill().exclusions()) + ".";
    }
}
