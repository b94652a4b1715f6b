package feedline.kind;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import feedline.cloud.azure.bicep.BicepWriter;
import feedline.design.Component;
import feedline.design.ConnectedParts;
import feedline.design.Design;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Values;
import feedline.engine.Engine;
import feedline.engine.Sample;
import feedline.kind.editing.Containment;
import feedline.kind.editing.Integrity;
import feedline.kind.editing.Linking;
import feedline.rules.Assessment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AnnotationTest {
    private static final Engine ENGINE = Engine.standard();
    private static final Kinds KINDS = ENGINE.kinds();

    static List<Sample> samples() {
        return Sample.ALL;
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aGroupAndANoteAroundEveryComponentChangeNoCostOrFinding(Sample sample) {
        Design plain = sample.open(ENGINE.files()).first();
        Design annotated = plain;
        for (Component component : plain.components()) {
            String group = annotated.freeId("group");
            String note = annotated.freeId("note");
            annotated = Containment.grouped(KINDS, annotated, Set.of(component.id()), group);
            annotated = Containment.put(annotated.with(new Component(note, "note", Values.NONE)), Set.of(note), group);
        }
        Assessment before = ENGINE.rulebook().assess(plain);
        Assessment after = ENGINE.rulebook().assess(annotated);

        assertThat(Integrity.problem(KINDS, annotated)).isEmpty();
        assertThat(after.analysis().bill().total())
                .isEqualTo(before.analysis().bill().total());
        assertThat(findingsOf(after)).isEqualTo(findingsOf(before));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void arrowsBetweenEverythingChangeNoFigureFindingPartOrTemplate(Sample sample) throws IOException {
        Design plain = sample.open(ENGINE.files())
                .first()
                .with(new Component("words", "note", Values.NONE))
                .with(new Component("idle", "azure.blob", Values.NONE))
                .with(new Component("far", "gcp.bucket", Values.NONE));
        Design drawn = plain;
        for (String from : plain.componentIds()) {
            for (String to : plain.componentIds()) {
                drawn = from.equals(to) ? drawn : drawn.linked(from, to, LinkKind.ARROW);
            }
        }

        Assessment before = ENGINE.rulebook().assess(plain);
        Assessment after = ENGINE.rulebook().assess(drawn);

        assertThat(Integrity.problem(KINDS, drawn)).isEmpty();
        assertThat(after.analysis().bill()).isEqualTo(before.analysis().bill());
        assertThat(after.analysis().caveats()).isEqualTo(before.analysis().caveats());
        assertThat(findingsOf(after)).isEqualTo(findingsOf(before));
        assertThat(new ConnectedParts(drawn, List.of()).of("words")).isEqualTo("words");
        assertThat(templateOf(drawn)).isEqualTo(templateOf(plain));
    }

    private static String templateOf(Design design) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BicepWriter.write(KINDS, design, out);
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void whatTheModelCannotLinkGetsOneArrowInTheDirectionOfTheDrag() {
        Design design = Design.EMPTY
                .with(new Component("words", "note", Values.NONE))
                .with(new Component("frame", "region", Values.NONE));

        Design joined = Linking.joined(KINDS, design, "words", "frame");

        assertThat(Linking.refusal(KINDS, design, "words", "frame")).isEmpty();
        assertThat(joined.links())
                .extracting(Link::from, Link::to, Link::kind)
                .containsExactly(tuple("words", "frame", LinkKind.ARROW));
        assertThat(Linking.refusal(KINDS, joined, "words", "frame")).contains("These are already linked");
    }

    private static List<String> findingsOf(Assessment assessment) {
        return assessment.findings().stream()
                .map(finding -> finding.concern().title()
                        + finding.concern().components()
                        + finding.concern().detail())
                .toList();
    }

    @Test
    void aGroupCarriesNothingIntoANetworkThatTheNetworkRefuses() {
        Design design = Containment.grouped(
                KINDS, Sample.of("vision-campaign").open(ENGINE.files()).first(), Set.of("archive"), "site");

        assertThat(Containment.admits(KINDS, design, "compute", "site")).isFalse();
        assertThat(Integrity.problem(KINDS, Containment.put(design, Set.of("site"), "compute")))
                .contains("component \"archive\", in: the group \"site\" lies in a boundary that cannot hold it");
    }

    @Test
    void groupsInsideEachOtherAreRefused() {
        Design design = Design.EMPTY
                .with(new Component("a", "group", Values.NONE.with(Component.IN, "b")))
                .with(new Component("b", "group", Values.NONE.with(Component.IN, "a")));

        assertThat(Integrity.problem(KINDS, design).orElseThrow()).contains("inside itself");
    }
}
