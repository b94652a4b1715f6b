package feedline.cloud.azure.kinds.compute;

import feedline.design.value.ChoiceType;

/** What runs containers on a pool's VMs. Each includes the ones before it. */
public enum Containers implements ChoiceType.Labelled {
    NONE("None"),
    RUNTIME("Runtime only"),
    GPU_TOOLKIT("With GPU toolkit"),
    ENROOT("With Pyxis and Enroot");

    private final String label;

    Containers(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
