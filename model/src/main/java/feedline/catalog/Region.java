package feedline.catalog;

/**
 * A cloud region.
 *
 * @param highBlobLimits whether Blob accounts there get the higher of the two default limits
 * @param counterpart the id of the other cloud's region that stands in for it: a near one, or in the United States the
 *     one with the fullest price list
 */
public record Region(
        String id,
        String name,
        String geography,
        boolean government,
        boolean highBlobLimits,
        Cloud cloud,
        String counterpart) {
    /** This region, or its counterpart if it is the other cloud's. */
    public Region on(Cloud wanted) {
        return wanted == cloud ? this : Catalog.bundled().region(counterpart);
    }

    /** Where a component of this kind goes when it is put in this region. */
    public Region forKind(String kindId) {
        return on(Cloud.ofKind(kindId).orElse(cloud));
    }
}
