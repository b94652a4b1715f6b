package feedline.guide;

import feedline.design.value.ChoiceType;

/** The copies of the serving pool that a client wants beside production. */
public enum Environments implements ChoiceType.Labelled {
    NONE("None"),
    TEST("Test"),
    STANDBY("A standby region"),
    BOTH("Test and a standby region");

    private final String label;

    Environments(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    boolean hasTest() {
        return this == TEST || this == BOTH;
    }

    boolean hasStandby() {
        return this == STANDBY || this == BOTH;
    }
}
