package feedline.export.drawio;

import static feedline.export.DiagramFiles.AWKWARD;
import static feedline.export.DiagramFiles.all;
import static feedline.export.DiagramFiles.export;
import static feedline.export.DiagramFiles.one;
import static feedline.export.DiagramFiles.parse;
import static feedline.export.DiagramFiles.renamed;
import static feedline.export.DiagramFiles.sample;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.design.Design;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

@Tag("slow")
class DrawioWriterTest {
    private static final Design CAMPAIGN = sample("vision-campaign");

    @Test
    void aLinkIsAttachedAndStatesItsDemandAndLimit() throws Exception {
        Element link = one(parse(export(CAMPAIGN, "drawio")), "//object[@feedline.id='scratch-read-gpus']");

        // 256 GPUs × 400 samples a second × 200 KiB.
        assertThat(link.getAttribute("result.demand")).isEqualTo("21 GB/s");
        assertThat(link.getAttribute("label")).isEqualTo("read · needs 21 GB/s");
        assertThat(one(link, "../mxCell[@parent='link:scratch-read-gpus']").getAttribute("value"))
                .isEqualTo("bottleneck at " + link.getAttribute("result.limit"));
        assertThat(one(link, "mxCell").getAttribute("source")).isEqualTo("component:scratch");
        assertThat(one(link, "mxCell").getAttribute("target")).isEqualTo("component:gpus");
    }

    @Test
    void aCardLiesInItsContainerWithItsSettingsAndAnIcon() throws Exception {
        Node file = parse(export(CAMPAIGN, "drawio"));
        Element pool = one(file, "//object[@feedline.id='gpus']");

        assertThat(pool.getAttribute("feedline.count")).isEqualTo("32");
        assertThat(one(pool, "mxCell").getAttribute("parent")).isEqualTo("component:compute");
        assertThat(one(pool, "mxCell/mxGeometry").getAttribute("x")).isEqualTo("16");
        assertThat(one(file, "//object[@feedline.id='compute']/mxCell").getAttribute("style"))
                .contains("container=1;");
        assertThat(all(file, "//mxCell[@parent='component:gpus'][contains(@style,'compute/VM_Scale_Sets.svg')]"))
                .hasSize(1);
        assertThat(all(file, "//mxCell[@parent='component:scratch'][contains(@style,'image=data:image/svg+xml,')]"))
                .hasSize(1);
        assertThat(all(file, "//root/*").stream().map(cell -> cell.getAttribute("id")))
                .doesNotHaveDuplicates();
    }

    @Test
    void usersTextStaysText() throws Exception {
        Node file = parse(export(renamed(CAMPAIGN, "lake", AWKWARD), "drawio"));

        assertThat(one(file, "//object[@feedline.id='lake']").getAttribute("label"))
                .isEqualTo(AWKWARD);
        assertThat(all(file, "//*[contains(@style,'html=1') or @placeholders]")).isEmpty();
    }
}
