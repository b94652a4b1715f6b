package feedline.supporting;

import feedline.design.value.Property;
import feedline.kind.Charge;
import feedline.kind.ComponentKind;
import feedline.kind.Requests;
import feedline.kind.Resource;
import feedline.kind.Template;
import feedline.kind.TransitKind;
import feedline.kind.Usage;
import feedline.kind.role.Family;
import feedline.onpremises.OnPremisesKind;
import java.util.List;
import java.util.function.Function;

/** A service that costs money, and whose limits are not modelled. {@link ServiceReader} makes one from each entry of a cloud's {@code services.json}. */
class SupportingServiceKind extends ComponentKind {
    record Definition(
            String title,
            Family family,
            List<Property<?>> properties,
            Template template,
            Function<Resource, String> detail,
            List<Fee> fees) {}

    private final Definition definition;

    private SupportingServiceKind(Definition definition) {
        super(
                definition.template().kind(),
                definition.title(),
                definition.family(),
                definition.properties(),
                definition.template());
        this.definition = definition;
    }

    static ComponentKind of(Definition definition) {
        return definition.fees().stream().anyMatch(fee -> fee.basis() == Fee.Basis.INTERNET_TRAFFIC)
                ? new InternetGateway(definition)
                : new SupportingServiceKind(definition);
    }

    @Override
    public String detail(Resource resource) {
        return definition.detail().apply(resource);
    }

    @Override
    public List<Charge> charges(Resource resource, Usage usage) {
        return definition.fees().stream()
                .filter(fee -> fee.applies().test(resource))
                .flatMap(fee -> fee.charge(resource, usage))
                .toList();
    }

    @Override
    public List<Charge> chargesFor(Resource resource, List<Requests> requests) {
        return definition.fees().stream()
                .filter(fee -> fee.applies().test(resource))
                .flatMap(fee -> requests.stream().flatMap(each -> fee.chargeFor(resource, each)))
                .toList();
    }

    @Override
    public List<String> unbilled(Resource resource) {
        return definition.fees().stream()
                .filter(fee ->
                        fee.basis() == Fee.Basis.UNBILLED && fee.applies().test(resource))
                .map(fee -> fee.description().apply(resource))
                .toList();
    }

    /** One that bills the data between its network and the internet. */
    private static final class InternetGateway extends SupportingServiceKind implements TransitKind {
        InternetGateway(Definition definition) {
            super(definition);
        }

        /** Another cloud is reached over the internet. A copy into or out of an object store bypasses the network. */
        @Override
        public boolean carries(Resource resource, Resource near, Resource far) {
            boolean overInternet = far.kind().family() == Family.ON_PREMISES
                    ? far.get(OnPremisesKind.CONNECTION).equals("internet")
                    : far.cloud() != resource.cloud();
            return overInternet && near.kind().family() != Family.OBJECT_STORE;
        }
    }
}
