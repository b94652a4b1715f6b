package feedline.export.report;

import feedline.outlook.Outlook;
import feedline.summary.OutlookWords;
import java.util.ArrayList;
import java.util.List;

/** How sure the results are, and what to measure first. */
public record OutlookTables(Outlook outlook) {
    /** The ranges and chances. */
    public Table summary() {
        OutlookWords words = new OutlookWords(outlook);
        return Table.of("How sure we are", words.method(), lines(words))
                .bold("Result", 34, OutlookWords.Line::label)
                .words("Outlook", 114, OutlookWords.Line::text)
                .build();
    }

    /** The same, followed by the effect of each unknown. */
    Table withDrivers() {
        OutlookWords words = new OutlookWords(outlook);
        List<OutlookWords.Line> lines = lines(words);
        outlook.drivers()
                .forEach(driver -> lines.add(new OutlookWords.Line(
                        driver.unknown().label() + " (" + words.owners(driver.unknown()) + ")",
                        "We use " + driver.unknown().median().text() + ". " + words.ends(driver))));
        return Table.of(
                        "How sure we are",
                        words.method()
                                + " Each result starts with the median of its samples, which can differ from the Summary's estimate.",
                        lines)
                .bold("Result or unknown", 44, OutlookWords.Line::label)
                .words("Outlook", 104, OutlookWords.Line::text)
                .build();
    }

    public Table drivers() {
        OutlookWords words = new OutlookWords(outlook);
        return Table.of("The unknowns that matter, the most influential first", "", outlook.drivers())
                .words("Unknown", 28, driver -> driver.unknown().label())
                .words("Applies to", 20, driver -> words.owners(driver.unknown()))
                .bold("We use", 14, driver -> driver.unknown().median().text())
                .words("Could be", 22, driver -> driver.unknown().rangeText())
                .words("Source", 10, driver -> driver.unknown().origin().word())
                .words("If low", 27, driver -> words.effects(driver, driver.atLow()))
                .words("If high", 27, driver -> words.effects(driver, driver.atHigh()))
                .build();
    }

    private List<OutlookWords.Line> lines(OutlookWords words) {
        List<OutlookWords.Line> lines = new ArrayList<>(words.summary());
        outlook.measureFirst().ifPresent(first -> {
            lines.add(new OutlookWords.Line("What to measure first", words.advice(first)));
            if (!first.command().isEmpty()) {
                lines.add(new OutlookWords.Line("Command to run", first.command()));
            }
        });
        return lines;
    }
}
