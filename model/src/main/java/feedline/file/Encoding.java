package feedline.file;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import feedline.quantity.BadValue;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/** Turns a file's bytes into text without ever replacing a character. */
final class Encoding {
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    private static final int CHUNK = 8192;

    private Encoding() {}

    /** Decodes as it is read, so that a large file is not held twice. */
    static Reader reader(byte[] bytes) throws IOException {
        Charset charset = detect(bytes);
        refuseMalformed(bytes, charset);
        BufferedReader text = new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset));
        do {
            text.mark(1);
        } while (text.read() == BYTE_ORDER_MARK);
        text.reset();
        return text;
    }

    private static void refuseMalformed(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer left = ByteBuffer.wrap(bytes);
        CharBuffer decoded = CharBuffer.allocate(CHUNK);
        int line = 1;
        int column = 1;
        CoderResult result;
        do {
            result = decoder.decode(left, decoded.clear(), true);
            for (decoded.flip(); decoded.hasRemaining(); ) {
                char next = decoded.get();
                if (next == '\n') {
                    line++;
                    column = 1;
                } else if (next != BYTE_ORDER_MARK) {
                    column++;
                }
            }
        } while (result.isOverflow());
        if (result.isError()) {
            throw new BadValue("line " + line + ", column " + column + ": this is not " + charset.name()
                    + " text; save the file as UTF-8");
        }
    }

    /** JSON starts with an ASCII character, so without a mark the place of its zero byte gives the order. */
    private static Charset detect(byte[] bytes) {
        if (bytes.length < 2) {
            return UTF_8;
        }
        int first = Byte.toUnsignedInt(bytes[0]);
        int second = Byte.toUnsignedInt(bytes[1]);
        if (first == 0 || (first == 0xFE && second == 0xFF)) {
            return UTF_16BE;
        }
        return second == 0 || (first == 0xFF && second == 0xFE) ? UTF_16LE : UTF_8;
    }
}
