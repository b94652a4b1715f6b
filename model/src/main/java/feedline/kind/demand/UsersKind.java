package feedline.kind.demand;

import feedline.design.Values;
import feedline.design.value.NumberType;
import feedline.design.value.Property;
import feedline.kind.ComponentKind;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.role.Demand;
import feedline.kind.role.Family;
import feedline.kind.role.WeekPattern;
import feedline.kind.role.WeekShape;
import feedline.quantity.Dimension;
import feedline.quantity.Figure;
import feedline.quantity.Format;
import feedline.quantity.Origin;
import feedline.quantity.Unit;
import java.util.List;

/** The people whose requests a design answers. */
public final class UsersKind extends ComponentKind {
    public static final String ID = "users";
    public static final Property<Double> PEOPLE = Property.of("people", "People", NumberType.whole(1, 1e10), 1000.0)
            .help("The number of users in the first month.");
    public static final Property<Double> REQUESTS_PER_DAY = Property.of(
                    "requestsPerDay", "Requests a day each", NumberType.between(0.001, 1e6), 10.0)
            .guessed("4", "25", Origin.ASSUMED, "use is hard to foresee before a pilot")
            .help("The requests that one person makes on a day of use.");
    public static final Property<WeekPattern> PATTERN = Property.choice(
                    "pattern", "Pattern", "a weekly pattern", WeekPattern.OFFICE)
            .help(
                    "How use varies over a week. The office week is an assumption, with five days of use; the others have seven. Chat and coding were measured on a public model service.");
    public static final Property<Double> GROWTH = Property.of(
                    "growth", "Growth a year", new NumberType(Dimension.SHARE, -0.99, 10, false), 0.0)
            .help("Compounded month by month from the start of the horizon. At 100%, use doubles each year.");

    public UsersKind() {
        super(
                ID,
                "Users",
                Family.USERS,
                List.of(PEOPLE, REQUESTS_PER_DAY, PATTERN, GROWTH),
                new Template(
                        "Users",
                        "Sources",
                        ID,
                        ID,
                        ID,
                        Values.NONE,
                        null,
                        List.of("people", "staff", "customers", "demand", "requests", "load")));
    }

    @Override
    public String detail(Resource resource) {
        double people = resource.get(PEOPLE);
        return Format.number(people) + (people == 1 ? " person" : " people");
    }

    /** The requests that users with these settings make. */
    public static Demand demand(Values users) {
        WeekPattern pattern = users.get(PATTERN);
        Figure weekly = Figure.product(
                "Requests a week",
                Dimension.NUMBER,
                users.figure(PEOPLE),
                users.figure(REQUESTS_PER_DAY),
                pattern.days());
        Figure mean = Figure.solved(
                "Mean requests a second",
                weekly.value() / (WeekShape.HOURS * Unit.HOUR.size()),
                Dimension.PER_SECOND,
                "over the whole week, in the first month",
                weekly);
        return new Demand(List.of(new Demand.Arrivals(mean, pattern.shape(), users.get(GROWTH))));
    }
}
