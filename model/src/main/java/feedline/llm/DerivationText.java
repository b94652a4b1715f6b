package feedline.llm;

import feedline.quantity.Format;
import feedline.quantity.Numbers;

/** Figures as they read inside a sentence of a derivation. */
public final class DerivationText {
    private DerivationText() {}

    /** Whole from 100 up, and three significant digits below. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return String.valueOf(value);
        }
        return Math.abs(value) >= 100
                ? Format.whole(Math.rint(value))
                : Numbers.threeDigits(value).toPlainString();
    }

    public static String gigabytes(double bytes) {
        return number(bytes / 1e9) + " GB";
    }

    public static String percent(double share) {
        return Math.round(share * 100) + "%";
    }

    public static String count(double howMany, String noun) {
        return number(howMany) + " " + noun + (howMany == 1 ? "" : "s");
    }
}
