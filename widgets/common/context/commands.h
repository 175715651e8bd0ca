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
    /// The keys at first, in QKeySequence's portable form, such as "Ctrl+I".
    /// Part several with "; ".
    QString shortcut;
    /// A name for themedIcon().
    QString icon;
    /// One sentence for the tooltip and the status bar.
    QString tip;
    /// The title of a submenu to put it in.
    QString submenu;
    bool checkable = false;

    QList<QKeySequence> defaultKeys() const;
    /// The text without what only a menu needs.
    QString name() const;
};

/// As the user's system spells them.
QString keysAsText(const QList<QKeySequence>& keys);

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
    /// Each is null if there is none.
    QAction* find(const QString& id) const;
    const Entry* entryOf(const QString& id) const;
    /// In the order they were added.
    const std::vector<Entry>& entries() const { return m_entries; }

    /// For a text that names a key: the command's first key, or its name if it has none.
    QString keyOf(const QString& id) const;
    /// Calls `update` now, and whenever keys change while `owner` lives. It is for the tooltips
    /// and labels that are set once, and may name commands that are yet to be added.
    void followKeys(QObject* owner, const std::function<void()>& update) const;
    /// The command that has this key. Null if there is none.
    const Entry* ownerOf(const QKeySequence& key) const;
    /// Gives a command these keys, takes them from any other, and remembers both.
    void setKeys(const QString& id, const QList<QKeySequence>& keys);
    /// Gives every command the keys that it has at first.
    void resetKeys();
    /// Applies the keys that were remembered. Call it once all commands have been added.
    void loadKeys();

signals:
    void keysChanged();

private:
    void rebind(const QString& id, const QList<QKeySequence>& keys);

    std::vector<Entry> m_entries;
};

} // namespace ks
