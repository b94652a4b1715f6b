package feedline.file.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file so that, whatever fails, its path holds either all of the old content or all of the new. The exception
 * is a crash while a file with {@link HardLinks} is overwritten, which leaves both whole in files beside it.
 */
public final class SafeFile {
    private static final int MOST_LINKS = 40;

    /** Produces a file's bytes. It may close the stream or leave it open. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** The steps of a save that rest with the drive, so that a test can fail each. */
    public interface Drive {
        default FileChannel create(Path file, FileAttribute<?>... attributes) throws IOException {
            return FileChannel.open(file, Set.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE), attributes);
        }

        default FileChannel open(Path file) throws IOException {
            return FileChannel.open(file, StandardOpenOption.WRITE);
        }

        default void force(FileChannel channel) throws IOException {
            channel.force(true);
        }

        default void rename(Path from, Path to) throws IOException {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private SafeFile() {}

    /** An unchecked exception from the content passes through, and also leaves the old file whole. */
    public static void write(Path path, Content content) throws FileProblem {
        write(path, content, new Drive() {});
    }

    /** As {@link #write}, for a file that only its owner may read, from its first byte on. */
    public static void writePrivate(Path path, Content content) throws FileProblem {
        write(path, content, new Drive() {}, true);
    }

    public static void write(Path path, Content content, Drive drive) throws FileProblem {
        write(path, content, drive, false);
    }

    private static void write(Path path, Content content, Drive drive, boolean ownerOnly) throws FileProblem {
        try {
            Path target = behindLinks(path.toAbsolutePath());
            refuseUnsuitable(target);
            replace(target, content, drive, ownerOnly);
        } catch (IOException e) {
            throw new FileProblem(path.toString(), "cannot be written", e);
        } catch (UncheckedIOException e) {
            throw new FileProblem(path.toString(), "cannot be written", Objects.requireNonNull(e.getCause()));
        }
    }

    /** Unlike {@link Path#toRealPath}, also follows a link to a file that does not exist yet. */
    private static Path behindLinks(Path path) throws IOException {
        Path target = path;
        for (int followed = 0; Files.isSymbolicLink(target); followed++) {
            if (followed == MOST_LINKS) {
                throw new IOException("its symbolic links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void refuseUnsuitable(Path target) throws IOException {
        Path folder = target.getParent();
        if (folder == null || Files.isDirectory(target)) {
            throw new IOException("it is a folder");
        }
        if (!Files.isDirectory(folder)) {
            throw new IOException("there is no folder " + folder);
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new IOException("it is not an ordinary file");
        }
        if (Files.exists(target) && isReadOnly(target)) {
            throw new IOException("it is read-only");
        }
    }

    /** A rename would replace a read-only file, and to an administrator every file is writable. */
    private static boolean isReadOnly(Path file) throws IOException {
        return !Files.isWritable(file)
                || posix(file)
                        .filter(old -> !PosixFilePermissions.toString(old.permissions())
                                .contains("w"))
                        .isPresent();
    }

    private static void replace(Path target, Content content, Drive drive, boolean ownerOnly) throws IOException {
        Path temporary = target.resolveSibling(".feedline-" + unique() + ".tmp");
        create(temporary, ownerOnly ? null : target, content, drive);
        try {
            // A private file must not be written through to a name that others can read.
            if (!ownerOnly && HardLinks.share(target)) {
                Path backup = target.resolveSibling("feedline-backup-" + unique() + ".bak");
                create(backup, target, out -> Files.copy(target, out), drive);
                HardLinks.overwrite(target, temporary, backup, drive);
            } else {
                drive.rename(temporary, target);
            }
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static String unique() {
        return Long.toHexString(ThreadLocalRandom.current().nextLong());
    }

    /** Makes a whole file on the disk, or none. It gets the access rights of another file, or else is private. */
    private static void create(Path file, @Nullable Path accessLike, Content content, Drive drive) throws IOException {
        // Not Files.createTempFile, whose files are always private.
        FileChannel channel = accessLike == null && hasView(file, "posix")
                ? drive.create(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                : drive.create(file);
        boolean whole = false;
        try {
            try (channel) {
                if (accessLike != null) {
                    copyAccess(accessLike, file);
                }
                try (OutputStream out = keptOpen(channel)) {
                    content.writeTo(out);
                }
                drive.force(channel);
            }
            whole = true;
        } finally {
            if (!whole) {
                Files.deleteIfExists(file);
            }
        }
    }

    static boolean hasView(Path file, String view) {
        return file.getFileSystem().supportedFileAttributeViews().contains(view);
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        Optional<PosixFileAttributes> old = Files.exists(from) ? posix(from) : Optional.empty();
        if (old.isPresent()) {
            PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
            try {
                view.setPermissions(old.get().permissions());
                view.setGroup(old.get().group());
                view.setOwner(old.get().owner());
            } catch (FileSystemException ignored) {
                // Only an administrator may give a file away, and some drives keep no permissions. Saving matters more.
            }
        }
    }

    private static Optional<PosixFileAttributes> posix(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view == null ? Optional.empty() : Optional.of(view.readAttributes());
    }

    /** Libraries close the streams that they are given, but the channel has yet to be forced to the disk. */
    private static OutputStream keptOpen(FileChannel channel) {
        return new BufferedOutputStream(Channels.newOutputStream(channel)) {
            @Override
            public void close() throws IOException {
                flush();
            }
        };
    }
}
