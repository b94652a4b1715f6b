package feedline.cloud.azure.kinds.network;

import feedline.design.value.FileValue;
import feedline.design.value.Schema;
import feedline.design.value.ValueType;
import feedline.quantity.BadValue;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Security rules, each written as "100 allow tcp 22 from internet": a list in a file, and joined by ";" in a field. */
public enum SecurityRulesType implements ValueType<List<SecurityRule>> {
    RULES;

    private static final String EXAMPLE = "100 allow tcp 22,443 from 10.0.1.0/26 to asg:login";
    private static final Pattern RULE = Pattern.compile(
            "(?<priority>\\d{1,9}) (?<action>allow|deny)(?: (?<way>in|out))?(?: (?<protocol>tcp|udp))? (?<ports>any|\\*|[\\d,-]+)(?: from (?<from>\\S+))?(?: to (?<to>\\S+))?");
    private static final Pattern RUN = Pattern.compile("(\\d{1,5})(?:-(\\d{1,5}))?");

    @Override
    public List<SecurityRule> read(Object stored) {
        return stored instanceof String text
                ? parse(text, null)
                : rules(FileValue.list(stored).stream().map(FileValue::text));
    }

    @Override
    public Object write(List<SecurityRule> value) {
        return value.stream().map(SecurityRule::toString).toList();
    }

    @Override
    public String show(List<SecurityRule> value) {
        return value.isEmpty()
                ? "none"
                : value.stream().map(SecurityRule::toString).collect(Collectors.joining("; "));
    }

    @Override
    public List<SecurityRule> parse(String text, @Nullable List<SecurityRule> current) {
        return rules(Arrays.stream(text.split(";"))
                .filter(rule -> !rule.isBlank() && !rule.strip().equalsIgnoreCase("none")));
    }

    @Override
    public Schema schema() {
        return Schema.listOf(Schema.TEXT.with("pattern", "^[0-9]+ (allow|deny) "));
    }

    @Override
    public String describe() {
        return "a list of rules, such as `" + EXAMPLE + "`";
    }

    private static List<SecurityRule> rules(Stream<String> texts) {
        List<SecurityRule> rules = texts.map(SecurityRulesType::rule).toList();
        Set<List<Object>> taken = new HashSet<>();
        for (SecurityRule rule : rules) {
            if (!taken.add(List.of(rule.priority(), rule.inbound()))) {
                throw new BadValue("two " + (rule.inbound() ? "inbound" : "outbound") + " rules have priority "
                        + rule.priority() + "; each needs its own");
            }
        }
        return rules;
    }

    private static SecurityRule rule(String text) {
        Matcher parts = RULE.matcher(
                text.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ").replace(", ", ","));
        if (!parts.matches()) {
            throw new BadValue("\"" + text.strip() + "\" is not a rule, such as " + EXAMPLE);
        }
        int priority = Integer.parseInt(parts.group("priority"));
        if (priority < SecurityRule.FIRST_PRIORITY || priority > SecurityRule.LAST_PRIORITY) {
            throw new BadValue("priority " + priority + " is outside " + SecurityRule.FIRST_PRIORITY + " to "
                    + SecurityRule.LAST_PRIORITY);
        }
        return new SecurityRule(
                priority,
                parts.group("action").equals("allow"),
                !"out".equals(parts.group("way")),
                Objects.requireNonNullElse(parts.group("protocol"), SecurityRule.ANY),
                Arrays.stream(parts.group("ports").split(",", -1))
                        .map(SecurityRulesType::ports)
                        .toList(),
                party(parts.group("from")),
                party(parts.group("to")));
    }

    private static SecurityRule.Ports ports(String text) {
        if (isAny(text)) {
            return SecurityRule.Ports.ALL;
        }
        Matcher ends = RUN.matcher(text);
        if (ends.matches()) {
            int first = Integer.parseInt(ends.group(1));
            int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
            if (first <= last && SecurityRule.Ports.ALL.contains(last)) {
                return new SecurityRule.Ports(first, last);
            }
        }
        throw new BadValue("\"" + text + "\" is not a port up to 65535, or a range such as 1019-1023");
    }

    private static SecurityRule.Party party(@Nullable String text) {
        if (text == null || isAny(text)) {
            return SecurityRule.Party.ANYONE;
        }
        if (text.matches("internet|vnet|" + SecurityRule.Party.GROUP + "[\\w.-]+")) {
            return new SecurityRule.Party(text, null);
        }
        if (text.equals("virtualnetwork")) {
            return SecurityRule.Party.NETWORK;
        }
        if (SecurityRule.Party.TAGS.stream().anyMatch(text::equalsIgnoreCase)) {
            return SecurityRule.Party.tag(text);
        }
        if (!Character.isDigit(text.charAt(0))) {
            throw new BadValue("\"" + text
                    + "\" is not any, internet, vnet, asg:NAME or an address range, nor one of the service tags "
                    + String.join(", ", SecurityRule.Party.TAGS));
        }
        return SecurityRule.Party.of(Cidr.parseAnySize(text));
    }

    private static boolean isAny(String text) {
        return text.equals(SecurityRule.ANY) || text.equals("*");
    }
}
