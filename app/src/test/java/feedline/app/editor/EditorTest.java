package feedline.app.editor;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.cloud.azure.kinds.compute.VmPoolKind;
import feedline.design.Component;
import feedline.design.Design;
import feedline.design.Edit;
import feedline.design.LinkKind;
import feedline.engine.Engine;
import feedline.engine.Sample;
import feedline.rules.Concern;
import feedline.rules.Finding;
import feedline.rules.Rule;
import feedline.rules.Rulebook;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class EditorTest {
    private static final Engine ENGINE = Engine.standard();

    private final Queue<Runnable> background = new ArrayDeque<>();
    private final Queue<Runnable> ui = new ArrayDeque<>();
    private final List<String> refusals = new ArrayList<>();

    private Editor opened(Rulebook rulebook) {
        Editor editor = new Editor(
                rulebook,
                Sample.of("vision-campaign").open(ENGINE.files()),
                null,
                new Worker(background::add, ui::add),
                refusals::add);
        editor.assessor().stopOutlook();
        settle();
        return editor;
    }

    private void settle() {
        while (!background.isEmpty() || !ui.isEmpty()) {
            drain(background);
            drain(ui);
        }
    }

    private static void drain(Queue<Runnable> queue) {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
    }

    private static Edit vms(double count) {
        return new Edit(
                "Change VMs", design -> design.with(design.component("gpus").with(VmPoolKind.COUNT, count)));
    }

    @Test
    void aNewScenarioGetsAFreeNameKeepsThePlacesAndIsOneUndoStep() {
        Editor editor = opened(ENGINE.rulebook());
        Design first = editor.design();
        editor.addScenario("Spot", vms(4).apply(first).withoutPositions());
        editor.showScenario(0);

        editor.addScenario("spot", first);

        assertThat(editor.design().name()).isEqualTo("spot 2");
        assertThat(editor.document().scenarios().get(1).component("scratch")).isEqualTo(first.component("scratch"));
        editor.undo();
        assertThat(editor.document().scenarios()).hasSize(2);
        assertThat(editor.design()).isEqualTo(first);
        editor.redo();
        assertThat(editor.design().name()).isEqualTo("spot 2");
    }

    @Test
    void theHeadlineIsComparedWithTheLastEditAndNeverWithAnotherScenario() {
        Editor editor = opened(ENGINE.rulebook());
        editor.addScenario("Smaller", vms(4).apply(editor.design()));
        assertThat(hasChange(editor)).isFalse();
        editor.apply(vms(2));
        assertThat(hasChange(editor)).isTrue();
        editor.showScenario(0);
        assertThat(hasChange(editor)).isFalse();
        editor.deleteScenario();
        assertThat(hasChange(editor)).isFalse();
    }

    private boolean hasChange(Editor editor) {
        drain(background);
        drain(ui);
        return editor.assessor().before().isPresent();
    }

    @Test
    void aDeletedScenarioComesBackInViewAndTheLastOneStays() {
        Editor editor = opened(ENGINE.rulebook());
        editor.addScenario("Spot", editor.design());
        editor.showScenario(0);

        editor.deleteScenario();
        editor.deleteScenario();

        assertThat(editor.document().scenarios()).extracting(Design::name).containsExactly("Spot");
        assertThat(refusals).containsExactly("Delete scenario Spot: a file needs at least one scenario");
        editor.undo();
        assertThat(editor.scenario()).isZero();
        assertThat(editor.document().scenarios()).hasSize(2);
    }

    @Test
    void layingOutAFreshFileIsNoChange() {
        Editor editor = opened(ENGINE.rulebook());

        assertThat(editor.design().components()).allMatch(Component::isPlaced);
        assertThat(editor.isDirty()).isFalse();
        assertThat(editor.undoLabel()).isEmpty();
    }

    @Test
    void aMoveIsNotAnalysedAndALaterFixLeavesItInPlace() {
        Editor editor = opened(ENGINE.rulebook());
        editor.apply(new Edit(
                "Move", design -> design.with(design.component("scratch").at(800, 640))));
        assertThat(background).isEmpty();
        assertThat(editor.assessor().isSettled()).isTrue();

        editor.apply(editor.assessor()
                .latest()
                .orElseThrow()
                .findings()
                .get(0)
                .fixes()
                .get(0)
                .edit());
        assertThat(editor.design().component("scratch").get(Component.X)).isEqualTo(800);
    }

    @Test
    void onlyTheNewestDesignIsReported() {
        Editor editor = opened(ENGINE.rulebook());
        editor.apply(vms(8));
        drain(background);
        editor.apply(vms(9));
        editor.apply(vms(10));
        Set<Double> seen = new HashSet<>();
        editor.assessor()
                .changed()
                .listen(() -> seen.add(editor.assessor()
                        .analysis()
                        .orElseThrow()
                        .design()
                        .component("gpus")
                        .get(VmPoolKind.COUNT)));
        settle();

        assertThat(seen).containsExactly(10.0);
    }

    @Test
    void betweenThePassesOldFixesStayInViewButAreNotOffered() {
        Editor editor = opened(ENGINE.rulebook());
        List<Finding> before = editor.assessor().latest().orElseThrow().findings();
        editor.apply(vms(33));
        assertThat(editor.assessor().isSettled()).isFalse();
        drain(background);
        ui.remove().run();

        List<Finding> between = editor.assessor().latest().orElseThrow().findings();
        assertThat(editor.assessor().isCurrent()).isTrue();
        assertThat(editor.assessor().isSettled()).isFalse();
        assertThat(between.stream().map(FindingKey::of))
                .containsSubsequence(before.stream().map(FindingKey::of).toList());
        assertThat(between.get(0).fixes()).isNotEmpty().isEqualTo(before.get(0).fixes());

        settle();
        assertThat(editor.assessor().isSettled()).isTrue();
    }

    @Test
    void nothingElseIsComputedUntilThePanelsHaveTheNumbers() {
        Editor editor = opened(ENGINE.rulebook());
        editor.apply(vms(33));
        drain(background);
        assertThat(ui).hasSize(1);
        List<Integer> waiting = new ArrayList<>();
        editor.assessor().changed().listen(() -> waiting.add(background.size()));

        drain(ui);

        assertThat(waiting).containsExactly(0);
        assertThat(background).hasSize(1);
    }

    @Test
    void theOutlookFollowsTheNumbersAndCanBeStoppedAndResumed() {
        Editor editor = opened(ENGINE.rulebook());
        Assessor assessor = editor.assessor();

        editor.apply(vms(33));
        assessor.stopOutlook();
        drain(background);
        ui.remove().run();
        assertThat(assessor.isCurrent()).isTrue();
        assertThat(assessor.outlook()).isEmpty();

        settle();
        assertThat(assessor.isSettled()).isTrue();
        assertThat(assessor.failure()).isEmpty();
        assertThat(assessor.outlook().orElseThrow().samples()).hasSize(32);

        assessor.resumeOutlook();
        settle();
        assertThat(assessor.outlook().orElseThrow().complete()).isTrue();
    }

    @Test
    void anEditThatBreaksTheDesignOrFailsIsRefused() {
        Editor editor = opened(ENGINE.rulebook());
        editor.apply(new Edit("Link", design -> design.linked("scratch", "lake", LinkKind.IMPORT)));
        editor.apply(new Edit("Fault", design -> {
            throw new IllegalStateException("planted");
        }));

        assertThat(refusals).hasSize(2);
        assertThat(refusals.get(0)).contains("imports form a cycle");
        assertThat(refusals.get(1)).contains("planted");
        assertThat(editor.isDirty()).isFalse();
    }

    @Test
    void aFailedAnalysisKeepsTheDesignAndShowsNoOldNumbers() {
        Rule faulty = new Rule() {
            @Override
            public About about() {
                return ENGINE.rulebook().rule("gpu-starved").about();
            }

            @Override
            public List<Concern> check(Analysis analysis) {
                if (analysis.topology().pool("gpus").vms() == 13) {
                    throw new IllegalStateException("planted");
                }
                return List.of();
            }
        };
        Editor editor = opened(new Rulebook(ENGINE.kinds(), List.of(faulty)));
        editor.apply(vms(13));
        settle();
        assertThat(editor.assessor().failure().orElseThrow()).contains("planted");
        assertThat(editor.assessor().latest()).isEmpty();
        assertThat(editor.design().component("gpus").get(VmPoolKind.COUNT)).isEqualTo(13);

        editor.undo();
        settle();
        assertThat(editor.assessor().failure()).isEmpty();
        assertThat(editor.assessor().isSettled()).isTrue();
    }

    @Test
    void deletingEverythingIsOneStepThatUndoRestores() {
        Editor editor = opened(ENGINE.rulebook());
        editor.select(Selection.all(editor.design()));
        editor.deleteSelection();
        assertThat(editor.design().components()).isEmpty();
        assertThat(editor.selection()).isEqualTo(Selection.NONE);

        editor.undo();
        assertThat(editor.isDirty()).isFalse();
    }
}
