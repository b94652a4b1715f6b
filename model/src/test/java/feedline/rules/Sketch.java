package feedline.rules;

import feedline.analysis.Analysis;
import feedline.design.Design;
import java.util.ArrayList;
import java.util.List;

/**
 * A design on one line, with "~" between its parts and single quotes for double. A part is a component
 * ({@code id:kind members}, on Azure unless the kind has a dot), a link ({@code from>kind>to}), the design's own members, or {@code JOB members}: about
 * five days of training on one VM of the pool "gpus".
 */
public final class Sketch {
    private static final String JOB =
            "'id':'job','kind':'training','on':'gpus','dataset':'1 TB','sampleSize':'1 MB','fileSize':'1 GB','samplesPerSecondPerGpu':100,'epochs':340,'checkpointEvery':'never'";

    private Sketch() {}

    public static Design of(String sketch) {
        List<String> settings = new ArrayList<>();
        List<String> components = new ArrayList<>();
        List<String> links = new ArrayList<>();
        List<String> workloads = new ArrayList<>();
        for (String part : sketch.split(" ~ ", -1)) {
            String[] headAndMembers = part.split(" ", 2);
            String members = headAndMembers.length > 1 ? "," + headAndMembers[1] : "";
            Object[] words = headAndMembers[0].split("[:>]", -1);
            if (part.startsWith("'")) {
                settings.add(part);
            } else if (part.startsWith("JOB")) {
                workloads.add("{" + JOB + members + "}");
            } else if (words.length == 3) {
                links.add("{'from':'%s','kind':'%s','to':'%s'".formatted(words) + members + "}");
            } else {
                String cloud = words[1].toString().contains(".") ? "" : "azure.";
                components.add("{'id':'%s','kind':'%s%s'".formatted(words[0], cloud, words[1]) + members + "}");
            }
        }
        settings.add("'components':" + components + ",'links':" + links + ",'workloads':" + workloads);
        return RuleCases.design(String.join(",", settings).replace('\'', '"'));
    }

    public static Analysis analysed(String sketch) {
        return Analysis.of(RuleCases.ENGINE.kinds(), of(sketch));
    }
}
