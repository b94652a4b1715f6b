package feedline.explore.sweep;

import feedline.design.Edit;
import feedline.quantity.Figure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A pool set up another way, and what the design would then come to.
 *
 * @param edit null for the pool as it is
 * @param shortfall why it does not meet the requirements, such as "the model does not fit"; empty if it does
 * @param remark how its cost compares with today's, and what it commits to beyond the horizon
 * @param finish as in the headline: of the last job, or of each run where all recur
 * @param total null if a price is missing
 * @param unitCosts of the pool's first workload that counts tokens, items or requests
 * @param measures how well the pool's services, job mixes and continuous jobs do
 * @param speedUp of one GPU against one of today's; null for services, and where the GPU is the same
 * @param breakEven the speed-up at which one of its GPUs costs as much, for the same work, as one of today's
 */
public record Alternative(
        Group group,
        String label,
        @Nullable Edit edit,
        String shortfall,
        String remark,
        @Nullable Figure finish,
        @Nullable Figure total,
        List<Figure> unitCosts,
        List<Figure> measures,
        @Nullable Figure speedUp,
        @Nullable Figure breakEven) {

    public enum Group {
        AS_DRAWN,
        COUNT,
        OFFER,
        SIZE
    }
}
