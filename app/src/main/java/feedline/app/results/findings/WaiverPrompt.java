package feedline.app.results.findings;

import feedline.app.editor.Editor;
import feedline.app.widgets.Prompt;
import feedline.design.Waiver;
import feedline.quantity.BadValue;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;

/** Asks why a finding is accepted, by whom and until when. */
record WaiverPrompt(Editor editor, FindingGroup group) {
    void show(Node anchor) {
        Prompt.show(
                anchor,
                List.of(
                        new Prompt.Question("text", "Why is this accepted?", "The reason stays with the finding", ""),
                        new Prompt.Question("owner", "Owner (optional)", "Who is responsible", ""),
                        new Prompt.Question("expires", "Last day (optional)", "Such as " + today().plusYears(1), "")),
                "Waive",
                texts -> waive(texts.get(0), texts.get(1), texts.get(2)));
    }

    private Optional<String> waive(String reason, String owner, String lastDay) {
        if (reason.isEmpty()) {
            return Optional.of("Give a reason, for whoever reads the design next.");
        }
        LocalDate expires;
        try {
            expires = lastDay.isEmpty() ? null : Waiver.date(lastDay);
        } catch (BadValue bad) {
            return Optional.of(bad.reason());
        }
        return expires != null && expires.isBefore(today())
                ? Optional.of(expires + " has passed, so the waiver would already have expired.")
                : editor.submit(
                        group.edit(finding -> finding.waiving(reason, owner.isEmpty() ? null : owner, expires)));
    }

    private LocalDate today() {
        return LocalDate.now(editor.assessor().rulebook().clock());
    }
}
