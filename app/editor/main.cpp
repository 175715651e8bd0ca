#include "version.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/shell/main_window.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

namespace {

struct CommandLine {
    QStringList paths;
    bool choosesStyle = false;
};

/// QApplication acts on these. They are only listed here, so that they count as good usage.
void addQtOptions(QCommandLineParser& parser) {
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.addOption({"platform", "Qt's platform plugin, such as xcb or wayland.", "NAME"});
    parser.addOption(
        {"style", "A style of Qt's in place of the editor's own, such as fusion.", "NAME"});
    QCommandLineOption withValue({"platformpluginpath", "platformtheme", "plugin", "stylesheet",
                                  "session", "qwindowgeometry", "qwindowicon", "qwindowtitle",
                                  "display", "geometry", "icon", "name", "title", "visual"},
                                 {}, "VALUE");
    QCommandLineOption alone({"reverse", "widgetcount", "nograb", "dograb"}, {});
    withValue.setFlags(QCommandLineOption::HiddenFromHelp);
    alone.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOptions({withValue, alone});
}

/// Ends the program for --help, --version and bad usage. It needs no display.
CommandLine readCommandLine(int& argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("The Kinesprite sprite animation editor. It also takes Qt's "
                                     "own options.\nFor scripts, see kinesprite-cli.");
    parser.addHelpOption();
    parser.addVersionOption();
    addQtOptions(parser);
    parser.addPositionalArgument("FILE", "A project or pack to open, or art to import.",
                                 "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        qCritical("%s", qUtf8Printable(parser.errorText()));
        std::exit(2);
    }
    parser.process(application);
    return {parser.positionalArguments(), parser.isSet("style")};
}

/// On macOS, files to open come as events rather than as arguments.
class FileOpener : public QObject {
public:
    explicit FileOpener(ks::MainWindow& window) : m_window(window) {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::FileOpen) {
            return false;
        }
        m_window.openPaths({static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }

private:
    ks::MainWindow& m_window;
};

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName("Kinesprite");
    QCoreApplication::setApplicationName("kinesprite");
    QCoreApplication::setApplicationVersion(kEditorVersion);
    const CommandLine commandLine = readCommandLine(argc, argv);

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("kinesprite");
    if (commandLine.choosesStyle) {
        ks::keepCurrentStyle();
    }
    ks::EditorContext context;
    ks::MainWindow window(context);
    const FileOpener opener(window);
    window.show();
    window.openPaths(commandLine.paths);
    window.offerRecovery();
    return QApplication::exec();
}
