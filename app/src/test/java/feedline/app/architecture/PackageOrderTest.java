package feedline.app.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the order of packages that docs/architecture.md draws. */
@Tag("slow")
class PackageOrderTest {
    /** From the bottom up. The packages of one layer do not use each other. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("quantity"),
            List.of("catalog"),
            List.of("design"),
            List.of("cloud"),
            List.of("kind", "llm"),
            List.of("analysis", "workload", "onpremises"),
            List.of("trial", "calibration", "drawing"),
            List.of("change", "file", "outlook"),
            List.of("rules", "pricing", "supporting"),
            List.of("summary"),
            List.of("optimize", "diagramming"),
            List.of("explore", "guide"),
            List.of("export"),
            List.of("importer"),
            List.of("cloud.lustre"),
            List.of("cloud.azure", "cloud.google"),
            List.of("engine"),
            List.of("app.cli", "app.editor", "app.widgets"),
            List.of("app.canvas"),
            List.of("app.palette", "app.inspector", "app.results", "app.guide", "app.help"),
            List.of("app.shell"));

    /** A layer includes its subpackages, except that each cloud's own lie far above {@code cloud}. */
    private static DescribedPredicate<JavaClass> in(List<String> names) {
        return JavaClass.Predicates.resideInAnyPackage(names.stream()
                .map(name -> "feedline." + name + (name.equals("cloud") ? "" : ".."))
                .toArray(String[]::new));
    }

    static Stream<String> packages() {
        return LAYERS.stream().flatMap(List::stream);
    }

    @Test
    void noPackagesFormACycleAtAnyDepth() {
        slices().matching("feedline.(**)").should().beFreeOfCycles().check(Source.CLASSES);
    }

    @Test
    void everyPackageHasALayer() {
        assertThat(Source.CLASSES)
                .filteredOn(not(in(packages().toList())))
                .extracting(JavaClass::getPackageName)
                .containsOnly("feedline.app");
    }

    @ParameterizedTest
    @MethodSource("packages")
    void aPackageUsesOnlyLowerLayers(String name) {
        List<String> notLower = LAYERS.stream()
                .dropWhile(layer -> !layer.contains(name))
                .flatMap(List::stream)
                .filter(other -> !other.equals(name))
                .toList();

        noClasses()
                .that(in(List.of(name)))
                .should()
                .dependOnClassesThat(in(notLower))
                .check(Source.CLASSES);
    }
}
