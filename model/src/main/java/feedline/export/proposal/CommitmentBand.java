package feedline.export.proposal;

import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.export.page.SlideBuilder;
import feedline.export.proposal.words.Amounts;
import feedline.export.report.Review;

/** The strip under the cost page: how much of the total is committed in advance, and how much can be stopped. */
record CommitmentBand(Review review) {
    void draw(SlideBuilder page) {
        Amounts money = new Amounts(review);
        double committed = review.bill().committed().total().doubleValue();
        if (committed == 0) {
            page.middle(
                    "Nothing is committed in advance: everything is billed monthly, as it is used."
                            + review.analysis()
                                    .idleGpuCost()
                                    .filter(idle -> idle.value() >= 1)
                                    .map(idle -> " About " + money.about(idle.value())
                                            + " of the total pays for GPUs while they are idle.")
                                    .orElse(""),
                    page.band("What is committed", false),
                    SlideBuilder.PLAIN);
            return;
        }
        Rect body = page.body();
        double top = body.bottom() - SlideBuilder.BAND_HEIGHT;
        // Each side keeps room for its words.
        double split = body.width() * Math.max(0.35, Math.min(0.7, committed / money.total()));
        side(
                page,
                new Rect(body.x(), top, split, 24),
                page.brand().dark(),
                Ink.PAPER,
                "Committed: " + money.plain(committed),
                "Payable for the whole term, used or not."
                        + money.owed()
                                .filter(owed -> owed > 1.001 * committed)
                                .map(owed -> " A further " + money.plain(owed - committed) + " is owed after these "
                                        + money.horizon() + ".")
                                .orElse(""));
        side(
                page,
                new Rect(body.x() + split, top, body.width() - split, 24),
                page.brand().tint(),
                page.brand().dark(),
                "Not committed: " + money.plain(Math.max(0, money.total() - committed)),
                "Billed monthly as it is used, and can be cut back or stopped.");
    }

    private static void side(SlideBuilder page, Rect bar, Colour fill, Colour ink, String heading, String words) {
        page.box(bar, 0, fill, null);
        page.middle(
                heading, new Rect(bar.x() + 12, bar.y(), bar.width() - 24, bar.height()), SlideBuilder.STRONG.in(ink));
        page.text(words, new Rect(bar.x() + 12, bar.bottom() + 4, bar.width() - 24, 31), SlideBuilder.QUIET);
    }
}
