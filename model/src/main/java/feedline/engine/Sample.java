package feedline.engine;

import feedline.design.Document;
import feedline.file.DesignFile;
import feedline.file.io.FileProblem;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/** A design that comes with Feedline, to start from. */
public record Sample(String id, String title, String description) {
    public static final List<Sample> ALL = List.of(
            new Sample(
                    "staff-assistant",
                    "Staff assistant",
                    "A Swedish bank trains a 70B model, then serves 5,000 staff as use triples. How much should it reserve?"),
            new Sample(
                    "vision-campaign",
                    "Vision campaign",
                    "256 GPUs, 400 TiB of small images and eight weeks. The GPUs wait for data. What does a fix cost?"),
            new Sample(
                    "state-agency",
                    "State agency",
                    "Tunes and serves a 70B model on $900,000 a year, with regulated data."),
            new Sample(
                    "nightly-scoring", "Start-up", "Scores two million items a night on Spot VMs, for $6,000 a month."),
            new Sample(
                    "research-cluster",
                    "Research cluster",
                    "40 researchers share 64 H100s under Slurm. How many GPUs, for what wait, and how many reserved?"),
            new Sample(
                    "slow-cluster",
                    "Slow cluster",
                    "16 A100 VMs train without pause at 35% GPU utilization. Why, and what does a fix save a year?"),
            new Sample(
                    "reference-pattern",
                    "Reference pattern",
                    "Blob for the data lake, Lustre for scratch and NetApp Files for shared files."),
            new Sample(
                    "slurm-workspace",
                    "Slurm in production",
                    "CycleCloud Workspace for Slurm, secured and monitored as the guidance asks."),
            new Sample(
                    "regulated",
                    "Regulated design",
                    "Private endpoints, customer-managed keys and backups, with no open warning."),
            new Sample(
                    "fine-tuning-vm",
                    "One fine-tuning VM",
                    "The smallest design that tunes a model: one VM and one Blob account."),
            new Sample(
                    "google-each-stage",
                    "Google: store per stage",
                    "A bucket to prepare and serve, Managed Lustre to train and Coldline to archive."),
            new Sample(
                    "google-one-store",
                    "Google: one store",
                    "One bucket through Cloud Storage FUSE for all four stages, with colder tiers for older data."));

    public static Sample of(String id) {
        return ALL.stream().filter(sample -> sample.id.equals(id)).findFirst().orElseThrow();
    }

    public Document open(DesignFile files) {
        String name = id + ".feedline";
        try (InputStream stored =
                Objects.requireNonNull(Sample.class.getResourceAsStream("/feedline/samples/" + name), name)) {
            return files.read(name, stored.readAllBytes()).document();
        } catch (IOException | FileProblem e) {
            throw new IllegalStateException("The sample " + name + " is damaged", e);
        }
    }
}
