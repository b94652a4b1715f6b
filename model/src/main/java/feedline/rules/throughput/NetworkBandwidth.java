package feedline.rules.throughput;

import feedline.analysis.Analysis;
import feedline.analysis.flow.Cause;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.catalog.VmSize;
import feedline.change.PoolSizer;
import feedline.kind.role.Pool;
import feedline.quantity.Format;
import feedline.quantity.Unit;
import feedline.rules.Concern;
import feedline.rules.Rule;
import feedline.rules.Severity;
import java.util.List;

/** VMs that exchange data at every step have low network bandwidth. */
public final class NetworkBandwidth implements Rule {
    private static final double LEAST = 10 * Unit.GBPS.size();
    private static final double ADVISED = 20 * Unit.GBPS.size();

    @Override
    public List<Concern> check(Analysis analysis) {
        return Subjects.byPool(
                        analysis,
                        work -> Subjects.isCoupled(work) && isSlow(work.pool().size()))
                .stream()
                .map(works -> concern(analysis, works.get(0).pool(), works))
                .toList();
    }

    private static boolean isSlow(VmSize size) {
        return !size.hasRdma() && size.ethernetRate() < ADVISED;
    }

    // Sizes with InfiniBand are training-interconnect's to offer.
    private static Concern concern(Analysis analysis, Pool pool, List<Work> works) {
        return Concern.that(
                        pool,
                        "has low network bandwidth",
                        Phrases.workNames(works) + Phrases.agreeing(works, " spans ", " span ")
                                + Format.count(works.get(0).part().vms(), "VM") + " with "
                                + pool.ethernet().text() + " each.")
                .causedBy(pool.id(), Cause.INTERCONNECT)
                .as(pool.size().ethernetRate() < LEAST ? Severity.WARNING : Severity.ADVICE)
                .trying(() -> new PoolSizer(analysis, pool).replacements(size -> !isSlow(size) && !size.hasRdma()));
    }
}
