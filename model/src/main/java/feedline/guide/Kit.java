package feedline.guide;

import feedline.catalog.Region;
import feedline.design.Design;
import feedline.design.Values;
import feedline.kind.Kinds;
import java.util.List;

/** What one cloud calls each part of a design. The rest of the guide names no kind of component. */
public interface Kit {
    List<Kit> ALL = List.of(new AzureKit());

    /** A kind of component, and what it starts with. */
    record Part(String kind, Values values) {}

    /** The machines that a pool starts with. Paces are asked for on an H100, so that none has to be scaled. */
    enum Machine {
        CPU,
        ONE_H100,
        EIGHT_H100S
    }

    /** What a store is for. */
    enum Medium {
        OBJECTS,
        /** A parallel file system that is deleted with the work. */
        SCRATCH,
        /** A file system that stays. */
        FILES,
        ARCHIVE
    }

    String name();

    Region usualRegion();

    /** The items that must have a price in a region for the guide to offer it. */
    List<String> essentials();

    Part pool(Machine machine, int vms, boolean spot);

    Part store(Medium medium);

    /** Whether its lasting file system may hold the only copy of the data. */
    boolean hasDurableFiles();

    Part orchestrator(Orchestration orchestration);

    /** Adds what the profile and the use of containers call for, each new part with its reason. */
    Design equipped(Kinds kinds, Design design, boolean containers);
}
