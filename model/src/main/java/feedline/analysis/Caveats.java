package feedline.analysis;

import feedline.analysis.cost.RequestTraffic;
import feedline.analysis.flow.Distance;
import feedline.analysis.timeline.Transfer;
import feedline.analysis.topology.Topology;
import feedline.analysis.topology.Work;
import feedline.catalog.Price;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.kind.Resource;
import feedline.kind.demand.UsersKind;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Family;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Store;
import feedline.kind.role.Terms;
import feedline.kind.role.WeekPattern;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.List;

/** What an analysis leaves out or takes for granted, in sentences. */
final class Caveats {
    private Caveats() {}

    static List<String> of(Analysis analysis) {
        Topology topology = analysis.topology();
        List<String> caveats = new ArrayList<>();
        topology.roles(Store.class)
                .forEach(store -> store.caveats().forEach(text -> caveats.add(store.name() + ": " + text)));
        for (Store store : topology.roles(Store.class)) {
            store.find(Store.Limit.READ)
                    .filter(read -> store.is(Store.Trait.MEASURED) && read.origin() == Origin.ASSUMED)
                    .ifPresent(read -> caveats.add(store.name() + ": Its reads of " + Format.rate(read.value())
                            + " are scaled from your benchmark of another size. Measure them again."));
        }
        topology.roles(Store.class).forEach(store -> addScratch(analysis, store, caveats));
        topology.roles(Pool.class).forEach(pool -> addSpot(analysis, pool, caveats));
        topology.roles(Pool.class).forEach(pool -> addUnusedCommitment(topology, pool, caveats));
        for (Role role : topology.roles()) {
            Resource resource = topology.resource(role.id());
            List<String> unbilled = resource.kind().unbilled(resource);
            if (!unbilled.isEmpty()) {
                caveats.add(role.name() + ": The total leaves out any charge for " + Format.list(unbilled) + ".");
            }
        }
        addRequests(topology, new RequestTraffic(topology, analysis.timeline()), caveats);
        for (Account account : analysis.accounts()) {
            if (account.bill().lines().stream()
                    .anyMatch(line -> line.price() != null && line.price().basis() == Price.Basis.SECONDARY)) {
                caveats.add(account.name()
                        + ": Its cost is based on a third party's price, not on the provider's own list.");
            }
        }
        for (WorkResult result : analysis.works().values()) {
            Work work = result.work();
            work.plan().outline().caveats().forEach(text -> caveats.add(work.name() + ": " + text));
            if (result.job() != null && result.job().hopeless()) {
                caveats.add(work.name()
                        + ": It is interrupted so often that it would hardly ever finish. Its time is a lower bound.");
            }
        }
        for (Link link : topology.links()) {
            Distance distance =
                    Distance.between(topology.kinds().catalog(), topology.role(link.from()), topology.role(link.to()));
            if (link.kind() == LinkKind.READ && !distance.isKnown()) {
                caveats.add(analysis.nameOf(link.from()) + ": No round trip to " + analysis.nameOf(link.to())
                        + " is published, so the distance is left out of its request rate.");
            }
        }
        return caveats;
    }

    private static void addRequests(Topology topology, RequestTraffic traffic, List<String> caveats) {

        topology.resourcesOf(Family.USERS).stream()
                .filter(users -> users.get(UsersKind.PATTERN) == WeekPattern.OFFICE)
                .forEach(users -> caveats.add(users.name() + ": Its week is an assumption: "
                        + WeekPattern.OFFICE.peak().note() + "."));
        topology.resourcesOf(Family.HOSTED_MODEL)
                .forEach(
                        model -> caveats.add(
                                model.name()
                                        + ": Its quota and response time are not modelled, and every token is billed at the full price, with no cache or batch discount."));

        for (Pool pool : topology.roles(Pool.class)) {
            for (Link link : topology.linksInto(pool.id(), LinkKind.REQUEST)) {
                List<Work> called = traffic.servicesOn(link);
                if (called.size() > 1) {
                    caveats.add(pool.name() + ": The link from "
                            + topology.role(link.from()).name() + " names no workload, so each request calls "
                            + Format.list(called, Work::name) + ". Name one on the link to call it alone.");
                }
            }
        }
    }

    private static void addScratch(Analysis analysis, Store store, List<String> caveats) {
        analysis.timeline().retention(store.id()).ifPresent(retention -> {
            if (retention.deletions() > 0) {
                caveats.add(
                        store.name() + ": The total assumes that it is deleted "
                                + Format.count(retention.deletions(), "time")
                                + " between runs, and is created and refilled before the next is due. Your scheduler must do that.");
            } else if (store.host() != null
                    && retention.idleHours() > 0
                    && !analysis.topology().pool(store.host()).alwaysUp()) {
                caveats.add(store.name() + ": It keeps " + analysis.nameOf(store.host()) + " running for "
                        + Format.hours(retention.idleHours()) + " between runs, since "
                        + retention.reason().words() + ".");
            }
        });
        store.find(Store.Limit.OBJECT_IMPORTS)
                .filter(rate -> rate.origin() == Origin.ASSUMED)
                .ifPresent(rate -> addImportRate(analysis, store, caveats));
    }

    /** An import that beats the only published rate rests on an assumption. */
    private static void addImportRate(Analysis analysis, Store store, List<String> caveats) {
        double published = analysis.kinds().catalog().fact("lustre.auto-import").value();
        double files = 0;
        double hours = 0;
        for (Transfer transfer : analysis.timeline().transfersAt(store.id())) {
            if (transfer.link().to().equals(store.id())
                    && analysis.topology().store(transfer.link().from()).family() == Family.OBJECT_STORE) {
                files += transfer.payload().data().files();
                hours = Math.max(hours, transfer.passes().get(0).span().hours());
            }
        }
        double slow = files / published / Unit.HOUR.size();
        if (slow > hours) {
            caveats.add(store.name() + ": No rate is published for an import job, and its " + Format.number(files)
                    + " files are assumed to arrive in " + Format.hours(hours) + ". At auto-import's "
                    + Format.number(published)
                    + " a second they would take " + Format.hours(slow) + ". Time a trial import, and enter its rate.");
        }
    }

    private static void addUnusedCommitment(Topology topology, Pool pool, List<String> caveats) {
        double entered =
                topology.resource(pool.id()).find(PoolProperties.COMMITTED).orElse(0.0);
        String given = pool.name() + ": It has " + Format.count(entered, "committed VM") + ", but ";
        if (entered > 0 && pool.terms() != Terms.COMMITTED) {
            caveats.add(given + "its offer is not a commitment, so none is billed as one.");
        } else if (entered > pool.vms()) {
            caveats.add(given + "only " + Format.number(pool.vms()) + " in all. The total leaves out the others.");
        }
    }

    private static void addSpot(Analysis analysis, Pool pool, List<String> caveats) {
        if (pool.evictions().value() > 0
                && pool.capacityWait().origin() != Origin.ENTERED
                && analysis.worksUsing(pool.id()).stream().anyMatch(work -> work.job() != null)) {
            caveats.add(
                    pool.name()
                            + ": No wait for capacity is published, so an evicted VM is assumed to be replaced at once. Enter the wait that you expect.");
        }
    }
}
