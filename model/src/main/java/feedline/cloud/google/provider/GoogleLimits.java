package feedline.cloud.google.provider;

import feedline.analysis.query.Inventory;
import feedline.cloud.google.kinds.GoogleLustreKind;
import feedline.cloud.google.kinds.GoogleLustreTier;
import feedline.kind.Resource;
import feedline.kind.store.Provisioned;
import feedline.rules.Severity;
import feedline.rules.deploy.DeploymentLimits;
import java.util.Optional;

/** How large Google's Lustre can be. */
final class GoogleLimits implements DeploymentLimits {
    @Override
    public Optional<SizeLimit> lustreLimit(Inventory design, Resource lustre, double tib) {
        GoogleLustreTier tier = lustre.get(GoogleLustreKind.TIER);
        return Optional.of(new SizeLimit(
                        tier.megabytesPerTib(), tier.max() / Provisioned.GIB_A_TIB, "the maximum", Severity.ERROR))
                .filter(limit -> tib > limit.tib());
    }
}
