package feedline.rules;

import feedline.analysis.Analysis;
import java.util.List;

/**
 * A design's numbers and findings.
 *
 * @param findings open ones first, by severity and then money at stake
 * @param hasFixes whether the second pass has run, which prices the fixes and adds the findings that try alternatives
 */
public record Assessment(Analysis analysis, List<Finding> findings, boolean hasFixes) {
    public List<Finding> open() {
        return findings.stream().filter(finding -> !finding.isWaived()).toList();
    }

    /** The most severe open finding of each root cause. Counts that users see are of these. */
    public List<Finding> openCauses() {
        return Finding.byCause(open()).stream().map(same -> same.get(0)).toList();
    }

    public List<Finding> errors() {
        return open().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .toList();
    }
}
