package feedline.installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.NoSuchAlgorithmException;
import javax.net.ssl.SSLContext;

/** Serves one made-up price over HTTPS on loopback, to show that the trimmed runtime can refresh prices. */
public final class PriceServer {
    private static final byte[] REPLY = """
            {"BillingCurrency": "USD", "NextPageLink": null, "Count": 1, "Items": [
              {"currencyCode": "USD", "tierMinimumUnits": 0, "retailPrice": 0.25, "unitPrice": 0.25,
               "armRegionName": "eastus2", "effectiveStartDate": "2026-01-01T00:00:00Z", "meterName": "D4s v5",
               "productName": "Virtual Machines Dsv5 Series", "skuName": "Standard_D4s_v5",
               "serviceName": "Virtual Machines", "unitOfMeasure": "1 Hour", "type": "Consumption",
               "isPrimaryMeterRegion": true, "armSkuName": "Standard_D4s_v5"}]}
            """.getBytes(UTF_8);

    private PriceServer() {}

    /** Prints its port. Its key is that of the property {@code javax.net.ssl.keyStore}. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        HttpsServer server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(SSLContext.getDefault()));
        server.createContext("/", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(200, REPLY.length);
                exchange.getResponseBody().write(REPLY);
            }
        });
        server.start();
        System.out.println(server.getAddress().getPort());
    }
}
