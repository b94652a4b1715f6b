package feedline.app.guide;

import atlantafx.base.theme.Styles;
import feedline.app.editor.Faults;
import feedline.app.editor.Worker;
import feedline.app.widgets.Ui;
import feedline.design.Document;
import feedline.diagramming.Diagrams;
import feedline.drawing.Drawing;
import feedline.guide.Answers;
import feedline.guide.Guide;
import feedline.guide.Proposal;
import feedline.guide.Question;
import feedline.guide.Questions;
import feedline.guide.Suggestion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** The guided start, in two steps: the questions, and then the cheapest design and a safer one side by side. */
public final class GuidePage extends BorderPane {
    private static final String STYLE_SHEET = Ui.styleSheet(GuidePage.class, "guide.css");

    private record Drawn(Suggestion offer, Drawing drawing) {}

    private final Guide guide;
    private final Consumer<Document> opener;
    private final Runnable leave;
    private final Worker worker = Worker.named("guide");
    private final ObjectProperty<Answers> answers = new SimpleObjectProperty<>(Answers.NONE);
    private final List<AnswerField<?>> fields = new ArrayList<>();
    private final List<ProposalCard> cards = new ArrayList<>();
    private final List<Suggestion> offers = new ArrayList<>();
    private final Label hint = Ui.wrapped("", "name");
    private final Label refusal = Ui.named("guide-refusal", Ui.wrapped("", "error"));
    private final Button clear = Ui.rigid(Ui.named("guide-clear", Ui.button("Clear the answers", this::clear)));
    private final Button back = Ui.rigid(Ui.named("guide-back", Ui.button("", this::goBack)));
    private final Button next = Ui.rigid(Ui.named("guide-next", Ui.button("", this::goOn, Styles.ACCENT)));
    private final Node questions;
    private final HBox designs = Ui.styled(new HBox(16), "designs");

    public GuidePage(Guide guide, Consumer<Document> opener, Runnable leave) {
        this.guide = guide;
        this.opener = opener;
        this.leave = leave;
        questions = questions();
        for (String title : List.of("Cheapest", "Safer")) {
            int place = cards.size();
            ProposalCard card =
                    new ProposalCard(guide.rulebook().kinds(), title, () -> open(List.of(offers.get(place))));
            cards.add(card);
            designs.getChildren().add(Ui.filling(card));
        }
        getStyleClass().add("guide");
        getStylesheets().add(STYLE_SHEET);
        setTop(Ui.styled(Ui.row(16, Ui.rigid(Ui.label("Guided start", "brand")), Ui.filling(hint)), "head"));
        setBottom(Ui.styled(Ui.row(8, Ui.filling(refusal), clear, back, next), "foot"));
        next.setDefaultButton(true);
        back.setCancelButton(true);
        sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .addListener((property, before, showing) -> worker.cancel());
    }

    /** The start page's way into the guided start. */
    public static Node invitation(Runnable start) {
        String offer =
                "Answer what you know. You get the cheapest design and a safer one, with the reason for each part.";
        VBox words = new VBox(2, Ui.label("Describe the work, and get a design", "heading"), Ui.wrapped(offer, "name"));
        Button button = Ui.rigid(Ui.named("start-guide", Ui.button("Guided start", start, Styles.ACCENT)));
        HBox invitation = Ui.styled(Ui.row(12, Ui.filling(words), button), "invitation");
        invitation.getStylesheets().add(STYLE_SHEET);
        return invitation;
    }

    private Node questions() {
        HBox columns = Ui.styled(new HBox(18), "questions");
        for (Question.Topic topic : Question.Topic.values()) {
            VBox column = new VBox(6, Ui.label(topic.title().toUpperCase(Locale.ROOT), "caption"));
            for (Question<?> question : Questions.ALL) {
                if (question.topic() == topic) {
                    AnswerField<?> field = new AnswerField<>(guide, question, answers);
                    fields.add(field);
                    column.getChildren().add(field);
                }
            }
            columns.getChildren().add(Ui.filling(column));
            answers.subscribe(now -> Ui.show(
                    column,
                    Questions.ALL.stream()
                            .anyMatch(question -> question.topic() == topic
                                    && question.applies().test(now))));
        }
        return Ui.scrolling(columns);
    }

    /** Shows the questions, with the answers as they were last left. */
    public void ask() {
        worker.cancel();
        hint.setText("Answer what you know. The rest is assumed, and stays marked as assumed in the design.");
        back.setText("Cancel");
        next.setText("Show the designs");
        next.setDisable(false);
        Ui.show(clear, true);
        setCenter(questions);
        applyCss();
        fields.get(0).focus();
    }

    private void clear() {
        fields.forEach(AnswerField::clear);
        refusal.setText("");
    }

    private boolean isAsking() {
        return questions.equals(getCenter());
    }

    private void goBack() {
        if (isAsking()) {
            leave.run();
        } else {
            ask();
        }
    }

    private void goOn() {
        if (!isAsking()) {
            open(offers);
            return;
        }
        List<AnswerField<?>> refused =
                fields.stream().filter(field -> !field.commit()).toList();
        if (refused.isEmpty()) {
            answers.get().refusal().ifPresentOrElse(refusal::setText, () -> propose(answers.get()));
        } else {
            refused.get(0).focus();
        }
    }

    private void propose(Answers given) {
        refusal.setText("");
        offers.clear();
        cards.forEach(ProposalCard::showWaiting);
        hint.setText(
                "Choose between the cheapest design and one with more margin. The reason for each part is saved with the design.");
        back.setText("Change the answers");
        next.setText("Open both as scenarios");
        next.setDisable(true);
        Ui.show(clear, false);
        setCenter(designs);
        requestFocus();
        // An empty step marks the end.
        worker.<Optional<Drawn>>start(
                (cancelled, publish) -> {
                    guide.offer(given, cancelled, offer -> publish.accept(Optional.of(drawn(offer))));
                    publish.accept(Optional.empty());
                },
                step -> step.ifPresentOrElse(this::show, this::finish),
                this::showFailure);
    }

    private Drawn drawn(Suggestion offer) {
        Proposal proposal = offer.proposal();
        return new Drawn(
                offer, Drawing.of(Diagrams.of(guide.rulebook().kinds(), proposal.design(), proposal.assessment())));
    }

    private void show(Drawn drawn) {
        cards.get(offers.size()).show(drawn.offer(), drawn.drawing());
        offers.add(drawn.offer());
    }

    private void finish() {
        if (offers.size() < cards.size()) {
            cards.get(offers.size()).showNone();
            next.setText("Open the design");
        }
        next.setDisable(false);
        if (isFocused()) {
            next.requestFocus();
        }
    }

    private void showFailure(Throwable fault) {
        String words = Faults.report("No design could be made", fault);
        cards.stream().skip(offers.size()).forEach(card -> card.showFailure(words));
    }

    private void open(List<Suggestion> chosen) {
        opener.accept(new Document(chosen.stream()
                .map(chosen.size() == 1 ? only -> only.proposal().design() : Suggestion::asScenario)
                .toList()));
    }
}
