package feedline.rules.crosscloud;

import feedline.analysis.Analysis;
import feedline.analysis.Crossing;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A link joins components of two clouds. */
public final class CrossCloudLink implements Rule {
    @Override
    public List<Concern> check(Analysis analysis) {
        Map<List<String>, List<Crossing>> byEnds = Crossing.allIn(analysis).stream()
                .collect(Collectors.groupingBy(
                        crossing -> Stream.of(
                                        crossing.link().from(), crossing.link().to())
                                .sorted()
                                .toList(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byEnds.values().stream()
                .map(crossings -> concern(analysis, crossings))
                .toList();
    }

    private static Concern concern(Analysis analysis, List<Crossing> crossings) {
        Link heaviest = Collections.max(crossings, Comparator.comparingDouble(Crossing::bytes))
                .link();
        Role from = analysis.topology().role(heaviest.from());
        Role to = analysis.topology().role(heaviest.to());
        double bytes = crossings.stream().mapToDouble(Crossing::bytes).sum();
        double cost = crossings.stream()
                .flatMap(crossing -> Stream.ofNullable(crossing.egress()))
                .mapToDouble(Figure::value)
                .sum();
        String detail = heaviest.kind() == LinkKind.SCHEDULE
                ? "An orchestrator starts VMs only in its own cloud."
                : bytes == 0
                        ? "No data crosses this link yet. Any that does will be billed as egress."
                        : Format.bytes(bytes) + " cross the internet, "
                                + (crossings.stream().allMatch(crossing -> crossing.egress() != null)
                                        ? "at " + analysis.currency().format(cost) + " in egress fees."
                                        : "at an unknown price.")
                                + " The estimate assumes that the internet is not the bottleneck.";
        Concern concern = Concern.of(
                        from.name() + " is on " + from.cloud().label() + ", and " + to.name() + " on "
                                + to.cloud().label(),
                        detail,
                        List.of(from.id(), to.id()))
                .on(crossings.stream().map(Crossing::link).toList())
                .wasting(cost);
        return from instanceof Store store && to instanceof Pool pool
                ? concern.offering(() -> copying(analysis, store, pool, crossings))
                : from instanceof Pool pool && to instanceof Store store
                        ? concern.offering(() -> copying(analysis, store, pool, crossings))
                        : concern;
    }

    /** The pool works on a store of its own cloud, so data crosses once and only kept results go back. */
    private static Edit copying(Analysis analysis, Store far, Pool pool, List<Crossing> crossings) {
        Addition copy = Addition.objectStore(analysis, "Local copy", pool);
        List<Edit> steps = new ArrayList<>();
        for (Crossing crossing : crossings) {
            steps.add(Edits.rerouting(crossing.link(), far.id(), copy.id()));
            steps.add(
                    crossing.link().kind() == LinkKind.READ || crossing.link().kind() == LinkKind.MOUNT
                            ? Edits.linking("Import", far.id(), copy.id(), LinkKind.IMPORT)
                            : Edits.linking("Export", copy.id(), far.id(), LinkKind.EXPORT));
        }
        return copy.edit("Copy the data to a new " + pool.cloud().objectStoreNoun(), steps);
    }
}
