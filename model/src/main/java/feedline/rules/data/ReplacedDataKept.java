package feedline.rules.data;

import feedline.analysis.Analysis;
import feedline.analysis.cost.Bill;
import feedline.design.Edit;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.RetentionPolicy;
import feedline.kind.role.Family;
import feedline.rules.Concern;
import feedline.rules.Fix;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.List;

/** An object store pays much of its bill for data that has been deleted. */
public final class ReplacedDataKept implements Rule {
    /** Below this share of what the live data costs, the protection is taken to be worth its price. */
    private static final double WORTH_SAYING = 0.25;

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Resource store : analysis.topology().resourcesOf(Family.OBJECT_STORE)) {
            Bill bill = analysis.component(store.id()).bill();
            double versions = costOf(bill, RetentionPolicy.VERSIONS);
            double replaced = versions + costOf(bill, RetentionPolicy.SOFT_DELETE);
            double live = costOf(bill, Charge.CAPACITY);
            List<Edit> shorter = store.provider()
                    .extension(RetentionChoices.class)
                    .map(choices -> choices.shorterRetention(store))
                    .orElse(List.of());
            if (replaced > WORTH_SAYING * live && !shorter.isEmpty()) {
                concerns.add(Concern.that(
                                store,
                                "is billed for deleted data",
                                (versions > 0 ? "Old versions cost " : "Soft-deleted data costs ")
                                        + analysis.currency().format(replaced) + ", against "
                                        + analysis.currency().format(live) + " for the data in use.")
                        .wasting(replaced)
                        .trying(() -> shorter)
                        .onlyIf(Fix::saves));
            }
        }
        return concerns;
    }

    private static double costOf(Bill bill, String meter) {
        return bill.where(line -> line.meter().equals(meter)).total().doubleValue();
    }
}
