package feedline.installer;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class IconFilesTest {
    @Test
    void theIndexOfTheIcoFileLeadsToImagesOfTheStatedSizes() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(IconFiles.ico()).order(ByteOrder.LITTLE_ENDIAN);
        List<String> images = new ArrayList<>();
        for (int entry = 6; entry < 6 + 16 * file.getShort(4); entry += 16) {
            images.add(file.get(entry) + "=" + sizeOfLogo(file, file.getInt(entry + 12), file.getInt(entry + 8)));
        }

        assertThat(images).containsExactly("16=16", "24=24", "32=32", "48=48", "64=64", "0=256");
    }

    @Test
    void theBlocksOfTheIcnsFileHoldTheSizesThatTheirTypesMean() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(IconFiles.icns());
        List<String> images = new ArrayList<>();
        for (int block = 8; block < file.getInt(4); block += file.getInt(block + 4)) {
            String type = new String(file.array(), block, 4, US_ASCII);
            images.add(type + "=" + sizeOfLogo(file, block + 8, file.getInt(block + 4) - 8));
        }

        assertThat(images).containsExactly("ic07=128", "ic08=256", "ic09=512", "ic10=1024");
    }

    private static int sizeOfLogo(ByteBuffer file, int offset, int length) throws IOException {
        byte[] png = new byte[length];
        file.get(offset, png);
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(image.getRGB(0, 0)).as("the corner").isZero();
        assertThat(image.getRGB(image.getWidth() / 2, 1)).as("the tile").isEqualTo(0xff0969da);
        return image.getWidth();
    }
}
