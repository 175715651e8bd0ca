#pragma once

#include <QStringList>
#include <QWidget>

namespace ks {

/// What the window shows while nothing is open: ways to start, the samples and recent files.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    /// Newest first.
    void setRecentFiles(const QStringList& paths);

signals:
    void importRequested();
    void newRequested();
    void openRequested();
    void tutorialRequested();
    /// A name for installSample().
    void sampleChosen(const QString& name);
    void recentFileChosen(const QString& path);

private:
    QLayout* makeActions();
    QLayout* makeSamples();

    QWidget* m_recentFiles = nullptr;
};

} // namespace ks
