#include "widgets/export/export_setup.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "formats/export/export_parts.h"
#include "formats/export/godot/godot_project.h"
#include "project/queries/facings.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/support/name_lists.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace ks {
namespace {

QString dottedExtension(const ExportFormat& format) {
    return format.extension.isEmpty() ? QString() : '.' + format.extension;
}

bool isWritableFolder(const QString& path) {
    return !path.startsWith(':') && QFileInfo(path).isWritable();
}

} // namespace

ExportSetup::ExportSetup(Document& document, const Playback& playback, QObject* parent)
    : QObject(parent), m_document(document), m_playback(playback) {
    connect(&document, &Document::opened, this, &ExportSetup::reload);
    connect(&document, &Document::projectChanged, this, &ExportSetup::followProject);
    connect(&document, &Document::artChanged, this, &ExportSetup::changed);
    reload();
}

const Project& ExportSetup::project() const {
    return m_document.project();
}

ExportSource ExportSetup::source() const {
    ExportSource source{project(), m_document.art(), m_document.path()};
    source.project.atlas = m_atlas;
    return source;
}

const ExportTarget* ExportSetup::current() const {
    return m_targets.empty() ? nullptr : &m_targets[m_current];
}

bool ExportSetup::currentIs(FormatKind kind) const {
    const ExportFormat* format = current() ? findExportFormat(current()->format) : nullptr;
    return format != nullptr && format->kind == kind;
}

QString ExportSetup::folder() const {
    QStringList neighbours{m_document.path()};
    for (const LinkedFolder& linked : project().linkedFolders) {
        neighbours.append(linked.path);
    }
    for (const auto& sheet : project().sheets) {
        neighbours.append(sheet->paths.value(0));
    }
    for (const QString& file : std::as_const(neighbours)) {
        if (!file.isEmpty() && isWritableFolder(QFileInfo(file).path())) {
            return QFileInfo(file).path();
        }
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return isWritableFolder(documents) ? documents : QDir::homePath();
}

void ExportSetup::followProject() {
    if (project().atlas == m_savedAtlas && project().exportTargets == m_savedTargets) {
        emit changed();
        return;
    }
    // Undoing the first change takes its target out of the project, so it is suggested again.
    const ExportFormat* shown = current() ? findExportFormat(current()->format) : nullptr;
    reload();
    if (m_targets.empty() && shown != nullptr) {
        m_targets.push_back(newTarget(*shown));
        emit changed();
    }
}

void ExportSetup::reload() {
    m_atlas = m_savedAtlas = project().atlas;
    m_targets = m_savedTargets = project().exportTargets;
    select(m_current);
}

void ExportSetup::select(int index) {
    m_current = std::max(0, std::min(index, int(m_targets.size()) - 1));
    emit changed();
}

void ExportSetup::offer(const std::function<bool(const ExportTarget&)>& fits, const QString& format,
                        const ExportTarget& part) {
    if (!m_document.isReadOnly()) {
        reload();
    }
    if (current() != nullptr && fits(*current())) {
        return;
    }
    const auto index = int(std::ranges::find_if(m_targets, fits) - m_targets.begin());
    if (index == std::ssize(m_targets)) {
        m_targets.push_back(newTarget(*findExportFormat(format), part));
    }
    select(index);
}

void ExportSetup::offerProject() {
    offer([](const ExportTarget&) { return true; }, m_document.isReadOnly() ? "json" : "pack");
}

void ExportSetup::offerSharing() {
    const Id subject = openSubject();
    if (subject == kNoId) {
        offerProject();
        return;
    }
    offer([=](const ExportTarget& each) { return each.render && each.render->subject == subject; },
          "gif");
}

void ExportSetup::offerSelection() {
    const Selection& selection = m_document.selection();
    ExportTarget part;
    if (!selection.folder.isEmpty()) {
        part.folders = {selection.folder};
    } else {
        // A sheet stands for the clips that were made from it.
        QSet<Id> picked(selection.items.begin(), selection.items.end());
        if (picked.isEmpty()) {
            picked.insert(selection.isOnSheet() ? selection.sheet : selection.subject);
        }
        for (const Playable& playable : playablesOf(project())) {
            const Id sheet = playable.clip ? playable.clip->sourceSheet : kNoId;
            if (picked.contains(playable.id) || (sheet != kNoId && picked.contains(sheet))) {
                part.items.push_back(playable.id);
            }
        }
    }
    offer(
        [&](const ExportTarget& each) {
            return !each.render && each.folders == part.folders && each.items == part.items;
        },
        m_document.isReadOnly() ? "json" : "pack", part);
}

Id ExportSetup::openSubject() const {
    return playableOrFirst(project(), m_document.selection().subject);
}

RenderSettings ExportSetup::newRender() const {
    return {.subject = openSubject(),
            .facing = allFacings(project()).empty() ? 0 : m_playback.appearance().facing};
}

QStringList ExportSetup::editorsOutfit() const {
    return namesOf(wornSkins(project(), m_playback.appearance().outfit));
}

QString ExportSetup::suggestedName(const ExportTarget& target) const {
    if (target.render) {
        return safeFileName(nameOf(project(), target.render->subject));
    }
    if (target.folders.size() + std::ssize(target.items) == 1) {
        return safeFileName(
            leafOf(target.items.empty() ? target.folders[0] : nameOf(project(), target.items[0])));
    }
    if (!m_document.path().isEmpty()) {
        return safeFileName(QFileInfo(m_document.path()).completeBaseName());
    }
    return safeFileName(project().sheets.empty() ? QString() : project().sheets[0]->name);
}

/// A path that neither another target nor the project's art has.
QString ExportSetup::freePath(const QString& stem, const ExportFormat& format, int except) const {
    const SourceFiles sources(source());
    for (int number = 1;; ++number) {
        QString path =
            stem + (number == 1 ? "" : '_' + QString::number(number)) + dottedExtension(format);
        const auto user = std::ranges::find(m_targets, path, &ExportTarget::path);
        if (!sources.contains(path) &&
            (user == m_targets.end() || user - m_targets.begin() == except)) {
            return path;
        }
    }
}

ExportTarget ExportSetup::newTarget(const ExportFormat& format, ExportTarget target) const {
    target.format = format.id;
    target.wear = format.keepsSkins ? QStringList() : editorsOutfit();
    if (format.kind == FormatKind::Sharing) {
        target.render = newRender();
    }
    target.path = freePath(QDir(folder()).filePath(suggestedName(target)), format, -1);
    return target;
}

void ExportSetup::add(const ExportFormat& format) {
    m_targets.push_back(newTarget(format));
    m_current = int(m_targets.size()) - 1;
    store(tr("Add Export Target"));
}

void ExportSetup::keepGodotTarget(const QString& folder) {
    const ExportFormat& format = *findExportFormat("godot");
    const auto fits = [&](const ExportTarget& each) {
        return (isForGodot(each) || (writesPack(each) && !each.isPart())) &&
               isSameFile(QFileInfo(each.path).path(), folder);
    };
    m_current = int(std::ranges::find_if(m_targets, fits) - m_targets.begin());
    if (m_current == std::ssize(m_targets)) {
        m_targets.push_back(
            {.path = freePath(QDir(folder).filePath(suggestedName({})), format, -1)});
    }
    m_targets[m_current].format = format.id;
    keep();
}

void ExportSetup::removeCurrent() {
    if (current() != nullptr) {
        m_targets.erase(m_targets.begin() + m_current);
        select(m_current);
        store(tr("Remove Export Target"));
    }
}

/// A file that still has its suggested name gets the one that suits the changed target.
void ExportSetup::changeNamedTarget(const std::function<void(ExportTarget&)>& change) {
    changeTarget({}, [&](ExportTarget& target) {
        QString stem = withEnding(target.path, {});
        const bool suggested = QFileInfo(stem).fileName() == suggestedName(target);
        change(target);
        if (suggested) {
            stem = QFileInfo(stem).dir().filePath(suggestedName(target));
        }
        if (const ExportFormat* format = findExportFormat(target.format)) {
            target.path = freePath(stem, *format, m_current);
        }
    });
}

void ExportSetup::setFormat(const ExportFormat& format) {
    changeNamedTarget([&](ExportTarget& target) {
        if (const ExportFormat* before = findExportFormat(target.format); format.keepsSkins) {
            target.wear.clear();
        } else if (before != nullptr && before->keepsSkins) {
            target.wear = editorsOutfit();
        }
        target.format = format.id;
        if (format.kind != FormatKind::Sharing) {
            target.render.reset();
        } else if (!target.render) {
            target = {.format = target.format,
                      .path = target.path,
                      .render = newRender(),
                      .wear = target.wear};
        }
    });
}

void ExportSetup::setSubject(Id subject) {
    changeNamedTarget([&](ExportTarget& target) {
        target.render->subject = subject;
        target.render->from = 0;
        target.render->to.reset();
    });
}

void ExportSetup::setInPart(const QString& folder, Id item, bool isIn) {
    changeNamedTarget([&](ExportTarget& target) {
        target.folders.removeAll(folder);
        std::erase(target.items, item);
        if (isIn && folder.isEmpty()) {
            target.items.push_back(item);
        } else if (isIn) {
            target.folders.append(folder);
        }
    });
}

void ExportSetup::setPath(const QString& typed) {
    changeTarget({}, [&](ExportTarget& target) {
        QString path = QDir::fromNativeSeparators(typed.trimmed());
        if (path.isEmpty()) {
            return;
        }
        if (path.startsWith("~/")) {
            path.replace(0, 1, QDir::homePath());
        }
        const ExportFormat* format = findExportFormat(target.format);
        if (format != nullptr && !format->extension.isEmpty() &&
            QFileInfo(path).suffix().isEmpty()) {
            path += (path.endsWith('/') ? suggestedName(target) : "") + dottedExtension(*format);
        }
        target.path = QDir::cleanPath(QDir(folder()).absoluteFilePath(path));
    });
}

void ExportSetup::changeTarget(const QString& field,
                               const std::function<void(ExportTarget&)>& change) {
    if (current() != nullptr) {
        change(m_targets[m_current]);
        store(tr("Change Export Target"), field);
    }
}

void ExportSetup::changeAtlas(const QString& field,
                              const std::function<void(AtlasSettings&)>& change) {
    change(m_atlas);
    store(tr("Change Atlas Settings"), field);
}

void ExportSetup::keep() {
    store(tr("Add Export Target"));
}

void ExportSetup::beginGesture() {
    m_inGesture = true;
    m_document.beginGesture(tr("Change Export Target"));
}

void ExportSetup::endGesture(bool accepted) {
    m_inGesture = false;
    accepted ? m_document.commitGesture() : m_document.cancelGesture();
}

void ExportSetup::store(const QString& name, const QString& mergeKey) {
    const auto apply = [atlas = m_atlas, targets = m_targets](Project& project) {
        project.atlas = atlas;
        project.exportTargets = targets;
    };
    if (m_document.isReadOnly() ||
        (m_inGesture ? m_document.updateGesture(apply) : m_document.edit(name, apply, mergeKey))) {
        emit changed();
    } else {
        reload();
    }
}

} // namespace ks
