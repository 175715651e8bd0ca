#include "widgets/export/part_form.h"

#include "project/edits/folder_edits.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/support/natural_order.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/form_parts.h"

#include <QCheckBox>
#include <QFormLayout>

namespace ks {
namespace {

QStringList foldersOfPlayables(const Project& project) {
    QSet<QString> folders;
    for (const PickerEntry& entry : pickerEntries(project, Playables::All)) {
        for (QString folder = folderOf(entry.name); !folder.isEmpty() && !folders.contains(folder);
             folder = folderOf(folder)) {
            folders.insert(folder);
        }
    }
    return folders.values();
}

std::vector<PickerEntry> withTicks(std::vector<PickerEntry> entries,
                                   const std::vector<Id>& ticked) {
    const QSet<Id> ids(ticked.begin(), ticked.end());
    for (PickerEntry& entry : entries) {
        entry.ticked = ids.contains(entry.id);
    }
    return entries;
}

QString describeChoice(const Project& project, QStringList names, const std::vector<Id>& items,
                       const QString& all) {
    for (const auto& [id, name] : namesOfItems(project, items)) {
        names.append(name);
    }
    if (names.isEmpty()) {
        return all;
    }
    names[0] = leafOf(names[0]);
    return firstAndHowManyMore(names);
}

} // namespace

PartForm::PartForm(ExportSetup& setup, const Thumbnails& thumbnails, QWidget* parent)
    : QWidget(parent), m_setup(setup),
      m_part(new PickerBox(
          "exportPart",
          tr("Tick folders, clips and animations to write only those, with all that they use."),
          thumbnails, [this] { return partEntries(); })),
      m_eachFolder(makeFormCheck(
          "exportEachFolder", tr("One file for each folder"),
          tr("Such as one for each character. They go into a folder with the file's name."))),
      m_shortNames(makeFormCheck("exportShortNames", tr("Leave the folder out of names"),
                                 tr("A game then plays \"Run\", not \"heroes/knight/Run\"."))),
      m_bake(makeFormCheck("exportBake", tr("Bake animations into clips"),
                           tr("Draws each animation, with its motion and children, into plain "
                              "frames at the project's frame rate."))),
      m_baked(new PickerBox("exportBaked", tr("Tick animations to bake only those."), thumbnails,
                            [this] { return bakeEntries(); })) {
    QFormLayout* form = makeExportForm(this);
    addExportRow(form, tr("W&hat"), {m_part});
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_eachFolder, m_shortNames, m_bake, m_baked}) {
        form->addRow(field);
    }
    connectFields();
}

void PartForm::connectFields() {
    connect(m_part, &PickerBox::chosen, this, [this](const PickerEntry& entry) {
        m_setup.setInPart(entry.id == kNoId ? entry.name : QString(), entry.id,
                          entry.ticked.value_or(false));
    });
    connect(m_eachFolder, &QCheckBox::clicked, this, [this](bool on) {
        m_setup.changeTarget(
            {}, [=](ExportTarget& target) { target.eachFolder = target.shortNames = on; });
    });
    connect(m_shortNames, &QCheckBox::clicked, this, [this](bool on) {
        m_setup.changeTarget({}, [=](ExportTarget& target) { target.shortNames = on; });
    });
    connect(m_bake, &QCheckBox::clicked, this, [this](bool on) {
        m_setup.changeTarget({}, [=](ExportTarget& target) {
            target.bake = on;
            target.baked.clear();
        });
    });
    connect(m_baked, &PickerBox::chosen, this, [this](const PickerEntry& entry) {
        m_setup.changeTarget({}, [&](ExportTarget& target) {
            if (std::erase(target.baked, entry.id) == 0) {
                target.baked.push_back(entry.id);
            }
        });
    });
    connect(&m_setup, &ExportSetup::changed, this, &PartForm::showTarget);
}

std::vector<PickerEntry> PartForm::partEntries() const {
    const ExportTarget& target = *m_setup.current();
    // A folder that has gone stays listed, so that it can be unticked.
    QStringList folders = foldersOfPlayables(m_setup.project()) + target.folders;
    folders.removeDuplicates();
    sortNaturally(folders);
    std::vector<PickerEntry> entries;
    for (const QString& folder : std::as_const(folders)) {
        entries.push_back({kNoId, folder, "folder", target.folders.contains(folder)});
    }
    std::ranges::move(withTicks(pickerEntries(m_setup.project(), Playables::All), target.items),
                      std::back_inserter(entries));
    return entries;
}

std::vector<PickerEntry> PartForm::bakeEntries() const {
    return withTicks(pickerEntries(m_setup.project(), Playables::Animations),
                     m_setup.current()->baked);
}

void PartForm::showTarget() {
    const ExportTarget* target = m_setup.current();
    setVisible(target != nullptr && !target->render);
    if (target == nullptr) {
        return;
    }
    const Project& project = m_setup.project();
    m_part->showChoice(kNoId,
                       describeChoice(project, target->folders, target->items, tr("Everything")));
    const bool hasFolders = !foldersOfPlayables(project).isEmpty();
    m_eachFolder->setChecked(target->eachFolder);
    m_eachFolder->setVisible(target->eachFolder || hasFolders);
    m_shortNames->setChecked(target->shortNames);
    m_shortNames->setVisible(target->shortNames || hasFolders);
    const bool carriesAnimations = writesPack(*target) || target->format == "header";
    m_bake->setChecked(target->bake);
    m_bake->setVisible(target->bake || (!carriesAnimations && !project.animations.empty()));
    m_baked->showChoice(kNoId, describeChoice(project, {}, target->baked, tr("All animations")));
    m_baked->setVisible(target->bake && project.animations.size() > 1);
}

} // namespace ks
