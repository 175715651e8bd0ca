#include "project/files/folder_index.h"

#include <QDir>

namespace ks {

QString FolderIndex::entryLike(const QString& folder, const QString& name) {
    if (QDir(folder).exists(name)) {
        return name;
    }
    const auto looseSpelling = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).toCaseFolded();
    };
    const std::scoped_lock lock(m_mutex);
    if (!m_entries.contains(folder)) {
        QHash<QString, QString>& entries = m_entries[folder];
        // Reversed, so that of two names that differ only in case the first wins.
        for (const QString& entry : QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot,
                                                           QDir::Name | QDir::Reversed)) {
            entries.insert(looseSpelling(entry), entry);
        }
    }
    return m_entries[folder].value(looseSpelling(name));
}

} // namespace ks
