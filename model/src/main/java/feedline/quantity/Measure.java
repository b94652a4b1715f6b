package feedline.quantity;

/** What a figure counts: a dimension, or money in a currency. */
public sealed interface Measure permits Dimension, Currency {
    String format(double value);
}
