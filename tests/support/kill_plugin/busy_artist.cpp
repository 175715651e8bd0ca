// Qt loads this into the real editor, where it edits and saves until the kill test strikes.
// QT_QPA_GENERIC_PLUGINS=busy-artist:START:N, where START is "recover" or "open", saves after
// every Nth edit, or never if N is 0. It prints a line for each thing that it has done.

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDateTime>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdio>

namespace {

void report(const char* what) {
    std::printf("%s %lld\n", what, QDateTime::currentMSecsSinceEpoch());
    std::fflush(stdout);
}

QWidget* shownWindow(const char* name) {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->objectName() == name && window->isVisible()) {
            return window;
        }
    }
    return nullptr;
}

class BusyArtist : public QObject {
public:
    BusyArtist(bool recovers, int editsPerSave)
        : m_recovers(recovers), m_editsPerSave(editsPerSave) {
        // There is no event loop yet.
        QMetaObject::invokeMethod(this, [this] { startTimer(20); }, Qt::QueuedConnection);
    }

protected:
    void timerEvent(QTimerEvent* /*event*/) override {
        if (const QWidget* offer = shownWindow("recoveryDialog")) {
            offer->findChild<QAbstractButton*>("recover")->click();
        } else if (m_window) {
            work();
        } else if (QWidget* window = shownWindow("mainWindow"); window && hasProject(*window)) {
            m_window = window;
            choose("tool.offset");
            report("ready");
        }
    }

private:
    bool hasProject(const QWidget& window) const {
        return m_recovers ? window.isWindowModified()
                          : window.windowTitle().contains(".kinesprite");
    }

    void choose(const char* command) const { m_window->findChild<QAction*>(command)->trigger(); }

    void work() {
        choose("edit.nudgeRight");
        report("edited");
        if (m_editsPerSave > 0 && ++m_edits % m_editsPerSave == 0) {
            report("saving");
            choose("file.save");
            // The save runs on another thread, and has finished when the title says so.
            while (m_window->isWindowModified()) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
            report("saved");
        }
    }

    bool m_recovers;
    int m_editsPerSave;
    int m_edits = 0;
    QWidget* m_window = nullptr;
};

} // namespace

class BusyArtistPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "busy_artist.json")

public:
    QObject* create(const QString& /*name*/, const QString& specification) override {
        return new BusyArtist(specification.startsWith("recover"),
                              specification.section(':', 1).toInt());
    }
};

#include "busy_artist.moc"
