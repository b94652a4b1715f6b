package feedline.cloud.google.rules;

import feedline.analysis.Analysis;
import feedline.analysis.query.Phrases;
import feedline.analysis.query.Subjects;
import feedline.analysis.topology.Work;
import feedline.change.Addition;
import feedline.change.Edits;
import feedline.change.Resizing;
import feedline.cloud.google.Google;
import feedline.design.Edit;
import feedline.design.Link;
import feedline.design.LinkKind;
import feedline.design.Removal;
import feedline.kind.role.Family;
import feedline.kind.role.Store;
import feedline.quantity.Format;
import feedline.rules.Concern;
import feedline.rules.Gains;
import feedline.rules.Rule;
import feedline.trial.Evaluator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Work of one stage reads from a file system on Google Cloud, though a bucket would serve it as well for less. */
record CheaperInBucket(About about, Predicate<Work> ofStage) implements Rule {

    @Override
    public List<Concern> check(Analysis analysis) {
        List<Concern> concerns = new ArrayList<>();
        for (Store store : analysis.topology().roles(Store.class)) {
            if (store.family() == Family.FILE_SYSTEM && store.cloud() == Google.CLOUD) {
                List<Work> works = Subjects.readers(analysis, store).stream()
                        .filter(work -> ofStage.test(work) && work.pool().cloud() == Google.CLOUD)
                        .toList();
                if (!works.isEmpty() && !Subjects.anyStarved(analysis, works)) {
                    concerns.add(concern(analysis, store, works));
                }
            }
        }
        return concerns;
    }

    private static Concern concern(Analysis analysis, Store store, List<Work> works) {
        double bytes =
                works.stream().mapToDouble(work -> work.plan().input().bytes()).sum();
        return Concern.of(
                        "Cloud Storage would be enough for " + Phrases.workNames(works),
                        Phrases.agreeing(works, "It reads ", "They read ") + Format.bytes(bytes) + " from "
                                + store.name() + ", which provisions "
                                + Format.bytes(store.valueOr(Store.Limit.CAPACITY, 0)) + ".",
                        Phrases.idsWithPools(store, works))
                .trying(evaluator -> toBuckets(evaluator, analysis, store, works))
                .onlyIf(Gains.clearSavingOn(analysis, store.id()).and(Gains.noLater(analysis)));
    }

    /** The bucket that the file system imports from or, if there is none, a new one. */
    private static List<Edit> toBuckets(Evaluator evaluator, Analysis analysis, Store store, List<Work> works) {
        List<Edit> toSources = analysis.topology().linksInto(store.id(), LinkKind.IMPORT).stream()
                .map(link -> analysis.topology().store(link.from()))
                .filter(source -> source.family() == Family.OBJECT_STORE && source.cloud() == Google.CLOUD)
                .map(bucket -> moving(
                        evaluator,
                        new Edit("Read from " + bucket.name(), same -> same),
                        analysis,
                        store,
                        bucket.id(),
                        works))
                .toList();
        if (!toSources.isEmpty()) {
            return toSources;
        }
        Addition bucket = Addition.objectStore(analysis, "Data lake", store);
        String label = "Read from a new bucket";
        return List.of(moving(evaluator, bucket.edit(label, List.of()), analysis, store, bucket.id(), works)
                .named(label));
    }

    /** A file system that nothing else uses goes, and the bucket takes over its links. Otherwise it shrinks. */
    private static Edit moving(
            Evaluator evaluator, Edit first, Analysis analysis, Store store, String bucket, List<Work> works) {
        String label = first.label();
        boolean alone = analysis.topology().worksUsing(store.id()).size() == works.size();
        List<Link> links = alone
                ? analysis.design().linksAt(store.id())
                : works.stream()
                        .flatMap(work -> work.reads().stream())
                        .filter(link -> link.touches(store.id()))
                        .distinct()
                        .toList();
        Edit moved = Edits.all(
                label,
                List.of(
                        first,
                        Edits.all(
                                label,
                                links.stream()
                                        .filter(link -> !link.touches(bucket))
                                        .map(link -> Edits.rerouting(link, store.id(), bucket))
                                        .toList())));
        if (alone) {
            return new Edit(
                    label + ", and remove " + store.name(),
                    design -> Removal.ofComponent(moved.apply(design), store.id()));
        }
        return Resizing.thenCheapest(
                evaluator,
                analysis.design(),
                moved.named(label + ", and shrink " + store.name()),
                after -> Stream.concat(
                                Stream.of(new Edit(label, same -> same)),
                                Resizing.toHold(after, after.topology().store(store.id())).stream())
                        .toList());
    }
}
