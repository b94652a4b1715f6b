package feedline;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class LayeringTest {
    /** From the bottom up. */
    private static final List<String> PACKAGES = List.of(
            "quantity",
            "catalog",
            "design",
            "kind",
            "llm",
            "analysis",
            "workload",
            "azure",
            "gcp",
            "calibration",
            "rules",
            "drawing",
            "summary",
            "optimize",
            "guide",
            "file",
            "pricing",
            "export",
            "importer",
            "engine");

    private static final List<String> SIDE_BY_SIDE = List.of("workload", "azure", "gcp", "calibration");

    private static final JavaClasses MODEL = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("feedline");

    @Test
    void everyPackageHasAPlaceInTheOrder() {
        classes().should().resideInAnyPackage(patterns(PACKAGES.stream())).check(MODEL);
    }

    @ParameterizedTest
    @FieldSource("PACKAGES")
    void aPackageUsesOnlyThoseBeforeIt(String name) {
        forbid(name, PACKAGES.stream().skip(PACKAGES.indexOf(name) + 1L));
    }

    @ParameterizedTest
    @FieldSource("SIDE_BY_SIDE")
    void packagesSideBySideDoNotUseEachOther(String name) {
        forbid(name, SIDE_BY_SIDE.stream().filter(other -> !other.equals(name)));
    }

    @Test
    void onlyRulesTheGuideBicepAndTheEngineNameConcreteKinds() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        patterns(Stream.of("azure", "gcp", "workload", "rules", "guide", "export.bicep", "engine")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(patterns(Stream.of("azure", "gcp", "workload")))
                .check(MODEL);
    }

    @Test
    void bicepNamesNoWorkload() {
        forbid("export.bicep", Stream.of("workload"));
    }

    @Test
    void nothingUsesJavaFx() {
        noClasses().should().dependOnClassesThat().resideInAPackage("javafx..").check(MODEL);
    }

    private static void forbid(String user, Stream<String> used) {
        noClasses()
                .that()
                .resideInAnyPackage(patterns(Stream.of(user)))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(patterns(used))
                .allowEmptyShould(true)
                .check(MODEL);
    }

    private static String[] patterns(Stream<String> names) {
        return names.map(name -> "feedline." + name + "..").toArray(String[]::new);
    }
}
