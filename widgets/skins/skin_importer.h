#pragma once

#include "formats/import/skin_import.h"

#include <QObject>

namespace ks {

class EditorContext;
struct FoundSkins;

/// Reads art in the background, adds it as skins in one undo step, and puts them on.
class SkinImporter : public QObject {
    Q_OBJECT

public:
    /// How clearly the artist has asked for a skin.
    enum class Intent : std::uint8_t {
        /// It becomes one even if nothing matches, so that the table can mend it.
        Asked,
        /// It was dropped on a hero, and becomes one if most files match.
        Aimed,
        /// If most files match, the artist is asked.
        Unknown,
    };

    SkinImporter(EditorContext& context, QWidget* panel);

    /// `folder` is the hero's in the library; without it, the hero in view is tried first.
    void take(const QStringList& paths, Intent intent, std::optional<QString> folder = {});

    /// For a folder of the library that is dropped on another. If it looks like a second hero, this
    /// asks whether to make it a skin or to call `move`, and returns true.
    bool offerFolder(const QString& folder, const QString& onto, const std::function<void()>& move);

signals:
    /// The art is no skin, and should be imported as sheets.
    void declined(const QStringList& paths);
    void added(const std::vector<ks::Id>& skins, const std::vector<ks::SkinPlan>& plans);

private:
    /// Matches the art again, for when the project has changed meanwhile.
    using Retry = std::function<void()>;

    void replaceFolder(const QStringList& paths, const QString& folder, const QString& onto);
    void offer(const QStringList& paths, const Project& before, const FoundSkins& found,
               const Retry& retry);
    void add(const Project& before, const FoundSkins& found, const Retry& retry);
    void addUnmatched(SkinPlan plan);
    void wearOneOfEachSlot(const std::vector<Id>& skins);

    EditorContext& m_context;
    QWidget* m_panel;
};

} // namespace ks
