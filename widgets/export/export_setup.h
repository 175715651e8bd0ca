#pragma once

#include "formats/export/export_formats.h"

#include <QObject>

namespace ks {

class Document;
class Playback;

/// The targets and atlas settings that the dialog shows. They are the project's, and each change
/// is an undo step, but a suggested target joins the project only once it is changed or written,
/// and a pack, which is read-only, keeps none.
class ExportSetup : public QObject {
    Q_OBJECT

public:
    ExportSetup(Document& document, const Playback& playback, QObject* parent);

    const Project& project() const;
    /// The open file with these settings.
    ExportSource source() const;
    const AtlasSettings& atlas() const { return m_atlas; }
    const std::vector<ExportTarget>& targets() const { return m_targets; }
    int currentIndex() const { return m_current; }
    /// Null if there are no targets.
    const ExportTarget* current() const;
    /// Whether the current target's format is of this kind.
    bool currentIs(FormatKind kind) const;
    /// Where new targets go, and what relative paths start from.
    QString folder() const;
    /// The names of the skins that the editor's preview wears. New targets start with them.
    QStringList editorsOutfit() const;

    /// Picks a target of the whole project, or suggests one.
    void offerProject();
    /// Picks a target that draws the open clip or animation, or suggests one.
    void offerSharing();
    /// Picks a target of what is selected in the library, or suggests one.
    void offerSelection();
    void select(int index);

    void add(const ExportFormat& format);
    /// Picks the project's target for Godot in that folder. If there is none, it makes one, of a
    /// pack that the project already writes there if it can.
    void keepGodotTarget(const QString& folder);
    void removeCurrent();
    void setFormat(const ExportFormat& format);
    /// Adds the format's extension to a path that has none.
    void setPath(const QString& typed);
    void setSubject(Id subject);
    /// Adds a folder, or else an item, to the part that the target writes, or takes it out.
    void setInPart(const QString& folder, Id item, bool isIn);
    // Changes in quick succession to one `field` share an undo step.
    void changeTarget(const QString& field, const std::function<void(ExportTarget&)>& change);
    void changeAtlas(const QString& field, const std::function<void(AtlasSettings&)>& change);
    /// Puts suggested targets into the project.
    void keep();
    /// The changes to a target between these two make one undo step, or none.
    void beginGesture();
    void endGesture(bool accepted);

signals:
    void changed();

private:
    void followProject();
    void reload();
    void offer(const std::function<bool(const ExportTarget&)>& fits, const QString& format,
               const ExportTarget& part = {});
    void store(const QString& name, const QString& mergeKey = {});
    Id openSubject() const;
    RenderSettings newRender() const;
    ExportTarget newTarget(const ExportFormat& format, ExportTarget target = {}) const;
    QString suggestedName(const ExportTarget& target) const;
    QString freePath(const QString& stem, const ExportFormat& format, int except) const;
    void changeNamedTarget(const std::function<void(ExportTarget&)>& change);

    Document& m_document;
    const Playback& m_playback;
    AtlasSettings m_atlas;
    std::vector<ExportTarget> m_targets;
    /// What the project held when last seen.
    AtlasSettings m_savedAtlas;
    std::vector<ExportTarget> m_savedTargets;
    int m_current = 0;
    bool m_inGesture = false;
};

} // namespace ks
