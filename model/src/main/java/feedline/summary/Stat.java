package feedline.summary;

import feedline.analysis.DerivedFigures;
import feedline.analysis.WorkResult;
import feedline.design.Values;
import feedline.design.Workload;
import feedline.drawing.diagram.Diagram;
import feedline.quantity.Figure;
import feedline.trial.Requirements;
import org.jspecify.annotations.Nullable;

/**
 * One labelled result.
 *
 * @param id what it measures, whatever its label says; empty where nothing looks it up or compares it
 * @param figure its derivation; null for a value that is unknown or is only words
 * @param note a few words beside it
 */
public record Stat(
        String id, String label, String text, @Nullable Figure figure, String note, Diagram.Tone tone) {
    public static final String UNKNOWN = "unknown";

    public static Stat of(Figure figure) {
        return of(figure.label(), figure);
    }

    public static Stat of(String label, @Nullable Figure figure) {
        return figure == null
                ? words(label, UNKNOWN)
                : new Stat("", label, figure.text(), figure, figure.rangeText(), Diagram.Tone.NEUTRAL);
    }

    public static String textOf(@Nullable Figure figure) {
        return figure == null ? UNKNOWN : figure.text();
    }

    public static Stat words(String label, String text) {
        return new Stat("", label, text, null, "", Diagram.Tone.NEUTRAL);
    }

    /** A job's average run, against the time that each is allowed. */
    static Stat ofEachRun(String label, WorkResult job) {
        Stat stat = of(DerivedFigures.meanRun(label, job));
        Values values = job.work().workload().values();
        return values.find(Workload.WITHIN)
                .or(() -> values.find(Workload.EVERY))
                .map(allowed -> Requirements.exceeds(job.slowestRunHours(), Requirements.timeAllowed(job.work()))
                        ? stat.noting("over the " + allowed + " allowed", Diagram.Tone.BAD)
                        : stat.noting("within " + allowed, Diagram.Tone.NEUTRAL))
                .orElse(job.work().isContinuous() ? stat.noting("runs continuously", Diagram.Tone.NEUTRAL) : stat);
    }

    public Stat noting(String words, Diagram.Tone inTone) {
        return new Stat(id, label, text, figure, words, inTone);
    }

    /** "2 h (within 4 h)". */
    public String textWithNote() {
        return note.isEmpty() ? text : text + " (" + note + ")";
    }

    /** Whether nothing has replaced the note that {@link #of} gave it. */
    public boolean notesOnlyItsRange() {
        return figure != null && note.equals(figure.rangeText());
    }

    public Stat withId(String newId) {
        return new Stat(newId, label, text, figure, note, tone);
    }

    Stat shownAs(String words) {
        return new Stat(id, label, words, figure, note, tone);
    }
}
