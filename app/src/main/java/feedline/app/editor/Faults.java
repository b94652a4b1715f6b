package feedline.app.editor;

import feedline.quantity.BadValue;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Errors of Feedline's own. */
public final class Faults {
    private static final Logger LOG = Logger.getLogger("feedline");

    private Faults() {}

    /** Logs the whole error, and gives one line for the user that begins with what failed. */
    public static String report(String what, Throwable fault) {
        if (fault instanceof BadValue refused) {
            return what + ": " + refused.reason() + ".";
        }
        LOG.log(Level.SEVERE, what, fault);
        return what + " through a fault in Feedline (" + fault + "). Your design is kept.";
    }
}
