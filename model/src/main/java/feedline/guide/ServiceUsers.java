package feedline.guide;

import feedline.design.Values;
import feedline.kind.demand.UsersKind;
import feedline.kind.role.WeekPattern;
import feedline.kind.role.WeekShape;
import feedline.workload.ServiceProperties;
import java.util.stream.IntStream;

/** Who uses the service, and when, as the answers describe it. */
record ServiceUsers(Answers answers) {
    /** A peak that follows a service's usual week, and never grows, needs no people. */
    boolean hasUsers() {
        return !answers.knows(Questions.REQUESTS)
                || answers.get(Questions.FRONT_END) != FrontEnd.NONE
                || pattern() != WeekPattern.CHAT
                || answers.get(Questions.GROWTH) != 0;
    }

    CloudKit.Part users() {
        Values values = answers.carry(Questions.REQUESTS_PER_DAY, UsersKind.REQUESTS_PER_DAY, Values.NONE);
        values = answers.carry(Questions.PATTERN, UsersKind.PATTERN, values);
        values = answers.carry(Questions.GROWTH, UsersKind.GROWTH, values);
        if (!answers.knows(Questions.REQUESTS)) {
            return new CloudKit.Part(UsersKind.ID, answers.carryAmount(Questions.PEOPLE, UsersKind.PEOPLE, values));
        }
        double each = UsersKind.demand(values.with(UsersKind.PEOPLE, 1.0)).peak(0);
        double people = Math.ceil(answers.get(Questions.REQUESTS) / each * (1 - 1e-12));
        return new CloudKit.Part(UsersKind.ID, values.assuming(UsersKind.PEOPLE, people));
    }

    String reason() {
        return answers.knows(Questions.REQUESTS)
                ? "This many people would produce the peak that you gave, in the first month."
                : "Their requests set the service's load, hour by hour and as it grows.";
    }

    /** The service is closed in the hours in which nobody uses it. */
    Values withHours(Values service) {
        WeekShape week = pattern().shape();
        double hours = IntStream.range(0, WeekShape.HOURS)
                .filter(hour -> week.at(hour) > 0)
                .count();
        return hours < WeekShape.HOURS ? service.assuming(ServiceProperties.SERVICE_HOURS, hours) : service;
    }

    private WeekPattern pattern() {
        return answers.get(Questions.PATTERN);
    }
}
