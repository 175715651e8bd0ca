#include "project/edits/library_edits.h"
#include "project/edits/socket_edits.h"
#include "project/queries/lookup.h"
#include "project/support/free_names.h"
#include "slicing/feet.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/inspector/section.h"
#include "widgets/inspector/sections/sections.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>
#include <QVarLengthArray>

/// Sockets and hitboxes, together called marks, are listed, added, copied and removed alike.
namespace ks {
namespace {

constexpr int kMostMarkRows = 6;

/// Listed for each of thousands of frames, so a few take no allocation.
using MarkNames = QVarLengthArray<QString, 4>;

struct MarkKind {
    /// For object names, the icon and new marks' names.
    QString key;
    QString addText;
    QString copyText;
    QString deleteText;
    std::function<MarkNames(const Frame&)> namesOn;
    QString Selection::* pickedName;
    Selection& (Selection::*pick)(const QString&);
    std::function<void(Frame&, const QString& name)> add;
    void (*remove)(Project&, const std::vector<Id>&, const QString&);
    void (*copy)(Project&, Id, const std::vector<Id>&, const QString&);
};

template <class Mark>
MarkNames markNames(const std::vector<Mark>& marks) {
    MarkNames names;
    for (const Mark& mark : marks) {
        names << mark.name;
    }
    return names;
}

/// The first of the marked frames that has the picked mark, or null.
const Frame* markHolder(const Picked& picked, const MarkKind& kind) {
    if ((picked.selection.*kind.pickedName).isEmpty()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(picked.marked, [&](const Frame* frame) {
        return kind.namesOn(*frame).contains(picked.selection.*kind.pickedName);
    });
    return found == picked.marked.end() ? nullptr : *found;
}

QMap<QString, int> countMarks(const std::vector<const Frame*>& frames, const MarkKind& kind) {
    QMap<QString, int> counts;
    for (const Frame* frame : frames) {
        for (const QString& name : kind.namesOn(*frame)) {
            ++counts[name];
        }
    }
    return counts;
}

void addMark(Section& section, const MarkKind& kind, const QString& name) {
    section.edit(kind.addText, [&](Project& project, Selection& selection) {
        editFrames(project, idsOf(section.picked().marked),
                   [&](Frame& frame) { kind.add(frame, name); });
        (selection.*kind.pick)(name);
    });
    section.context().reveal(EditorContext::View::Canvas);
}

QToolButton* makeCopyButton(Section& section, const MarkKind& kind) {
    const Picked& picked = section.picked();
    QToolButton* button = section.button(
        {kind.key + ".copy", Section::tr("Copy to other frames")}, "duplicate", [] {},
        [&picked, kind] { return markHolder(picked, kind) != nullptr; });
    auto* menu = new QMenu(button);
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    using Targets = std::function<std::vector<Id>(Id from)>;
    const auto add = [&](const QString& name, const QString& text, const Targets& targets) {
        QAction* action = menu->addAction(text, &section, [&section, &picked, kind, targets] {
            const Frame* from = markHolder(picked, kind);
            if (from == nullptr) {
                return;
            }
            section.edit(kind.copyText, [&](Project& project) {
                kind.copy(project, from->id, targets(from->id), picked.selection.*kind.pickedName);
            });
        });
        action->setObjectName(kind.key + name);
        return action;
    };
    QAction* toPicked = add(".copyToPicked", Section::tr("To the Selected Frames"),
                            [&picked](Id) { return idsOf(picked.marked); });
    add(".copyToMissing", Section::tr("To the Frames Without It"), [&picked, kind](Id) {
        std::vector<const Frame*> frames = picked.family;
        std::erase_if(frames, [&](const Frame* frame) {
            return kind.namesOn(*frame).contains(picked.selection.*kind.pickedName);
        });
        return idsOf(frames);
    });
    QAction* toClip = add(".copyToClip", Section::tr("To Every Frame of the Clip"),
                          [&picked](Id) { return frameIds(*picked.clip); });
    add(".copyToSheet", Section::tr("To Every Frame of the Sheet"),
        [&picked](Id from) { return frameIds(*findSheetOfFrame(picked.project, from)); });
    section.onRefresh([&picked, toPicked, toClip] {
        toPicked->setVisible(picked.marked.size() > 1);
        toClip->setVisible(picked.clip != nullptr && !picked.isMany());
    });
    return button;
}

void showMarks(QTreeWidget& list, const Picked& picked, const MarkKind& kind) {
    const QMap<QString, int> counts = countMarks(picked.family, kind);
    const QMap<QString, int> here =
        picked.marked == picked.family ? counts : countMarks(picked.marked, kind);
    while (list.topLevelItemCount() > counts.size()) {
        delete list.takeTopLevelItem(0);
    }
    int index = 0;
    for (auto mark = counts.begin(); mark != counts.end(); ++mark, ++index) {
        QTreeWidgetItem* row = list.topLevelItem(index);
        if (row == nullptr) {
            row = new QTreeWidgetItem(&list);
            row->setIcon(0, themedIcon(kind.key));
        }
        row->setText(0, mark.key());
        row->setForeground(0, here.contains(mark.key()) ? QBrush() : themeColors().mutedText);
        row->setText(1, Section::tr("on %1 of %2").arg(mark.value()).arg(picked.family.size()));
        row->setForeground(1, themeColors().mutedText);
        row->setSelected(mark.key() == picked.selection.*kind.pickedName);
    }
    list.setFixedHeight(std::min(index, kMostMarkRows) * std::max(list.sizeHintForRow(0), 0) +
                        2 * list.frameWidth());
}

QTreeWidget* makeMarkList(Section& section, const MarkKind& kind) {
    auto* list = new QTreeWidget;
    list->setObjectName(kind.key + ".list");
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    // A click leaves the arrow keys free to nudge the mark.
    list->setFocusPolicy(Qt::TabFocus);
    const auto pick = [&section, kind](const QTreeWidgetItem* row) {
        Selection selection = section.picked().selection;
        section.context().document().setSelection((selection.*kind.pick)(row->text(0)));
    };
    QObject::connect(list, &QTreeWidget::itemClicked, &section, pick);
    QObject::connect(list, &QTreeWidget::currentItemChanged, &section,
                     [list, pick](const QTreeWidgetItem* row) {
                         if (row != nullptr && list->hasFocus()) {
                             pick(row);
                         }
                     });
    section.onRefresh([&section, list, kind] {
        const QSignalBlocker blocker(list);
        showMarks(*list, section.picked(), kind);
    });
    return list;
}

/// Adds the title and the list, and returns whether the picked mark has fields to show.
Section::Condition addMarkList(Section& section, const MarkKind& kind, const QString& title,
                               const QString& hint) {
    const Picked& picked = section.picked();
    auto held = [&picked, kind] { return markHolder(picked, kind) != nullptr; };
    const auto add = [&section, kind] {
        const QStringList taken = countMarks(section.picked().family, kind).keys();
        addMark(section, kind, FreeNames(taken).take(kind.key));
    };
    const auto remove = [&section, &picked, kind] {
        section.edit(kind.deleteText, [&](Project& project) {
            kind.remove(project, idsOf(picked.marked), picked.selection.*kind.pickedName);
        });
    };
    section.addTitle(
        title, {section.shownIf(makeCopyButton(section, kind), held),
                section.shownIf(section.button({kind.key + ".delete",
                                                Section::tr("Delete from the selected frames")},
                                               "delete", remove),
                                held),
                section.button({kind.key + ".add", kind.addText}, "add", add)});
    QTreeWidget* list = makeMarkList(section, kind);
    list->setAccessibleName(title);
    section.addRow({}, {list}, [list] { return list->topLevelItemCount() > 0; });
    section.addNote(kind.key + ".hint",
                    [list, hint] { return list->topLevelItemCount() == 0 ? hint : QString(); });

    QToolButton* addHere = section.textButton(
        {kind.key + ".addHere", Section::tr("Missing Here: Add It")}, "add", [&section, kind] {
            addMark(section, kind, QString(section.picked().selection.*kind.pickedName));
        });
    section.addRow({}, {addHere},
                   [list, held] { return !list->selectedItems().isEmpty() && !held(); });
    return held;
}

template <class Mark, class Change>
Items<Mark> markItems(const Picked& picked, QString Selection::* name,
                      const Mark* (*find)(const Frame&, const QString&), Change changeMarks) {
    return {
        [&picked, name, find] {
            std::vector<const Mark*> marks;
            for (const Frame* frame : picked.marked) {
                if (const Mark* mark = find(*frame, picked.selection.*name)) {
                    marks.push_back(mark);
                }
            }
            return marks;
        },
        [&picked, name, changeMarks](Project& project, const std::function<void(Mark&)>& change) {
            changeMarks(project, idsOf(picked.marked), picked.selection.*name, change);
        }};
}

} // namespace

void buildSockets(Section& section) {
    const Picked& picked = section.picked();
    const MarkKind kind{"socket",
                        Section::tr("Add socket"),
                        Section::tr("Copy socket"),
                        Section::tr("Delete socket"),
                        [](const Frame& frame) { return markNames(frame.sockets); },
                        &Selection::socket,
                        &Selection::pickSocket,
                        [](Frame& frame, const QString& name) {
                            frame.sockets.push_back({name, -centredOffset(frame.rect.size())});
                        },
                        removeSocket,
                        copySockets};
    const Section::Condition held = addMarkList(section, kind, Section::tr("Sockets"),
                                                Section::tr("Points that carry other sprites."));
    const Items<Socket> sockets = markItems(picked, &Selection::socket, findSocket, changeSocket);
    const Property<QString> name{[&picked] { return picked.selection.socket; },
                                 [](Project& project, Selection& selection, const QString& typed) {
                                     renameSocket(project, selection.socket, cleanName(typed));
                                     selection.socket = cleanName(typed);
                                 }};
    section.addRow(Section::tr("Name"),
                   {section.text({"socket.name", Section::tr("Socket name")}, name)}, held);
    section.addRow(Section::tr("In the frame"),
                   {section.number({"socket.x", Section::tr("Socket x")},
                                   sockets.coordinate(&Socket::point, Axis::X),
                                   {.caption = "x", .decimals = 2}),
                    section.number({"socket.y", Section::tr("Socket y")},
                                   sockets.coordinate(&Socket::point, Axis::Y),
                                   {.caption = "y", .decimals = 2})},
                   held);
    section.addRow(
        Section::tr("Angle"),
        {section.number({"socket.angle", Section::tr("Socket angle")},
                        sockets.member(&Socket::angle),
                        {.suffix = QString(u'\u00b0'), .decimals = 2}),
         section.check({"socket.behind", Section::tr("Behind")}, sockets.member(&Socket::behind),
                       Section::tr("Draws what hangs here behind this frame."))},
        held);
}

void buildHitboxes(Section& section) {
    const Picked& picked = section.picked();
    const MarkKind kind{"hitbox",
                        Section::tr("Add hitbox"),
                        Section::tr("Copy hitbox"),
                        Section::tr("Delete hitbox"),
                        [](const Frame& frame) { return markNames(frame.hitboxes); },
                        &Selection::hitbox,
                        &Selection::pickHitbox,
                        [](Frame& frame, const QString& name) {
                            const QSize size = frame.rect.size();
                            frame.hitboxes.push_back(
                                {name, QRect(-centredOffset(size) / 2, size / 2)});
                        },
                        removeHitbox,
                        copyHitboxes};
    const Section::Condition held =
        addMarkList(section, kind, Section::tr("Hitboxes"),
                    Section::tr("Named rectangles for the game to test."));
    const Items<Hitbox> boxes = markItems(picked, &Selection::hitbox, findHitbox, changeHitbox);
    const Property<QString> name{
        [&picked] { return picked.selection.hitbox; },
        [&picked](Project& project, Selection& selection, const QString& typed) {
            renameHitbox(project, idsOf(picked.family), selection.hitbox, cleanName(typed));
            selection.hitbox = cleanName(typed);
        }};
    const auto side = [&](const QString& key, const QString& label, int (QRect::*get)() const,
                          void (QRect::*set)(int), double least) {
        return section.number(
            {"hitbox." + key, label},
            boxes.property<double>(
                [get](const Hitbox& box) { return (box.rect.*get)(); },
                [set](Hitbox& box, double value) { (box.rect.*set)(qRound(value)); }),
            {.caption = key, .least = least});
    };
    const double any = -limits::kMagnitude;
    section.addRow(Section::tr("Name"),
                   {section.text({"hitbox.name", Section::tr("Hitbox name")}, name)}, held);
    section.addRow(Section::tr("In the frame"),
                   {side("x", Section::tr("Hitbox x"), &QRect::x, &QRect::moveLeft, any),
                    side("y", Section::tr("Hitbox y"), &QRect::y, &QRect::moveTop, any)},
                   held);
    section.addRow(Section::tr("Size"),
                   {side("w", Section::tr("Hitbox width"), &QRect::width, &QRect::setWidth, 1),
                    side("h", Section::tr("Hitbox height"), &QRect::height, &QRect::setHeight, 1)},
                   held);
    QToolButton* fit = section.textButton(
        {"hitbox.fit", Section::tr("Fit to the Art")}, "zoom-fit", [&section, &picked] {
            section.editByArt<QRect>(
                Section::tr("Fit Hitbox"),
                idsOf(picked.frames.empty() ? picked.marked : picked.frames), findDrawnBoxes,
                [fitted = picked.selection.hitbox](Frame& frame, const QRect& drawn) {
                    for (Hitbox& box : frame.hitboxes) {
                        box.rect = box.name == fitted ? drawn : box.rect;
                    }
                });
        });
    fit->setToolTip(Section::tr(
        "On each selected frame that has this hitbox, puts it round what the frame draws."));
    section.addRow({}, {fit}, held);
}

} // namespace ks
