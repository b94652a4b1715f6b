package feedline.quantity;

/** What a number measures. Values are held in bytes, seconds and their ratios. */
public enum Dimension implements Measure {
    BYTES("a size, such as 400 TiB"),
    BYTES_PER_SECOND("a rate, such as 11 GB/s or 10 Gbps"),
    SECONDS("a duration, such as 30 min or 3 months"),
    STEPS("a number of steps, such as 500 steps"),
    NUMBER("a number"),
    PER_SECOND("a number a second"),
    SHARE("a share, such as 0.12 or 12%");

    private final String example;

    Dimension(String example) {
        this.example = example;
    }

    public String example() {
        return example;
    }

    @Override
    public String format(double value) {
        return switch (this) {
            case BYTES -> Format.bytes(value);
            case BYTES_PER_SECOND -> Format.rate(value);
            case SECONDS -> Format.duration(value);
            case STEPS -> Format.number(value) + " steps";
            case NUMBER -> Format.number(value);
            case PER_SECOND -> Format.number(value) + "/s";
            case SHARE -> Format.percent(value);
        };
    }
}
