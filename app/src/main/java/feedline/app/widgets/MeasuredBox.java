package feedline.app.widgets;

import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.layout.VBox;

/**
 * A box that remembers its height at each width until its content changes. JavaFX does not, and so would wrap the text
 * of every row of a list again, many times over, whenever one row changed.
 */
public class MeasuredBox extends VBox {
    private final Map<Double, Double> least = new HashMap<>();
    private final Map<Double, Double> preferred = new HashMap<>();
    private boolean measured;

    public MeasuredBox(double spacing) {
        super(spacing);
    }

    @Override
    public void requestLayout() {
        measured = false;
        super.requestLayout();
    }

    @Override
    protected double computeMinHeight(double width) {
        return height(least, width, super::computeMinHeight);
    }

    @Override
    protected double computePrefHeight(double width) {
        return height(preferred, width, super::computePrefHeight);
    }

    private double height(Map<Double, Double> known, double width, DoubleUnaryOperator measure) {
        if (!measured) {
            least.clear();
            preferred.clear();
            measured = true;
        }
        Double height = known.get(width);
        if (height == null) {
            height = measure.applyAsDouble(width);
            known.put(width, height);
        }
        return height;
    }
}
