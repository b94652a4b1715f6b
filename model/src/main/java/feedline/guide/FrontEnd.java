package feedline.guide;

import feedline.change.Edits;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.design.value.ChoiceType;

/** The services that a request passes through on its way from the users to the model. */
public enum FrontEnd implements ChoiceType.Labelled {
    NONE("Nothing"),
    APPLICATION("A gateway and an app"),
    SEARCH("A gateway, an app and search");

    static final String GATEWAY_ID = "gateway";
    static final String APP_ID = "app";
    static final String SEARCH_ID = "search";

    private static final String UNSIZED = " Check its size, which is the default.";

    private final String label;

    FrontEnd(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    /** It changes no load, so it is added once the pools have their sizes. */
    Design addedTo(Design design, CloudKit kit) {
        if (this == NONE) {
            return design;
        }
        Design changed = design.withLinks(design.links().stream()
                .filter(link -> link.kind() != LinkKind.REQUEST)
                .toList());
        changed = CloudKit.added(
                changed, GATEWAY_ID, "Gateway", kit.gateway(), "It receives the users' requests." + UNSIZED);
        changed = CloudKit.added(
                changed, APP_ID, "Application", kit.application(), "It calls the model for each request." + UNSIZED);
        changed = calling(changed, Blueprint.USERS, GATEWAY_ID, "asks");
        changed = calling(changed, GATEWAY_ID, APP_ID, "routes");
        if (this == SEARCH) {
            changed = CloudKit.added(
                    changed,
                    SEARCH_ID,
                    "Search index",
                    kit.search(),
                    "It finds the documents for each request." + UNSIZED);
            changed = calling(changed, APP_ID, SEARCH_ID, "looks up");
        }
        return calling(changed, APP_ID, Blueprint.SERVICE_POOL, "answers");
    }

    private static Design calling(Design design, String from, String to, String label) {
        return Edits.linked(design, from, to, LinkKind.REQUEST, Values.NONE.with(Link.LABEL, label));
    }
}
