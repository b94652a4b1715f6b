package feedline.analysis;

import feedline.analysis.flow.FairShare;
import feedline.analysis.flow.Flows;
import feedline.analysis.flow.Share;
import feedline.analysis.topology.Work;
import feedline.kind.role.Service;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Rounding;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How long a service takes from nothing to its first answer, with every replica starting at once. */
record ColdStart(Figure seconds, List<Share> loads) {
    static Optional<ColdStart> of(Flows flows, Work work) {
        if (!(work.plan() instanceof Service service) || work.reads().isEmpty()) {
            return Optional.empty();
        }
        double vms =
                Math.max(1, Math.min(work.pool().vms(), Rounding.up(service.replicas() / service.replicasPerVm())));
        Figure readers = Figure.solved("VMs that load weights", vms, Dimension.NUMBER, "those that hold a replica");
        List<Share> loads = new FairShare()
                .among(
                        work.reads().stream()
                                .map(link -> flows.weights(work, readers, link))
                                .toList(),
                        Double.POSITIVE_INFINITY);
        Figure bytes = Figure.solved(
                "Weights to load",
                service.input().bytes() * Math.max(1, Math.min(vms, service.replicas())),
                Dimension.BYTES,
                "one copy for each VM, or for each replica that spans VMs");
        List<Figure> from = Stream.concat(Stream.of(bytes), loads.stream().flatMap(share -> share.supply().stream()))
                .toList();
        Figure reading = Figure.solved(
                "Reading the weights",
                bytes.value() / loads.stream().mapToDouble(Share::rate).sum(),
                Dimension.SECONDS,
                "weights ÷ supply",
                from);
        return Optional.of(new ColdStart(
                Figure.sum(
                        "Cold start",
                        Dimension.SECONDS,
                        List.of(
                                work.pool().startup(),
                                loading(reading, service),
                                service.engine().start())),
                loads));
    }

    /** Replicas load side by side, each no faster than its loader. */
    private static Figure loading(Figure reading, Service service) {
        Figure loaderRate = service.engine().loaderRate();
        if (loaderRate == null) {
            return reading.named("Loading the weights");
        }
        Figure weights = Figure.solved("Weights of a replica", service.input().bytes(), Dimension.BYTES, "one copy");
        Figure loader = Figure.quotient("Passing them through the loader", Dimension.SECONDS, weights, loaderRate);
        return Figure.solved(
                "Loading the weights",
                Math.max(reading.value(), loader.value()),
                Dimension.SECONDS,
                "the slower of the store and the loader",
                reading,
                loader);
    }
}
