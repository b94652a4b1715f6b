package feedline.kind;

import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.value.Property;
import feedline.kind.role.Family;
import java.util.List;

/** A frame whose members take its region, unless they state their own. To a network it is a group like any other. */
public final class RegionKind extends ComponentKind {
    public static final String ID = Component.REGION_FRAME;

    /** Every component has this key, but only a frame leads with it. */
    public static final Property<Region> REGION = Property.optional(
                    Component.REGION.key(), "Region", Component.REGION.type(), "the design's")
            .help(
                    "Components inside the frame use this region. Components of another cloud use its equivalent region there.");

    public RegionKind() {
        super(ID, "Region", Family.GROUP, List.of(REGION), Template.of(ID, "Region", "Notes and groups", ID));
    }

    @Override
    public String detail(Resource resource) {
        String sort = resource.cloud().label() + " region";
        return resource.name().equals(resource.region().name())
                ? sort
                : resource.region().name() + " · " + sort;
    }
}
