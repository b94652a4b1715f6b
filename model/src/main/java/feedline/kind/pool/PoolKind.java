package feedline.kind.pool;

import feedline.catalog.VmSize;
import feedline.design.Component;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Terms;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import java.util.List;
import java.util.NoSuchElementException;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;

/** A kind of pool. Rules and searches change any pool's size and offer through this. */
public abstract class PoolKind extends ComponentKind {
    private final Property<VmSize> size;
    private final Property<? extends PoolOffer> offer;

    /** Its properties begin with the size, count, offer, commitment and lifetime, and go on with the others. */
    protected PoolKind(
            String id,
            String title,
            Property<VmSize> size,
            Property<? extends PoolOffer> offer,
            List<Property<?>> others,
            Template... templates) {
        super(
                id,
                title,
                Family.POOL,
                ListUtils.union(
                        List.of(
                                size,
                                PoolProperties.COUNT,
                                offer,
                                PoolProperties.COMMITTED,
                                PoolProperties.LIFETIME,
                                PoolProperties.ONE_YEAR_DISCOUNT,
                                PoolProperties.THREE_YEAR_DISCOUNT,
                                Component.STANDBY_FOR,
                                PoolProperties.STANDBY_VMS),
                        others),
                templates);
        this.size = size;
        this.offer = offer;
    }

    public final Property<VmSize> size() {
        return size;
    }

    public final Property<? extends PoolOffer> offer() {
        return offer;
    }

    public List<VmSize> sizes() {
        return size().type().choices();
    }

    public List<PoolOffer> offers() {
        return List.copyOf(offer().type().choices());
    }

    public PoolOffer offerOf(Component pool) {
        return pool.get(offer());
    }

    /** The pool on this offer or, if that is another cloud's, on the first of its own with the same terms and length. */
    public Component withOffer(Component pool, PoolOffer wanted) {
        PoolOffer own = offers().contains(wanted)
                ? wanted
                : offers().stream()
                        .filter(each -> each.terms() == wanted.terms() && each.termHours() == wanted.termHours())
                        .findFirst()
                        .orElseThrow();
        return pool.withWritten(offer(), own.key());
    }

    /** The pool with so many VMs on this offer. A base of all its VMs follows later changes of their count. */
    public Component withBase(Component pool, PoolOffer wanted, int committedVms) {
        Component bought = withOffer(pool, wanted);
        return wanted.terms() == Terms.COMMITTED && committedVms < pool.get(PoolProperties.COUNT)
                ? bought.with(PoolProperties.COMMITTED, (double) committedVms)
                : bought.without(PoolProperties.COMMITTED);
    }

    /** None unless its offer is a commitment. */
    public int committedVms(Component pool) {
        double count = pool.get(PoolProperties.COUNT);
        return offerOf(pool).terms() == Terms.COMMITTED
                ? (int) Math.min(count, pool.find(PoolProperties.COMMITTED).orElse(count))
                : 0;
    }

    /** Its first offer on these terms. */
    public PoolOffer offerOn(Terms terms) {
        for (PoolOffer each : offer().type().choices()) {
            if (each.terms() == terms) {
                return each;
            }
        }
        throw new NoSuchElementException("No offer is " + terms);
    }

    /** How its card ends: " · reserved", " · 3 reserved" or, with no VM committed, nothing. */
    protected String commitmentWords(Component pool, String bought) {
        int vms = committedVms(pool);
        return vms == 0 ? "" : " · " + (vms < pool.get(PoolProperties.COUNT) ? Format.number(vms) + " " : "") + bought;
    }

    @Override
    public Pool role(Resource resource) {
        return PoolProperties.role(this, resource);
    }

    /** How many times its network limit a VM can receive, on a cloud that limits only what is sent. */
    protected @Nullable Figure inboundRatio(Resource resource) {
        return null;
    }

    /** What each VM's local disks have free for data. */
    public double localDiskBytes(Resource resource) {
        return resource.get(size()).localDiskBytes();
    }

    @Override
    public String hint(Resource resource, Property<?> property) {
        if (property.equals(PoolProperties.COMMITTED)
                && resource.find(PoolProperties.COMMITTED).isPresent()) {
            double rest = resource.get(PoolProperties.COUNT) - committedVms(resource.component());
            return offerOf(resource.component()).terms() != Terms.COMMITTED
                    ? "none with this purchase option"
                    : rest > 0
                            ? Format.number(rest) + " on demand"
                            : "all " + Format.number(resource.get(PoolProperties.COUNT));
        }
        if (!property.equals(PoolProperties.COUNT)) {
            return "";
        }
        VmSize size = resource.get(size());
        return size.gpuCount() > 0
                ? Format.count(resource.get(PoolProperties.COUNT) * size.gpuCount(), size.isTpu() ? "chip" : "GPU")
                : Format.count(resource.get(PoolProperties.COUNT) * size.vcpus(), "vCPU");
    }
}
