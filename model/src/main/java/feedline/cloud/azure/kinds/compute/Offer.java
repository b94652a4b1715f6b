package feedline.cloud.azure.kinds.compute;

import feedline.kind.pool.PoolOffer;

/** A purchase option for VM hours. */
public enum Offer implements PoolOffer {
    PAYG("Pay as you go", 0),
    SPOT("Spot", 0),
    RESERVED_1Y("Reserved, 1 year", 1),
    RESERVED_3Y("Reserved, 3 years", 3),
    SAVINGS_1Y("Savings plan, 1 year", 1),
    SAVINGS_3Y("Savings plan, 3 years", 3);

    private final String label;
    private final int years;

    Offer(String label, int years) {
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

    @Override
    public boolean isPricedByTerm() {
        return this == RESERVED_1Y || this == RESERVED_3Y;
    }
}
