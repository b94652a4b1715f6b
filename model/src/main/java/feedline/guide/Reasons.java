package feedline.guide;

import feedline.analysis.Analysis;
import feedline.analysis.StoreLoad;
import feedline.analysis.WorkResult;
import feedline.design.Component;
import feedline.design.Design;
import feedline.kind.Resource;
import feedline.kind.role.Pool;
import feedline.kind.role.Role;
import feedline.kind.role.Service;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Completes each reason with what was chosen and how it performs, so that it still reads true after later edits. */
record Reasons(Analysis analysis) {

    Design completed() {
        Design design = analysis.design();
        return design.withComponents(design.components().stream()
                .map(component -> component.with(Component.REASON, reasonFor(component)))
                .toList());
    }

    static String forTheWhole(Answers answers, Approach approach, List<String> shortfalls) {
        List<String> guesses = Questions.STRUCTURAL.stream()
                .filter(question -> question.applies().test(answers) && !answers.knows(question))
                .map(question -> question.property().label() + ": " + answers.guessInWords(question))
                .toList();
        return approach.summary()
                + (shortfalls.isEmpty()
                        ? ""
                        : " No design met every requirement, and this was the nearest. " + String.join(" ", shortfalls))
                + (guesses.isEmpty() ? "" : " Assumed answers: " + String.join("; ", guesses) + ".");
    }

    private String reasonFor(Component component) {
        Resource resource = analysis.topology().resource(component.id());
        Role role = analysis.topology().role(component.id());
        String why = component.get(Component.REASON);
        Stream<String> figures = role instanceof Pool
                ? analysis.worksUsing(role.id()).stream().map(Reasons::performance)
                : role instanceof Store store && store.family().isCloudStorage()
                        ? Stream.of(load(store))
                        : Stream.empty();
        return role instanceof Pool || role instanceof Store
                ? resource.detail() + ". " + why
                        + figures.map(words -> " " + words).collect(Collectors.joining())
                : why;
    }

    private static String performance(WorkResult result) {
        if (!(result.work().plan() instanceof Service service)) {
            double runs = result.schedule().runsDone();
            return (runs != 1 ? "Each run takes " : "The run takes ")
                    + Format.duration(result.duration().value() / runs) + ".";
        }
        Service.Load oneDown = service.oneDown();
        return "At the peak " + Format.count(service.replicas(), "replica") + " would be "
                + Format.percent(service.peak().used().value()) + " utilized"
                + (oneDown != null && oneDown.meetsTargets()
                        ? ", and the service survives the loss of one."
                        : ", with no spare.");
    }

    private String load(Store store) {
        StoreLoad load = analysis.storeLoad(store.id());
        return "It holds " + load.held().text()
                + store.find(Store.Limit.READ)
                        .filter(limit -> load.readDemand() > 0)
                        .map(limit -> ", and can deliver " + Format.rate(limit.value()) + " against a demand of "
                                + Format.rate(load.readDemand()))
                        .orElse("")
                + ".";
    }
}
