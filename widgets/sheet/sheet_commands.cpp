#include "widgets/sheet/sheet_commands.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "formats/import/art_import.h"
#include "project/edits/clip_edits.h"
#include "project/edits/frame_edits.h"
#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/missing_frames.h"
#include "widgets/common/context/prompts.h"
#include "widgets/sheet/frame_dialogs.h"
#include "widgets/sheet/sheet_slicer.h"
#include "widgets/sheet/shown_sheet.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace ks {

SheetCommands::SheetCommands(EditorContext& context, SheetSlicer& slicer, QWidget* panel)
    : QObject(panel), m_context(context), m_panel(panel) {
    add({"sheet.makeClip", tr("Make Clip"), Menu::Sheet, 10, "Ctrl+L", "clip",
         tr("Makes a clip of the selected frames, or of all.")},
        Needs::Frames, [this] { makeClip(); });
    add({"sheet.clipPerRow", tr("One Clip per Row"), Menu::Sheet, 10, "Ctrl+Shift+L", "timeline",
         tr("Makes a clip of each row of the sheet.")},
        Needs::Frames, [this] { makeClipPerRow(); });
    add({"sheet.nameFrames",
         tr("Name Frames…"),
         Menu::Sheet,
         20,
         {},
         "rename",
         tr("Names and numbers the selected frames, or all.")},
        Needs::Frames,
        [this] { openNameFramesDialog(m_context.document(), pickedOrAll(), m_panel); });
    add({"sheet.merge",
         tr("Merge Frames"),
         Menu::Sheet,
         20,
         {},
         "merge",
         tr("Joins the selected frames into one.")},
        Needs::TwoPicked, [this] { mergePicked(); });
    add({"sheet.split",
         tr("Split Frames…"),
         Menu::Sheet,
         20,
         {},
         "split",
         tr("Cuts each selected frame into equal parts.")},
        Needs::OnePicked,
        [this] { openSplitFramesDialog(m_context.document(), pickedOrAll(), m_panel); });
    add({"sheet.deleteFrames",
         tr("Delete Frames"),
         Menu::Sheet,
         20,
         {},
         "delete",
         tr("Deletes the selected frames. The art stays as it is.")},
        Needs::OnePicked, [this] { deletePicked(); });
    add({"sheet.removeMissing",
         tr("Remove Missing Frames"),
         Menu::Sheet,
         20,
         {},
         "delete",
         tr("Deletes the frames that the art no longer has, with their marks and steps.")},
        Needs::Missing, [this] {
            Document& document = m_context.document();
            removeMissingFrames(document, missingFrameIds(*shownSheet(document)));
        });
    add({"sheet.detect",
         tr("Detect Frames"),
         Menu::Sheet,
         30,
         {},
         "detect",
         tr("Finds the colour key and the frames again.")},
        Needs::Picture, [&slicer] { slicer.detectAgain(); });
    add({"sheet.relink",
         tr("Relink…"),
         Menu::Sheet,
         30,
         {},
         "link",
         tr("Chooses another file for this sheet, and keeps its frames.")},
        Needs::Sheet, [this] { chooseFileToRelink(); });
    for (const auto signal : {&Document::projectChanged, &Document::artChanged,
                              &Document::selectionChanged, &Document::fileStateChanged}) {
        connect(&context.document(), signal, this, &SheetCommands::enableCommands);
    }
    enableCommands();
}

void SheetCommands::add(const CommandSpec& spec, Needs needs, const std::function<void()>& run) {
    const auto runInView = [this, run] {
        m_context.reveal(EditorContext::View::Sheet);
        run();
    };
    m_actions.emplace_back(m_context.commands().add(spec, this, runInView), needs);
}

void SheetCommands::enableCommands() {
    const Document& document = m_context.document();
    const Sheet* sheet = document.isReadOnly() ? nullptr : shownSheet(document);
    const std::size_t picked = pickedFrames(document).size();
    const auto has = [&](Needs needs) {
        switch (needs) {
        case Needs::Picture:
            return !hasOwnFrames(*sheet) && document.art().value(sheet->id).error.isEmpty();
        case Needs::Frames:
            return !sheet->frames.empty();
        case Needs::Missing:
            return std::ranges::any_of(sheet->frames, &Frame::missing);
        case Needs::OnePicked:
            return picked > 0;
        case Needs::TwoPicked:
            return picked > 1;
        case Needs::Sheet:
            break;
        }
        return true;
    };
    for (const auto& [action, needs] : m_actions) {
        action->setEnabled(sheet != nullptr && has(needs));
    }
}

std::vector<Id> SheetCommands::pickedOrAll() const {
    const std::vector<Id> picked = pickedFrames(m_context.document());
    return picked.empty() ? frameIds(*shownSheet(m_context.document())) : picked;
}

void SheetCommands::makeClip() {
    const std::vector<Id> frames = pickedOrAll();
    Document& document = m_context.document();
    if (document.edit(tr("Make Clip"), [&](Project& project, Selection& selection) {
            selection.open(addClip(project, {}, frames));
        })) {
        m_context.playback().play();
        m_context.showStatus(tr("Made the clip %1. %2 renames it.")
                                 .arg(nameOf(document.project(), document.selection().subject),
                                      m_context.commands().keyOf("edit.rename")));
    }
}

void SheetCommands::makeClipPerRow() {
    const Sheet& sheet = *shownSheet(m_context.document());
    const QString name = sheet.name;
    const std::vector<std::vector<Id>> rows = rowsOfFrames(sheet.frames);
    std::vector<Id> made;
    const bool done = m_context.document().edit(
        tr("Make One Clip per Row"), [&](Project& project, Selection& selection) {
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const bool exists = std::ranges::any_of(project.clips, [&](const auto& clip) {
                    return std::ranges::equal(clip->steps, rows[i], {}, &Step::frame);
                });
                if (!exists) {
                    made.push_back(addClip(
                        project, QString("%1_row%2").arg(name, QString::number(i + 1)), rows[i]));
                }
            }
            if (!made.empty()) {
                selection.open(made.front());
            }
        });
    if (done) {
        m_context.showStatus(made.empty()
                                 ? tr("Every row has its clip already.")
                                 : tr("Made %n clips. %1 renames the open one.",
                                      "Made %n clip. %1 renames it.", static_cast<int>(made.size()))
                                       .arg(m_context.commands().keyOf("edit.rename")));
    }
}

void SheetCommands::mergePicked() {
    const std::vector<Id> frames = pickedOrAll();
    const Id sheet = shownSheet(m_context.document())->id;
    m_context.document().edit(tr("Merge Frames"), [&](Project& project, Selection& selection) {
        selection.pickFrames(sheet, {mergeFrames(project, frames)});
    });
}

void SheetCommands::deletePicked() {
    Document& document = m_context.document();
    const std::vector<Id> frames = pickedFrames(document);
    const auto remove = [&document, frames] {
        document.edit(frames.size() == 1 ? tr("Delete Frame") : tr("Delete Frames"),
                      [&](Project& project) { deleteFrames(project, frames); });
    };
    QStringList users;
    for (const Id user : usersOf(document.project(), frames)) {
        // The clip of the whole sheet is expected to follow the sheet.
        const Clip* clip = findClip(document.project(), user);
        if (clip == nullptr || clip->sourceSheet == kNoId || !clip->sourceTag.isEmpty()) {
            users.append(nameOf(document.project(), user));
        }
    }
    if (users.isEmpty()) {
        remove();
        return;
    }
    ask(m_panel,
        {.name = "deleteFramesQuestion",
         .text = tr("Delete %n frames?", "Delete %n frame?", static_cast<int>(frames.size())),
         .detail = tr("These clips will lose steps: %1.").arg(users.join(", ")),
         .answers = {{"deleteFrames", tr("Delete"), QMessageBox::AcceptRole, remove},
                     cancelAnswer()}});
}

void SheetCommands::chooseFileToRelink() {
    const Sheet& sheet = *shownSheet(m_context.document());
    const QFileInfo old(sheet.paths.value(0));
    const QString folder =
        old.dir().exists() ? old.path() : QFileInfo(m_context.document().path()).path();
    chooseFiles(
        m_panel,
        {.title = tr("Find %1").arg(old.fileName()), .start = folder, .filters = artFileFilters()},
        [this, id = sheet.id](const QStringList& chosen) { relink(id, chosen.front()); });
}

void SheetCommands::relink(Id sheet, const QString& chosen) {
    Document& document = m_context.document();
    document.edit(tr("Relink %1").arg(nameOf(document.project(), sheet)),
                  [&](Project& project) { relinkSheet(project, sheet, chosen); });
}

} // namespace ks
