#include "formats/export/export_job.h"

#include "formats/import/art_import.h"
#include "formats/import/reading/numbered_name.h"
#include "project/queries/cues.h"
#include "project/queries/skin_links.h"

#include <QFileInfo>

namespace ks {
namespace {

QString sequenceIdentity(const QString& path) {
    const QFileInfo info(absolutePath(path));
    const QString name = info.fileName();
    return art::sequenceKey(fileIdentity(info.path()) + '/' +
                            (kFileNameCase == Qt::CaseSensitive ? name : name.toCaseFolded()));
}

} // namespace

SourceFiles::SourceFiles(const ExportSource& source) {
    if (!source.path.isEmpty()) {
        m_paths.append(source.path);
    }
    for (const auto& sheet : linkedSheetsOf(source.project)) {
        m_paths += sheet->paths + source.art.value(sheet->id).files;
        if (const QString folder = sequenceFolderOf(*sheet); !folder.isEmpty()) {
            m_folders.append(folder);
            m_sequences.insert(sequenceIdentity(sheet->paths.value(0)));
        }
    }
    m_paths += soundPaths(source.project);
    m_sequences.remove({});
    m_folders.removeDuplicates();
    m_paths.removeDuplicates();
    for (const QString& path : std::as_const(m_paths)) {
        m_identities.insert(fileIdentity(path));
    }
}

bool SourceFiles::contains(const QString& path) const {
    return m_identities.contains(fileIdentity(path));
}

bool SourceFiles::wouldTakeIn(const QString& path) const {
    return !m_sequences.isEmpty() && m_sequences.contains(sequenceIdentity(path));
}

void noteNames(QStringList& notes, const QString& sentence, QStringList names) {
    constexpr int kMostNames = 6;
    if (names.size() > kMostNames) {
        names = names.first(kMostNames) << QString(QChar(0x2026));
    }
    if (!names.isEmpty()) {
        notes.append(sentence.arg(names.join(", ")));
    }
}

QString withEnding(const QString& path, const QString& ending) {
    const QString extension = QFileInfo(path).suffix();
    return path.chopped(extension.isEmpty() ? 0 : extension.size() + 1) + ending;
}

} // namespace ks
