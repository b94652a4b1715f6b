package feedline.export.proposal;

import feedline.analysis.RequestResults;
import feedline.analysis.cost.Months;
import feedline.analysis.cost.RequestTraffic;
import feedline.design.ProposalSettings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.drawing.style.TextStyle;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideTable;
import feedline.export.proposal.words.AssumedInputs;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.proposal.words.Statement;
import feedline.export.proposal.words.UnknownWords;
import feedline.export.report.Review;
import feedline.kind.Resource;
import feedline.outlook.Driver;
import feedline.quantity.Format;
import feedline.quantity.Rounding;
import feedline.quantity.Span;
import feedline.summary.Headline;
import feedline.summary.OutlookWords;
import feedline.summary.Stat;
import feedline.workload.LanguageModels;
import feedline.workload.TrainingKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What the client asked for, beside what is only assumed. */
record RequirementsPage(Review review, Values settings) implements ProposalPage {
    private static final Colour AMBER = Colour.of(0xfdf0c2);
    private static final Colour PALE_AMBER = Colour.of(0xfffbeb);
    private static final double TOPIC = 78;
    private static final double MOST_STRETCH = 110;

    static Optional<RequirementsPage> of(Review review, Values settings) {
        return new ClientBrief(review).purpose().isEmpty()
                ? Optional.empty()
                : Optional.of(new RequirementsPage(review, settings));
    }

    @Override
    public String title() {
        String client = settings.find(ProposalSettings.CLIENT)
                .map(TextStyle::oneLine)
                .filter(name -> !name.isEmpty())
                .map(name -> name + " needs to ")
                .orElse("The task is to ");
        int count = assumptions().size();
        return client
                + new ClientBrief(review).purpose()
                + (count == 0
                        ? ""
                        : ";\n" + "the figures depend on " + Format.count(count, "assumption")
                                + " still to be confirmed");
    }

    @Override
    public String foot() {
        List<Property<?>> properties = review.analysis().design().workloads().stream()
                .flatMap(work -> review.analysis().kinds().of(work).properties().stream())
                .toList();
        boolean tokens = properties.contains(LanguageModels.MODEL);
        boolean epochs = properties.contains(TrainingKind.EPOCHS);
        return tokens || epochs
                ? ((tokens ? "A token is a word or part of a word. " : "")
                                + (epochs ? "An epoch is one pass over the data." : ""))
                        .strip()
                : "The appendix lists further assumptions.";
    }

    private List<AssumedInputs.Input> assumptions() {
        return new AssumedInputs(review).all();
    }

    @Override
    public void draw(SlideBuilder page) {
        List<Rect> halves = SlideBuilder.columns(page.aboveBand(), assumptions().isEmpty() ? 1 : 2, 24);
        page.add(required(page, halves.get(0)));
        if (!assumptions().isEmpty()) {
            page.add(assumed(halves.get(1)));
        }
        results(page);
    }

    private SlideTable required(SlideBuilder page, Rect box) {
        List<Double> widths = List.of(TOPIC + 8, box.width() - TOPIC - 8);
        ClientBrief brief = new ClientBrief(review);
        List<ClientBrief.Requirement> all = brief.required();
        Function<Lettering, List<SlideTable.Row>> rowsIn = text -> Stream.concat(
                        Stream.of(SlideTable.Row.of(
                                widths,
                                page.brand().dark(),
                                List.of(
                                        SlideTable.cell("Required", Lettering.bold(13, Ink.PAPER)),
                                        SlideTable.cell("what the design must do", SlideBuilder.QUIET.in(Ink.PAPER))))),
                        all.stream()
                                .map(each -> SlideTable.Row.of(
                                        widths,
                                        null,
                                        List.of(
                                                SlideTable.cell(each.topic(), SlideBuilder.QUIET),
                                                SlideTable.cell(Lettering.withUnitsAttached(each.text()), text)))))
                .collect(Collectors.toCollection(ArrayList::new));
        List<SlideTable.Row> rows = rowsIn.apply(SlideBuilder.PLAIN.sized(15));
        for (double size = 14; size >= Lettering.LEAST_SIZE && SlideTable.heightOf(rows) > box.height(); size--) {
            rows = rowsIn.apply(SlideBuilder.PLAIN.sized(size));
        }
        return SlideTable.filling(
                box, widths, fitted(rows, widths, box, brief.limits().size()), MOST_STRETCH);
    }

    private SlideTable assumed(Rect box) {
        List<Double> widths = List.of(0.49 * box.width(), 0.18 * box.width(), 0.33 * box.width());
        Lettering heading = Lettering.bold(12, Ink.WARNING);
        List<SlideTable.Row> rows = new ArrayList<>(List.of(SlideTable.Row.of(
                widths,
                AMBER,
                List.of(
                        SlideTable.cell("Assumed, to be confirmed", heading.sized(13)),
                        SlideTable.cell("We use", heading.right()),
                        SlideTable.cell("Could be", heading.right())))));
        for (AssumedInputs.Input unknown : assumptions()) {
            rows.add(SlideTable.Row.of(
                    widths,
                    PALE_AMBER,
                    List.of(
                            Stream.of(
                                            new SlideTable.Run(unknown.label(), SlideBuilder.PLAIN.sized(12)),
                                            new SlideTable.Run(unknown.detail(), SlideBuilder.SMALL))
                                    .filter(run -> !run.text().isEmpty())
                                    .toList(),
                            SlideTable.cell(unknown.value(), heading.right()),
                            SlideTable.cell(unknown.range(), SlideBuilder.QUIET.right()))));
        }
        return SlideTable.filling(box, widths, fitted(rows, widths, box, 0), MOST_STRETCH);
    }

    /** Drops the rows that have no room, but not the last few, and says how many went. */
    private static List<SlideTable.Row> fitted(List<SlideTable.Row> all, List<Double> widths, Rect box, int lastKept) {
        if (SlideTable.heightOf(all) <= box.height()) {
            return all;
        }
        List<SlideTable.Row> rows = new ArrayList<>(all);
        while (rows.size() > 1 && SlideTable.heightOf(rows) > box.height() - 24) {
            rows.remove(Math.max(1, rows.size() - 1 - lastKept));
        }
        List<List<SlideTable.Run>> cells =
                new ArrayList<>(Collections.nCopies(widths.size(), SlideTable.cell("", SlideBuilder.SMALL)));
        cells.set(
                widths.indexOf(Collections.max(widths)),
                SlideTable.cell("And " + (all.size() - rows.size()) + " more", SlideBuilder.SMALL));
        rows.add(SlideTable.Row.of(widths, all.get(1).fill(), cells));
        return rows;
    }

    /** The use that the design is sized for or, where no people are drawn, what it achieves. */
    private void results(SlideBuilder page) {
        List<Resource> users = new ClientBrief(review).users();
        List<Statement> figures = new ArrayList<>();
        if (users.isEmpty()) {
            review.headline().stream()
                    .filter(stat -> !List.of(Headline.TOTAL, Headline.INCOMPLETE_TOTAL, Headline.IDLE_GPU_COST)
                            .contains(stat.id()))
                    .limit(4)
                    .forEach(stat -> figures.add(new Statement(stat.text(), captionOf(stat))));
        } else {
            double year = Months.IN_A_YEAR * Span.HOURS_A_MONTH;
            double end = review.design().horizonHours();
            int last = (int) Rounding.up(end / year) - 1;
            IntStream.of(0, last / 2, last)
                    .distinct()
                    .forEach(index -> figures.add(new Statement(
                            Format.number(Math.rint(requestsIn(
                                    users, new Span(index * year, Math.min(end, (index + 1) * year))))),
                            last == 0 ? "Requests in total" : "Requests in year " + (index + 1))));
            figures.add(new Statement(
                    Format.number(new RequestResults(review.analysis())
                                    .askedBy(users)
                                    .peak()
                                    .value()) + " a second",
                    "Requests at the peak"));
        }
        List<Rect> cells = SlideBuilder.columns(
                page.band(users.isEmpty() ? "The design delivers" : "We size for this demand", false),
                Math.max(1, figures.size()),
                10);
        for (int index = 0; index < figures.size(); index++) {
            Rect cell = cells.get(index);
            page.middle(
                    figures.get(index).heading(),
                    new Rect(cell.x(), cell.y() + 20, cell.width(), 27),
                    Lettering.bold(21, page.brand().dark()));
            page.middle(
                    figures.get(index).detail(),
                    new Rect(cell.x(), cell.y() + 4, cell.width(), 16),
                    SlideBuilder.QUIET);
        }
    }

    /** The band has no room for a note, so the caption carries what the figure would mislead without. */
    private static String captionOf(Stat stat) {
        return switch (StringUtils.substringBefore(stat.id(), " ")) {
            case Headline.GPUS_BUSY -> "GPU utilization";
            case "peakLoadOneDown" -> "Peak load after one failure";
            case "response" -> "Response time for 95%";
            default -> stat.label();
        };
    }

    /** As in the analysis, people ask only once they can be answered. */
    private double requestsIn(List<Resource> users, Span year) {
        RequestTraffic traffic = new RequestTraffic(
                review.analysis().topology(), review.analysis().timeline());
        return users.stream()
                .mapToDouble(group -> {
                    double from = Math.min(
                            year.to(),
                            Math.max(year.from(), traffic.asking(group.id()).from()));
                    return review.analysis()
                            .topology()
                            .requests()
                            .reaching(group.id())
                            .requests(new Span(from, year.to()));
                })
                .sum();
    }

    @Override
    public SpeakerNotes notes() {
        SpeakerNotes notes = new SpeakerNotes();
        new ClientBrief(review).required().forEach(each -> notes.say(each.topic() + ": " + each.text() + "."));
        assumptions().stream()
                .filter(input -> input.detail().isEmpty())
                .forEach(input -> notes.say(input.label() + " is assumed to be " + input.value() + "."));
        review.outlook().drivers().stream()
                .map(Driver::unknown)
                .forEach(unknown -> notes.say(new UnknownWords(review).headingOf(unknown) + ": "
                        + unknown.median().text() + ", and it could be " + unknown.rangeText() + " ("
                        + OutlookWords.basis(unknown) + ")."));
        return notes;
    }
}
