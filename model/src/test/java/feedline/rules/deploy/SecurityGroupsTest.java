package feedline.rules.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import feedline.cloud.azure.deployment.RequiredRules;
import feedline.cloud.azure.kinds.network.SecurityRule;
import feedline.cloud.azure.kinds.network.SubnetKind;
import feedline.design.Design;
import feedline.rules.Contrast;
import feedline.rules.RuleCases;
import feedline.rules.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SecurityGroupsTest {
    private static final RuleCases BLOCKS = new RuleCases("nsg-blocks-service");

    /** Each line gives the subnet that has rules, rules that block, rules that do not, and words of the finding. */
    private static final String CASES = """
door | 100 allow tcp 443 from internet | 100 allow tcp 443 from 203.0.113.0/24; 110 allow tcp 443 from GatewayManager | no rule allows its control plane
door | 100 allow tcp 443 from any; 200 deny any from any | 100 allow tcp 443 from any; 110 allow tcp 5701,8080 from vnet; 200 deny any from any | blocks traffic between its hosts
door | 100 allow tcp 443 from any; 100 deny out tcp 80 to internet | 100 allow tcp 443 from any; 100 deny out udp 80 to internet | certificate checks
files | 100 deny tcp 1020 from 10.0.2.128/25 | 100 deny tcp 1020 from 10.0.9.0/24 | blocks file traffic
files | 100 allow tcp 988,1019-1023 from vnet; 200 deny any from any | 100 allow any from vnet; 200 deny any from any | between its servers
files | 100 deny out any to internet | 100 allow out any to AzureCloud; 200 deny out any to internet | calls to Azure and its time server
vms | 100 deny any from vnet | 100 allow tcp 22 from 10.0.0.0/26; 200 deny any from vnet | SSH to the VMs
vms | 100 deny out tcp 988 to 10.0.1.0/24 | 100 deny out any to internet | file traffic
""";

    private static String sketch(String subnet, String rules) {
        return "n:vnet ~ door:subnet 'in':'n','cidr':'10.0.0.0/26' ~ files:subnet 'in':'n','cidr':'10.0.1.0/24' ~ vms:subnet 'in':'n','cidr':'10.0.2.0/24' ~ b:bastion 'in':'door' ~ fs:lustre 'in':'files' ~ gpus:vm-pool 'in':'vms' ~ fs>read>gpus"
                .replace(subnet + ":subnet ", subnet + ":subnet 'securityRules':'" + rules + "',");
    }

    static Stream<Contrast> cases() {
        return Contrast.parse(CASES)
                .map(line -> new Contrast(
                        BLOCKS.rule(),
                        sketch(line.rule(), line.faulty()),
                        sketch(line.rule(), line.sound()),
                        line.words()));
    }

    private static List<String> own(Design design, String subnet) {
        return design.component(subnet).get(SubnetKind.SECURITY_RULES).stream()
                .map(SecurityRule::toString)
                .toList();
    }

    private static List<SecurityRule> deployed(Design design, String subnet) {
        return RequiredRules.groupOf(RuleCases.ENGINE.kinds().resource(design, subnet));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void isRaisedOnlyForTheFaultAndItsFixClearsIt(Contrast contrast) {
        contrast.assertRaised();
        contrast.assertQuiet();
        contrast.assertFixed();
    }

    @Test
    void theGroupThatOurFixAddsHoldsBastionsEightRules() {
        Design guarded = new RuleCases("nsg-missing").fixed(Sketch.of(sketch("door", "none")));

        BLOCKS.assertQuiet(guarded);
        assertThat(deployed(guarded, "door"))
                .map(SecurityRule::toString)
                .containsExactly(
                        "100 allow tcp 443 from internet",
                        "101 allow tcp 443 from gatewaymanager",
                        "102 allow tcp 443 from azureloadbalancer",
                        "103 allow tcp 8080,5701 from vnet to vnet",
                        "100 allow out tcp 22,3389 to vnet",
                        "101 allow out tcp 443 to azurecloud",
                        "102 allow out tcp 8080,5701 from vnet to vnet",
                        "103 allow out tcp 80 to internet");
        assertThat(deployed(guarded, "files"))
                .map(SecurityRule::toString)
                .contains("101 allow tcp 988,1019-1023 from 10.0.2.0/24 to 10.0.1.0/24");
        assertThat(deployed(guarded, "vms")).isEmpty();
    }

    @Test
    void aBastionThatAdmitsOneOfficeIsNotOpenedToEveryone() {
        Design design = Sketch.of(
                sketch("door", "100 allow tcp 443 from 203.0.113.0/24; 110 allow tcp 443 from gatewaymanager"));

        assertThat(deployed(design, "door"))
                .hasSize(8)
                .noneMatch(rule -> rule.from().equals(SecurityRule.Party.INTERNET));
    }

    @Test
    void theFixKeepsABlockListAheadOfWhatItOpens() {
        Design fixed = BLOCKS.fixed(
                Sketch.of(sketch("door", "100 deny any from 198.51.100.0/24; 101 deny tcp 443 from internet")));

        assertThat(own(fixed, "door"))
                .containsExactly(
                        "100 deny any from 198.51.100.0/24",
                        "101 allow tcp 443 from internet",
                        "102 allow tcp 443 from gatewaymanager",
                        "103 deny tcp 443 from internet");
    }

    @Test
    void rulesFollowASubnetThatGrows() {
        Design design = Sketch.of(sketch(
                        "files",
                        "100 allow any from 10.0.1.0/24; 110 allow tcp 988,1019-1023 from 10.0.2.0/24; 200 deny any from any")
                .replace("gpus:vm-pool ", "gpus:vm-pool 'count':300,'size':'Standard_D4s_v5',"));

        assertThat(own(new RuleCases("subnet-too-small").fixed(design), "files"))
                .contains("110 allow tcp 988,1019-1023 from 10.0.2.0/23");
    }

    @Test
    void closingPortsLeavesBastionItsOwn() {
        BLOCKS.assertQuiet(new RuleCases("open-ports").fixed(Sketch.of(sketch("door", "100 allow any from any"))));
    }

    @Test
    void aBastionInAPeeredNetworkMustReachTheVms() {
        String sketch =
                "hub:vnet 'cidr':'10.0.0.0/16' ~ door:subnet 'in':'hub','cidr':'10.0.0.0/26' ~ b:bastion 'in':'door' ~ n:vnet 'cidr':'10.1.0.0/16'%s ~ s:subnet 'in':'n','cidr':'10.1.0.0/24','securityRules':'100 deny any from vnet' ~ it:vm-pool 'in':'s'";
        Design peered = Sketch.of(sketch.formatted(",'peers':['hub']"));

        assertThat(BLOCKS.raised(peered).message()).contains("SSH to the VMs");
        assertThat(own(BLOCKS.fixed(peered), "s"))
                .containsExactly("100 allow tcp 22 from 10.0.0.0/26 to 10.1.0.0/24", "101 deny any from vnet");
        BLOCKS.assertQuiet(Sketch.of(sketch.formatted("")));
    }

    @Test
    void aBastionThatWeAddCanReachTheVms() {
        BLOCKS.assertQuiet(new RuleCases("admin-access")
                .fixed(Sketch.of(
                        "n:vnet ~ s:subnet 'in':'n','securityRules':'100 deny any from any' ~ it:vm-pool 'in':'s'")));
    }

    @Provide
    Arbitrary<List<String>> rules() {
        Arbitrary<String> party =
                Arbitraries.of("any", "vnet", "internet", "azurecloud", "10.0.0.0/16", "10.0.1.0/25", "10.0.2.0/24");
        return Combinators.combine(
                        Arbitraries.of("allow", "deny", "allow out", "deny out"),
                        Arbitraries.of("any", "tcp 443", "tcp 22", "udp any", "900-1020"),
                        party,
                        party)
                .as((action, ports, from, to) -> action + " " + ports + " from " + from + " to " + to)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Property(tries = 60, seed = "14")
    void anyGroupIsMendedWithItsOwnRulesKeptInOrder(@ForAll("rules") List<String> rules, @ForAll boolean last) {
        List<String> numbered = new ArrayList<>();
        for (String rule : rules) {
            numbered.add((last ? 4097 - rules.size() : 100) + numbered.size() + " " + rule);
        }
        for (String subnet : List.of("door", "files", "vms")) {
            Design design = Sketch.of(sketch(subnet, String.join("; ", numbered)));
            Design mended = RuleCases.reopened(design.with(design.component(subnet)
                    .with(
                            SubnetKind.SECURITY_RULES,
                            RequiredRules.unblocked(RuleCases.ENGINE.kinds().resource(design, subnet)))));

            BLOCKS.assertQuiet(mended);
            for (boolean inbound : List.of(true, false)) {
                assertThat(unnumbered(mended, subnet, inbound)).containsAll(unnumbered(design, subnet, inbound));
                assertThat(unnumbered(mended, subnet, inbound).stream().filter(rule -> !rule.allows()))
                        .containsExactlyElementsOf(unnumbered(design, subnet, inbound).stream()
                                .filter(rule -> !rule.allows())
                                .toList());
            }
        }
    }

    private static List<SecurityRule> unnumbered(Design design, String subnet, boolean inbound) {
        return design.component(subnet).get(SubnetKind.SECURITY_RULES).stream()
                .filter(rule -> rule.inbound() == inbound)
                .map(rule -> rule.withPriority(SecurityRule.FIRST_PRIORITY))
                .toList();
    }
}
