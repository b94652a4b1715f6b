package feedline.export.proposal;

import feedline.design.Design;
import feedline.design.ProposalSection;
import feedline.design.ProposalSettings;
import feedline.design.Settings;
import feedline.design.Values;
import feedline.design.value.Property;
import feedline.drawing.geometry.Rect;
import feedline.drawing.style.TextStyle;
import feedline.export.page.Brand;
import feedline.export.page.Slide;
import feedline.export.page.SlideBuilder;
import feedline.export.page.SlideDeck;
import feedline.export.page.SlideMark.Words;
import feedline.export.page.SlideMaster;
import feedline.export.proposal.words.Recommendation;
import feedline.export.report.Outline;
import feedline.export.report.Review;
import feedline.export.report.Table;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out the pages that the deck, the PDF and the preview share. It caches the slow parts, so that the pages can be laid
 * out again with other words or colours. It is not thread-safe.
 */
public final class ProposalPages {
    /** Any further parts of a large diagram go in the appendix. */
    private static final int DIAGRAMS_IN_THE_MAIN_PART = 2;

    private final Review review;
    private final LocalDate today;
    private final Map<Double, List<ArchitecturePage>> diagrams = new HashMap<>();
    private @Nullable List<Table> tables;

    public ProposalPages(Review review, LocalDate today) {
        this.review = review;
        this.today = today;
    }

    public Values settings() {
        return review.design().settings();
    }

    /** The title that each section has unless it is overwritten. A section with nothing to say has none. */
    public Map<ProposalSection, String> titles(Values settings, double height) {
        SlideMaster master = new SlideMaster(height, Brand.of(settings));
        Map<ProposalSection, String> titles = new EnumMap<>(ProposalSection.class);
        for (ProposalSection section : ProposalSection.values()) {
            if (isWanted(section, settings)) {
                pagesOf(section, settings, master).stream()
                        .findFirst()
                        .ifPresent(page -> titles.put(section, TextStyle.oneLine(page.title())));
            }
        }
        return titles;
    }

    /** Of the settings, only the name and the {@link ProposalSettings} count. */
    public SlideDeck layOut(Values settings, double height) {
        SlideMaster master = new SlideMaster(height, Brand.of(settings));
        List<Slide> slides = new ArrayList<>();

        for (ProposalSection section : ProposalSection.values()) {
            List<? extends ProposalPage> pages =
                    isWanted(section, settings) ? pagesOf(section, settings, master) : List.of();
            for (int index = 0; index < pages.size(); index++) {
                ProposalPage page = pages.get(index);
                String title = index == 0 ? titleOf(section, page, settings) : page.title();
                slides.add(slideOf(section, page, title, master, settings, slides.isEmpty()));
            }
        }
        if (isWanted(ProposalSection.APPENDIX, settings)) {
            if (isWanted(ProposalSection.ARCHITECTURE, settings)) {
                diagramsOn(master).stream()
                        .skip(DIAGRAMS_IN_THE_MAIN_PART)
                        .forEach(page -> slides.add(
                                slideOf(ProposalSection.APPENDIX, page, page.title(), master, settings, false)));
            }
            List<Table> all = new ArrayList<>(tables());
            all.add(Glossary.of(Stream.concat(
                    slides.stream().flatMap(slide -> slide.words().stream()).map(Words::text),
                    all.stream().flatMap(Glossary::textsOf))));
            TablePage.flow(all, master)
                    .forEach(page -> slides.add(
                            slideOf(ProposalSection.APPENDIX, page, page.title(), master, settings, slides.isEmpty())));
        }
        return new SlideDeck(
                namedBy(settings).title(),
                named(settings, ProposalSettings.AUTHOR).orElse("Feedline"),
                master,
                List.copyOf(slides));
    }

    /** A proposal always has a page, and one with errors always begins by saying so. */
    private boolean isWanted(ProposalSection section, Values settings) {
        List<ProposalSection> leftOut = settings.find(ProposalSettings.LEFT_OUT).orElse(List.of());
        return !leftOut.contains(section)
                || (section == ProposalSection.RECOMMENDATION
                        && (leftOut.contains(ProposalSection.APPENDIX) || !new Recommendation(review).isReady()));
    }

    private String titleOf(ProposalSection section, ProposalPage page, Values settings) {
        boolean warns = section == ProposalSection.RECOMMENDATION && !new Recommendation(review).isReady();
        return settings.find(ProposalSettings.TITLES)
                .map(titles -> titles.get(section))
                .filter(own -> !own.isBlank())
                .map(own -> warns ? "Not ready: " + own : own)
                .orElseGet(page::title);
    }

    private List<? extends ProposalPage> pagesOf(ProposalSection section, Values settings, SlideMaster master) {
        return switch (section) {
            case RECOMMENDATION -> List.of(new RecommendationPage(namedBy(settings), settings));
            case REQUIREMENTS -> RequirementsPage.of(review, settings).stream().toList();
            case ARCHITECTURE ->
                diagramsOn(master).stream().limit(DIAGRAMS_IN_THE_MAIN_PART).toList();
            case SIZING -> SizingPage.allOf(review);
            case OPTIONS -> OptionsPage.of(review).stream().toList();
            case COST -> CostPage.of(review).stream().toList();
            case OUTLOOK -> OutlookPage.of(review).stream().toList();
            case APPENDIX -> List.of();
        };
    }

    private Slide slideOf(
            ProposalSection section,
            ProposalPage page,
            String title,
            SlideMaster master,
            Values settings,
            boolean first) {
        SlideBuilder builder = new SlideBuilder(master);
        Rect room = SlideMaster.TITLE;
        boolean showsOtherCost = (section == ProposalSection.COST || section == ProposalSection.OUTLOOK)
                && new Recommendation(review).differsFromDesign();
        String corner = Stream.of(
                        showsOtherCost ? "The current design, before the recommended change" : "",
                        first ? coverLine(settings) : "")
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" · "));
        builder.text(corner, new Rect(room.x() + 210, 22, room.width() - 210, 14), SlideBuilder.SMALL.right());
        page.draw(builder);
        String name = SlideBuilder.SMALL
                .style()
                .fit(namedBy(settings).title(), master.foot().width() / 3);
        return builder.build(
                section, title, name + " · " + page.foot(), page.notes().text());
    }

    private Review namedBy(Values settings) {
        return review.named(settings.find(Settings.NAME).orElse(Design.EMPTY.name()));
    }

    private String coverLine(Values settings) {
        return Stream.of(
                        named(settings, ProposalSettings.CLIENT).map("For "::concat),
                        named(settings, ProposalSettings.AUTHOR).map("From "::concat),
                        Optional.of(today.format(DateTimeFormatter.ofPattern("d MMMM yyyy", Locale.ENGLISH))))
                .flatMap(Optional::stream)
                .collect(Collectors.joining(" · "));
    }

    private static Optional<String> named(Values settings, Property<String> name) {
        return settings.find(name).map(TextStyle::oneLine).filter(text -> !text.isEmpty());
    }

    private List<ArchitecturePage> diagramsOn(SlideMaster master) {
        return diagrams.computeIfAbsent(master.height(), height -> ArchitecturePage.allOf(review, master.body()));
    }

    private List<Table> tables() {
        if (tables == null) {
            tables = Outline.appendixOf(review);
        }
        return tables;
    }
}
