package feedline.export.xlsx;

import feedline.design.ProposalSettings;
import feedline.design.Values;
import feedline.drawing.style.Ink;
import feedline.export.proposal.words.Amounts;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.proposal.words.Recommendation;
import feedline.export.report.Review;
import feedline.outlook.Driver;
import feedline.summary.OutlookWords;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words at the top of the Summary, which are the proposal's own. Each method gives the last row that it wrote. */
record DecisionBlock(Grid grid, Review review, int lastColumn) {
    private static final int LAST_LABEL = 1;
    private static final int SPACE = 8;
    private static final int MOST_REQUIREMENTS = 14;

    static String byline(Review review) {
        Values settings = review.design().settings();
        return Stream.of(
                        settings.find(ProposalSettings.CLIENT).map(client -> "For " + client),
                        settings.find(ProposalSettings.AUTHOR).map(author -> "by " + author),
                        Optional.of(review.subtitle()))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" · "));
    }

    int recommendation(int first) {
        int row = first;
        Recommendation advice = new Recommendation(review);
        List<String> sentences = advice.sentences();
        grid.text(
                row,
                0,
                lastColumn,
                sentences.get(0),
                Look.SECTION.in(advice.isReady() ? Ink.TEXT : Ink.BAD).wrapping());
        for (int index = 1; index < sentences.size(); index++) {
            // The last is the decision that is needed.
            grid.text(
                    ++row,
                    0,
                    lastColumn,
                    sentences.get(index),
                    (index == sentences.size() - 1 ? Look.PLAIN.strong() : Look.PLAIN).wrapping());
        }
        String edited = DefinedNames.isEdited(review.bill());
        grid.span(++row, 0, lastColumn, Look.PLAIN.strong())
                .setCellFormula(
                        "IF(" + edited
                                + ",\"Cells have been changed. The sums below follow them, but the sentences and ranges are as exported.\",\"\")");
        grid.alarm(row, row, 0, lastColumn, edited);
        return row;
    }

    int requirements(int first) {
        int row = first;
        grid.text(row, 0, "What was asked for", Look.SECTION);
        List<ClientBrief.Requirement> required = new ClientBrief(review).required();
        for (ClientBrief.Requirement each :
                required.stream().limit(MOST_REQUIREMENTS).toList()) {
            pair(++row, each.topic(), each.text());
        }
        if (required.size() > MOST_REQUIREMENTS) {
            pair(
                    ++row,
                    "",
                    "And " + (required.size() - MOST_REQUIREMENTS)
                            + " more; the Performance sheet has every workload.");
        }
        if (review.bill().total().signum() > 0 && review.outlook().total().isPresent()) {
            grid.height(++row, SPACE);
            grid.text(++row, 0, "How sure we are", Look.SECTION);
            pair(++row, "Likely total", likelyTotal());
        }
        grid.height(++row, SPACE);
        return row;
    }

    private String likelyTotal() {
        Amounts amounts = new Amounts(review);
        OutlookWords words = new OutlookWords(review.outlook());
        String chances = Stream.of(Driver.Result.TOTAL, Driver.Result.FINISH)
                .flatMap(result -> words.chanceOf(result).stream())
                .map(chance -> " Chance of " + chance.goal() + ": " + chance.text() + ".")
                .collect(Collectors.joining());
        return amounts.range()
                .map(range -> String.join(" to ", amounts.ends(range)) + ", with 80% probability." + chances)
                .orElse("No range: none of the inputs that were varied changes the total. Prices are not varied.");
    }

    private void pair(int row, String label, String text) {
        grid.text(row, 0, LAST_LABEL, label, Look.WORDS.in(Ink.MUTED));
        grid.text(row, LAST_LABEL + 1, lastColumn, text, Look.WORDS);
    }
}
