package feedline.export.pptx;

import feedline.drawing.geometry.Rect;
import feedline.drawing.style.Colour;
import feedline.drawing.style.Ink;
import feedline.export.office.OfficeCharts;
import feedline.export.page.SlideMaster;
import feedline.export.report.Review;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.namespace.QName;
import org.apache.poi.xslf.usermodel.SlideLayout;
import org.apache.poi.xslf.usermodel.XMLSlideShow;
import org.apache.poi.xslf.usermodel.XSLFShape;
import org.apache.poi.xslf.usermodel.XSLFSheet;
import org.apache.poi.xslf.usermodel.XSLFSimpleShape;
import org.apache.poi.xslf.usermodel.XSLFSlideLayout;
import org.apache.poi.xslf.usermodel.XSLFSlideMaster;
import org.apache.poi.xslf.usermodel.XSLFTextShape;
import org.apache.xmlbeans.XmlCursor;
import org.apache.xmlbeans.XmlObject;
import org.openxmlformats.schemas.drawingml.x2006.main.CTColor;
import org.openxmlformats.schemas.drawingml.x2006.main.CTColorScheme;
import org.openxmlformats.schemas.drawingml.x2006.main.CTTextParagraphProperties;
import org.openxmlformats.schemas.drawingml.x2006.main.STSchemeColorVal;
import org.openxmlformats.schemas.drawingml.x2006.main.STTextAlignType;
import org.openxmlformats.schemas.presentationml.x2006.main.CTShape;

/** Puts the brand in a deck's theme and master, so that PowerPoint's own tools can change it, and new slides have it. */
record DeckTheme(XMLSlideShow show, SlideMaster look) {
    private static final String DRAWING = "http://schemas.openxmlformats.org/drawingml/2006/main";
    private static final QName VALUE = new QName("val");

    /** Returns the layout that has a title alone. */
    XSLFSlideLayout install() {
        double widening = SlideMaster.WIDTH / show.getPageSize().getWidth();
        show.setPageSize(new Dimension((int) SlideMaster.WIDTH, (int) look.height()));
        XSLFSlideMaster master = show.getSlideMasters().get(0);
        Stream.<XSLFSheet>concat(Stream.of(master), Arrays.stream(master.getSlideLayouts()))
                .forEach(sheet -> widen(sheet, widening));
        var elements = master.getTheme().getXmlObject().getThemeElements();
        elements.getFontScheme().getMajorFont().getLatin().setTypeface(Review.OFFICE_FONT);
        elements.getFontScheme().getMinorFont().getLatin().setTypeface(Review.OFFICE_FONT);
        CTColorScheme scheme = elements.getClrScheme();
        List<CTColor> slots = List.of(
                scheme.getDk1(),
                scheme.getLt1(),
                scheme.getDk2(),
                scheme.getLt2(),
                scheme.getAccent1(),
                scheme.getAccent2(),
                scheme.getAccent3(),
                scheme.getAccent4(),
                scheme.getAccent5(),
                scheme.getAccent6());
        List<Colour> colours = List.copyOf(colours().values());
        for (int index = 0; index < slots.size(); index++) {
            CTColor colour = CTColor.Factory.newInstance();
            colour.addNewSrgbClr().setVal(OfficeCharts.bytesOf(colours.get(index)));
            slots.get(index).set(colour);
        }
        CTTextParagraphProperties title =
                master.getXmlObject().getTxStyles().getTitleStyle().getLvl1PPr();
        title.setAlgn(STTextAlignType.L);
        title.getDefRPr().setSz((int) (100 * look.title().style().size()));
        title.getDefRPr().setB(true);
        title.getDefRPr().getSolidFill().getSchemeClr().setVal(STSchemeColorVal.TX_2);
        for (XSLFTextShape shape : master.getPlaceholders()) {
            switch (shape.getTextType()) {
                case TITLE -> TextShapes.frame(shape, SlideMaster.TITLE);
                case BODY -> shape.setAnchor(look.body().awt());
                case FOOTER -> TextShapes.frame(shape, look.foot());
                case SLIDE_NUMBER -> TextShapes.frame(shape, look.number());
                default -> shape.setAnchor(new Rect(SlideMaster.TITLE.right() - 160, 16, 160, 20).awt());
            }
        }
        look.paint(new ShapePainter(master));
        adopt(master.getXmlObject());
        return master.getLayout(SlideLayout.TITLE_ONLY);
    }

    /** Makes each colour in a part that the theme has refer to the theme. */
    void adopt(XmlObject part) {
        Map<String, String> names = new HashMap<>();
        colours()
                .forEach((name, colour) ->
                        names.putIfAbsent(colour.hex().substring(1).toUpperCase(Locale.ROOT), name));
        QName plain = new QName(DRAWING, "srgbClr");
        try (XmlCursor cursor = part.newCursor()) {
            while (!cursor.toNextToken().isNone()) {
                String name = cursor.isStart() && plain.equals(cursor.getName())
                        ? names.get(cursor.getAttributeText(VALUE))
                        : null;
                if (name != null) {
                    cursor.setName(new QName(DRAWING, "schemeClr"));
                    cursor.setAttributeText(VALUE, name);
                }
            }
        }
    }

    /** In the order of a theme's slots. */
    private Map<String, Colour> colours() {
        Map<String, Colour> colours = new LinkedHashMap<>();
        colours.put("tx1", Ink.TEXT);
        colours.put("bg1", Ink.PAPER);
        colours.put("tx2", look.brand().dark());
        colours.put("bg2", look.brand().tint());
        List<Colour> series = look.brand().series();
        IntStream.range(0, series.size()).forEach(index -> colours.put("accent" + (index + 1), series.get(index)));
        return colours;
    }

    /** The library's template is 4:3, and slides that the reader adds come from it. */
    private static void widen(XSLFSheet sheet, double factor) {
        for (XSLFShape shape : sheet) {
            if (shape instanceof XSLFSimpleShape simple
                    && shape.getXmlObject() instanceof CTShape xml
                    && xml.getSpPr().isSetXfrm()) {
                Rectangle2D box = simple.getAnchor();
                simple.setAnchor(new Rectangle2D.Double(
                        box.getX() * factor, box.getY(), box.getWidth() * factor, box.getHeight()));
            }
        }
    }
}
