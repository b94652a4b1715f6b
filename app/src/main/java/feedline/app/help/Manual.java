package feedline.app.help;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Link;
import org.commonmark.node.Node;

/** The README, the pages that its tables list, and any others that those lead to. The build packages them. */
final class Manual {
    private static final String FOLDER = "/feedline/manual/";

    private final Map<String, ManualPage> pages = new LinkedHashMap<>();

    Manual() {
        add(Address.HOME);
        ManualPage home = page(Address.HOME).orElseThrow(() -> new IllegalStateException("The manual is not packaged"));
        ManualPage.all(home.body(), TableBlock.class).forEach(table -> addLinked(home, table));
        for (int done = 0; done < pages.size(); done++) {
            ManualPage page = pages().get(done);
            addLinked(page, page.body());
        }
    }

    List<ManualPage> pages() {
        return List.copyOf(pages.values());
    }

    Optional<ManualPage> page(Address address) {
        return Optional.ofNullable(pages.get(address.path()));
    }

    static Optional<URL> file(Address address) {
        return Optional.ofNullable(Manual.class.getResource(FOLDER + address.path()));
    }

    private void addLinked(ManualPage page, Node part) {
        ManualPage.all(part, Link.class).stream()
                .map(Link::getDestination)
                .filter(link -> !Address.isOnTheWeb(link))
                .forEach(link -> add(page.address().resolve(link)));
    }

    private void add(Address address) {
        if (address.path().endsWith(".md") && !pages.containsKey(address.path())) {
            file(address).ifPresent(file -> pages.put(address.path(), ManualPage.parse(address.path(), read(file))));
        }
    }

    private static String read(URL file) {
        try (InputStream in = file.openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
