#pragma once

#include <QWidget>

class QFormLayout;

namespace ks {

class Commands;

/// The language, and the commands whose state is remembered. Those keep their own settings, so
/// this page and the menus cannot disagree.
class GeneralPage : public QWidget {
    Q_OBJECT

public:
    explicit GeneralPage(const Commands& commands);

private:
    void addLanguage();
    /// For commands of which one is ticked.
    void addChoice(const QString& name, const QString& label, const QStringList& ids);
    void addSwitches(const QString& label, const QStringList& ids);

    const Commands& m_commands;
    QFormLayout* m_form;
};

} // namespace ks
