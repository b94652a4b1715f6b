package feedline.azure;

import feedline.kind.Charge;
import feedline.kind.Fees;
import feedline.kind.Metered;
import feedline.kind.Provisioned;
import feedline.kind.Site;
import feedline.kind.Slice;
import feedline.kind.Usage;
import feedline.quantity.Span;
import feedline.quantity.Tally;
import feedline.quantity.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The bill of a NetApp Files pool. */
final class NetAppCharges {
    private NetAppCharges() {}

    static List<Charge> of(Site site, Usage usage) {
        NetAppLevel level = site.get(NetAppKind.LEVEL);
        Charge allHot = Provisioned.charge(
                "NetApp capacity, " + level.label(),
                "netapp/" + level.key(),
                NetAppKind.provisionedTib(site.component()),
                usage);
        List<Charge> capacity = NetAppKind.cools(site) ? withCoolAccess(allHot, site, usage) : List.of(allHot);
        return Stream.of(capacity.stream(), extraThroughput(site, usage), backup(site, usage), replica(site, usage))
                .flatMap(Function.identity())
                .toList();
    }

    private static Stream<Charge> backup(Site site, Usage usage) {
        return site.get(Safeguards.BACKUP) == Schedule.NONE
                ? Stream.empty()
                : new Fees(usage)
                        .monthly("backup", "Backup, one copy of the full volume", "netapp/backup", gibOf(site), "GiB");
    }

    private static Stream<Charge> replica(Site site, Usage usage) {
        if (site.values().find(NetAppKind.REPLICA_REGION).isEmpty() || usage.hours() == 0) {
            return Stream.empty();
        }
        Replication schedule = site.get(NetAppKind.REPLICATION);
        Span life = usage.life();
        double days = usage.hours() * Unit.HOUR.size() / Unit.DAY.size();
        Metered sent = new Metered();
        sent.add(gibOf(site), new Span(life.from(), life.from()));
        sent.add(gibOf(site) * site.get(NetAppKind.DAILY_CHANGE) * days, life);
        return Stream.concat(
                new Fees(usage)
                        .hourly(
                                "replica",
                                "Replica, Standard, at the source region's price",
                                "netapp/standard",
                                gibOf(site),
                                "GiB"),
                sent.charge(
                        "replication",
                        "Replication at the general rate, first copy and changes",
                        schedule.item(),
                        "GiB"));
    }

    private static double gibOf(Site site) {
        return NetAppKind.provisionedTib(site.component()) * Provisioned.GIB_A_TIB;
    }

    private static Stream<Charge> extraThroughput(Site site, Usage usage) {
        double extra = NetAppKind.poolThroughput(site).value()
                - site.fact("netapp.flexible-least").value();
        double hours = usage.hours();
        if (site.get(NetAppKind.LEVEL) != NetAppLevel.FLEXIBLE || extra <= 0 || hours == 0) {
            return Stream.empty();
        }
        Tally quantity = Tally.of(extra / Unit.MIB_PER_S.size(), "MiB/s").times(hours, "hours");
        return Stream.of(Charge.of(
                "throughput",
                "Flexible throughput beyond what is included",
                "netapp/flexible-throughput",
                quantity,
                "MiB/s-hours",
                usage.billed()));
    }

    // As in Microsoft's example (learn.microsoft.com/azure/azure-netapp-files/cool-access-introduction), the month in
    // which the data cools pays for a whole month's reads.
    private static List<Charge> withCoolAccess(Charge allHot, Site site, Usage usage) {
        double gib = gibOf(site);
        double coolGib = gib * site.get(NetAppKind.COOL_SHARE);
        List<Slice> hot = new ArrayList<>();
        List<Slice> cool = new ArrayList<>();
        Metered transfer = new Metered();
        for (Slice billed : usage.billed()) {
            Span life = billed.span();
            double cooling = Math.min(
                    life.to(), life.from() + site.get(NetAppKind.COOL_AFTER).in(Unit.HOUR));
            hot.add(new Slice(new Span(life.from(), cooling), gib));
            if (cooling < life.to()) {
                hot.add(new Slice(new Span(cooling, life.to()), gib - coolGib));
                cool.add(new Slice(new Span(cooling, life.to()), coolGib));
                transfer.add(coolGib, new Span(cooling, cooling));
                transfer.add(coolGib * site.get(NetAppKind.COOL_READS) * life.hours() / Span.HOURS_A_MONTH, life);
            }
        }
        if (Slice.areaOf(cool) == 0) {
            return List.of(allHot);
        }
        Stream<Charge> tiers = Stream.of(
                Charge.summed(Charge.CAPACITY, allHot.description(), allHot.item(), allHot.unit(), hot),
                Charge.summed(Charge.CAPACITY, "NetApp capacity, cool tier", "netapp/cool", allHot.unit(), cool));
        return Stream.concat(
                        tiers,
                        transfer.charge(
                                "cool-transfer", "Moves to and from the cool tier", "netapp/cool-transfer", "GiB"))
                .toList();
    }
}
