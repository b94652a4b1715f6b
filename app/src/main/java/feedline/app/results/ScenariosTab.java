package feedline.app.results;

import feedline.analysis.Analysis;
import feedline.app.editor.Editor;

final class ScenariosTab extends AnalysisTab {
    ScenariosTab(Editor editor) {
        super(editor, "scenarios", "Scenarios");
    }

    @Override
    void show(Analysis analysis) {
        setMessage(analysis.design().name());
    }
}
