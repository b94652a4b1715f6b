package feedline.app.help;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** One page of the manual, parsed. Its sections are named as GitHub names them, so that one link serves both. */
record ManualPage(String path, Node body, List<Section> sections) {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    record Section(Heading heading, String title, Address address) {}

    static ManualPage parse(String path, String markdown) {
        Node body = PARSER.parse(markdown);
        Map<String, Integer> repeats = new HashMap<>();
        List<Section> sections = new ArrayList<>();
        for (Heading heading : all(body, Heading.class)) {
            String title = wordsOf(heading);
            String anchor = title.toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N} _-]", "")
                    .replace(' ', '-');
            int earlier = repeats.merge(anchor, 1, Integer::sum) - 1;
            sections.add(
                    new Section(heading, title, new Address(path, earlier == 0 ? anchor : anchor + "-" + earlier)));
        }
        return new ManualPage(path, body, List.copyOf(sections));
    }

    Address address() {
        return new Address(path, "");
    }

    String title() {
        return sections.isEmpty() ? path : sections.get(0).title();
    }

    Optional<Section> section(String anchor) {
        return sections.stream()
                .filter(section -> section.address().anchor().equals(anchor))
                .findFirst();
    }

    static List<Node> childrenOf(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
                .toList();
    }

    /** The node and all inside it that are of a type, in reading order. */
    static <T> List<T> all(Node node, Class<T> type) {
        return within(node).filter(type::isInstance).map(type::cast).toList();
    }

    private static Stream<Node> within(Node node) {
        return Stream.concat(Stream.of(node), childrenOf(node).stream().flatMap(ManualPage::within));
    }

    /** What a node says, without its markup. */
    static String wordsOf(Node node) {
        return within(node)
                .map(ManualPage::ownWords)
                .collect(Collectors.joining())
                .strip();
    }

    static String ownWords(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof FencedCodeBlock block) {
            return block.getLiteral();
        }
        if (node instanceof IndentedCodeBlock block) {
            return block.getLiteral();
        }
        if (node instanceof TableCell) {
            return node.getPrevious() == null ? "" : " · ";
        }
        return node instanceof SoftLineBreak ? " " : node instanceof HardLineBreak ? "\n" : "";
    }
}
