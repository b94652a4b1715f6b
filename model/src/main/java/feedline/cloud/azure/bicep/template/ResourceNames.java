package feedline.cloud.azure.bicep.template;

import feedline.kind.Resource;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Makes valid names from any text. Asked again for the same thing, it gives the same name. */
public final class ResourceNames {
    /** Lengths leave room for the endings that are added to a name. */
    private record Form(int longest, String joint) {
        /** Within the 63 characters of the strictest type that takes hyphens. */
        static final Form HYPHENATED = new Form(36, "-");
        /** Before the 13 characters of uniqueString, within the 24 of a storage account, Batch account or vault. */
        static final Form WORLDWIDE = new Form(11, "");

        static final Form NODE_POOL = new Form(12, "");
    }

    private record Request(Object scope, String owner, String role) {}

    private record Taken(Object scope, String name) {}

    private static final String SYMBOLS = "symbols";
    private static final int LONGEST_STEM = 36;
    private static final Pattern WORD = Pattern.compile("[a-z0-9]+");

    private final Map<Request, String> given = new HashMap<>();
    private final Set<Taken> taken = new HashSet<>();

    /** The name of a resource in its resource group. */
    public String of(Resource resource) {
        return name(Form.HYPHENATED, resource.id(), words(resource));
    }

    /** A name that is safe in any resource group, for something that is not a component. */
    public String of(String thing) {
        return name(Form.HYPHENATED, "\0" + thing, words(thing, "group"));
    }

    public String ofNodePool(Resource pool) {
        return name(Form.NODE_POOL, pool.id(), words(pool));
    }

    /** The name of a resource that has a public DNS name, and so must be the only one in Azure. */
    public Expression worldwide(Resource resource) {
        return Expression.of(
                "'%s${uniqueString(resourceGroup().id)}'", name(Form.WORLDWIDE, resource.id(), words(resource)));
    }

    /** Such as lakeAccount. The role, which is capitalised, keeps it clear of Bicep's own words. */
    public Expression symbol(String owner, String role) {
        List<String> words = words(owner, "item");
        String stem = words.get(0)
                + words.stream().skip(1).map(StringUtils::capitalize).collect(Collectors.joining());
        return new Expression(
                unique(new Request(SYMBOLS, owner, role), number -> cut(stem, LONGEST_STEM) + role + number));
    }

    public static String slug(String text) {
        return cut(String.join("-", words(text, "other")), LONGEST_STEM);
    }

    private String name(Form form, String owner, List<String> words) {
        String whole = String.join(form.joint, words);
        return unique(new Request(form, owner, ""), number -> {
            String ending = number.isEmpty() ? "" : form.joint + number;
            return cut(whole, form.longest - ending.length()) + ending;
        });
    }

    private String unique(Request request, UnaryOperator<String> numbered) {
        return given.computeIfAbsent(request, absent -> {
            String name = numbered.apply("");
            for (int number = 2; !taken.add(new Taken(request.scope(), name.toLowerCase(Locale.ROOT))); number++) {
                name = numbered.apply(Integer.toString(number));
            }
            return name;
        });
    }

    private static List<String> words(Resource resource) {
        return words(
                resource.name(),
                resource.kind().family().name().toLowerCase(Locale.ROOT).replace("_", ""));
    }

    /** The fallback goes first where the text starts with no letter, or is shorter than some types allow. */
    private static List<String> words(String text, String fallback) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .toLowerCase(Locale.ROOT);
        List<String> words =
                WORD.matcher(plain).results().map(MatchResult::group).toList();
        return String.join("", words).matches("[a-z].{2,}")
                ? words
                : Stream.concat(Stream.of(fallback), words.stream()).toList();
    }

    private static String cut(String name, int longest) {
        return name.substring(0, Math.min(longest, name.length())).replaceAll("-$", "");
    }
}
