#include "project/edits/folder_edits.h"
#include "project/edits/frame_edits.h"
#include "project/edits/library_edits.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/look/node_style.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/common/text/counts.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/inspector/section.h"
#include "widgets/inspector/sections/sections.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace ks {
namespace {

constexpr int kHeaderPictureSide = 40;

struct Heading {
    QString title;
    QIcon icon;
    /// Whose picture shows.
    Id pictured = kNoId;
    /// What the name field renames.
    std::vector<Id> named;
    /// The id of what it is a part of.
    Id whole = kNoId;
};

Heading nodesHeading(const Picked& picked) {
    if (const int keys = static_cast<int>(picked.selection.keys.size()); keys > 1) {
        return {.title = Section::tr("%n keys", nullptr, keys),
                .icon = themedIcon("key"),
                .whole = picked.selection.subject};
    }
    if (picked.nodes.size() != 1) {
        return {.title = Section::tr("%n nodes", nullptr, static_cast<int>(picked.nodes.size())),
                .icon = themedIcon("animation"),
                .whole = picked.selection.subject};
    }
    const NodeData& data = picked.nodes.front()->data;
    return {
        .title = nodeStyle(data).name, .icon = nodeIcon(data), .whole = picked.selection.subject};
}

Heading manyHeading(const Picked& picked) {
    QStringList counts;
    for (const auto& [count, text] :
         {std::pair(picked.sheets.size(), countOfSheets(picked.sheets.size())),
          {picked.clips.size(), countOfClips(picked.clips.size())},
          {picked.animations.size(), countOfAnimations(picked.animations.size())},
          {picked.characters.size(), Section::tr("%n characters", "%n character",
                                                 static_cast<int>(picked.characters.size()))}}) {
        if (count > 0) {
            counts.append(text);
        }
    }
    const bool isFolder = !picked.selection.folder.isEmpty();
    return {.title = counts.join(", "), .icon = themedIcon(isFolder ? "folder" : "library")};
}

Heading headingOf(const Picked& picked) {
    if (picked.isMany()) {
        return manyHeading(picked);
    }
    const Selection& selection = picked.selection;
    const Id firstFrame = picked.frames.empty() ? kNoId : picked.frames.front()->id;
    switch (picked.scope) {
    case Selection::Focus::Sheet:
        return {Section::tr("Sheet"), themedIcon("sheet"), selection.sheet, {selection.sheet}};
    case Selection::Focus::Frames:
        return {picked.frames.size() == 1 ? Section::tr("Frame")
                                          : countOfFrames(picked.frames.size()),
                themedIcon("frame"), firstFrame, selection.frames};
    case Selection::Focus::Subject:
        if (picked.character != nullptr) {
            return {Section::tr("Character"),
                    themedIcon("character"),
                    selection.subject,
                    {selection.subject}};
        }
        return {picked.clip != nullptr ? Section::tr("Clip") : Section::tr("Animation"),
                themedIcon(picked.clip != nullptr ? "clip" : "animation"),
                selection.subject,
                {selection.subject}};
    case Selection::Focus::Steps:
        return {selection.steps.size() == 1 ? Section::tr("Step %1").arg(selection.steps.front())
                                            : countOfSteps(selection.steps.size()),
                themedIcon("frame"),
                firstFrame,
                {},
                selection.subject};
    case Selection::Focus::Nodes:
        return nodesHeading(picked);
    default:
        return {Section::tr("Project"), themedIcon("settings")};
    }
}

Property<QString> nameProperty(const Picked& picked) {
    return {[&picked] {
                const std::vector<Id> named = headingOf(picked).named;
                return named.size() == 1 ? nameOf(picked.project, named.front())
                                         : picked.selection.folder;
            },
            [&picked](Project& project, Selection& selection, const QString& name) {
                const std::vector<Id> named = headingOf(picked).named;
                if (!selection.folder.isEmpty()) {
                    selection.folder = renameFolder(project, selection.folder, name);
                } else if (named.size() == 1) {
                    renameItem(project, named.front(), name);
                } else {
                    nameFrames(project, named, name);
                }
            }};
}

} // namespace

void buildHeader(Section& section) {
    const Picked& picked = section.picked();
    auto* picture = new QLabel;
    picture->setFixedSize(kHeaderPictureSide, kHeaderPictureSide);
    picture->setAlignment(Qt::AlignCenter);
    QLabel* title = makeBoldLabel();
    title->setObjectName("inspectorTitle");
    QLineEdit* name = section.text({"item.name", Section::tr("Name")}, nameProperty(picked),
                                   Section::tr("Name them all, as in walk_##"));
    QToolButton* whole = section.button(
        {"inspectWhole", Section::tr("Shows the values of the whole clip or animation")},
        "chevron-left", [&section] {
            Document& document = section.context().document();
            document.setSelection(
                Selection(document.selection()).open(document.selection().subject));
        });
    whole->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(title);
    words->addWidget(name);
    words->addWidget(whole, 0, Qt::AlignLeft);
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(picture);
    row->addLayout(words, 1);
    section.addRow({}, {header});

    section.onRefresh([&section, picture, title, name, whole] {
        const Heading heading = headingOf(section.picked());
        const double ratio = section.devicePixelRatioF();
        const QPixmap thumbnail =
            section.context().thumbnails().pixmap(heading.pictured, kHeaderPictureSide, ratio);
        picture->setPixmap(thumbnail.isNull() ? heading.icon.pixmap({32, 32}, ratio) : thumbnail);
        title->setText(heading.title);
        name->setVisible(!heading.named.empty() || !section.picked().selection.folder.isEmpty());
        whole->setVisible(heading.whole != kNoId);
        const QString wholeName = nameOf(section.picked().project, heading.whole);
        whole->setText(
            asMenuText(whole->fontMetrics().elidedText(wholeName, Qt::ElideMiddle, 150)));
    });
}

} // namespace ks
