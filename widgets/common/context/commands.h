#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>
#include <vector>

namespace ks {

/// The menus of the menu bar, in order.
enum class Menu : std::uint8_t { File, Edit, Sheet, Clip, Animation, Playback, View, Help };

struct CommandSpec {
    /// Stable, such as "playback.play". Also the action's object name.
    QString id;
    QString text;
    Menu menu = Menu::Edit;
    /// Groups are sorted by this number and parted by separators.
    int group = 0;
    /// In QKeySequence's portable form, such as "Ctrl+I". Part several with "; ".
    QString shortcut;
    /// A name for themedIcon().
    QString icon;
    /// One sentence for the tooltip and the status bar.
    QString tip;
    /// The title of a submenu to put it in.
    QString submenu;
    bool checkable = false;
};

/// Every command of the editor. Panels add theirs while they are constructed; the window then
/// builds the menus from them, which makes each shortcut work in the whole window.
class Commands : public QObject {
    Q_OBJECT

public:
    struct Entry {
        CommandSpec spec;
        QAction* action = nullptr;
    };

    /// The action belongs to `owner`. `run` is called on each trigger, if given.
    QAction* add(const CommandSpec& spec, QObject* owner, const std::function<void()>& run = {});
    /// A checkable command. `changed` is called whenever its state changes.
    QAction* addToggle(CommandSpec spec, QObject* owner, const std::function<void(bool)>& changed);
    /// Null if there is none.
    QAction* find(const QString& id) const;
    /// In the order they were added.
    const std::vector<Entry>& entries() const { return m_entries; }

private:
    std::vector<Entry> m_entries;
};

} // namespace ks
