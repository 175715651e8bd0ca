#pragma once

#include "widgets/common/context/commands.h"

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace ks {

/// Lists every command with its keys, and rebinds them. A key that is in use moves only once the
/// user has seen whose it is.
class KeysPage : public QWidget {
    Q_OBJECT

public:
    explicit KeysPage(Commands& commands);

private:
    void listCommands();
    QLayout* makeKeyRow();
    void showKeys();
    void narrow();
    /// Null if no row is chosen.
    const Commands::Entry* current() const;
    void showCurrent();
    /// Binds them to the current command, unless one of them is in use.
    void offer(const QList<QKeySequence>& keys);
    void showConflict(const QString& text, const QList<QKeySequence>& wanted = {});

    Commands& m_commands;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_field;
    QWidget* m_keyRow;
    QLabel* m_conflict;
    QPushButton* m_take;
    QList<QKeySequence> m_wanted;
};

} // namespace ks
