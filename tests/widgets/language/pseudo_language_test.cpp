#include "project/edits/node_defaults.h"
#include "project/files/project_file.h"
#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"
#include "widgets/common/text/translation.h"
#include "widgets/shell/main_window.h"

#include <QAbstractItemView>
#include <QAction>
#include <QComboBox>
#include <QRegularExpression>
#include <QTabBar>

namespace ks::test {
namespace {

QStringList textsOf(const QWidget& widget) {
    QStringList texts;
    for (const char* property :
         {"text", "title", "toolTip", "placeholderText", "accessibleName", "windowTitle"}) {
        texts << widget.property(property).toString();
    }
    for (const QAction* action : widget.actions()) {
        texts << action->text() << action->statusTip();
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            texts << tabs->tabText(tab) << tabs->tabToolTip(tab);
        }
    }
    const auto* box = qobject_cast<const QComboBox*>(&widget);
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    if (const QAbstractItemModel* model = box ? box->model() : view ? view->model() : nullptr) {
        for (int row = 0; row < model->rowCount(); ++row) {
            texts << model->index(row, 0).data().toString();
        }
    }
    return texts;
}

class PseudoLanguage : public testing::Test {
protected:
    PseudoLanguage() {
        qputenv("KINESPRITE_NO_OPENGL", "1");
        chooseLanguage("pseudo");
        editor.emplace();
    }

    /// Every name in it is a number, so that any word on the screen is the editor's.
    void openEveryKindOfThing() {
        Project project;
        const Id clip = addFlipbook(project, "1", 4);
        Node all;
        for (const NodeData& kind : startingNodes()) {
            all.children.push_back(
                node(std::holds_alternative<EventNode>(kind) ? EventNode{"6"} : kind));
        }
        all.children.push_back(node(ClipNode{clip}));
        addTree(project, "2", all);
        project.sheets[0].edit().frames[0].sockets = {{"3"}};
        project.sheets[0].edit().frames[0].hitboxes = {{"4", {0, 0, 4, 4}}};
        writeArt(project, folder.path());
        saveProject(project, folder.filePath("5.kinesprite"));
        editor->dropFiles({folder.filePath("5.kinesprite")});
    }

    /// Notes each text that has a word outside the pseudo-language's brackets.
    void look() {
        static const QRegularExpression kNoWords(
            R"(«(?:[^«»]|(?R))*»|<[^>]*>|&\w+;|\S*[/.]\w\S*|#\w+|\dms\b|\bpx\b|^(English|Kinesprite|[xy]offset)$)");
        editor->settle();
        for (const QWidget* widget : editor->window().findChildren<QWidget*>()) {
            // The words of the arrows that scroll tabs are Qt's to translate.
            if ((!widget->isVisible() && !widget->inherits("QMenu")) ||
                qobject_cast<QTabBar*>(widget->parentWidget()) != nullptr) {
                continue;
            }
            for (const QString& text : textsOf(*widget)) {
                seen << text;
                if (QString(text)
                        .remove(QRegularExpression("&nbsp;&nbsp;[^<]+"))
                        .remove(kNoWords)
                        .contains(QRegularExpression("[A-Za-z]{2}"))) {
                    untranslated << widget->objectName() + ": " + text;
                }
            }
        }
    }

    FirstStart firstStart;
    QTemporaryDir folder;
    std::optional<EditorDriver> editor;
    QSet<QString> seen;
    QSet<QString> untranslated;
};

TEST_F(PseudoLanguage, ReachesAllThatTheWindowShows) {
    look();
    openEveryKindOfThing();
    const Project project = editor->project();
    const Sheet& sheet = *project.sheets[0];
    const Selection onClip = Selection().pickSheet(sheet.id).open(project.clips[0]->id);
    const Selection onAnimation = Selection().open(project.animations[0]->id);
    std::vector<Selection> selections{{},
                                      Selection(onClip).pickSheet(sheet.id),
                                      Selection(onClip).pickFrames(sheet.id, frameIds(sheet)),
                                      Selection(onClip).pickSocket("3"),
                                      Selection(onClip).pickHitbox("4"),
                                      onAnimation};
    for (const Node& child : project.animations[0]->root.children) {
        selections.push_back(Selection(onAnimation).pickNodes({child.id}));
    }
    selections.push_back(Selection(onClip).pickSteps({0, 1}));
    for (const Selection& selection : selections) {
        editor->document().setSelection(selection);
        look();
    }
    editor->click("anchor.bottomCentre");
    for (const char* command : {"tool.offset", "tool.path", "view.sheet", "view.contactSheet",
                                "view.effects", "view.events", "view.problems", "view.history"}) {
        editor->run(command);
        look();
    }
    for (const char* dialog :
         {"file.preferences", "file.export", "file.share", "help.findCommand"}) {
        editor->run(dialog);
        look();
        editor->press("Esc");
    }
    EXPECT_GT(seen.size(), 500);
    EXPECT_EQ(untranslated.values().join('\n').toStdString(), "");
}

} // namespace
} // namespace ks::test
