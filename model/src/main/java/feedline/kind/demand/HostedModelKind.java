package feedline.kind.demand;

import feedline.catalog.Cloud;
import feedline.catalog.DataFile;
import feedline.design.Values;
import feedline.design.value.ChoiceType;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.design.value.QuantityType;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.PartKind;
import feedline.kind.Requests;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Family;
import feedline.kind.role.Service;
import feedline.quantity.Quantity;
import feedline.quantity.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A language model that the cloud runs, and bills by the token. */
public final class HostedModelKind extends ComponentKind {
    public static final String METER = "tokens";
    private static final NumberType TOKENS = NumberType.between(0, 1e8);
    private static final double USUAL_INPUT = 1000;
    private static final double USUAL_OUTPUT = 500;
    public static final Property<Deployment> DEPLOYMENT = Property.choice(
                    "deployment", "Deployment", "a deployment", Deployment.GLOBAL)
            .help(
                    "Where requests may be processed: in any region, in the region's data zone, such as the EU, or only in the region itself.");
    public static final Property<Double> INPUT_TOKENS = Property.optional(
                    "inputTokens", "Input tokens", TOKENS, "the overflowing service's, or 1,000")
            .help("The tokens in an average prompt.");
    public static final Property<Double> OUTPUT_TOKENS = Property.optional(
                    "outputTokens", "Output tokens", TOKENS, "the overflowing service's, or 500")
            .help("The tokens in an average answer, including any reasoning.");

    public static final Property<Quantity> START = Property.optional(
                    "start", "Starts after", QuantityType.DELAY, "from the start")
            .help("The time from the start of the horizon until it takes requests from users or applications.")
            .rarely();

    private final Property<HostedModel> model;

    /** Reads the models from {@code hosted-models.csv} beside the owner. */
    public static HostedModelKind of(String id, String title, String group, Class<?> owner) {
        List<HostedModel> models = DataFile.read(owner, "hosted-models.csv").stream()
                .map(row -> new HostedModel(row.text("name"), row.text("label")))
                .toList();
        return new HostedModelKind(
                new Template(
                        title,
                        group,
                        id.replace('.', '-'),
                        id,
                        "hosted-model",
                        Values.NONE,
                        null,
                        List.of("per token", "API", "LLM", "serverless", "overflow", "Foundry", "OpenAI", "Vertex")),
                Property.written(
                                "model",
                                "Model",
                                new ChoiceType<>("a hosted model", models, HostedModel::name, HostedModel::label),
                                "Llama 3.3 70B")
                        .help("If your model is not listed, choose Another model and enter its prices."));
    }

    private HostedModelKind(Template template, Property<HostedModel> model) {
        super(
                template.kind(),
                template.title(),
                Family.HOSTED_MODEL,
                List.of(model, DEPLOYMENT, INPUT_TOKENS, OUTPUT_TOKENS, PartKind.LATENCY, START),
                template);
        this.model = model;
    }

    public Property<HostedModel> model() {
        return model;
    }

    /** This cloud's offer of a model, by the label that the clouds and the presets share. */
    public Optional<HostedModel> labelled(String label) {
        return model.type().choices().stream()
                .filter(each -> each.label().equals(label))
                .findFirst();
    }

    @Override
    public String detail(Resource resource) {
        return resource.get(model).label() + " · "
                + switch (resource.get(DEPLOYMENT)) {
                    case GLOBAL -> "per token";
                    case DATA_ZONE -> resource.region().eu() ? "in the EU" : "in its data zone";
                    case REGIONAL -> "in its region";
                };
    }

    @Override
    public List<Charge> chargesFor(Resource resource, List<Requests> reaching) {
        List<Charge> charges = new ArrayList<>();
        for (Requests requests : reaching) {
            Optional<Service.Tokens> size = Optional.ofNullable(requests.tokens());
            double input = resource.find(INPUT_TOKENS)
                    .or(() -> size.map(Service.Tokens::input))
                    .orElse(USUAL_INPUT);
            double output = resource.find(OUTPUT_TOKENS)
                    .or(() -> size.map(Service.Tokens::output))
                    .orElse(USUAL_OUTPUT);
            charges.add(charge(resource, requests, "input", input));
            charges.add(charge(resource, requests, "output", output));
        }
        charges.removeIf(charge -> charge.quantity().value().signum() == 0);
        return charges;
    }

    private Charge charge(Resource resource, Requests requests, String side, double tokens) {
        return Charge.of(
                METER,
                resource.get(model).label() + ", " + side + " tokens of "
                        + requests.count().label(),
                item(resource, resource.get(DEPLOYMENT), side),
                Tally.of(requests.count().value(), "requests")
                        .times(tokens, "tokens")
                        .over(1e6, ""),
                "million tokens",
                requests.when());
    }

    /** Whether the price list, or the design, has a price for this model under a deployment in its region. */
    public boolean isPriced(Resource resource, Deployment deployment) {
        String item = item(resource, deployment, "input");
        return resource.kinds().catalog().prices().find(item, resource.region()).isPresent()
                || resource.design().prices().stream().anyMatch(price -> price.isFor(item, resource.region()));
    }

    private String item(Resource resource, Deployment deployment, String side) {
        return Cloud.ofKind(id()).orElseThrow().itemPrefix() + METER + "/"
                + resource.get(model).item() + "/" + deployment.key() + "-" + side;
    }
}
