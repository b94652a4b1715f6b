package feedline.app.results.outlook;

import feedline.app.results.common.Track;
import feedline.app.widgets.Ui;
import feedline.outlook.Driver;
import feedline.outlook.Outlook;
import feedline.outlook.SampleResult;
import feedline.outlook.Unknown;
import feedline.summary.OutlookWords;
import java.util.List;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The unknowns that move one result most, each with a bar to either side of the estimate. */
final class DriverBars extends VBox {
    private static final int MOST = 3;
    private static final double END_WIDTH = 96;
    private static final double HEIGHT = 22;

    private record End(SampleResult result, Unknown.Level level, double change) {}

    private final OutlookWords words;
    private final Driver.Result result;

    /** {@code name} makes the label of an unknown. */
    DriverBars(Outlook outlook, Driver.Result result, Function<Unknown, Node> name) {
        super(6);
        this.result = result;
        words = new OutlookWords(outlook);
        List<Driver> drivers = words.driversOf(result).stream().limit(MOST).toList();
        double down = drivers.stream()
                .mapToDouble(driver -> -Math.min(0, ends(driver).get(0).change()))
                .max()
                .orElse(0);
        double up = drivers.stream()
                .mapToDouble(driver -> Math.max(0, ends(driver).get(1).change()))
                .max()
                .orElse(0);
        for (Driver driver : drivers) {
            Unknown unknown = driver.unknown();
            Node heading = Ui.flow(
                    6,
                    name.apply(unknown),
                    Ui.label(words.owners(unknown), "note"),
                    Ui.label("(estimate " + unknown.median().text() + ")", "note"));
            getChildren().add(new VBox(heading, bars(driver, down, down + up)));
        }
    }

    /** The lower result first. */
    private List<End> ends(Driver driver) {
        End low = end(driver, driver.atLow(), driver.unknown().low());
        End high = end(driver, driver.atHigh(), driver.unknown().high());
        return low.change() <= high.change() ? List.of(low, high) : List.of(high, low);
    }

    private End end(Driver driver, SampleResult sample, Unknown.Level level) {
        return new End(sample, level, sample.isAnalysed() ? result.of(sample) - result.of(driver.estimate()) : 0);
    }

    private HBox bars(Driver driver, double zero, double span) {
        List<End> ends = ends(driver);
        Track track = new Track(HEIGHT);
        for (End end : ends) {
            boolean better = (end.change() < 0) != (result == Driver.Result.THROUGHPUT);
            track.bar(
                    Ui.styled(new Region(), better ? "better" : "worse"),
                    (zero + Math.min(0, end.change())) / span,
                    (zero + Math.max(0, end.change())) / span,
                    4);
        }
        track.bar(Ui.styled(new Region(), "range-limit"), zero / span, zero / span, 0);
        return Ui.row(
                8,
                caption(driver, ends.get(0), Pos.CENTER_RIGHT),
                Ui.filling(track),
                caption(driver, ends.get(1), Pos.CENTER_LEFT));
    }

    private VBox caption(Driver driver, End end, Pos side) {
        VBox caption = new VBox(
                -2,
                Ui.label(words.change(result, driver, end.result()), "strong", "small"),
                Ui.label("if " + end.level().text(), "note", "small"));
        caption.setAlignment(side);
        caption.setMinWidth(END_WIDTH);
        caption.setPrefWidth(END_WIDTH);
        return Ui.tipped(caption, "If " + end.level().text() + ": " + words.effects(driver, end.result()));
    }
}
