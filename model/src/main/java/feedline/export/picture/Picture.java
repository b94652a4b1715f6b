package feedline.export.picture;

import feedline.analysis.LinkResult;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.diagramming.Diagrams;
import feedline.diagramming.Placing;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Connector;
import feedline.drawing.diagram.Diagram.Tone;
import feedline.drawing.painting.Legend;
import feedline.drawing.painting.Page;
import feedline.drawing.style.VendorIcons;
import feedline.kind.Kinds;
import feedline.quantity.Figure;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import feedline.summary.Stat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A design as it is handed over: laid out as in the window, with a title block, a legend and what was asked for. */
public final class Picture {
    private static final int MOST_FINDINGS_LISTED = 8;

    /** Rates that differ by a smaller share than this count as equal. */
    private static final double SAME_RATE = 0.005;

    private final Kinds kinds;
    private final Design design;
    private final Assessment assessment;
    private final PictureOptions options;
    private final VendorIcons icons;
    private final Map<String, Link> links;

    public Picture(Kinds kinds, Design design, Assessment assessment, PictureOptions options, VendorIcons icons) {
        this.kinds = kinds;
        this.icons = icons;
        this.design = Placing.completed(kinds, design);
        this.assessment = assessment;
        this.options = options;
        links = design.links().stream()
                .collect(Collectors.toMap(link -> Diagrams.connectorId(link.id()), link -> link));
    }

    /** The design, with a position for every component. */
    public Design design() {
        return design;
    }

    public VendorIcons icons() {
        return icons;
    }

    public Page page() {
        return pageOf(diagram());
    }

    /** The page for editable formats, whose links state their demand and limit and carry no badge. */
    public Page pageWithLimits() {
        Diagram diagram = diagram();
        return pageOf(diagram.withConnectors(
                diagram.connectors().stream().map(this::withLimit).toList()));
    }

    public Link linkOf(Connector connector) {
        return Objects.requireNonNull(links.get(connector.id()));
    }

    public List<ShapeDatum> dataOf(Component component) {
        List<ShapeDatum> data = ShapeDatum.settings(
                component.id(), component.kind(), component.values(), Kinds.fields(kinds.of(component)));
        String workloads =
                design.workloadsOn(component.id()).stream().map(Workload::name).collect(Collectors.joining("; "));
        if (!workloads.isEmpty()) {
            data.add(ShapeDatum.result("workloads", "Workloads", workloads));
        }
        addFindings(data, finding -> finding.concern().components().contains(component.id()));
        return data;
    }

    public List<ShapeDatum> dataOf(Link link) {
        List<ShapeDatum> data = ShapeDatum.settings(link.id(), link.kind().key(), link.values(), link.properties());
        resultOf(link).ifPresent(result -> {
            data.add(ShapeDatum.result("demand", "Demand", result.demand().text()));
            data.add(ShapeDatum.result("delivered", "Delivered", result.rate().text()));
            data.add(ShapeDatum.result("limit", "Limit", Stat.textOf(result.supply())));
            data.add(ShapeDatum.result("latency", "Latency", Stat.textOf(result.latency())));
        });
        addFindings(data, finding -> finding.concern().links().contains(link.id()));
        return data;
    }

    private void addFindings(List<ShapeDatum> data, Predicate<Finding> concerns) {
        // A finding's detail quotes rates and costs.
        String messages = findings().stream()
                .filter(concerns)
                .map(finding -> options.figures()
                        ? finding.message()
                        : finding.concern().title() + ".")
                .collect(Collectors.joining(" "));
        if (!messages.isEmpty()) {
            data.add(ShapeDatum.result("findings", "Findings", messages));
        }
    }

    private List<Finding> findings() {
        return options.findings() ? assessment.open() : List.of();
    }

    private Optional<LinkResult> resultOf(Link link) {
        return options.figures() ? assessment.analysis().link(link.id()) : Optional.empty();
    }

    private Connector withLimit(Connector connector) {
        Link link = linkOf(connector);
        LinkResult result = resultOf(link).orElse(null);
        if (result == null) {
            return connector.worded(connector.label(), connector.caption());
        }
        Figure supply = result.supply();
        String demand = result.demand().text();
        String limit = Stat.textOf(supply);
        if (result.isPaced()) {
            String caption = (connector.bottleneck() ? "bottleneck at " : "limit ") + limit;
            return connector.worded(
                    link.values().find(Link.LABEL).orElse(link.kind().key()) + " · needs " + demand, caption);
        }
        // A link that no job paces demands all that it can get.
        boolean atLimit =
                supply != null && Math.abs(result.demand().value() - supply.value()) <= SAME_RATE * supply.value();
        String caption = atLimit ? "at its limit, " + limit : demand + ", limit " + limit;
        return connector.worded(connector.label(), (connector.bottleneck() ? "bottleneck · " : "") + caption);
    }

    private Diagram diagram() {
        Diagram diagram = Diagrams.of(kinds, design, options.figures() ? assessment.analysis() : null, findings());
        String subtitle = options.figures() ? Diagrams.subtitle(design, assessment.analysis()) : "";
        return new Diagram(diagram.title(), subtitle, diagram.cards(), diagram.boundaries(), diagram.connectors());
    }

    private Page pageOf(Diagram diagram) {
        List<Finding> findings = findings();
        List<Legend.Note> notes = new ArrayList<>();
        findings.stream()
                .limit(MOST_FINDINGS_LISTED)
                .forEach(finding -> notes.add(new Legend.Note(
                        finding.severity().label() + ": " + finding.concern().title(),
                        Diagrams.toneOf(finding.severity()))));
        if (findings.size() > MOST_FINDINGS_LISTED) {
            notes.add(new Legend.Note("And " + (findings.size() - MOST_FINDINGS_LISTED) + " more", Tone.NEUTRAL));
        }
        Values settings = design.settings();
        String about = settings.get(Settings.REGION).name() + " · " + settings.get(Settings.HORIZON) + " · "
                + settings.get(Settings.PROFILE).label() + " profile";
        notes.add(new Legend.Note(about + " · Drawn with Feedline", null));
        if (options.figures()) {
            Optional<String> dates = assessment.analysis().bill().priceDates();
            String prices = dates.map(", at prices of "::concat).orElse("");
            notes.add(new Legend.Note("Figures are estimates" + prices + ".", null));
        }
        return Page.of(diagram).withIcons(icons).withLegend(notes);
    }
}
