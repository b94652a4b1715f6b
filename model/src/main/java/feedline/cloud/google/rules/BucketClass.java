package feedline.cloud.google.rules;

import feedline.analysis.Analysis;
import feedline.analysis.query.Inventory;
import feedline.change.Edits;
import feedline.cloud.google.kinds.BucketKind;
import feedline.cloud.google.kinds.StorageClass;
import feedline.kind.Resource;
import feedline.quantity.Figure;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** A cold bucket is read so much that a warmer class would cost less. */
public final class BucketClass implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Resource bucket : Inventory.of(analysis).ofKind(BucketKind.ID)) {
            analysis.component(bucket.id())
                    .bill()
                    .where(line -> line.meter().equals("retrieval"))
                    .known("Retrieval")
                    .filter(fees -> fees.value() > 0)
                    .ifPresent(fees -> concerns.add(concern(analysis, bucket, fees)));
        }
        return concerns;
    }

    private static Concern concern(Analysis analysis, Resource bucket, Figure fees) {
        return Concern.that(
                        bucket, "is read too often for its storage class", "Retrieval fees are " + fees.text() + ".")
                .offering(() -> Edits.each(
                        "Keep it in the Standard class",
                        List.of(bucket),
                        now -> now.with(BucketKind.CLASS, StorageClass.STANDARD).with(BucketKind.LIFECYCLE, List.of())))
                .onlyIf(Gains.clearSavingOn(analysis, bucket.id()));
    }
}
