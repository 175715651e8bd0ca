#include "version.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>

namespace {

/// Ends the program for --help, --version and bad usage. It needs no display.
QStringList readCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate(
        "main", "The Kinesprite sprite animation editor. For scripts, see kinesprite-cli."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QCoreApplication::translate("main", "A project or pack to open, or art to import."),
        "[FILE...]");
    if (!parser.parse(QCoreApplication::arguments())) {
        qCritical("%s", qUtf8Printable(parser.errorText()));
        std::exit(2);
    }
    parser.process(application);
    return parser.positionalArguments();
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
    const QStringList paths = readCommandLine(argc, argv);

    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("kinesprite");
    ks::EditorContext context;
    ks::MainWindow window(context);
    const FileOpener opener(window);
    window.show();
    window.openPaths(paths);
    window.offerRecovery();
    return QApplication::exec();
}
