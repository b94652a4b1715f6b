package feedline.guide;

import feedline.design.Design;
import feedline.design.Document;
import feedline.rules.Assessment;
import java.util.Comparator;
import java.util.List;

/**
 * One approach's design, laid out, with a reason on each component.
 *
 * @param binds what keeps it from meeting the answers, in sentences; none if it has no error or warning
 */
public record Proposal(Approach approach, Assessment assessment, List<String> binds) {

    public Design design() {
        return assessment.analysis().design();
    }

    /** The proposals as the scenarios of one file. One that meets the answers comes first. */
    public static Document together(List<Proposal> proposals) {
        return new Document(proposals.stream()
                .sorted(Comparator.comparing(proposal -> !proposal.binds.isEmpty()))
                .map(Proposal::design)
                .toList());
    }
}
