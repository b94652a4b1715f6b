package feedline.rules;

/** The heading under which a rule's findings are grouped. The order breaks ties between findings. */
public enum RuleSubject {
    THROUGHPUT("Throughput"),
    DATA("Data"),
    DEPLOYMENT("Deployment"),
    COMPUTE("Compute"),
    OPERATIONS("Operations"),
    MULTI_CLOUD("Multi-cloud");

    private final String heading;

    RuleSubject(String heading) {
        this.heading = heading;
    }

    public String heading() {
        return heading;
    }
}
