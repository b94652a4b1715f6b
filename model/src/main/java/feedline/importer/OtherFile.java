package feedline.importer;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A sort of file that people try to import, and that cannot be read.
 *
 * @param ending empty if it has none of its own
 * @param sign a pattern that its text holds
 * @param advice what it is, and which command makes something that can be read
 */
public record OtherFile(String ending, String sign, String advice) {
    private static final String SHOW = "\"terraform plan -out plan && terraform show -json plan > plan.json\"";

    public static final OtherFile DESIGN = new OtherFile(
            "feedline",
            "\\A\\s*\\{\\s*\"format\"\\s*:\\s*\\d",
            "a Feedline design already. Open it, or run \"feedline analyze FILE\"");

    public static final List<OtherFile> COMMON = List.of(
            DESIGN,
            new OtherFile(
                    "tf",
                    "(?m)^(resource\\s+\"\\w+\"\\s+\"|(module|provider|variable)\\s+\"[\\w-]+\"\\s*\\{|terraform\\s*\\{)",
                    "Terraform source. In its folder, run " + SHOW
                            + ", or \"terraform show -json > state.json\" for what is deployed, and import that file"),
            new OtherFile(
                    "tfvars",
                    "\\A\\s*\\{\\s*\"(resource|variable|module|provider)\"\\s*:",
                    "Terraform source or variables. In its folder, run " + SHOW + " and import that file"),
            new OtherFile(
                    "tfstate",
                    "\"lineage\"\\s*:",
                    "not a complete Terraform state. Run \"terraform state pull > terraform.tfstate\" and import that file"),
            new OtherFile(
                    "tfplan",
                    "(?s)\\APK.{0,100}tfplan",
                    "a saved Terraform plan. Run \"terraform show -json FILE > plan.json\" and import that file"),
            new OtherFile(
                    "",
                    "\"@level\"\\s*:|Terraform will perform the following",
                    "the log of a Terraform plan. Run " + SHOW + " and import that file"),
            new OtherFile(
                    "vsdx",
                    "(?s)\\APK.*visio/",
                    "a Visio drawing. Open it in draw.io, save it as .drawio and import that file"),
            new OtherFile(
                    "", "AWSTemplateFormatVersion", "a CloudFormation template, and Feedline has no model of AWS"));

    public boolean describes(String name, String text) {
        return (!ending.isEmpty() && name.toLowerCase(Locale.ROOT).endsWith("." + ending))
                || Pattern.compile(sign).matcher(text).find();
    }
}
