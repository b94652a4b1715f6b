package feedline.app.results.findings;

import feedline.app.editor.Assessor;
import feedline.app.editor.Editor;
import feedline.app.editor.FindingKey;
import feedline.app.results.common.DrawerView;
import feedline.app.widgets.Ui;
import feedline.design.Edit;
import feedline.design.Profile;
import feedline.design.Settings;
import feedline.quantity.Format;
import feedline.rules.Assessment;
import feedline.rules.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The findings. A row lasts as long as its finding, so nothing moves under the pointer between passes. */
public final class FindingsView extends DrawerView {
    private static final int PAGE = 40;

    private final Consumer<String> browser;
    private final FindingFilters filters = new FindingFilters(this::list);
    private final Node toProduction = Ui.styled(
            new VBox(
                    Ui.wrapped(
                            "As a prototype, this design is not checked for monitoring, backup or security.", "note"),
                    Ui.named("to-production", Ui.link("Check it for production", this::checkForProduction))),
            "body");
    private final FixAll fixAll;
    private final Node bar;
    private Map<FindingKey, FindingRow> rows = Map.of();
    private int limit = PAGE;

    public FindingsView(Editor editor, Consumer<String> browser) {
        super(editor);
        this.browser = browser;
        body.setId("findings");
        fixAll = new FixAll(editor);
        bar = Ui.row(8, Ui.filling(filters), fixAll.button());
        fixAll.report().visibleProperty().subscribe(shown -> {
            if (shown) {
                scrollToTop();
            }
        });
        editor.selected().listen(() -> rows.values().forEach(FindingRow::closeUnlessSelected));
    }

    @Override
    protected void update() {
        fixAll.update(isShown());
        // Rows wait for the new figures: disabling every fix at the moment of the edit would delay those.
        if (isShown()
                && (editor.assessor().isCurrent() || editor.assessor().failure().isPresent())) {
            list();
        }
    }

    private void list() {
        Assessor assessor = editor.assessor();
        List<Finding> findings = assessor.latest().map(Assessment::findings).orElse(List.of());
        setBar(findings.isEmpty() ? null : bar);

        List<Node> nodes = new ArrayList<>(List.of(fixAll.report()));
        assessor.failure().ifPresent(failure -> nodes.add(Ui.wrapped(failure, "error", "body")));
        Map<String, List<FindingGroup>> groups = assessor.analysis()
                .map(analysis -> filters.view().of(findings, analysis))
                .orElse(Map.of());
        nodes.addAll(rowsOf(groups));
        List<FindingGroup> listed =
                groups.values().stream().flatMap(List::stream).toList();
        if (listed.size() > limit) {
            nodes.add(footer("Show more (" + (listed.size() - limit) + " left)", this::showMore));
        }
        int matching = listed.stream().mapToInt(group -> group.members().size()).sum();
        if (matching < findings.size()) {
            String hidden = Format.count(findings.size() - matching, "finding");
            nodes.add(Ui.named(
                    "findings-hidden", footer("Show the " + hidden + " hidden by the filter", filters::clear)));
        }
        if (findings.isEmpty()
                && assessor.failure().isEmpty()
                && assessor.latest().isPresent()) {
            String words = editor.design().components().isEmpty()
                    ? "Findings appear here as you draw."
                    : "The rules for this design's profile found no problems.";
            nodes.add(Ui.wrapped(words, "name", "body"));
        }
        if (!editor.design().components().isEmpty()
                && editor.design().settings().get(Settings.PROFILE) == Profile.PROTOTYPE) {
            nodes.add(toProduction);
        }
        Ui.arrange(body, nodes);
    }

    private void checkForProduction() {
        editor.apply(new Edit(
                "Change Profile",
                design -> design.withSettings(design.settings().with(Settings.PROFILE, Profile.PRODUCTION))));
    }

    private List<Node> rowsOf(Map<String, List<FindingGroup>> groups) {
        List<Node> nodes = new ArrayList<>();
        Map<FindingKey, FindingRow> kept = new HashMap<>();
        int room = limit;
        for (Map.Entry<String, List<FindingGroup>> group : groups.entrySet()) {
            List<FindingGroup> members = group.getValue();
            if (room > 0 && !group.getKey().isEmpty()) {
                nodes.add(Ui.label(group.getKey() + " (" + members.size() + ")", "strong", "group"));
            }
            for (FindingGroup member : members.subList(0, Math.min(room, members.size()))) {
                FindingKey key = FindingKey.of(member.lead());
                FindingRow row = kept.containsKey(key) ? null : rows.get(key);
                if (row == null) {
                    row = new FindingRow(editor, member, browser, this::closeAll);
                }
                row.show(member, kept.isEmpty());
                kept.putIfAbsent(key, row);
                nodes.add(row);
                room--;
            }
        }
        rows = kept;
        return nodes;
    }

    private static Node footer(String words, Runnable action) {
        return Ui.styled(new VBox(Ui.link(words, action)), "body");
    }

    private void showMore() {
        limit += PAGE;
        list();
    }

    private void closeAll() {
        body.getChildren().forEach(node -> {
            if (node instanceof FindingRow row) {
                row.open(false);
            }
        });
    }
}
