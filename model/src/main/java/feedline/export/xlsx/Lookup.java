package feedline.export.xlsx;

/**
 * A formula that finds a line by its number, and so survives sorting.
 *
 * @param whileUnsorted gives the same value without a search. The stored values come from it, since a search for each
 *     line takes quadratic time.
 */
record Lookup(String formula, String whileUnsorted) {}
