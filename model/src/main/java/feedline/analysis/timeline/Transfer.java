package feedline.analysis.timeline;

import feedline.analysis.flow.Share;
import feedline.analysis.topology.Payload;
import feedline.design.Link;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An import or export as it ran.
 *
 * @param passes in order of time; several where a file system is deleted between runs, or its data is rewritten
 * @param slowest its share when it had least
 * @param bytesDuringRuns what a continuous export copied before its passes, which move what is left
 * @param lag null unless it is a continuous export that cannot keep up
 */
public record Transfer(
        Link link,
        Payload payload,
        List<Pass> passes,
        Share slowest,
        double bytesDuringRuns,
        @Nullable Lag lag) {
    /**
     * One unbroken copy.
     *
     * @param added the bytes by which the target has grown since the pass before; the rest replaced older data
     */
    public record Pass(Span span, double bytes, double added) {}

    /**
     * Where a continuous export fell furthest behind.
     *
     * @param written the bytes a second that the jobs wrote, of which {@code results} were not checkpoints
     */
    public record Lag(double written, double results, Share share) {}

    public Transfer with(List<Pass> others, double duringRuns) {
        return new Transfer(link, payload, List.copyOf(others), slowest, duringRuns, lag);
    }

    /** From the start of its first pass to the end of its last. */
    public Span span() {
        return passes.get(0).span().joined(passes.get(passes.size() - 1).span());
    }

    public Span firstSpan() {
        return passes.get(0).span();
    }

    /** All that crossed the link. */
    public double bytes() {
        return bytesDuringRuns + bytesInPasses();
    }

    private double bytesInPasses() {
        return passes.stream().mapToDouble(Pass::bytes).sum();
    }

    /** Of all its passes together. */
    public Figure duration() {
        String what =
                link.values().isEntered(Link.SIZE) ? "the link's size" : "the data that the workloads read or write";
        List<Figure> from = new ArrayList<>();
        from.add(Figure.solved(
                "Data to move",
                bytesInPasses(),
                Dimension.BYTES,
                (bytesDuringRuns > 0 ? "what the continuous export has left when the work ends" : what)
                        + (passes.size() > 1 ? ", summed over all transfers" : "")));
        slowest.supply().ifPresent(from::add);
        if (passes.size() > 1) {
            from.add(Figure.solved(
                    "Number of transfers",
                    passes.size(),
                    Dimension.NUMBER,
                    "its data is rewritten, or the file system is deleted, between runs"));
        }
        return Figure.solved(
                link.kind().label() + " time",
                passes.stream().mapToDouble(pass -> pass.span().hours()).sum() * Unit.HOUR.size(),
                Dimension.SECONDS,
                "data ÷ supply",
                from);
    }
}
