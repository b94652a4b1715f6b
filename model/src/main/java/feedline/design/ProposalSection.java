package feedline.design;

import feedline.design.value.ChoiceType;

/** The parts of a proposal, in order. */
public enum ProposalSection implements ChoiceType.Labelled {
    RECOMMENDATION("Recommendation"),
    REQUIREMENTS("What was asked for"),
    ARCHITECTURE("Architecture"),
    SIZING("Cluster size"),
    OPTIONS("Purchase options"),
    COST("Cost"),
    OUTLOOK("How sure we are"),
    APPENDIX("Appendix");

    static final ChoiceType<ProposalSection> TYPE = ChoiceType.of("a section", values());

    private final String label;

    ProposalSection(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
