package feedline.importer.measure;

import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.kind.Kinds;
import feedline.quantity.BadValue;
import java.util.List;

/** What a log or a benchmark result says, before it has a place in a design. */
public interface Measured {
    /**
     * An item that can take it.
     *
     * @param component the item itself, or a workload's pool
     */
    record Target(String id, String name, String component) {}

    /**
     * The change that puts it into a design.
     *
     * @param summary one sentence on what was read
     * @param notices what was left out or taken for granted, a sentence each
     */
    record Placement(Edit edit, String summary, List<String> notices) {}

    /** The items to offer. If there are none, a {@link BadValue} says what to add. */
    List<Target> targets(Kinds kinds, Design design);

    /** What the file does not say. The default of each is what is taken unless the user answers otherwise. */
    default List<Property<?>> questions(Kinds kinds, Design design, String id) {
        return List.of();
    }

    /** Refuses a workload or component that cannot take it with a {@link BadValue}. */
    Placement into(Kinds kinds, Design design, String id, Values answers);

    /** Whether it is the work that is asked for, and not how fast something goes. */
    default boolean isDemand() {
        return false;
    }
}
