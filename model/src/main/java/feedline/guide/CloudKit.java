package feedline.guide;

import feedline.catalog.VmSize;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Values;
import feedline.kind.Kinds;
import feedline.kind.PartKind;
import feedline.kind.pool.PoolKind;

/** What one cloud calls each part of a design. The rest of the guide names no kind of component. */
public interface CloudKit {
    static CloudKit of(Kinds kinds, Answers answers) {
        return kinds.provider(answers.get(Questions.CLOUD))
                .extension(CloudKit.class)
                .orElseThrow();
    }

    /** A kind of component, and what it starts with. */
    record Part(String kind, Values values) {}

    static Design added(Design design, String id, String name, Part part, String reason) {
        return design.with(new Component(
                id, part.kind(), part.values().with(Component.NAME, name).with(Component.REASON, reason)));
    }

    /** The machines that a pool starts with. Paces are asked for on an H100, so it is preferred: no pace need then be scaled. */
    enum Machine {
        PREPARER,
        ONE_GPU,
        ONE_SPOT_GPU,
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

    /** The price list's name for its scratch file system. A region without that price is not offered. */
    String fileSystemItem();

    PoolKind poolKind();

    VmSize size(Machine machine);

    Part store(Medium medium);

    /** Whether its lasting file system may hold the only copy of the data. */
    boolean hasDurableFiles();

    Part orchestrator(Orchestration orchestration);

    Part gateway();

    /** A cloud with no priced service for it gets a plain part, which the total names as left out. */
    default Part application() {
        return new Part(PartKind.ID, Values.NONE.with(PartKind.ICON, "chat"));
    }

    default Part search() {
        return new Part(PartKind.ID, Values.NONE.with(PartKind.ICON, "search"));
    }

    /** Adds what the profile and the use of containers call for, each new part with its reason. */
    Design equipped(Kinds kinds, Design design, boolean containers);
}
