package feedline.design;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DesignLookupTest {
    private static final List<String> IDS = List.of("a", "b", "c", "d", "e");

    @Test
    void everyVersionFindsWhatAScanOfItFinds() {
        Random random = new Random(7);
        List<Design> versions = new ArrayList<>(List.of(Design.EMPTY));
        for (int step = 0; step < 300; step++) {
            Design edited = edited(versions.get(random.nextInt(versions.size())), random, step);
            assertLookupsHold(edited);
            versions.add(edited);
        }
        versions.forEach(DesignLookupTest::assertLookupsHold);
    }

    @Test
    void aReplacedComponentKeepsItsPlace() {
        Component first = new Component("a", "any", Values.NONE);
        Component second = new Component("b", "any", Values.NONE);
        Component renamed = first.with(Component.NAME, "First");

        assertThat(Design.EMPTY.with(first).with(second).with(renamed).components())
                .containsExactly(renamed, second);
    }

    private static Design edited(Design design, Random random, int step) {
        String id = IDS.get(random.nextInt(IDS.size()));
        String holder = IDS.get(random.nextInt(2));
        return design.with(new Component(id, "kind " + step, Values.NONE).with(Component.IN, holder))
                .with(new Workload(id, "kind " + step, Values.NONE).with(Workload.ON, holder))
                .with(new Link(id, holder, id, LinkKind.READ, Values.NONE).with(Link.WORKLOAD, "work " + step));
    }

    private static void assertLookupsHold(Design design) {
        for (String id : IDS) {
            assertThat(design.findComponent(id))
                    .isEqualTo(design.components().stream()
                            .filter(component -> component.id().equals(id))
                            .findFirst());
            assertThat(design.membersOf(id))
                    .isEqualTo(design.components().stream()
                            .filter(component -> component.get(Component.IN).equals(id))
                            .toList());
            assertThat(design.workloadsOn(id))
                    .isEqualTo(design.workloads().stream()
                            .filter(workload -> workload.get(Workload.ON).equals(id))
                            .toList());
            assertThat(design.linksAt(id))
                    .isEqualTo(design.links().stream()
                            .filter(link -> link.from().equals(id) || link.to().equals(id))
                            .toList());
        }
    }
}
