package feedline.kind.billing;

import feedline.catalog.VmSize;
import feedline.kind.Charge;
import feedline.kind.Resource;
import feedline.kind.Slice;
import feedline.kind.Usage;
import feedline.kind.VmLoad;
import feedline.kind.pool.PoolKind;
import feedline.kind.pool.PoolOffer;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Terms;
import feedline.quantity.Rounding;
import feedline.quantity.Tally;
import java.util.List;

/**
 * The hours of some VMs, and what they cost on an offer.
 *
 * @param hours the time in which any of them runs
 */
public record VmHours(List<Slice> running, double hours) {

    /** So many VMs for as long as a component is billed. */
    public static VmHours steady(int vms, Usage usage) {
        return new VmHours(
                usage.billed().stream()
                        .map(slice -> new Slice(slice.span(), vms))
                        .toList(),
                usage.hours());
    }

    /** How many run, on average. */
    public double vms() {
        double average = hours > 0 ? Slice.areaOf(running) / hours : 0;
        return Math.abs(average - Math.rint(average)) < Rounding.TOLERANCE * average ? Math.rint(average) : average;
    }

    public Tally tally() {
        double vms = vms();
        boolean steady = true;
        for (Slice slice : running) {
            steady &= slice.level() == vms;
        }
        return Tally.of(vms, (vms == 1 ? "VM" : "VMs") + (steady ? "" : " on average"))
                .forHours(hours);
    }

    /** All that a component is billed for. */
    public static VmHours billed(Usage usage) {
        return new VmHours(usage.billed(), usage.hours());
    }

    /** A pool's committed VMs, if it has any, and then those that it pays for by the hour. */
    public static List<Charge> ofPool(Resource pool, Usage usage) {
        PoolKind kind = (PoolKind) pool.kind();
        VmSize size = pool.get(kind.size());
        PoolOffer offer = kind.offerOf(pool.component());
        PoolOffer onDemand = kind.offerOn(Terms.ON_DEMAND);
        int base = offer.terms() == Terms.COMMITTED
                ? pool.find(PoolProperties.COMMITTED).map(Double::intValue).orElse(Integer.MAX_VALUE)
                : 0;
        if (base == 0) {
            return List.of(new VmHours(usage.load().sorted(), usage.hours())
                    .charge(size, offer.terms() == Terms.COMMITTED ? onDemand : offer));
        }
        VmHours committed = new VmHours(
                usage.billed().stream()
                        .filter(slice -> slice.span().from() >= usage.load().commitsFrom())
                        .map(slice -> new Slice(slice.span(), Math.min(base, slice.level())))
                        .toList(),
                usage.hours() - usage.load().commitsFrom());
        Charge charge = pool.find(PoolProperties.discountFor(offer))
                .map(share -> committed.charge(size, offer, onDemand).less(share))
                .orElseGet(() -> committed.charge(size, offer));
        VmLoad rest = usage.load().above(base);
        return rest.periods().isEmpty()
                ? List.of(charge)
                : List.of(charge, new VmHours(rest.sorted(), rest.hours()).charge(size, onDemand));
    }

    public Charge charge(VmSize size, PoolOffer offer) {
        return charge(size, offer, offer);
    }

    private Charge charge(VmSize size, PoolOffer offer, PoolOffer pricedAs) {
        Charge compute = Charge.of(
                Charge.COMPUTE,
                size.shortName() + " · " + offer.label(),
                pricedAs.item(size),
                priced(size, pricedAs.isPricedByTerm() ? tally().over(offer.termHours(), "hours a term") : tally()),
                pricedAs.isPricedByTerm() ? "VM-terms" : size.isTpu() ? "chip-hours" : "VM-hours",
                running);
        return vms() == 0
                ? compute
                : compute.on(
                        offer.terms(), offer.terms() == Terms.COMMITTED ? priced(size, owed(offer, pricedAs)) : null);
    }

    private static Tally priced(VmSize size, Tally ofVms) {
        return size.isTpu() ? ofVms.times(size.gpuCount(), "chips") : ofVms;
    }

    private Tally owed(PoolOffer offer, PoolOffer pricedAs) {
        double terms = Math.max(1, Rounding.up(hours / offer.termHours()));
        Tally vmTerms = Tally.of(vms(), vms() == 1 ? "VM" : "VMs").times(terms, terms == 1 ? "term" : "terms");
        return pricedAs.isPricedByTerm() ? vmTerms : vmTerms.times(offer.termHours(), "hours a term");
    }
}
