package feedline.importer.deployment;

import feedline.catalog.Cloud;
import feedline.catalog.Region;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Document;
import feedline.design.Link;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.diagramming.Placing;
import feedline.file.DesignFile;
import feedline.file.io.FileProblem;
import feedline.file.io.SafeText;
import feedline.importer.FreeIds;
import feedline.importer.Imported;
import feedline.importer.Importer;
import feedline.importer.OpenQuestion;
import feedline.importer.deployment.ResourceTable.Treatment;
import feedline.kind.Kinds;
import feedline.kind.editing.Integrity;
import feedline.kind.pool.PoolProperties;
import feedline.kind.role.Family;
import feedline.quantity.BadValue;
import feedline.quantity.Format;
import feedline.quantity.Limit;
import feedline.quantity.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes a design of the resources that any reader has found. */
public final class DesignAssembly {
    private static final int LONGEST_ID = 32;
    private static final int MOST_NAMED = 12;

    /** The names that tools give their files, which say nothing about the deployment. */
    private static final Pattern USUAL_NAME = Pattern.compile(
            "(?i)terraform(\\.tfstate)?|default|(tf)?state|(tf)?plan|main|template|[a-z]*deploy|parameters|resources|blueprint|out(put)?");

    private static final Pattern ZONE_SUFFIX = Pattern.compile("(.*\\d)-([a-z])");

    private final Kinds kinds;
    private final Set<String> notices = new LinkedHashSet<>();
    private final List<OpenQuestion> questions = new ArrayList<>();
    private final FreeIds ids = new FreeIds(Stream.empty());
    private final FreeIds names = new FreeIds(Stream.empty());
    private final List<Component> components = new ArrayList<>();
    private final Set<Link> links = new LinkedHashSet<>();
    private final Map<String, Integer> leftOut = new TreeMap<>();
    private @Nullable Cloud cloud;

    /** A reader's part of an import. It refuses bad content with a {@link BadValue}. */
    public interface Source {
        void addTo(DesignAssembly design, DeploymentText text);
    }

    private DesignAssembly(Kinds kinds) {
        this.kinds = kinds;
    }

    /** The entry of a deployment's format in the list of importers. */
    public static Importer importer(
            Kinds kinds, String ending, String title, Predicate<DeploymentText> recognises, Source source) {
        return new Importer(
                ending,
                title,
                content -> recognises.test(DeploymentText.of(content)),
                (name, content, page) -> FileProblem.reading(name, () -> {
                    if (page > 1) {
                        throw new BadValue("it has no page " + page + "; only a diagram has pages");
                    }
                    DesignAssembly design = new DesignAssembly(kinds);
                    source.addTo(design, DeploymentText.of(content));
                    return design.imported(FilenameUtils.getBaseName(name.replace('\0', ' ')));
                }));
    }

    public void notice(String text) {
        notices.add(SafeText.oneLine(text));
    }

    public void add(ResourceTable table, List<Declared> declared) {
        Deployed deployed = new Deployed(table, table.prepared(new Deployed(table, declared)));
        List<Draft> drafts = new ArrayList<>();
        for (Declared resource : deployed.resources()) {
            Treatment treatment = deployed.rowOf(resource).treatment();
            if (treatment == Treatment.COMPONENT || treatment == Treatment.PART) {
                drafts.add(new Draft(kinds, deployed, resource));
            } else if (treatment == Treatment.SKIP) {
                leftOut.merge(Draft.quoted(UnknownText.shown(resource.type())), 1, Integer::sum);
            }
        }
        cloud = cloud == null && !drafts.isEmpty() ? table.cloud() : cloud;
        Wiring wiring = new Wiring(deployed, drafts);
        drafts.forEach(draft -> locate(draft, deployed));
        Map<Draft, String> idOf = new HashMap<>();
        List<Draft> kept = pooled(drafts, wiring, idOf);
        kept.forEach(draft -> components.add(component(draft, wiring, idOf)));
        for (Wiring.Wire wire : wiring.wires()) {
            String from = Objects.requireNonNull(idOf.get(wire.from()));
            String to = Objects.requireNonNull(idOf.get(wire.to()));
            links.add(new Link("", from, to, wire.kind(), Values.NONE));
        }
    }

    /** What gives no region, such as a subnet or a node pool, lies in that of what it refers to. */
    private void locate(Draft draft, Deployed deployed) {
        Optional<String> place = (draft.resource.values().at("location").isPresent()
                        ? Stream.of("location")
                        : Stream.of("zone", "region", "^location", "^region"))
                .flatMap(path -> deployed.valuesAt(draft.resource, path).stream())
                .flatMap(value -> value.text().stream())
                .findFirst();
        if (place.isEmpty() || place.get().equalsIgnoreCase("global")) {
            return;
        }
        Matcher zonal = ZONE_SUFFIX.matcher(place.get());
        String wanted = Spelling.loose(zonal.matches() ? zonal.group(1) : place.get());
        Optional<Region> region = kinds.catalog().regions(deployed.table().cloud()).stream()
                .filter(each -> Spelling.loose(each.id()).equals(wanted)
                        || Spelling.loose(each.name()).equals(wanted))
                .findFirst();
        if (region.isEmpty()) {
            notice("Feedline has no region " + Draft.quoted(place.get()) + ", so what lies there takes the design's.");
            return;
        }
        draft.values = draft.values.with(Component.REGION, region.get());
        List<Tree> zones =
                draft.resource.values().firstOf("zones", "availabilityZones").items();
        Optional<String> zone = zonal.matches()
                ? place
                : zones.size() == 1
                        ? zones.get(0).text()
                        : draft.resource.values().at("zone").text();
        zone.filter(any -> draft.family() == Family.POOL || draft.family() == Family.FILE_SYSTEM)
                .flatMap(region.get()::zoneNamed)
                .ifPresent(named -> draft.values = draft.values.with(Component.ZONE, named));
    }

    /** Gives each an id. Single VMs that differ only by the numbers in their names become one pool. */
    private List<Draft> pooled(List<Draft> drafts, Wiring wiring, Map<Draft, String> idOf) {
        Map<Object, List<Draft>> groups = new LinkedHashMap<>();
        for (Draft draft : drafts) {
            Object likeness = draft.single && draft.values.isEntered(PoolProperties.COUNT)
                    ? List.of(draft.name.replaceAll("\\d+", ""), draft.values, draft.clues, wiring.homeOf(draft))
                    : draft;
            groups.computeIfAbsent(likeness, absent -> new ArrayList<>()).add(draft);
        }
        Limit.COMPONENTS.check(groups.size());
        for (List<Draft> group : groups.values()) {
            Draft first = group.get(0);
            if (group.size() > 1) {
                String common = StringUtils.getCommonPrefix(
                        group.stream().map(each -> each.name).toArray(String[]::new));
                String stem = StringUtils.stripEnd(common, "0123456789-_. ");
                first.name = stem.isEmpty() ? first.name : stem;
                first.values = first.values.with(PoolProperties.COUNT, (double) group.size());
            }
            first.name = names.take(first.name);
            String id = StringUtils.strip(
                    StringUtils.left(first.name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-"), LONGEST_ID),
                    "-");
            String free = ids.take(id.isEmpty() ? first.kind.templates().get(0).id() : id);
            group.forEach(each -> idOf.put(each, free));
        }
        return groups.values().stream().map(group -> group.get(0)).toList();
    }

    private Component component(Draft draft, Wiring wiring, Map<Draft, String> idOf) {
        Function<Draft, String> id = each -> Objects.requireNonNull(idOf.get(each));
        Component named =
                new Component(id.apply(draft), draft.kind.id(), draft.values.with(Component.NAME, draft.name));
        Component component = wiring.homeOf(draft)
                .map(home -> named.with(Component.IN, id.apply(home)))
                .orElse(named);
        if (!wiring.peersOf(draft).isEmpty() && draft.kind.properties().contains(Component.PEERS)) {
            component = component.with(
                    Component.PEERS, wiring.peersOf(draft).stream().map(id).toList());
        }
        draft.remarks.forEach(remark -> notice(draft.name + ": " + remark + "."));
        draft.clues.forEach((key, clue) -> questions.add(new OpenQuestion(named.id(), key, clue)));
        // What the file does say stays with the design, for whoever answers later.
        String said = draft.clues.values().stream()
                .filter(clue -> clue.startsWith(Draft.FILE_SAYS))
                .collect(Collectors.joining(" "));
        return said.isEmpty() ? component : component.with(Component.REASON, "Imported. " + said);
    }

    private Imported imported(String name) {
        if (cloud == null) {
            throw new BadValue("it declares nothing that a design shows"
                    + (leftOut.isEmpty() ? "" : ", only " + leftOutInWords()));
        }
        if (!leftOut.isEmpty()) {
            notice("Left out of the picture and the total: " + leftOutInWords() + ".");
        }
        Optional<Region> usual = components.stream()
                .flatMap(each -> each.find(Component.REGION).stream())
                .collect(Collectors.groupingBy(region -> region, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
        Values settings = Values.NONE.with(
                Settings.NAME, USUAL_NAME.matcher(name).matches() ? "Imported deployment" : Draft.quoted(name));
        if (usual.isEmpty()) {
            questions.add(new OpenQuestion(
                    "",
                    Settings.REGION.key(),
                    "The file does not state it, so prices are those of "
                            + cloud.usualRegion().name() + "."));
        }
        FreeIds linkIds = new FreeIds(Stream.empty());
        Design design = Design.EMPTY
                .withSettings(
                        usual.isPresent()
                                ? settings.with(Settings.REGION, usual.get())
                                : settings.assuming(Settings.REGION, cloud.usualRegion()))
                .withComponents(components.stream()
                        .map(each -> each.find(Component.REGION).equals(usual) ? each.without(Component.REGION) : each)
                        .toList())
                .withLinks(links.stream()
                        .map(link -> new Link(
                                linkIds.take(Design.EMPTY.freeLinkId(link.from(), link.to(), link.kind())),
                                link.from(),
                                link.to(),
                                link.kind(),
                                link.values()))
                        .toList());
        new DesignFile(kinds).checkChange(Document.of(Design.EMPTY), Document.of(design));
        Integrity.check(kinds, design);
        return new Imported(Document.of(Placing.completed(kinds, design)), List.copyOf(notices), questions);
    }

    private String leftOutInWords() {
        return leftOut.entrySet().stream()
                        .limit(MOST_NAMED)
                        .map(type -> (type.getValue() > 1 ? type.getValue() + " × " : "") + type.getKey())
                        .collect(Collectors.joining(", "))
                + (leftOut.size() > MOST_NAMED ? " and " + Format.count(leftOut.size() - MOST_NAMED, "more type") : "");
    }
}
