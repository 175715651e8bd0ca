#include "widgets/export/export_setup.h"

#include "editing/document.h"
#include "project/lookup.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace ks {
namespace {

QString dottedExtension(const ExportFormat& format) {
    return format.extension.isEmpty() ? QString() : '.' + format.extension;
}

QString safeFileName(QString name) {
    constexpr int kLongest = 60;
    static const QRegularExpression unsafe(R"([\x00-\x1f<>:"/\\|?*.])");
    name = name.replace(unsafe, "_").left(kLongest).trimmed();
    return name.isEmpty() ? "sprites" : name;
}

bool isWritableFolder(const QString& path) {
    return !path.startsWith(':') && QFileInfo(path).isWritable();
}

} // namespace

ExportSetup::ExportSetup(Document& document, QObject* parent)
    : QObject(parent), m_document(document) {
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

void ExportSetup::offer(const std::function<bool(const ExportTarget&)>& fits,
                        const QString& format) {
    if (!m_document.isReadOnly()) {
        reload();
    }
    if (current() != nullptr && fits(*current())) {
        return;
    }
    const auto index = int(std::ranges::find_if(m_targets, fits) - m_targets.begin());
    if (index == std::ssize(m_targets)) {
        m_targets.push_back(newTarget(*findExportFormat(format)));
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

Id ExportSetup::openSubject() const {
    if (m_document.selection().subject != kNoId) {
        return m_document.selection().subject;
    }
    if (!project().animations.empty()) {
        return project().animations[0]->id;
    }
    return project().clips.empty() ? kNoId : project().clips[0]->id;
}

QString ExportSetup::suggestedName(const ExportTarget& target) const {
    if (target.render) {
        return safeFileName(nameOf(project(), target.render->subject));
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

ExportTarget ExportSetup::newTarget(const ExportFormat& format) const {
    ExportTarget target{.format = format.id};
    if (format.kind == FormatKind::Sharing) {
        target.render = RenderSettings{.subject = openSubject()};
    }
    target.path = freePath(QDir(folder()).filePath(suggestedName(target)), format, -1);
    return target;
}

void ExportSetup::add(const ExportFormat& format) {
    m_targets.push_back(newTarget(format));
    m_current = int(m_targets.size()) - 1;
    store(tr("Add Export Target"));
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
        target.format = format.id;
        if (format.kind != FormatKind::Sharing) {
            target.render.reset();
        } else if (!target.render) {
            target.render = RenderSettings{.subject = openSubject()};
            target.bake = false;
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

void ExportSetup::store(const QString& name, const QString& mergeKey) {
    const auto apply = [atlas = m_atlas, targets = m_targets](Project& project) {
        project.atlas = atlas;
        project.exportTargets = targets;
    };
    if (m_document.isReadOnly() || m_document.edit(name, apply, mergeKey)) {
        emit changed();
    } else {
        reload();
    }
}

} // namespace ks
