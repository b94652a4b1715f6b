package feedline.rules.deploy;

import feedline.azure.VnetKind;
import feedline.kind.Site;
import feedline.quantity.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which virtual networks are peered, whichever side lists the other. */
public final class Peerings {
    private final Map<String, SortedMap<String, Site>> peers = new HashMap<>();

    public Peerings(Inventory design) {
        List<Site> networks = design.ofKind(VnetKind.ID);
        Map<String, List<Site>> byName = new HashMap<>();
        for (Site network : networks) {
            Stream.of(network.id(), network.name())
                    .map(Spelling::loose)
                    .distinct()
                    .forEach(name -> byName.computeIfAbsent(name, absent -> new ArrayList<>())
                            .add(network));
        }
        for (Site network : networks) {
            network.values().find(VnetKind.PEERS).orElse(List.of()).stream()
                    .flatMap(name -> byName.getOrDefault(Spelling.loose(name), List.of()).stream())
                    .filter(peer -> !peer.id().equals(network.id()))
                    .forEach(peer -> {
                        join(network, peer);
                        join(peer, network);
                    });
        }
    }

    /** In order of id. */
    public Collection<Site> of(Site network) {
        return peers.getOrDefault(network.id(), Collections.emptySortedMap()).values();
    }

    private void join(Site network, Site peer) {
        peers.computeIfAbsent(network.id(), absent -> new TreeMap<>()).put(peer.id(), peer);
    }
}
