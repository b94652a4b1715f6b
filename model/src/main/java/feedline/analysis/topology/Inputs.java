package feedline.analysis.topology;

import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.DataSet;
import feedline.kind.Family;
import feedline.kind.Store;
import feedline.quantity.Unit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The data that must be in each store before the work, and so what each import carries. */
public final class Inputs {
    private final Topology topology;
    private final Map<String, List<Cargo>> byStore = new HashMap<>();

    public Inputs(Topology topology) {
        this.topology = topology;
    }

    /** What the work expects to find there, apart from what earlier work puts there. */
    public List<Cargo> neededIn(String store) {
        List<Cargo> known = byStore.get(store);
        if (known == null) {
            List<Cargo> wanted = new ArrayList<>();
            for (Work work : topology.worksUsing(store)) {
                work.reads().stream()
                        .filter(link -> link.from().equals(store))
                        .forEach(link -> wanted.add(Cargo.of(partRead(work, link), work)));
            }
            topology.linksOutOf(store, LinkKind.IMPORT).forEach(link -> wanted.addAll(carriedBy(link)));
            known = Cargo.distinct(
                    wanted.stream().filter(cargo -> !isMadeIn(store, cargo)).toList());
            byStore.put(store, known);
        }
        return known;
    }

    /** The bytes that it holds for the work, or that imports bring, whichever is more. */
    public double bytesIn(String store) {
        double imported = topology.linksInto(store, LinkKind.IMPORT).stream()
                .mapToDouble(link -> Cargo.bytesOf(carriedBy(link)))
                .sum();
        return Math.max(imported, Cargo.bytesOf(neededIn(store)));
    }

    /** Several imports into one store each bring an equal part. With no work to serve, an upload brings everything. */
    public List<Cargo> carriedBy(Link link) {
        List<Link> imports = topology.linksInto(link.to(), LinkKind.IMPORT);
        List<Cargo> wanted = neededIn(link.to()).stream()
                .filter(cargo -> cargo.isServedBy(link))
                .map(cargo -> new Cargo(
                        cargo.data()
                                .times(1.0
                                        / imports.stream()
                                                .filter(cargo::isServedBy)
                                                .count()),
                        cargo.works()))
                .toList();
        Store source = topology.store(link.from());
        if (wanted.isEmpty() && source.family() == Family.ON_PREMISES) {
            wanted = List.of(new Cargo(new DataSet(source.valueOr(Store.Limit.STORED, 0), Unit.GIB.size()), Set.of()));
        }
        return Cargo.carriedBy(link, wanted);
    }

    /** Work that reads from several stores finds its data spread over them in step with their capacities. */
    public DataSet partRead(Work work, Link link) {
        double whole = work.plan().input().bytes();
        ToDoubleFunction<Link> room =
                read -> Math.max(1, Math.min(whole, topology.store(read.from()).valueOr(Store.Limit.CAPACITY, whole)));
        return work.plan()
                .input()
                .times(room.applyAsDouble(link)
                        / work.reads().stream().mapToDouble(room).sum());
    }

    private boolean isMadeIn(String store, Cargo cargo) {
        return cargo.works().stream()
                .flatMap(reader -> topology.ancestors(topology.work(reader)).stream())
                .filter(earlier -> earlier.writes().stream().anyMatch(link -> reaches(link.to(), store)))
                .anyMatch(earlier -> earlier.job()
                        .filter(job -> job.output().isSameAs(cargo.data()))
                        .isPresent());
    }

    private boolean reaches(String written, String store) {
        Set<String> seen = new HashSet<>();
        Deque<String> ahead = new ArrayDeque<>(List.of(written));
        while (!ahead.isEmpty() && !seen.contains(store)) {
            String next = ahead.pop();
            if (seen.add(next)) {
                topology.linksOutOf(next, LinkKind.EXPORT).forEach(link -> ahead.add(link.to()));
            }
        }
        return seen.contains(store);
    }
}
