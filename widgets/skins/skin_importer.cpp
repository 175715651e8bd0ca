#include "widgets/skins/skin_importer.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/edits/folder_edits.h"
#include "project/edits/skin_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"
#include "project/queries/step_frames.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/context/prompts.h"
#include "widgets/skins/outfit.h"
#include "widgets/skins/skin_search.h"

namespace ks {
namespace {

bool hasAnySheet(const SkinPlan& plan) {
    return std::ranges::any_of(plan.files,
                               [](const SkinFile& file) { return file.sheet != kNoId; });
}

/// Opens a clip in which the skin can be seen, unless one is open, or something that may play one.
void openClipOfSkin(const Project& project, const Skin& skin, Selection& selection) {
    QSet<Id> frames;
    for (const Sheet* sheet : sheetsMeantFor(project, skin)) {
        for (const Frame& frame : sheet->frames) {
            frames.insert(frame.id);
        }
    }
    const Playable open = playableOf(project, selection.subject);
    if (open && (open.clip == nullptr || showsAnyOf(*open.clip, frames))) {
        return;
    }
    const auto clip = std::ranges::find_if(
        project.clips, [&](const auto& each) { return showsAnyOf(*each, frames); });
    if (clip != project.clips.end()) {
        selection.open((*clip)->id);
    }
}

} // namespace

SkinImporter::SkinImporter(EditorContext& context, QWidget* panel)
    : QObject(panel), m_context(context), m_panel(panel) {}

void SkinImporter::take(const QStringList& paths, Intent intent, std::optional<QString> folder) {
    const Document& document = m_context.document();
    const Project before = document.project();
    const Sheet* inView = sheetInView(m_context);
    const bool isAimed = folder.has_value();
    folder = folder.value_or(inView != nullptr ? folderOf(inView->name) : QString());
    const auto search = [before, art = document.art(), paths, intent, isAimed, folder = *folder,
                         sheet = inView != nullptr ? inView->id : kNoId](Progress& progress) {
        FoundSkins found = findSkins(before, art, paths, folder, isAimed, progress);
        if (found.plans.empty() && intent == Intent::Asked && sheet != kNoId) {
            SkinPlan& plan = found.plans.emplace_back(
                planSkin(before, art, paths, {.folder = folder}, &progress));
            // A lone file of another name can only be meant for the sheet in view.
            if (plan.files.size() == 1 && plan.files.front().state == SkinFile::State::Unmatched) {
                putSkinFile(plan,
                            readSkinFile(before, art, sheet, plan.files.front().paths.front()));
            }
        }
        return found;
    };
    const Retry retry = [this, paths, aim = isAimed ? folder : std::nullopt] {
        take(paths, Intent::Asked, aim);
    };
    const auto decide = [this, paths, intent, before, retry](const FoundSkins& found) {
        if (intent == Intent::Asked ? found.plans.empty() : !found.isConvincing()) {
            emit declined(paths);
        } else if (intent == Intent::Unknown) {
            offer(paths, before, found, retry);
        } else {
            add(before, found, retry);
        }
    };
    // An ordinary import tells best what is wrong with art that nobody called a skin.
    const auto fail = [this, paths, intent](const QString& message) {
        intent == Intent::Asked ? m_context.showError(message) : emit declined(paths);
    };
    m_context.jobs().run(tr("Matching art to sheets"), this, search, decide, fail);
}

bool SkinImporter::offerFolder(const QString& folder, const QString& onto,
                               const std::function<void()>& move) {
    const Document& document = m_context.document();
    const QStringList paths = filesLikeThoseOf(document.project(), document.art(), folder, onto);
    if (paths.isEmpty()) {
        return false;
    }
    const auto makeSkin = [this, paths, folder, onto] { replaceFolder(paths, folder, onto); };
    ask(m_panel,
        {.name = "skinQuestion",
         .text = tr("The sheets of %1 have the names and sizes of those of %2.")
                     .arg(leafOf(folder), leafOf(onto)),
         .detail = tr("As a skin, %1 plays the clips of %2, and all that is in its own folder is "
                      "deleted. Its files stay on disk.")
                       .arg(leafOf(folder), leafOf(onto)),
         .answers = {{"addAsSkin", tr("Make It a Skin"), QMessageBox::AcceptRole, makeSkin},
                     {"moveFolder", tr("Move the Folder"), QMessageBox::AcceptRole, move},
                     cancelAnswer()}});
    return true;
}

void SkinImporter::replaceFolder(const QStringList& paths, const QString& folder,
                                 const QString& onto) {
    const Document& document = m_context.document();
    const Project before = document.project();
    const Retry retry = [this, paths, folder, onto] { replaceFolder(paths, folder, onto); };
    m_context.jobs().run(
        tr("Matching art to sheets"), this,
        [before, art = document.art(), paths, folder, onto](Progress& progress) {
            SkinPlan plan = planSkin(before, art, paths, {.folder = onto}, &progress);
            plan.name = leafOf(folder);
            return FoundSkins{.plans = {plan}, .replacedFolder = folder};
        },
        [this, before, retry](const FoundSkins& found) { add(before, found, retry); });
}

void SkinImporter::offer(const QStringList& paths, const Project& before, const FoundSkins& found,
                         const Retry& retry) {
    const int count = static_cast<int>(found.plans.size());
    const QString name = QFileInfo(paths.front()).fileName();
    ask(m_panel,
        {.name = "skinQuestion",
         .text =
             found.withBody ? tr("This looks like a body with %n skins to wear.",
                                 "This looks like a body with %n skin to wear.", count)
             : count == 1
                 ? tr("The files of %1 have the names and sizes of sheets that you already have.")
                       .arg(name)
                 : tr("These folders hold %n skins for sheets that you already have.", nullptr,
                      count),
         .detail = tr("Skins share one set of clips, with their timing, sockets and hitboxes. New "
                      "sheets each get their own."),
         .answers = {{"addAsSkin", count == 1 ? tr("Add as a Skin") : tr("Add as Skins"),
                      QMessageBox::AcceptRole,
                      [this, before, found, retry] { add(before, found, retry); }},
                     {"importAsSheets", tr("Import as New Sheets"), QMessageBox::AcceptRole,
                      [this, paths] { emit declined(paths); }},
                     cancelAnswer()}});
}

void SkinImporter::add(const Project& before, const FoundSkins& found, const Retry& retry) {
    Document& document = m_context.document();
    if (document.project() != before) {
        retry();
        return;
    }
    std::vector<SkinPlan> plans;
    std::ranges::copy_if(found.plans, std::back_inserter(plans), hasAnySheet);
    if (plans.empty()) {
        addUnmatched(found.plans.front());
        return;
    }
    std::vector<Id> skins;
    const QString name = plans.size() == 1
                             ? tr("Add Skin %1").arg(plans.front().name)
                             : tr("Add %n Skins", nullptr, static_cast<int>(plans.size()));
    const bool done =
        document.edit(name, [&](Project& project, Selection& selection, ArtLibrary& art) {
            if (found.withBody) {
                project = *found.withBody;
                art.insert(found.body.art);
                selection.pickInLibrary(
                    project, found.body.clips.empty() ? found.body.sheets : found.body.clips,
                    folderOf(nameOf(project, found.body.sheets.front())));
            }
            skins = addSkins(project, art, plans);
            if (!found.replacedFolder.isEmpty()) {
                deleteFolder(project, found.replacedFolder);
            }
            openClipOfSkin(project, *findSkin(project, skins.front()), selection);
        });
    if (!done) {
        return;
    }
    QStringList warnings = found.body.warnings;
    for (const SkinPlan& plan : plans) {
        warnings += plan.warnings;
    }
    if (!warnings.isEmpty()) {
        m_context.showWarnings(warnings);
    }
    wearOneOfEachSlot(skins);
    emit added(skins, plans);
}

void SkinImporter::addUnmatched(SkinPlan plan) {
    const std::vector<Id> sheets = sheetsOfHeroInView(m_context);
    if (m_context.document().edit(tr("Add Skin %1").arg(plan.name), [&](Project& project) {
            plan.skin = addSkinOfSheets(project, sheets, plan.name);
        })) {
        wearNewSkins(m_context, {plan.skin});
        emit added({plan.skin}, {plan});
    }
}

/// Of several for a slot, the one that is named like the body wins, as a head of its colour does.
void SkinImporter::wearOneOfEachSlot(const std::vector<Id>& skins) {
    const Project& project = m_context.document().project();
    const Sheet* inView = sheetInView(m_context);
    const QString body =
        inView != nullptr ? QFileInfo(inView->paths.value(0)).dir().dirName() : QString();
    QMap<QString, Id> bySlot;
    for (const Id id : skins) {
        const Skin& skin = *findSkin(project, id);
        if (!bySlot.contains(skin.slot) || leafOf(skin.name) == body) {
            bySlot.insert(skin.slot, id);
        }
    }
    if (bySlot.size() > 1) {
        bySlot.remove(kBodySlot);
    }
    wearNewSkins(m_context, {bySlot.cbegin(), bySlot.cend()});
}

} // namespace ks
