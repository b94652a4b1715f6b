package feedline.catalog;

import java.util.List;
import java.util.Optional;

/** A cloud provider. Its kinds' ids and its regions say which one they belong to. */
public enum Cloud {
    AZURE("azure", "Azure"),
    GOOGLE("gcp", "Google Cloud");

    private static final List<Cloud> ALL = List.of(values());

    private final String key;
    private final String kindPrefix;
    private final String label;

    Cloud(String key, String label) {
        this.key = key;
        this.kindPrefix = key + ".";
        this.label = label;
    }

    static Cloud named(String key) {
        return ALL.stream().filter(cloud -> cloud.key.equals(key)).findFirst().orElseThrow();
    }

    /** Nothing for a kind that belongs to no cloud, such as a note or on-premises data. */
    public static Optional<Cloud> ofKind(String kindId) {
        for (Cloud cloud : ALL) {
            if (kindId.startsWith(cloud.kindPrefix)) {
                return Optional.of(cloud);
            }
        }
        return Optional.empty();
    }

    /** The seller of an item of the price list. Azure's items have no prefix. */
    public static Cloud ofItem(String item) {
        return item.startsWith(GOOGLE.key + "/") ? GOOGLE : AZURE;
    }

    public String label() {
        return label;
    }

    public Cloud other() {
        return this == AZURE ? GOOGLE : AZURE;
    }
}
