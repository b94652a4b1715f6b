package feedline.explore.options;

import feedline.analysis.Analysis;
import feedline.analysis.WorkResult;
import feedline.analysis.topology.Work;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.cloud.CloudService;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.OptionSettings;
import feedline.design.Profile;
import feedline.design.Removal;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.NumberType;
import feedline.kind.Kinds;
import feedline.kind.Resource;
import feedline.kind.ServiceKind;
import feedline.kind.demand.Deployment;
import feedline.kind.demand.HostedModel;
import feedline.kind.demand.HostedModelKind;
import feedline.kind.demand.UsersKind;
import feedline.kind.pool.Standby;
import feedline.kind.role.Pool;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.kind.role.WeekPattern;
import feedline.llm.LanguageModel;
import feedline.llm.ModelPresets;
import feedline.quantity.Format;
import feedline.quantity.Quantity;
import feedline.quantity.Span;
import feedline.quantity.Unit;
import feedline.rules.deploy.Residency;
import feedline.trial.Evaluator;
import feedline.workload.LlmServingKind;
import feedline.workload.ServiceProperties;
import feedline.workload.TunedModels;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The design with a hosted model in place of each language model that it serves. */
public record PerToken(Analysis drawn) {
    /** What each of the people asks in a day, where users are drawn for a service that had a rate of its own. */
    private static final double REQUESTS_EACH = 100;

    /** The services that generate text. */
    public List<Work> services() {
        return drawn.works().values().stream()
                .map(WorkResult::work)
                .filter(work -> drawn.kinds().of(work.workload()) instanceof LlmServingKind
                        && !ModelPresets.isEmbedding(modelOf(work)))
                .toList();
    }

    /** What their clouds sell by the token. */
    public List<String> modelsSold() {
        return services().stream()
                .flatMap(work -> kindFor(work).model().type().choices().stream())
                .map(HostedModel::label)
                .distinct()
                .toList();
    }

    /** Whether a service needs weights that only this client has. */
    public boolean isTuned() {
        return services().stream().anyMatch(this::isTuned);
    }

    private boolean isTuned(Work service) {
        return TunedModels.isTuned(drawn.kinds(), drawn.design(), service.workload());
    }

    Option option(Renting renting) {
        List<Work> services = services();
        if (services.isEmpty()) {
            boolean hosted =
                    drawn.bill().lines().stream().anyMatch(line -> line.meter().equals(HostedModelKind.METER));
            return hosted && Renting.poolsOf(drawn).isEmpty()
                    ? Renting.billed(OptionKind.PER_TOKEN, "Hosted models, as drawn", drawn, List.of())
                    : Option.without(
                            OptionKind.PER_TOKEN,
                            hosted
                                    ? "every option pays for the hosted models by the token already"
                                    : "only a language model's answers are sold by the token, and this design serves none");
        }
        Design design = drawn.design();
        Set<String> models = new LinkedHashSet<>();
        Set<String> notes = new LinkedHashSet<>();
        for (Work service : services) {
            Optional<Component> hosted = hostedFor(service, design);
            if (hosted.isEmpty()) {
                String advice =
                        "To price another model, choose it as the \"" + OptionSettings.TOKEN_MODEL.label() + "\".";
                return new Option(OptionKind.PER_TOKEN, "", null, whyNotSold(service), false, List.of(advice));
            }
            String model = hosted.get().get(kindFor(service).model()).label();
            models.add(model);
            notes.addAll(notesOn(service, model, hosted.get().get(HostedModelKind.DEPLOYMENT)));
            design = replaced(design, service, hosted.get());
        }
        for (Pool pool : services.stream().map(Work::pool).distinct().toList()) {
            design = withoutSpareVms(renting.evaluator(), design, pool);
        }
        Analysis analysis = renting.withBestBases(renting.evaluator().analyse(design));
        if (!Renting.poolsOf(analysis).isEmpty()) {
            notes.add("For the other work: " + Renting.purchaseOf(analysis) + ".");
        }
        return Renting.billed(
                        OptionKind.PER_TOKEN,
                        "Standard " + Format.list(List.copyOf(models)) + ", run by the cloud",
                        analysis,
                        List.copyOf(notes))
                .missing(services.stream()
                        .filter(this::isTuned)
                        .findFirst()
                        .map(service ->
                                "it cannot run the tuned " + modelOf(service).name()));
    }

    private static List<String> notesOn(Work service, String model, Deployment deployment) {
        List<String> notes = new ArrayList<>();
        if (!model.equals(modelOf(service).name())) {
            notes.add(model + " replaces " + modelOf(service).name() + ", so test its answers first.");
        }
        notes.add(
                switch (deployment) {
                    case GLOBAL -> "Requests may be processed in any region of the world.";
                    case DATA_ZONE ->
                        "Requests stay in "
                                + (service.pool().identity().region().eu() ? "the EU." : "the region's data zone.");
                    case REGIONAL ->
                        "Requests stay in " + service.pool().identity().region().name() + ".";
                });
        if (ServiceProperties.TARGETS.stream()
                .anyMatch(target -> service.workload().find(target).isPresent())) {
            notes.add("A hosted model's speed is not known: test it against the targets.");
        }
        return notes;
    }

    private String whyNotSold(Work service) {
        Optional<String> picked = drawn.design().settings().find(OptionSettings.TOKEN_MODEL);
        return picked.map(name -> "neither " + modelOf(service).name() + " nor " + name + " has a")
                        .orElse(modelOf(service).name() + " has no")
                + " price per token in " + service.pool().identity().region().name()
                + (keepsDataIn() || narrowestDrawn() != Deployment.GLOBAL
                        ? " that keeps the data where it must stay"
                        : "");
    }

    /** The same model, or else the one that was picked, or else the one that takes its overflow. */
    private Optional<Component> hostedFor(Work service, Design design) {
        HostedModelKind kind = kindFor(service);
        Stream<String> overflow = overflowOf(service).stream()
                .filter(part -> part.kind().equals(kind.id()))
                .map(part -> part.get(kind.model()).label());
        Service.Tokens tokens = Objects.requireNonNull(((Service) service.plan()).tokens());
        Values values = Values.NONE
                .with(HostedModelKind.INPUT_TOKENS, tokens.input())
                .with(HostedModelKind.OUTPUT_TOKENS, tokens.output());
        double start = drawn.work(service.id()).schedule().span().from();
        if (start > 0) {
            values = values.with(HostedModelKind.START, Quantity.of(start, Unit.HOUR));
        }
        Addition addition = Addition.of(
                drawn,
                kind.id(),
                service.name() + " per token",
                values,
                service.pool().id());
        Component blank = new Component(
                design.freeId(addition.id()),
                kind.id(),
                addition.template()
                        .values()
                        .with(Component.NAME, addition.template().title())
                        .without(Component.ZONE));
        Component hosted = drawn.design()
                .environmentOf(drawn.design().component(service.pool().id()))
                .map(name -> blank.with(Component.ENVIRONMENT, name))
                .orElse(blank);
        return Stream.of(
                        Stream.of(modelOf(service).name()),
                        design.settings().find(OptionSettings.TOKEN_MODEL).stream(),
                        overflow)
                .flatMap(names -> names)
                .flatMap(name -> kind.labelled(name.strip()).stream())
                .flatMap(model -> Stream.of(Deployment.values())
                        .map(deployment ->
                                hosted.with(kind.model(), model).with(HostedModelKind.DEPLOYMENT, deployment)))
                .filter(candidate -> isAllowedAndPriced(new Resource(candidate, design, drawn.kinds()), kind))
                .findFirst();
    }

    private boolean isAllowedAndPriced(Resource hosted, HostedModelKind kind) {
        Deployment deployment = hosted.get(HostedModelKind.DEPLOYMENT);
        return deployment.compareTo(narrowestDrawn()) >= 0
                && (!keepsDataIn() || Residency.allows(hosted, deployment))
                && kind.isPriced(hosted, deployment);
    }

    private boolean keepsDataIn() {
        return drawn.design().settings().get(Settings.PROFILE) == Profile.REGULATED
                || Residency.listed(drawn.design()).isPresent();
    }

    /** A design that keeps its own hosted models within a zone has said where its prompts may go. */
    private Deployment narrowestDrawn() {
        return drawn.design().components().stream()
                .filter(part -> drawn.kinds().of(part) instanceof HostedModelKind)
                .map(part -> part.get(HostedModelKind.DEPLOYMENT))
                .max(Comparator.naturalOrder())
                .orElse(Deployment.GLOBAL);
    }

    private List<Component> overflowOf(Work service) {
        return drawn.topology().linksOutOf(service.pool().id(), LinkKind.OVERFLOW).stream()
                .filter(link -> link.serves(service.id()))
                .map(link -> drawn.design().component(link.to()))
                .toList();
    }

    private Design replaced(Design design, Work service, Component hosted) {
        Design changed = Removal.ofWorkload(design, service.id()).with(hosted);
        if (drawn.topology().requests().of(service.workload()).isEmpty()) {
            Component callers = callersOf(service, changed);
            return changed.with(callers).linked(callers.id(), hosted.id(), LinkKind.REQUEST);
        }
        for (Link link : drawn.topology().requests().linksCalling(service.workload())) {
            changed = Edits.linked(
                    changed,
                    link.from(),
                    hosted.id(),
                    LinkKind.REQUEST,
                    link.values().without(Link.WORKLOAD).without(Link.BENDS));
        }
        return changed;
    }

    /** Users who make as many requests as a service with a rate of its own was asked. */
    private Component callersOf(Work work, Design design) {
        Span life = drawn.work(work.id()).schedule().span();
        double aDay = life.hours() > 0 ? ((Service) work.plan()).weeks().offered(life) / life.hours() * 24 : 0;
        NumberType each = (NumberType) UsersKind.REQUESTS_PER_DAY.type();
        double people =
                Math.min(((NumberType) UsersKind.PEOPLE.type()).most(), Math.max(1, Math.ceil(aDay / REQUESTS_EACH)));
        boolean steady = work.workload().find(ServiceProperties.AVERAGE_LOAD).equals(Optional.of(1.0));
        return new Component(
                design.freeId(work.id() + "-callers"),
                UsersKind.ID,
                Values.NONE
                        .with(Component.NAME, "Callers of " + work.name())
                        .with(UsersKind.PEOPLE, people)
                        .with(
                                UsersKind.REQUESTS_PER_DAY,
                                Math.max(
                                        each.least(),
                                        Math.min(
                                                each.most(),
                                                BigDecimal.valueOf(aDay / people)
                                                        .round(new MathContext(9))
                                                        .doubleValue())))
                        .with(UsersKind.PATTERN, steady ? WeekPattern.CONSTANT : WeekPattern.CHAT));
    }

    /** A pool with no work left goes, with its standbys and disks. One with only services left gets the cheapest VMs that suit them. */
    private Design withoutSpareVms(Evaluator evaluator, Design design, Pool pool) {
        List<Workload> left = design.workloadsOn(pool.id());
        if (left.isEmpty()) {
            Stream<String> disks = drawn.topology().roles(Store.class).stream()
                    .filter(store -> pool.id().equals(store.host()))
                    .map(Store::id);
            Stream<String> standbys = Standby.allIn(design).stream()
                    .filter(standby -> standby.primary().id().equals(pool.id()))
                    .map(standby -> standby.pool().id())
                    .filter(id -> design.workloadsOn(id).isEmpty());
            return withoutIdleOverflow(
                    Edits.inTurn(
                            design,
                            Stream.of(disks, standbys, Stream.of(pool.id()))
                                    .flatMap(ids -> ids)
                                    .toList(),
                            Removal::ofComponent),
                    pool);
        }
        boolean serves = left.stream().anyMatch(work -> drawn.kinds().of(work) instanceof ServiceKind);
        Design kept = withoutIdleOverflow(
                serves
                        ? design
                        : design.withLinks(design.links().stream()
                                .filter(link -> !link.touches(pool.id())
                                        || (link.kind() != LinkKind.REQUEST && link.kind() != LinkKind.OVERFLOW))
                                .toList()),
                pool);
        if (!left.stream().allMatch(work -> drawn.kinds().of(work) instanceof ServiceKind)) {
            return kept;
        }
        return new Downsizing(evaluator.analyse(kept), pool.id()).cheapest();
    }

    private Design withoutIdleOverflow(Design design, Pool pool) {
        List<String> idle = drawn.topology().linksOutOf(pool.id(), LinkKind.OVERFLOW).stream()
                .map(Link::to)
                .distinct()
                .filter(id -> design.findComponent(id).isPresent()
                        && design.linksAt(id).isEmpty())
                .toList();
        return Edits.inTurn(design, idle, Removal::ofComponent);
    }

    private HostedModelKind kindFor(Work service) {
        Kinds kinds = drawn.kinds();
        return (HostedModelKind)
                kinds.componentKind(kinds.provider(service.pool().cloud()).kindFor(CloudService.HOSTED_MODEL));
    }

    private static LanguageModel modelOf(Work service) {
        return service.workload().get(LlmServingKind.MODEL);
    }
}
