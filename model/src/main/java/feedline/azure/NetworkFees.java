package feedline.azure;

import feedline.kind.Charge;
import feedline.kind.Fees;
import feedline.kind.Site;
import java.util.stream.Stream;

/** The hourly fees for a service's address. */
final class NetworkFees {
    private NetworkFees() {}

    static Stream<Charge> publicAddress(Fees fees) {
        return fees.hourly("public-ip", "Public IP address", "public-ip/hours", 1, "IP");
    }

    static Stream<Charge> privateEndpoint(Fees fees, Site site) {
        return fees.hourly(
                "private-endpoint",
                "Private endpoint",
                "private-endpoint/hours",
                site.get(Safeguards.PRIVATE_ENDPOINT) ? 1 : 0,
                "endpoint");
    }
}
