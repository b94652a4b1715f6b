package feedline.drawing.diagram;

import feedline.drawing.diagram.Diagram.Meter;
import feedline.drawing.geometry.Sizes;
import java.util.List;

/** What a card shows besides its heading. Its height depends on no result, so new figures never move anything. */
public sealed interface CardBody {
    double height();

    /** A heading alone, whose second line ends with the cost. That may be empty. */
    record Compact(String cost) implements CardBody {
        @Override
        public double height() {
            return Sizes.COMPACT_HEIGHT;
        }
    }

    /** A row for each meter, and then a last line. Both are empty while there are no figures. */
    record Metered(List<Meter> meters, String footer) implements CardBody {
        @Override
        public double height() {
            return Sizes.CARD_HEIGHT + Sizes.CARD_ROW * Math.max(0, meters.size() - 1);
        }
    }

    /** A chart of the load in each hour of a week, from 0 to 1, above at most two lines. */
    record Week(List<Double> levels, List<String> lines) implements CardBody {
        @Override
        public double height() {
            return Sizes.WEEK_HEIGHT;
        }
    }

    /**
     * Running text, in place of the icon and detail.
     *
     * @param titled whether the card's name is shown above it
     */
    record Note(String text, boolean titled, double height) implements CardBody {}
}
