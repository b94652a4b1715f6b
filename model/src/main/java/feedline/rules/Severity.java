package feedline.rules;

import feedline.design.value.ChoiceType;

/** How much a finding matters, most severe first. */
public enum Severity implements ChoiceType.Labelled {
    /** It cannot be deployed, or cannot run. */
    ERROR,
    /** It wastes money or risks data. */
    WARNING,
    ADVICE;

    public boolean reaches(Severity level) {
        return compareTo(level) <= 0;
    }
}
