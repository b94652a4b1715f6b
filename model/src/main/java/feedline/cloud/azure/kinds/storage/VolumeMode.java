package feedline.cloud.azure.kinds.storage;

import feedline.design.value.ChoiceType;

/** A mode of a large NetApp Files volume. */
public enum VolumeMode implements ChoiceType.Labelled {
    USUAL("Default"),
    BREAKTHROUGH("Breakthrough"),
    EXTRA_LARGE("Extra-large");

    private final String label;

    VolumeMode(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
