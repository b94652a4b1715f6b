package feedline.cloud.azure.bicep;

import feedline.cloud.azure.bicep.template.Expression;
import feedline.cloud.azure.bicep.template.ResourceType;
import feedline.cloud.azure.bicep.template.TemplateBuilder;
import feedline.cloud.azure.deployment.Prerequisite;
import feedline.cloud.azure.kinds.storage.LustreKind;
import feedline.cloud.azure.kinds.storage.NetAppKind;
import feedline.cloud.azure.kinds.storage.NetAppLevel;
import feedline.kind.Resource;
import feedline.kind.role.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The shell scripts of a template. Their only variable parts are names that {@code ResourceNames} or Azure has made. */
record StartScripts(TemplateBuilder bicep) {

    private static final Expression MOUNT_LOCAL_DISKS = Expression.text("mount_local_disks " + BlobMount.LOCAL_DISKS);

    /** What a VM runs at each start to mount its pool's stores, if it has any. */
    Optional<Expression> start(Resource pool, BootImage image, BlobAccess.PoolMounts mounts) {
        List<Expression> lines = new ArrayList<>();
        for (Resource store : fileSystemsOf(pool)) {
            lines.addAll(mount(pool, store, image));
        }
        if (!mounts.all().isEmpty()) {
            lines.add(installBlobFuse(image));
            bicep.toDo(
                    pool,
                    "Its VMs install BlobFuse2 as they start, so they need outbound internet access, or an image that has it.");
        }
        if (mounts.cacheOnLocalDisks()) {
            lines.add(MOUNT_LOCAL_DISKS);
        }
        for (BlobMount mount : mounts.all()) {
            lines.add(Expression.of(
                    "'mount_blob %s ${%s} %s ${%s} ${%s} %s'",
                    mount.folder(),
                    bicep.symbol(mount.account(), ResourceType.STORAGE_ACCOUNT).dot("name"),
                    mount.accountType(),
                    BlobAccess.endpoint(bicep, mount),
                    mounts.clientId(),
                    mount.arguments()));
        }
        return lines.isEmpty() ? Optional.empty() : Optional.of(script(pool, lines));
    }

    /** What an AKS node must run before a file cache can use its local disks. */
    Expression localDisks(Resource pool) {
        return script(pool, List.of(MOUNT_LOCAL_DISKS));
    }

    /** Has cloud-init run the script at every start, since mounts do not survive a restart. */
    static Expression cloudInit(Expression script) {
        return Expression.of(
                "'#cloud-config\\nwrite_files:\\n- path: /var/lib/cloud/scripts/per-boot/mounts.sh\\n"
                        + "  permissions: \"0755\"\\n  encoding: b64\\n  content: ${base64(%s)}\\n'",
                script);
    }

    /** Batch runs a start task's command with no shell. */
    static Expression commandLine(Expression script) {
        return Expression.of("'/bin/bash -c \"echo ${base64(%s)} | base64 -d > mounts.sh && bash mounts.sh\"'", script);
    }

    static List<Resource> fileSystemsOf(Resource pool) {
        return pool.linked()
                .filter(other -> other.kind().family() == Family.FILE_SYSTEM)
                .toList();
    }

    private List<Expression> mount(Resource pool, Resource store, BootImage image) {
        String name = bicep.names().of(store);
        if (store.is(NetAppKind.ID) && store.get(NetAppKind.LEVEL) != NetAppLevel.ELASTIC) {
            return List.of(Expression.of(
                    "'mount_nfs /netapp/%s ${%s.properties.mountTargets[0].ipAddress}:/%1$s'",
                    name, bicep.symbol(store, ResourceType.NETAPP_VOLUME)));
        }
        boolean lustre = store.is(LustreKind.ID);
        if (!lustre || !image.hpc()) {
            bicep.leaveOut(
                    pool,
                    "Mounting " + store.name()
                            + (lustre ? ": only the HPC image is known to have Lustre's client." : "."));
            return List.of();
        }
        Expression mount = Expression.of(
                "'mount_lustre /lustre/%s ${%s.properties.clientInfo.mgsAddress}'",
                name, bicep.symbol(store, ResourceType.LUSTRE));
        return Prerequisite.LUSTRE_PREFETCH.concerns(store)
                ? List.of(
                        mount,
                        Expression.of(
                                "'install -m 755 <(base64 -d <<< ${base64(%s)}) %s'",
                                FileSystems.prefetchScript(bicep), FileSystems.PREFETCH_COMMAND))
                : List.of(mount);
    }

    private Expression installBlobFuse(BootImage image) {
        if (image.hpc()) {
            return Expression.text("install_blobfuse");
        }
        Expression address = bicep.required(
                "blobFusePackageUrl",
                "The address of BlobFuse2's .deb for pools that do not boot the HPC image: see github.com/Azure/azure-storage-fuse/releases. Empty if their image has it.");
        // Encoded, the parameter cannot be read as a command.
        return Expression.of("'install_blobfuse \"$(base64 -d <<< \"${base64(%s)}\")\"'", address);
    }

    private Expression script(Resource pool, List<Expression> lines) {
        Expression functions = bicep.script("mountFunctions", "mounts.sh");
        return bicep.variable(
                bicep.names().symbol(pool.id(), "StartScript"),
                lines.stream()
                        .distinct()
                        .map(line -> "  " + line + "\n")
                        .collect(Collectors.joining("", "join([\n  " + functions + "\n", "], '\\n')")));
    }
}
