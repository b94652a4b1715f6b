package feedline.azure;

import feedline.design.ChoiceType;
import feedline.design.Lifetime;
import feedline.design.Property;
import feedline.design.QuantityType;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Family;
import feedline.kind.Fees;
import feedline.kind.Role;
import feedline.kind.Site;
import feedline.kind.Template;
import feedline.kind.Usage;
import feedline.quantity.Quantity;
import feedline.quantity.Unit;
import java.util.List;

/** A MySQL flexible server, such as the one in which Slurm keeps its accounts. */
public final class MySqlKind implements ComponentKind {
    public static final String ID = "azure.mysql";

    public static final Property<String> SIZE = Property.of(
                    "size", "Size", ChoiceType.words("a burstable size", "B1MS", "B2S", "B2MS", "B4MS"), "B2MS")
            .help("The Workspace for Slurm creates a B2ms with 20 GB.");
    public static final Property<Quantity> CAPACITY = Property.written(
                    "capacity", "Capacity", QuantityType.SIZE, "20 GB")
            .help("Billed whether or not it is full.");
    public static final Property<Lifetime> LIFETIME =
            Lifetime.property(Lifetime.ALWAYS).rarely();

    @Override
    public String id() {
        return ID;
    }

    @Override
    public String title() {
        return "Azure Database for MySQL";
    }

    @Override
    public Family family() {
        return Family.SHARED_SERVICE;
    }

    @Override
    public List<Property<?>> properties() {
        return List.of(SIZE, CAPACITY, Safeguards.PRIVATE_ENDPOINT, Safeguards.CUSTOMER_KEY, LIFETIME);
    }

    @Override
    public List<Template> templates() {
        return List.of(Template.of(this, "MySQL", "Operations", "mysql"));
    }

    @Override
    public String detail(Site site) {
        return "MySQL · " + site.get(SIZE);
    }

    @Override
    public Role.Support role(Site site) {
        return new Role.Support(site.identity(LIFETIME));
    }

    @Override
    public List<Charge> charges(Site site, Usage usage) {
        Fees fees = new Fees(usage);
        return Fees.all(
                fees.hourly("server", "MySQL server, " + site.get(SIZE), "mysql/" + site.get(SIZE), 1, "server"),
                fees.monthly(
                        Charge.CAPACITY,
                        "MySQL storage",
                        "mysql/stored",
                        site.get(CAPACITY).in(Unit.GB),
                        "GB"),
                NetworkFees.privateEndpoint(fees, site));
    }

    @Override
    public List<String> unbilled(Site site) {
        return List.of("backup storage and extra IOPS");
    }
}
