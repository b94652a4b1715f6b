package feedline.guide;

import feedline.design.Design;
import feedline.design.Settings;
import feedline.outlook.Chances;
import feedline.outlook.Outlook;
import feedline.rules.Assessment;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One approach's design, laid out, with a reason on each component.
 *
 * @param shortfalls why it does not meet the requirements, in sentences; none if it has no error or warning, and its chances suffice
 */
public record Proposal(
        Approach approach,
        Assessment assessment,
        List<String> shortfalls,
        Chances chances,
        Optional<Double> chanceOfTargets) {
    /** Whether it meets the requirements, and its services are as likely to meet their targets as the confidence asks. */
    public boolean isSafe() {
        return shortfalls.isEmpty()
                && chanceOfTargets.orElse(1.0) >= design().settings().get(Settings.CONFIDENCE);
    }

    public String verdict() {
        if (!shortfalls.isEmpty()) {
            return "No design meets every requirement, and this is the nearest. " + String.join(" ", shortfalls);
        }
        String odds = Stream.concat(
                        Stream.of(chances.words()).filter(words -> !words.isEmpty()),
                        chanceOfTargets
                                .map(chance -> Outlook.inWords(chance) + " chance of meeting the response target")
                                .stream())
                .collect(Collectors.joining(", "));
        return "The estimate meets the requirements" + (isSafe() ? ", with no error or warning" : "")
                + (odds.isEmpty() ? "." : ": " + odds + ".");
    }

    public Design design() {
        return assessment.analysis().design();
    }
}
