#include "project/queries/folders.h"
#include "widgets/inspector/section.h"
#include "widgets/inspector/sections/sections.h"

#include <QDir>
#include <QToolButton>

#include <algorithm>

namespace ks {
namespace {

/// The link that fills the picked folder. `Links` is a list of them, const or not.
template <class Links>
auto linkOfFolder(Links& links, const QString& folder) {
    return std::ranges::find_if(links, [&](const LinkedFolder& link) {
        return !folder.isEmpty() && (folder == link.name || isInFolder(folder, link.name));
    });
}

} // namespace

void buildMany(Section& section) {
    const Picked& picked = section.picked();
    section.addRow({}, {section.command("library.newCharacter")},
                   [&picked] { return picked.clips.size() + picked.animations.size() > 1; });
    section.addRow({}, {section.command("library.renameMany")});
    section.addRow({}, {section.command("file.exportSelection")});
    const auto link = [&picked] {
        const auto found = linkOfFolder(picked.project.linkedFolders, picked.selection.folder);
        return found == picked.project.linkedFolders.end() ? nullptr : &*found;
    };
    const auto isLinked = [link] { return link() != nullptr; };
    section.addNote("folder.link", [link] {
        return link() == nullptr
                   ? QString()
                   : Section::tr("\nLinked to the folder %1.").arg(QDir(link()->path).dirName());
    });
    const Property<bool> automatic{
        [link] { return link() != nullptr && link()->automatic; },
        [](Project& project, Selection& selection, bool on) {
            linkOfFolder(project.linkedFolders, selection.folder)->automatic = on;
        }};
    section.addRow(
        {},
        {section.check({"folder.automatic", Section::tr("New files come in by themselves")},
                       automatic, Section::tr("Otherwise they are offered above the canvas."))},
        isLinked);
    const auto unlink = [&section] {
        section.edit(Section::tr("Unlink Folder"), [](Project& project, Selection& selection) {
            project.linkedFolders.erase(linkOfFolder(project.linkedFolders, selection.folder));
        });
    };
    section.addRow({},
                   {section.textButton({"folder.unlink", Section::tr("Stop Looking for New Files")},
                                       "unlink", unlink)},
                   isLinked);
}

} // namespace ks
