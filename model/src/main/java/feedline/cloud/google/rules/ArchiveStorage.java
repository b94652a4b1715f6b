package feedline.cloud.google.rules;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.analysis.query.Subjects;
import feedline.change.Edits;
import feedline.cloud.google.kinds.BucketKind;
import feedline.cloud.google.kinds.StorageClass;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.List;
import java.util.stream.Stream;

/** A bucket that only receives exports keeps them in the Standard class. */
public final class ArchiveStorage implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        return Inventory.of(analysis).ofKind(BucketKind.ID).stream()
                .filter(bucket -> bucket.get(BucketKind.CLASS) == StorageClass.STANDARD
                        && bucket.get(BucketKind.LIFECYCLE).isEmpty())
                .filter(bucket -> !analysis.topology()
                                .linksInto(bucket.id(), LinkKind.EXPORT)
                                .isEmpty()
                        && analysis.topology().worksUsing(bucket.id()).isEmpty()
                        && !Subjects.isRead(analysis, analysis.topology().store(bucket.id())))
                .map(bucket -> concern(analysis, bucket))
                .toList();
    }

    private static Concern concern(Analysis analysis, Resource bucket) {
        double life = analysis.component(bucket.id()).billedHours();
        // The bill stops at the horizon, so a class whose minimum stay passes it would look cheaper than it is.
        List<StorageClass> classes = Stream.of(StorageClass.values())
                .filter(each -> each != StorageClass.STANDARD
                        && each.leastHours(bucket.kinds().catalog()) <= life)
                .toList();
        return Concern.that(
                        bucket,
                        "keeps archived data in the Standard class",
                        "No workload reads the "
                                + analysis.storeLoad(bucket.id()).held().text() + " that it holds.")
                .trying(() -> classes.stream()
                        .map(each -> Edits.setting(
                                "Use the " + each.label() + " class", List.of(bucket), BucketKind.CLASS, each))
                        .toList())
                .onlyIf(Gains.clearSavingOn(analysis, bucket.id()));
    }
}
