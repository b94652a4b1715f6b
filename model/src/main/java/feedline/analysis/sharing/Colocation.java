package feedline.analysis.sharing;

import feedline.kind.GpuShare;
import feedline.kind.ServiceSizing;
import feedline.kind.role.Service;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** Runs the small services that may share a GPU on the GPUs of the pool's largest service, their host. */
final class Colocation {
    /** The host keeps at least half of each GPU. */
    private static final double MOST_TAKEN = 0.5;

    private Colocation() {}

    /**
     * The services' plans, in their order. Nothing if none can run on a host.
     *
     * @param divide plans the services that take whole GPUs, among them the host
     */
    static Optional<List<Service>> plans(
            List<ServiceSizing> services, Function<List<ServiceSizing>, List<Service>> divide) {
        if (services.size() < 2) {
            return Optional.empty();
        }
        ServiceSizing host =
                Collections.max(services, Comparator.comparingDouble(service -> service.wanted() * service.gpusEach()));
        Map<Integer, ServiceSizing> guests = new TreeMap<>();
        List<ServiceSizing> others = new ArrayList<>();
        GpuShare taken = GpuShare.NONE;
        double lent = 0;
        for (int index = 0; index < services.size(); index++) {
            ServiceSizing service = services.get(index);
            ServiceSizing guest =
                    service.equals(host) ? null : service.onSmallShare().orElse(null);
            // Each of a guest's replicas runs on another of the host's. Less than a GPU in all keeps the VM count
            // exact.
            if (guest != null
                    && guest.wanted() <= host.fewestUnderLoad()
                    && taken.time() + guest.gpusEach() <= MOST_TAKEN
                    && lent + guest.wanted() * guest.gpusEach() < 1) {
                guests.put(index, guest);
                taken = taken.plus(guest.share());
                lent += guest.wanted() * guest.gpusEach();
            } else {
                others.add(service);
            }
        }
        Optional<ServiceSizing> hosting = guests.isEmpty() ? Optional.empty() : host.hosting(taken, lent);
        if (hosting.isEmpty()) {
            return Optional.empty();
        }
        int place = others.indexOf(host);
        others.set(place, hosting.get());
        List<Service> plans = new ArrayList<>(divide.apply(others));
        Service hosted = plans.get(place);
        if (hosted.layout().gpusEach() < 1
                || guests.values().stream().anyMatch(guest -> guest.wanted() > hosted.replicas())) {
            return Optional.empty();
        }
        guests.forEach((index, guest) -> plans.add(index, guest.on(guest.wanted(), false)));
        return Optional.of(plans);
    }
}
