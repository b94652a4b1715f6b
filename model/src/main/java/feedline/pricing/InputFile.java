package feedline.pricing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import feedline.file.CappedStream;
import feedline.file.Json;
import feedline.quantity.Limit;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;

/** A file to import, unpacked if it is gzipped. It is streamed, because price sheets run to hundreds of megabytes. */
record InputFile(Path path, Limit limit) {

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    String name() {
        return String.valueOf(path.getFileName());
    }

    byte[] head(int length) throws IOException {
        try (InputStream in = open()) {
            return in.readNBytes(length);
        }
    }

    InputFile limitedTo(Limit smaller) {
        return new InputFile(path, smaller);
    }

    InputStream open() throws IOException {
        boolean gzipped = isGzipped();
        limit.check(Files.size(path));
        InputStream in = new BufferedInputStream(Files.newInputStream(path));
        try {
            return new CappedStream(gzipped ? new GZIPInputStream(in) : in, limit);
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    boolean isGzipped() throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException(Files.isDirectory(path) ? "it is a folder" : "it is not an ordinary file");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return (in.read() | in.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        }
    }

    /** The content as a saved reply of the price service. */
    Object json() throws IOException {
        try (Reader text = limitedTo(Limit.SAVED_REPLY).text()) {
            return Json.read(text);
        }
    }

    BufferedReader text() throws IOException {
        Charset charset = charset();
        BufferedReader text = new BufferedReader(new InputStreamReader(open(), charset));
        try {
            do {
                text.mark(1);
            } while (text.read() == BYTE_ORDER_MARK);
            text.reset();
            return text;
        } catch (IOException e) {
            text.close();
            throw e;
        }
    }

    /** What is neither UTF-16 nor UTF-8 is taken for Excel's "CSV" of Western Windows. */
    private Charset charset() throws IOException {
        String start = new String(head(2), ISO_8859_1);
        if (start.equals("\u00fe\u00ff") || start.startsWith("\0")) {
            return UTF_16BE;
        }
        if (start.equals("\u00ff\u00fe") || start.endsWith("\0")) {
            return UTF_16LE;
        }
        try (Reader strict = new InputStreamReader(open(), UTF_8.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return UTF_8;
        } catch (CharacterCodingException e) {
            return Charset.forName("windows-1252");
        }
    }
}
