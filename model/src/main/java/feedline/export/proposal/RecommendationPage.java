package feedline.export.proposal;

import feedline.design.Values;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Ink;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.proposal.words.Amounts;
import feedline.export.proposal.words.ClientBrief;
import feedline.export.proposal.words.Recommendation;
import feedline.export.proposal.words.ShoppingList;
import feedline.export.proposal.words.Statement;
import feedline.export.proposal.words.TargetChecks;
import feedline.export.report.Review;
import feedline.outlook.Percentiles;
import feedline.quantity.Span;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** What to buy, what it costs, whether it meets the targets, why, and the decision. */
record RecommendationPage(Review review, Values settings) implements ProposalPage {
    private static final double ITEM = 37;
    private static final double COLUMN_GAP = 28;
    private static final double REASONS = 134;

    /** An average month misleads if one month costs this many times as much. */
    private static final double UNEVEN = 1.5;

    @Override
    public String title() {
        return recommendation().title();
    }

    @Override
    public String foot() {
        return Review.DISCLAIMER + " It leaves out tax, support, staff and licences"
                + (review.design().customLines().isEmpty() ? "." : ", except as entered in custom lines.");
    }

    @Override
    public void draw(SlideBuilder page) {
        Rect room = page.aboveBand();
        double lower = REASONS + Math.max(0, room.height() - 312) * 0.4;
        List<Rect> columns =
                SlideBuilder.columns(new Rect(room.x(), room.y(), room.width(), room.height() - lower), 3, COLUMN_GAP);
        purchases(page, columns.get(0));
        cost(
                page,
                page.heading(
                        recommendation().differsFromDesign() ? "Recommended cost" : "What it costs",
                        recommendation().bindsLaterYears()
                                ? "with later years"
                                : "over " + new Amounts(review).horizon(),
                        columns.get(1)));
        targets(page, columns.get(2));
        reasons(page, new Rect(room.x(), room.bottom() - lower + 8, room.width(), lower - 2));
        decision(page);
    }

    private void purchases(SlideBuilder page, Rect column) {
        int most = mostIn(column);
        List<ShoppingList.Item> items = new ShoppingList(review).items(most);
        if (!items.isEmpty()) {
            Rect room =
                    page.heading(recommendation().asksForChange() ? "The current design" : "What to buy", "", column);
            for (int index = 0; index < items.size(); index++) {
                Rect row = rowOf(room, index, most);
                String icon = items.get(index).icon();
                page.add(painter -> review.icons().over(painter).icon(icon, new Rect(row.x(), row.y() + 1, 30, 30)));
                write(page, items.get(index).words(), row, 40);
            }
        }
    }

    private void targets(SlideBuilder page, Rect column) {
        List<TargetChecks.Check> checks = new TargetChecks(review).all();
        if (!checks.isEmpty()) {
            int most = mostIn(column);
            Rect room = page.heading(
                    recommendation().differsFromDesign()
                            ? "Whether it meets the targets now"
                            : "Whether it meets the targets",
                    "",
                    column);
            for (int index = 0; index < Math.min(most, checks.size()); index++) {
                Rect row = rowOf(room, index, most);
                page.verdict(checks.get(index).tone(), new Point(row.x() + 10, row.y() + 16));
                write(page, checks.get(index).words(), row, 30);
            }
        }
    }

    private static int mostIn(Rect column) {
        return (int) Math.min(5, (column.height() - SlideBuilder.HEADING_HEIGHT) / ITEM);
    }

    private static Rect rowOf(Rect room, int index, int most) {
        return new Rect(room.x(), room.y() + index * room.height() / most, room.width(), room.height() / most);
    }

    private static void write(SlideBuilder page, Statement words, Rect row, double indent) {
        Rect first = new Rect(row.x() + indent, row.y(), row.width() - indent, 17);
        page.middle(words.heading(), first, SlideBuilder.STRONG);
        page.middle(words.detail(), new Rect(first.x(), first.bottom(), first.width(), 16), SlideBuilder.QUIET);
    }

    private void cost(SlideBuilder page, Rect room) {
        Amounts amounts = new Amounts(review);
        double amount = recommendation().total();
        boolean priced = recommendation().isPriced();
        String total = priced ? amounts.about(amount) : amount > 0 ? amounts.about(amount) + "+" : "Unknown";
        Lettering large = Lettering.bold(42, priced ? page.brand().ink() : Ink.BAD);
        Rect line = new Rect(room.x(), room.y() - 2, room.width(), large.leading());
        page.label(total, room.x(), line.y(), large.shrunkTo(total, line, 20), room);
        double top = page.text(costRemark(), new Rect(room.x(), line.bottom(), room.width(), 16), SlideBuilder.QUIET);
        recommendation()
                .range()
                .ifPresent(range -> rangeBar(
                        page,
                        amount,
                        range,
                        new Rect(room.x(), top + (room.bottom() - top - 60) / 2, room.width(), 56)));
    }

    private String costRemark() {
        Amounts amounts = new Amounts(review);
        if (!recommendation().isPriced()) {
            return "Incomplete: some prices are missing";
        }
        if (recommendation().bindsLaterYears()) {
            return amounts.about(recommendation().totalInHorizon()) + " of it over " + amounts.horizon();
        }
        if (recommendation().differsFromDesign()) {
            return "The current design costs " + recommendation().currentCost();
        }
        double months = review.design().horizonHours() / Span.HOURS_A_MONTH;
        double people = new ClientBrief(review).people();
        if (people > 0 && months >= 1) {
            return amounts.about(amounts.total() / people / months) + " per person per month";
        }
        if (months <= 1) {
            return "";
        }
        double highest = Collections.max(review.bill().byMonth());
        return highest > UNEVEN * amounts.total() / months
                ? amounts.about(highest) + " in the most expensive month"
                : amounts.about(amounts.total() / months) + " per month on average";
    }

    private void rangeBar(SlideBuilder page, double total, Percentiles range, Rect box) {
        Amounts amounts = new Amounts(review);
        double low = Math.min(total, range.p10());
        double high = Math.max(total, range.p90());
        // A budget covers only the horizon, and one that is far off would squeeze the range into a dot.
        Optional<Double> budget = amounts.allowed()
                .filter(allowed -> !recommendation().bindsLaterYears())
                .filter(allowed -> allowed > low - 3 * (high - low) && allowed < high + 3 * (high - low));
        // A narrow range must look narrow, so the scale spans at least a tenth of the total on each side.
        double from = Math.min(0.9 * total, Math.min(low, budget.orElse(low)));
        double to = Math.max(1.1 * total, Math.max(high, budget.orElse(high)));
        DoubleUnaryOperator x = amount -> box.x() + box.width() * (0.12 + 0.76 * (amount - from) / (to - from));
        double middle = box.y() + 28;
        page.box(new Rect(box.x(), middle - 4.5, box.width(), 9), 4.5, Ink.TRACK, null);
        page.box(
                new Rect(
                        x.applyAsDouble(range.p10()),
                        middle - 4.5,
                        x.applyAsDouble(range.p90()) - x.applyAsDouble(range.p10()),
                        9),
                4.5,
                page.brand().light(),
                null);
        page.dot(new Point(x.applyAsDouble(total), middle), 15, page.brand().accent());
        budget.ifPresent(allowed -> {
            page.box(
                    Rect.centredOn(new Point(x.applyAsDouble(allowed), middle), 2, 22),
                    0,
                    page.brand().dark(),
                    null);
            page.label(
                    amounts.budgetLabel(),
                    x.applyAsDouble(allowed),
                    box.y(),
                    Lettering.bold(12, page.brand().dark()).centred(),
                    box);
        });
        page.label(
                "Likely " + String.join(" to ", amounts.ends(range)),
                x.applyAsDouble((range.p10() + range.p90()) / 2),
                middle + 13,
                Lettering.bold(12, Ink.TEXT).centred(),
                box);
    }

    private void reasons(SlideBuilder page, Rect box) {
        List<Statement> reasons = recommendation().reasons();
        if (reasons.isEmpty()) {
            return;
        }
        Rect room = page.heading(
                !recommendation().isReady()
                        ? "What must be fixed"
                        : recommendation().asksForChange() ? "What to change, and why" : "Reasons and risks",
                "",
                box);
        List<Rect> columns = SlideBuilder.columns(room, reasons.size(), COLUMN_GAP);
        for (int index = 0; index < reasons.size(); index++) {
            Rect column = columns.get(index);
            Statement reason = reasons.get(index);
            page.label(
                    Integer.toString(index + 1),
                    column.x(),
                    column.y() - 3,
                    Lettering.bold(26, recommendation().isReady() ? page.brand().ink() : Ink.BAD),
                    column);
            Rect head = new Rect(column.x() + 26, column.y(), column.width() - 26, 3 * SlideBuilder.STRONG.leading());
            double top = page.text(reason.heading(), head, SlideBuilder.STRONG) + 2;
            Rect rest = new Rect(head.x(), top, head.width(), column.bottom() - top);
            page.text(
                    reason.detail(),
                    rest,
                    SlideBuilder.PLAIN.in(Ink.MUTED).shrunkTo(reason.detail(), rest, Lettering.LEAST_SIZE));
        }
    }

    private void decision(SlideBuilder page) {
        Rect room = page.band("Decision needed", true);
        Statement decision = recommendation().decision(settings);
        Lettering heading = Lettering.bold(15, Ink.PAPER);
        Lettering detail = Lettering.plain(13, Ink.PAPER);
        if (decision.detail().isEmpty()
                || heading.width(decision.heading()) > room.width()
                || detail.sized(Lettering.LEAST_SIZE).width(decision.detail()) > room.width()) {
            page.middle(decision.sentences(), room, heading);
        } else {
            page.middle(decision.heading(), new Rect(room.x(), room.y() + 4, room.width(), 22), heading);
            page.middle(decision.detail(), new Rect(room.x(), room.y() + 26, room.width(), 20), detail);
        }
    }

    @Override
    public SpeakerNotes notes() {
        SpeakerNotes notes = new SpeakerNotes();
        recommendation().reasons().forEach(reason -> notes.say(reason.sentences()));
        notes.say(recommendation().decision(settings).sentences());
        new TargetChecks(review).all().forEach(check -> notes.say(check.words().sentences()));
        review.headline().stream()
                .flatMap(stat -> Stream.ofNullable(stat.figure()))
                .forEach(notes::derive);
        return notes.say(review.exclusions());
    }

    private Recommendation recommendation() {
        return new Recommendation(review);
    }
}
