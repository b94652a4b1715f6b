package feedline.app.shell;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.app.shell.preferences.HomeFile;
import feedline.app.shell.preferences.Panel;
import feedline.app.shell.preferences.Preferences;
import feedline.app.shell.preferences.PreferencesFile;
import feedline.app.shell.recovery.Recovery;
import feedline.catalog.Catalog;
import feedline.catalog.Price;
import feedline.engine.Engine;
import feedline.engine.Home;
import feedline.file.DesignFile;
import feedline.file.Opened;
import feedline.file.io.Json;
import feedline.quantity.Limit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A home folder and a design exactly as release 0.1.0 wrote them. If this fails, change the code and not the files. */
class ReleasedFilesTest {
    private static final DesignFile FILES = Engine.standard().files();

    @TempDir
    Path home;

    @BeforeEach
    void copyTheFiles() throws Exception {
        PathUtils.copyDirectory(Path.of(getClass().getResource("release-0.1.0").toURI()), home);
    }

    @Test
    void theDesignKeepsEveryValueAndStoredPrice() throws Exception {
        Path file = home.resolve("regulated.feedline");

        Opened opened = FILES.read(file);

        assertThat(opened.notices()).isEmpty();
        assertThat(opened.document().scenarios()).hasSize(2);
        assertThat(valuesIn(FILES.text(opened.document()))).containsAll(valuesIn(Files.readString(file)));
    }

    @Test
    void thePriceListIsInUse() throws Exception {
        Catalog catalog = new Home(home).priceLists().over(Catalog.bundled());

        Map.of("vm/Standard_ND96isr_H100_v5/payg", "71.5", "blob/hot-lrs/stored", "0.0151")
                .forEach((item, agreed) -> {
                    Price price = catalog.prices()
                            .find(item, catalog.region("eastus2"))
                            .orElseThrow();
                    assertThat(price.bands())
                            .singleElement()
                            .satisfies(band -> assertThat(band.amount()).isEqualByComparingTo(agreed));
                    assertThat(price.basis()).isEqualTo(Price.Basis.NEGOTIATED);
                });
    }

    @Test
    void theSettingsAreAllRead() {
        assertThat(new PreferencesFile(home.resolve("settings.json")).read())
                .isEqualTo(new Preferences(
                        true,
                        List.of(Path.of("/designs/regulated.feedline")),
                        Map.of(Panel.INSPECTOR, false),
                        new Preferences.Frame(12, 34, 1400, 800, false),
                        null));
    }

    @Test
    void theRecoveryCopyIsOfferedWithEveryValue() throws Exception {
        HomeFile written = HomeFile.read(home.resolve("recovery/unsaved.json"), Limit.RECOVERY_COPY);
        List<String> failures = new ArrayList<>();
        Recovery recovery = new Recovery(home.resolve("recovery"), FILES, failures::add);

        Recovery.Abandoned found = recovery.claimAbandoned().get(0);
        found.copy().abandon();
        recovery.finish();

        assertThat(failures).isEmpty();
        assertThat(found.work().file()).isEqualTo(Path.of("/designs/scoring.feedline"));
        assertThat(found.work().onDisk().text())
                .isEqualTo(written.get("fingerprint", String.class).orElseThrow());
        assertThat(valuesIn(FILES.text(found.work().document())))
                .containsAll(valuesIn(written.get("design", String.class).orElseThrow()));
    }

    /** Each value with its place, such as "/components/0/count = 8". */
    private static List<String> valuesIn(String json) {
        List<String> values = new ArrayList<>();
        collect(Json.read(json), "", values);
        assertThat(values).hasSizeGreaterThan(50);
        return values;
    }

    private static void collect(Object value, String place, List<String> values) {
        if (value instanceof Map<?, ?> object) {
            object.forEach((key, inner) -> collect(inner, place + "/" + key, values));
        } else if (value instanceof List<?> list) {
            for (int index = 0; index < list.size(); index++) {
                // A later release may store more prices, so those go by what they are for.
                Object name = list.get(index) instanceof Map<?, ?> entry && entry.containsKey("item")
                        ? entry.get("item") + " in " + entry.get("region")
                        : index;
                collect(list.get(index), place + "/" + name, values);
            }
        } else {
            values.add(place + " = " + value);
        }
    }
}
