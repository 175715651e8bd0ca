#include "widgets/common/context/commands.h"

#include "widgets/theme/icons.h"

#include <QSettings>

#include <algorithm>

namespace ks {
namespace {

constexpr const char* kKeysGroup = "keys";

/// Leaves out what is no single key.
QList<QKeySequence> keysFromText(const QString& text) {
    QList<QKeySequence> keys;
    for (const QKeySequence& key : QKeySequence::listFromString(text)) {
        if (key.count() == 1 && key[0].key() != Qt::Key_unknown && !keys.contains(key)) {
            keys << key;
        }
    }
    return keys;
}

void giveKeys(const Commands::Entry& entry, const QList<QKeySequence>& keys) {
    entry.action->setShortcuts(keys);
    QString title = "<b>" + entry.spec.name().toHtmlEscaped() + "</b>";
    if (!keys.isEmpty()) {
        title += "&nbsp;&nbsp;" + keysAsText({keys.front()}).toHtmlEscaped();
    }
    title = "<nobr>" + title + "</nobr>";
    const QString& tip = entry.spec.tip;
    entry.action->setToolTip(tip.isEmpty() ? title : title + "<br>" + tip.toHtmlEscaped());
}

} // namespace

QList<QKeySequence> CommandSpec::defaultKeys() const {
    return keysFromText(shortcut);
}

QString CommandSpec::name() const {
    return QString(text).remove('&').remove(u'\u2026');
}

QString keysAsText(const QList<QKeySequence>& keys) {
    return QKeySequence::listToString(keys, QKeySequence::NativeText);
}

QAction* Commands::add(const CommandSpec& spec, QObject* owner, const std::function<void()>& run) {
    auto* action = new QAction(spec.text, owner);
    action->setObjectName(spec.id);
    action->setCheckable(spec.checkable);
    if (!spec.icon.isEmpty()) {
        action->setIcon(themedIcon(spec.icon));
    }
    action->setStatusTip(spec.tip);
    if (run) {
        connect(action, &QAction::triggered, owner, run);
    }
    connect(action, &QObject::destroyed, this, [this, action] {
        std::erase_if(m_entries, [action](const Entry& entry) { return entry.action == action; });
    });
    m_entries.push_back({spec, action});
    giveKeys(m_entries.back(), spec.defaultKeys());
    return action;
}

QAction* Commands::addToggle(CommandSpec spec, QObject* owner,
                             const std::function<void(bool)>& changed) {
    spec.checkable = true;
    QAction* action = add(spec, owner);
    connect(action, &QAction::toggled, owner, changed);
    return action;
}

QAction* Commands::find(const QString& id) const {
    const Entry* entry = entryOf(id);
    return entry == nullptr ? nullptr : entry->action;
}

const Commands::Entry* Commands::entryOf(const QString& id) const {
    const auto found =
        std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.spec.id == id; });
    return found == m_entries.end() ? nullptr : &*found;
}

QString Commands::keyOf(const QString& id) const {
    const Entry* entry = entryOf(id);
    if (entry == nullptr) {
        return {};
    }
    const QKeySequence key = entry->action->shortcut();
    return key.isEmpty() ? entry->spec.name() : keysAsText({key});
}

void Commands::followKeys(QObject* owner, const std::function<void()>& update) const {
    connect(this, &Commands::keysChanged, owner, update);
    update();
}

const Commands::Entry* Commands::ownerOf(const QKeySequence& key) const {
    const auto found = std::ranges::find_if(
        m_entries, [&](const Entry& entry) { return entry.action->shortcuts().contains(key); });
    return found == m_entries.end() ? nullptr : &*found;
}

void Commands::setKeys(const QString& id, const QList<QKeySequence>& keys) {
    rebind(id, keys);
    // Only what differs is kept, so that the other commands follow a later version's keys.
    QSettings settings;
    settings.beginGroup(kKeysGroup);
    for (const auto& [spec, action] : m_entries) {
        if (action->shortcuts() == spec.defaultKeys()) {
            settings.remove(spec.id);
        } else {
            settings.setValue(spec.id, QKeySequence::listToString(action->shortcuts()));
        }
    }
    emit keysChanged();
}

void Commands::resetKeys() {
    for (const Entry& entry : m_entries) {
        giveKeys(entry, entry.spec.defaultKeys());
    }
    QSettings().remove(kKeysGroup);
    emit keysChanged();
}

void Commands::loadKeys() {
    QSettings settings;
    settings.beginGroup(kKeysGroup);
    for (const QString& id : settings.childKeys()) {
        if (find(id) != nullptr) {
            rebind(id, keysFromText(settings.value(id).toString()));
        }
    }
    emit keysChanged();
}

/// Qt runs neither of two commands that share a key, so no two ever do.
void Commands::rebind(const QString& id, const QList<QKeySequence>& keys) {
    for (const Entry& entry : m_entries) {
        QList<QKeySequence> left = entry.action->shortcuts();
        if (entry.spec.id == id) {
            giveKeys(entry, keys);
        } else if (left.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            giveKeys(entry, left);
        }
    }
}

} // namespace ks
