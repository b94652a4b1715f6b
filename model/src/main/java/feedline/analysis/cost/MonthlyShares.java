package feedline.analysis.cost;

import java.util.AbstractList;
import java.util.RandomAccess;

/** A read-only view of a line's share in each month, so that a long horizon does not box them all in every analysis. */
final class MonthlyShares extends AbstractList<Double> implements RandomAccess {
    private final double[] shares;

    MonthlyShares(double[] shares) {
        this.shares = shares;
    }

    @Override
    public Double get(int month) {
        return shares[month];
    }

    @Override
    public int size() {
        return shares.length;
    }
}
