package feedline.cloud.google.kinds;

import feedline.kind.pool.PoolOffer;

/** A purchase option for VM or TPU hours. A committed use discount is stored under the name of Azure's reservation. */
public enum GoogleOffer implements PoolOffer {
    PAYG("On demand", 0),
    SPOT("Spot", 0),
    RESERVED_1Y("Committed, 1 year", 1),
    RESERVED_3Y("Committed, 3 years", 3);

    private final String label;
    private final int years;

    GoogleOffer(String label, int years) {
        this.label = label;
        this.years = years;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public int years() {
        return years;
    }
}
