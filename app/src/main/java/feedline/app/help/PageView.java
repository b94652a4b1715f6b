package feedline.app.help;

import feedline.app.widgets.Ui;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.LinkReferenceDefinition;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.ThematicBreak;
import org.jspecify.annotations.Nullable;

/** One page of the manual as controls. */
final class PageView extends VBox {
    private static final PseudoClass FOUND = PseudoClass.getPseudoClass("found");

    private final ManualPage page;
    private final Prose prose;
    private final Map<Node, List<Region>> shown = new HashMap<>();

    PageView(ManualPage page, Prose prose) {
        this.page = page;
        this.prose = prose;
        getStyleClass().add("manual-page");
        getChildren().setAll(blocksIn(page.body()));
    }

    ManualPage page() {
        return page;
    }

    /** The first control that stands for a heading or another passage. */
    Region viewOf(Node passage) {
        return Objects.requireNonNull(shown.get(passage)).get(0);
    }

    /** Tints one passage, or for null none. */
    void mark(@Nullable Node passage) {
        shown.forEach(
                (node, views) -> views.forEach(view -> view.pseudoClassStateChanged(FOUND, node.equals(passage))));
    }

    private List<Region> blocksIn(Node parent) {
        List<Region> blocks = new ArrayList<>();
        for (Node node : ManualPage.childrenOf(parent)) {
            if (!(node instanceof HtmlBlock || node instanceof LinkReferenceDefinition)) {
                Region block = block(node);
                shown.put(node, List.of(block));
                blocks.add(block);
            }
        }
        return blocks;
    }

    private Region block(Node node) {
        if (node instanceof Heading heading) {
            return prose.of(heading, "h" + Math.min(3, heading.getLevel()));
        }
        if (node instanceof TableBlock table) {
            return TableGrid.of(table, prose, this::picture, shown::put);
        }
        if (node instanceof ListBlock list) {
            return list(list);
        }
        if (node instanceof FencedCodeBlock || node instanceof IndentedCodeBlock) {
            return code(ManualPage.ownWords(node).stripTrailing());
        }
        if (node instanceof BlockQuote) {
            return column(blocksIn(node), "quote");
        }
        if (node instanceof ThematicBreak) {
            return Ui.styled(new Region(), "rule");
        }
        return node.getFirstChild() instanceof Image image && image.getNext() == null
                ? picture(image)
                : prose.of(node, "paragraph");
    }

    private Region list(ListBlock list) {
        List<Region> items = new ArrayList<>();
        for (Node item : ManualPage.childrenOf(list)) {
            String marker = list instanceof OrderedList ordered
                    ? (Objects.requireNonNullElse(ordered.getMarkerStartNumber(), 1) + items.size()) + "."
                    : "•";
            items.add(new HBox(Ui.label(marker, "marker"), Ui.filling(column(blocksIn(item), "items"))));
        }
        return column(items, "items");
    }

    private static Region code(String text) {
        Button copy =
                Ui.link("Copy", () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        copy.setAccessibleText("Copy this example");
        return Ui.styled(new HBox(Ui.filling(Ui.wrapped(text)), Ui.rigid(copy)), "example");
    }

    private Region picture(Image image) {
        String caption = ManualPage.wordsOf(image);
        VBox figure = column(List.of(Ui.wrapped(caption, "note")), "items");
        Manual.file(page.address().resolve(image.getDestination()))
                .map(URL::toExternalForm)
                .ifPresent(file -> {
                    ImageView view = new ImageView(file);
                    view.setPreserveRatio(true);
                    view.setAccessibleText(caption);
                    figure.getChildren().add(0, new Frame(view));
                });
        return figure;
    }

    private static VBox column(List<? extends Region> blocks, String style) {
        return Ui.styled(new VBox(blocks.toArray(Region[]::new)), style);
    }

    /** Shrinks a picture to the width of the page. */
    private static final class Frame extends Region {
        private final ImageView view;

        Frame(ImageView view) {
            this.view = view;
            getChildren().add(view);
            getStyleClass().add("frame");
            setMinSize(0, USE_PREF_SIZE);
            setMaxWidth(view.getImage().getWidth() + 2);
        }

        @Override
        public Orientation getContentBias() {
            return Orientation.HORIZONTAL;
        }

        @Override
        protected double computePrefWidth(double height) {
            return view.getImage().getWidth() + 2;
        }

        @Override
        protected double computePrefHeight(double width) {
            double natural = view.getImage().getWidth();
            return 2 + view.getImage().getHeight() * (width < 0 || width - 2 >= natural ? 1 : (width - 2) / natural);
        }

        @Override
        protected void layoutChildren() {
            view.setFitWidth(getWidth() - 2);
            view.relocate(1, 1);
        }
    }
}
