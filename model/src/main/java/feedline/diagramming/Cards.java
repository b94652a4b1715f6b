package feedline.diagramming;

import feedline.analysis.Analysis;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.design.value.Property;
import feedline.drawing.diagram.CardBody;
import feedline.drawing.diagram.Diagram;
import feedline.drawing.diagram.Diagram.Badge;
import feedline.drawing.diagram.Diagram.Boundary;
import feedline.drawing.diagram.Diagram.Card;
import feedline.drawing.geometry.Point;
import feedline.drawing.painting.CardPainter;
import feedline.kind.Annotation;
import feedline.kind.Kinds;
import feedline.kind.PartKind;
import feedline.kind.Resource;
import feedline.kind.Unstated;
import feedline.kind.demand.UsersKind;
import feedline.kind.role.Family;
import feedline.kind.role.WeekShape;
import feedline.quantity.Format;
import feedline.summary.Stat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says what each component's card or frame shows. */
record Cards(Kinds kinds, Design design, Optional<Analysis> analysis) {
    /** Whether some card may be higher than one with a single meter. This is much quicker than making the cards. */
    static boolean mayBeTall(Kinds kinds, Design design) {
        return design.workloads().stream().map(Workload::pool).distinct().count()
                        < design.workloads().size()
                || design.components().stream()
                        .anyMatch(component -> kinds.of(component).family() == Family.NOTE);
    }

    Boundary boundary(Resource resource, @Nullable Badge badge) {
        Diagram.Enclosure enclosure = resource.component().isRegionFrame()
                ? Diagram.Enclosure.REGION
                : resource.kind().family() == Family.GROUP ? Diagram.Enclosure.GROUP : Diagram.Enclosure.NETWORK;
        String detail = resource.detail();
        String elsewhere = enclosure == Diagram.Enclosure.NETWORK ? elsewhere(resource) : "";
        return new Boundary(
                resource.id(),
                parentOf(resource),
                cornerOf(resource),
                resource.kind().icon(resource),
                resource.name(),
                elsewhere.isEmpty() ? detail : elsewhere + " · " + detail,
                enclosure,
                badge);
    }

    Card card(Resource resource, @Nullable Badge badge) {
        Family family = resource.kind().family();
        boolean inCloud = family != Family.NOTE && !family.isOutsideCloud();
        String detail = family == Family.NOTE || resource.detail().equals(resource.name()) ? "" : resource.detail();
        CardBody body = bodyOf(resource);
        // What a part does matters more than that it has no cost, so the latter is dropped first.
        if (PartKind.isLeftOut(resource)
                && !detail.isEmpty()
                && body instanceof CardBody.Compact compact
                && !compact.cost().isEmpty()) {
            detail += " · " + compact.cost();
            body = new CardBody.Compact("");
        }
        return new Card(
                resource.id(),
                parentOf(resource),
                cornerOf(resource),
                resource.kind().icon(resource),
                resource.name(),
                detail,
                body,
                inCloud ? elsewhere(resource) : "",
                badge);
    }

    private CardBody bodyOf(Resource resource) {
        String id = resource.id();
        Optional<CardFigures> figures =
                analysis.filter(known -> known.components().containsKey(id)).map(CardFigures::new);
        // A cost that was withheld from the drawn design must not come back as a figure.
        String footer = figures.filter(known -> known.hasEnteredCost(id)
                        == resource.find(Component.MONTHLY_COST).isPresent())
                .map(known -> known.footer(id))
                .orElse("");
        List<Workload> workloads = design.workloadsOn(id);
        if (!workloads.isEmpty()) {
            return new CardBody.Metered(new WorkloadMeters(kinds, analysis).of(workloads), footer);
        }
        return switch (resource.kind().family()) {
            case POOL, FILE_SYSTEM, OBJECT_STORE, ON_PREMISES ->
                new CardBody.Metered(
                        unknownMeter(resource).or(() -> figures.flatMap(known -> known.meter(id))).stream()
                                .toList(),
                        footer);
            case NOTE -> {
                String text = resource.detail().strip();
                boolean named = resource.find(Component.NAME)
                        .filter(name ->
                                !name.isBlank() && !name.equals(resource.kind().title()))
                        .isPresent();
                yield CardPainter.note(text, named || text.isEmpty());
            }
            case USERS -> weekOf(resource.values());
            default -> new CardBody.Compact(footer);
        };
    }

    /** Names what is unknown, for which the second line may have no room. What a store holds for an unknown pool is unknown too. */
    private Optional<Diagram.Meter> unknownMeter(Resource resource) {
        boolean servesUnknown = resource.kind().family().isCloudStorage()
                && resource.linked()
                        .anyMatch(other -> other.kind().family() == Family.POOL
                                && !Unstated.of(other).isEmpty());
        String label = Unstated.of(resource).stream().map(Property::label).collect(Collectors.joining(", "));
        return label.isEmpty() && !servesUnknown
                ? Optional.empty()
                : Optional.of(
                        new Diagram.Meter(label.isEmpty() ? "Stored" : label, Stat.UNKNOWN, 0, Diagram.Tone.NEUTRAL));
    }

    private static CardBody weekOf(Values users) {
        WeekShape shape = users.get(UsersKind.PATTERN).shape();
        List<Double> levels = IntStream.range(0, WeekShape.HOURS)
                .mapToObj(hour -> shape.at(hour) / shape.peak())
                .toList();
        String each = Format.count(users.get(UsersKind.REQUESTS_PER_DAY), "request") + " a day each";
        double growth = users.get(UsersKind.GROWTH);
        String trend = (growth > 0 ? "growing " : "falling ") + Format.percent(Math.abs(growth)) + " a year";
        return new CardBody.Week(levels, growth == 0 ? List.of(each) : List.of(each, trend));
    }

    /** The name of its region, unless that is the region of the nearest frame that has one, or else of the design. */
    private String elsewhere(Resource resource) {
        Optional<Resource> around = resource.find(Component.IN).map(resource::other);
        while (around.isPresent() && around.get().is(Annotation.GROUP.id())) {
            around = around.get().find(Component.IN).map(resource::other);
        }
        Region expected = around.map(Resource::region).orElse(design.settings().get(Settings.REGION));
        return resource.region().equals(expected) ? "" : resource.region().name();
    }

    private static @Nullable String parentOf(Resource resource) {
        return resource.find(Component.IN).orElse(null);
    }

    private static @Nullable Point cornerOf(Resource resource) {
        return resource.component().isPlaced() ? new Point(resource.get(Component.X), resource.get(Component.Y)) : null;
    }
}
