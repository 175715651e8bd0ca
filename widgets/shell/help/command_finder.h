#pragma once

#include <QDialog>
#include <QPointer>

#include <vector>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace ks {

/// Lists what the menus offer now, narrows it down as the user types, and runs the chosen one.
class CommandFinder : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when it closes.
    explicit CommandFinder(QMenuBar& menus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void collect(const QWidget& menu, const QStringList& path);
    void narrow(const QString& text);
    void runCurrent();

    QLineEdit* m_text;
    QTreeWidget* m_list;
    /// One for each row.
    std::vector<QPointer<QAction>> m_actions;
};

} // namespace ks
