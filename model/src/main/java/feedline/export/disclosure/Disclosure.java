package feedline.export.disclosure;

import feedline.catalog.Catalog;
import feedline.design.Design;
import feedline.design.Document;
import feedline.diagramming.Placing;
import feedline.drawing.style.VendorIcons;
import feedline.explore.compare.Comparison;
import feedline.export.picture.Picture;
import feedline.export.picture.PictureOptions;
import feedline.export.proposal.ProposalPages;
import feedline.export.report.Appraisals;
import feedline.export.report.Review;
import feedline.file.DesignFile;
import feedline.kind.Kinds;
import feedline.rules.Assessment;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an export's audience may see of a document, in the form that each sort of writer takes. Writers get the document
 * in no other way, so none of them checks the audience. Slow results are computed once, on first use.
 */
public final class Disclosure {
    private final Kinds kinds;
    private final Document document;
    private final ExportScope scope;
    private final Appraisals appraisals;
    private final LocalDate today;
    private final VendorIcons icons;

    private @Nullable Review review;
    private @Nullable ProposalPages proposal;
    private @Nullable Design placed;

    /** {@code today} is the day on which the appraisals judge whether a waiver has expired. */
    public Disclosure(
            Kinds kinds,
            Document document,
            ExportScope scope,
            Appraisals appraisals,
            LocalDate today,
            VendorIcons icons) {

        this.icons = icons;
        this.kinds = kinds;
        this.document = document;
        this.scope = scope;
        this.appraisals = appraisals;
        this.today = today;
    }

    public String name() {
        return exported().name();
    }

    /** For the workbook, CSV, PDF and deck, which hold the bill and the terms that make its total. */
    public Review review() {
        if (review == null) {
            Design design = reported(scope.scenario());
            review = new Review(design, appraisals.of(design), this::comparison, icons);
        }
        return review;
    }

    /** For the PDF and the deck. */
    public ProposalPages proposal() {
        if (proposal == null) {
            proposal = new ProposalPages(review(), today);
        }
        return proposal;
    }

    /** For a template. */
    public Design architecture() {
        return isInternal() ? exported() : Redaction.architectureOf(kinds, exported());
    }

    /** For a diagram. Its figures come from the design with its terms, so that they agree with the bill. */
    public Picture picture(PictureOptions options) {
        Design priced = reported(scope.scenario());
        return new Picture(
                kinds, placed(), assess(isInternal() ? priced : Redaction.withoutBudgets(priced)), options, icons);
    }

    /** The text of the design file that a diagram carries for an import, with the drawn scenario first. */
    public String designFile() {
        DesignFile files = new DesignFile(kinds);
        if (isInternal()) {
            Stream<Design> others = scope.includedIn(document).stream()
                    .filter(index -> index != scope.scenario())
                    .map(document.scenarios()::get);
            return files.text(
                    new Document(Stream.concat(Stream.of(placed()), others).toList()));
        }
        // Saving stores this machine's prices, which may be negotiated. The built-in list takes the place of those.
        Design published = placed().withStoredPrices(
                        Redaction.publishedOf(files.withPrices(placed()).storedPrices()));
        return new DesignFile(new Kinds(Catalog.bundled(), kinds.components(), kinds.workloads(), kinds.providers()))
                .text(Document.of(published));
    }

    private Optional<Comparison> comparison() {
        List<Integer> included = scope.includedIn(document);
        if (included.size() == 1) {
            return Optional.empty();
        }
        return Optional.of(new Comparison(
                included.stream()
                        .map(index -> Comparison.Scenario.of(assess(reported(index))))
                        .toList(),
                included.indexOf(included.contains(scope.baseline()) ? scope.baseline() : scope.scenario())));
    }

    private Design reported(int scenario) {
        List<Design> all = document.scenarios();
        return isInternal()
                ? all.get(scenario)
                : Redaction.forReport(
                        all.get(scenario),
                        scope.includedIn(document).stream().map(all::get).toList(),
                        today);
    }

    private Design placed() {
        if (placed == null) {
            placed = Placing.completed(kinds, architecture());
        }
        return placed;
    }

    private Assessment assess(Design design) {
        return appraisals.of(design).assessment();
    }

    private Design exported() {
        return document.scenarios().get(scope.scenario());
    }

    private boolean isInternal() {
        return scope.audience() == Audience.INTERNAL;
    }
}
