package feedline.app.results.findings;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;
import feedline.app.results.common.AnalysisView;
import feedline.app.widgets.Ui;
import feedline.rules.checklist.Checklist;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Node;

/** The quotas to request, and what only a person can confirm. Rows outlast an edit, to keep the keyboard focus. */
public final class ChecklistView extends AnalysisView {
    private final Consumer<String> browser;
    private final Map<String, ChecklistRow> rows = new HashMap<>();
    private final Map<String, Node> headings = new HashMap<>();

    public ChecklistView(Editor editor, Consumer<String> browser) {
        super(editor);
        this.browser = browser;
    }

    @Override
    protected void show(Analysis analysis) {
        Checklist checklist = Checklist.of(analysis);
        Optional<Node> quotas = QuotaTable.of(analysis);
        if (checklist.entries().isEmpty() && quotas.isEmpty()) {
            showOnly("This design needs no quota, and no checklist item applies to it yet.");
            return;
        }
        String progress = checklist.open().size() + " of " + checklist.entries().size() + " checks open";
        setBar(Ui.row(
                8,
                Ui.named("checklist-open", Ui.rigid(Ui.label(progress, "strong"))),
                Ui.label("Your answers are saved with the design.", "note")));
        List<Node> nodes = new ArrayList<>(quotas.stream().toList());
        checklist.entries().stream()
                .collect(Collectors.groupingBy(entry -> entry.item().group(), LinkedHashMap::new, Collectors.toList()))
                .forEach((group, entries) -> {
                    nodes.add(headings.computeIfAbsent(group, name -> Ui.label(name, "strong")));
                    for (Checklist.Entry entry : entries) {
                        ChecklistRow row =
                                rows.computeIfAbsent(entry.item().id(), id -> new ChecklistRow(editor, entry, browser));
                        row.show(entry, analysis);
                        nodes.add(row);
                    }
                });
        setBody(nodes);
    }
}
