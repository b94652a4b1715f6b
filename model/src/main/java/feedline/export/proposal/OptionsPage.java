package feedline.export.proposal;

import feedline.drawing.diagram.Diagram.Tone;
import feedline.drawing.geometry.Point;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.explore.options.BreakEvens;
import feedline.explore.options.Option;
import feedline.explore.options.Options;
import feedline.export.page.Lettering;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideMark.Words;
import feedline.export.proposal.words.Amounts;
import feedline.export.proposal.words.PurchaseAdvice;
import feedline.export.proposal.words.Statement;
import feedline.export.report.Review;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The purchase options side by side, and the volume at which the cheapest one changes. */
record OptionsPage(Review review) implements ProposalPage {
    /** The share of a row's width that holds the option's name. */
    private static final double NAMES = 0.56;

    static Optional<OptionsPage> of(Review review) {
        return review.bill().total().signum() > 0 && review.options().ranked().size() > 1
                ? Optional.of(new OptionsPage(review))
                : Optional.empty();
    }

    @Override
    public String title() {
        return advice().title();
    }

    @Override
    public String foot() {
        return "Totals count hardware and commitments in full. A tick means that the option meets every requirement.";
    }

    @Override
    public void draw(SlideBuilder page) {
        BreakEvens evens = review.breakEvens();
        Rect room = page.aboveBand();
        double width = evens.points().isEmpty() ? room.width() : 0.54 * room.width();
        totals(
                page,
                page.heading(
                        "Total over " + new Amounts(review).horizon(),
                        headingRemark(),
                        new Rect(room.x(), room.y(), width, room.height())));
        if (!evens.points().isEmpty()) {
            new BreakEvenChart(review)
                    .draw(
                            page,
                            page.heading(
                                    evens.changes().isEmpty()
                                            ? "Total cost at other volumes"
                                            : "Where the cheapest option changes",
                                    "",
                                    new Rect(
                                            room.x() + width + 28,
                                            room.y(),
                                            room.width() - width - 28,
                                            room.height())));
        }
        page.middle(conclusion(), page.band("What this means", false), SlideBuilder.PLAIN);
    }

    private String headingRemark() {
        List<Option> priced = review.options().ranked();
        if (priced.stream().anyMatch(PurchaseAdvice::extendsPastHorizon)) {
            return "plus anything bought for later years";
        }
        return priced.stream().anyMatch(option -> !remarkOn(option).isEmpty()) ? "with its likely range" : "";
    }

    private String conclusion() {
        Optional<String> ruledOut = advice().ruledOut()
                .map(cheaper -> cheaper.heading() + " because "
                        + review.options().ranked().get(0).reason() + ".");
        String volumes = review.breakEvens().words();
        String comparison = volumes.isEmpty()
                ? advice().reason().map(Statement::sentences).orElse(Options.BASIS)
                : ruledOut.isEmpty() ? volumes : "On cost alone, " + StringUtils.uncapitalize(volumes);
        return Stream.of(advice().basis(), ruledOut.orElse(""), comparison)
                .filter(sentence -> !sentence.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private void totals(SlideBuilder page, Rect box) {
        List<Option> all = review.options().all();
        double step = (box.height() + 6) / all.size();
        for (int index = 0; index < all.size(); index++) {
            Option option = all.get(index);
            Rect row = new Rect(box.x(), box.y() - 6 + index * step, box.width(), step);
            describe(page, option, row);
            if (option.cost() != null) {
                costBar(page, option, row);
            }
        }
    }

    private void describe(SlideBuilder page, Option option, Rect row) {
        boolean priced = option.cost() != null;
        boolean best = advice().isRecommended(option);
        page.box(row, 0, best ? page.brand().tint() : null, null);
        page.rule(row.x(), row.bottom() - 0.75, row.width(), Ink.BORDER);
        page.box(
                new Rect(row.x(), row.y() + 7, 4, row.height() - 14),
                0,
                priced ? BreakEvenChart.colourOf(option.way(), page.brand()) : Ink.BORDER,
                null);
        String detail = Stream.of(advice().statusOf(option), StringUtils.capitalize(detailOf(option)))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(". "));
        double width = (priced ? NAMES : 0.92) * row.width() - 14;
        Words name = SlideBuilder.STRONG.set(advice().labelOf(option), new Rect(row.x() + 12, row.y(), width, 17));
        Words words = SlideBuilder.SMALL
                .in(best ? page.brand().ink() : Ink.MUTED)
                .set(detail, new Rect(row.x() + 12, name.box().bottom(), width, row.height() - 19));
        double drop = (row.bottom() - words.box().bottom()) / 2;
        page.add(name.lowered(drop));
        page.add(words.lowered(drop));
        page.verdict(
                !priced ? Tone.NEUTRAL : option.willDo() ? Tone.GOOD : Tone.BAD,
                new Point(row.right() - 16, row.centre().y()));
    }

    /** The paler end of a bar is what falls after the horizon. */
    private void costBar(SlideBuilder page, Option option, Rect row) {
        List<Option> ranked = review.options().ranked();
        double most = ranked.get(ranked.size() - 1).knownCost().inAll();
        Option.Cost cost = option.knownCost();
        Colour colour = BreakEvenChart.colourOf(option.way(), page.brand());
        String remark = remarkOn(option);
        Rect track = new Rect(
                row.x() + NAMES * row.width() + 6,
                row.centre().y() - (remark.lines().count() > 1 ? 9 : 3),
                (1 - NAMES) * row.width() - 44,
                8);
        page.box(
                new Rect(track.x(), track.y(), track.width() * cost.inAll() / most, track.height()),
                0,
                colour.faded(0.3),
                null);
        page.box(
                new Rect(track.x(), track.y(), track.width() * cost.total().value() / most, track.height()),
                0,
                colour,
                null);
        page.label(
                new Amounts(review).about(PurchaseAdvice.shownCost(option)),
                track.x(),
                track.y() - 19,
                Lettering.bold(14, Ink.TEXT),
                track);
        page.text(
                remark,
                new Rect(track.x(), track.bottom() + 2, track.width() + 8, row.bottom() - track.bottom() - 2),
                SlideBuilder.SMALL);
    }

    /** A missed requirement that several options share is spelt out only for the design's own. */
    private String detailOf(Option option) {
        if (option.reason().isEmpty()) {
            return option.what();
        }
        return review.options()
                .drawn()
                .filter(own -> own.way() != option.way() && own.reason().equals(option.reason()))
                .map(own -> "it misses the same requirement as “" + advice().labelOf(own) + "”")
                .orElse(option.reason());
    }

    /** Where the total has two parts, they are given in place of a range, so that they add up to it. */
    private String remarkOn(Option option) {
        Amounts money = new Amounts(review);
        Option.Cost cost = option.knownCost();
        return PurchaseAdvice.extendsPastHorizon(option)
                ? money.about(cost.total().value()) + " over " + money.horizon() + ",\nplus "
                        + money.about(cost.beyond()) + " for later years"
                : advice().rangeOf(option)
                        .map(ends -> "Likely " + String.join(" to ", money.ends(ends)))
                        .orElse("");
    }

    @Override
    public SpeakerNotes notes() {
        SpeakerNotes notes = new SpeakerNotes().say(advice().basis()).say(Options.BASIS);
        Stream.concat(advice().reason().stream(), advice().ruledOut().stream())
                .map(Statement::sentences)
                .forEach(notes::say);
        for (Option option : review.options().all()) {
            notes.say(advice().labelOf(option) + ": " + (option.reason().isEmpty() ? option.what() : option.reason())
                    + ".");
            // The notes of an option with no total are instructions for the consultant.
            option.total().ifPresent(total -> {
                notes.derive(total);
                option.notes().forEach(notes::say);
            });
        }
        return notes;
    }

    private PurchaseAdvice advice() {
        return new PurchaseAdvice(review);
    }
}
