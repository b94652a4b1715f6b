package feedline.change;

import static feedline.analysis.Designs.ENGINE;
import static org.assertj.core.api.Assertions.assertThat;

import feedline.analysis.Analysis;
import feedline.analysis.Designs;
import feedline.design.Design;
import feedline.workload.ServiceProperties;
import org.junit.jupiter.api.Test;

class ModelEditsTest {
    @Test
    void anAddedEmbeddingModelKeepsTheHoursOfTheServiceBesideItAndTakesNoVm() {
        Design design = Designs.read("""
                'components': [{'id': 'u', 'kind': 'users', 'people': 5000, 'requestsPerDay': 10},
                  {'id': 'p', 'kind': 'azure.vm-pool', 'size': 'Standard_NC80adis_H100_v5', 'count': 4}],
                'links': [{'from': 'u', 'to': 'p', 'kind': 'request'}],
                'workloads': [{'id': 'chat', 'kind': 'llm-serving', 'model': 'Llama 3.3 70B', 'serviceHours': 60, 'minReplicas': 1}]""");
        Design added = ModelEdits.addingEmbedding("p").apply(design);
        Analysis after = Analysis.of(ENGINE.kinds(), added);

        assertThat(added.workload("serve").get(ServiceProperties.SERVICE_HOURS)).isEqualTo(60);
        assertThat(after.work("serve").work().gpus()).isEqualTo(0.05);
        assertThat(after.component("p").usage().load().peak())
                .isEqualTo(Analysis.of(ENGINE.kinds(), design)
                        .component("p")
                        .usage()
                        .load()
                        .peak());
    }
}
