#pragma once

#include <QObject>
#include <QSet>

namespace ks {

class EditorContext;

/// While a character is tried, takes the keys that drive it before any shortcut or panel can.
/// Fields that are typed into, menus and dialogs keep theirs.
class TrialKeys : public QObject {
public:
    /// `panel` is any widget of the window whose keys count.
    TrialKeys(EditorContext& context, QWidget* panel);

    /// The letter that fires the character's trigger with that number. Empty if they have run out.
    static QString letterOf(qsizetype trigger);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool drives(const QWidget* receiver) const;
    /// Empty unless the key fires one.
    QString triggerOf(int key) const;
    void press(int key, bool repeats);
    void steer();
    void letGo();

    EditorContext& m_context;
    QWidget* m_panel;
    QSet<int> m_held;
};

} // namespace ks
