#include "widgets/skins/facing_commands.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/text/facing_text.h"
#include "widgets/skins/outfit.h"

#include <QMenu>

#include <set>

namespace ks {

FacingCommands::FacingCommands(EditorContext& context, QWidget* panel)
    : QObject(panel), m_context(context), m_panel(panel) {
    const auto add = [this](const char* id, const QString& text, const char* icon,
                            const QString& tip, const std::function<void()>& run) {
        return m_context.commands().add({.id = id,
                                         .text = text,
                                         .menu = Menu::Clip,
                                         .group = 70,
                                         .icon = icon,
                                         .tip = tip,
                                         .submenu = tr("&Facings")},
                                        this, run);
    };
    m_fromRows =
        add("facings.fromRows", tr("Rows to Facings…"), "facings",
            tr("Makes one clip that turns of each picked sheet, whose rows face different ways."),
            [this] { offerOrders(); });
    m_join =
        add("facings.join", tr("Join Directions"), "facings",
            tr("Makes one clip that turns of clips such as walk_up and walk_left."), [this] {
                makeFacings(tr("Join Directions"), [groups = pickedGroups()](Project& project) {
                    std::vector<Id> clips(groups.size());
                    std::ranges::transform(groups, clips.begin(), [&](const DirectionGroup& group) {
                        return joinFacings(project, group);
                    });
                    return clips;
                });
            });
    m_split = add("facings.split", tr("Split Facings"), "split",
                  tr("Makes a clip of each way that this one faces."), [this] { split(); });
    m_mirror = add(
        "facings.mirrorMarks", tr("Mirror Sockets and Hitboxes"), "flip-x",
        tr("Gives the facing that shows the sockets and hitboxes of the opposite one, mirrored."),
        [this] { mirror(); });
    for (const auto signal :
         {&Document::projectChanged, &Document::selectionChanged, &Document::gestureEnded}) {
        connect(&context.document(), signal, this, &FacingCommands::enableCommands);
    }
    connect(&context.playback(), &Playback::appearanceChanged, this,
            &FacingCommands::enableCommands);
    enableCommands();
}

/// A sheet stands for the clips that were imported with it.
std::vector<const Clip*> FacingCommands::pickedClips() const {
    const Selection& selection = m_context.document().selection();
    QSet<Id> picked(selection.items.begin(), selection.items.end());
    if (picked.isEmpty()) {
        picked.insert(selection.isOnSheet() ? selection.sheet : selection.subject);
    }
    picked.remove(kNoId);
    std::vector<const Clip*> clips;
    for (const auto& clip : m_context.document().project().clips) {
        if (picked.contains(clip->id) || picked.contains(clip->sourceSheet)) {
            clips.push_back(clip.get());
        }
    }
    return clips;
}

/// A clip stands for the sheet of its first frame.
std::vector<FacingCommands::RowSource> FacingCommands::pickedRows() const {
    const Selection& selection = m_context.document().selection();
    QSet<Id> picked(selection.items.begin(), selection.items.end());
    const bool isOnFrames = selection.focus == Selection::Focus::Frames;
    if (picked.isEmpty() && selection.isOnSheet()) {
        picked.insert(selection.sheet);
    }
    for (const Clip* clip : pickedClips()) {
        picked.insert(clip->steps.empty() ? kNoId : clip->steps.front().frame);
    }
    std::vector<RowSource> sources;
    for (const auto& sheet : m_context.document().project().sheets) {
        if (!picked.contains(sheet->id) &&
            std::ranges::none_of(sheet->frames,
                                 [&](const Frame& frame) { return picked.contains(frame.id); })) {
            continue;
        }
        SheetRows rows = isOnFrames ? sheetRowsOf(*sheet, selection.frames) : SheetRows();
        rows = rows.size() > 1 ? rows : sheetRowsOf(*sheet);
        if (!usualOrders(rows.size()).empty()) {
            sources.push_back({sheet->id, std::move(rows)});
        }
    }
    return sources;
}

std::vector<DirectionGroup> FacingCommands::pickedGroups() const {
    std::vector<Id> ids;
    std::ranges::transform(pickedClips(), std::back_inserter(ids), &Clip::id);
    return directionGroups(m_context.document().project(), ids);
}

void FacingCommands::enableCommands() {
    const Document& document = m_context.document();
    if (document.isInGesture()) {
        return;
    }
    const auto offer = [&document](QAction* action, bool isPossible, bool isLikely) {
        action->setEnabled(isPossible && !document.isReadOnly());
        action->setData(action->isEnabled() && isLikely);
    };
    const std::vector<const Clip*> clips = pickedClips();
    const auto turning =
        std::ranges::count_if(clips, [](const Clip* clip) { return !clip->facings.empty(); });
    const std::vector<RowSource> sources = pickedRows();
    const bool hasUsualRows = std::ranges::any_of(
        sources, [](const RowSource& each) { return each.rows.size() % 4 == 0; });
    offer(m_fromRows, !sources.empty(),
          hasUsualRows && (turning == 0 || document.selection().focus == Selection::Focus::Frames));
    offer(m_join, !pickedGroups().empty(), true);
    offer(m_split, turning > 0, true);
    const auto hasOpposite = [this](const Clip* clip) {
        const ShownFacing shown = shownFacing(*clip, m_context.playback().appearance().facing);
        return !shown.isMirrored && oppositeFacing(*clip, shown.index);
    };
    offer(m_mirror, std::ranges::any_of(clips, hasOpposite), true);
}

void FacingCommands::offerOrders() {
    const std::vector<RowSource> sources = pickedRows();
    std::set<std::size_t> counts;
    for (const RowSource& source : sources) {
        counts.insert(source.rows.size());
    }
    QMenu* menu = makePopupMenu(m_panel->window(), "rowOrderMenu");
    const auto turn = [this, sources](const RowOrder& order) {
        makeFacings(tr("Rows to Facings"), [&](Project& project) {
            std::vector<Id> clips;
            for (const auto& [sheet, rows] : sources) {
                if (rows.size() == order.facings.size()) {
                    clips.push_back(turnRowsIntoFacings(
                        project, sheet, m_context.document().art().value(sheet).image.size(), rows,
                        order));
                }
            }
            return clips;
        });
    };
    for (const std::size_t count : counts) {
        menu->addSeparator();
        menu->addAction(tr("The %n rows face, from the top:", nullptr, static_cast<int>(count)))
            ->setEnabled(false);
        for (const RowOrder& order : usualOrders(count)) {
            const QString text = facingsText(order.facings);
            menu->addAction(order.mirrors ? tr("%1, and mirrored").arg(text) : text, this,
                            [turn, order] { turn(order); });
        }
    }
    menu->popup(QCursor::pos());
}

void FacingCommands::makeFacings(const QString& name,
                                 const std::function<std::vector<Id>(Project&)>& make) {
    const bool isFirst = allFacings(m_context.document().project()).empty();
    std::vector<Id> clips;
    const bool done = m_context.document().edit(name, [&](Project& project, Selection& selection) {
        clips = make(project);
        if (clips.size() > 1) {
            selection.pickInLibrary(project, clips, selection.folder);
        } else if (!clips.empty()) {
            selection.open(clips.front());
        }
    });
    if (!done) {
        return;
    }
    if (constexpr double kFront = 90; isFirst) {
        turnTo(m_context, kFront);
    }
    m_context.reveal(EditorContext::View::Canvas);
    m_context.reveal(EditorContext::View::Skins);
    m_context.playback().play();
    m_context.showStatus(tr("%n clips have facings now. The dial turns them.",
                            "%n clip has facings now. The dial turns it.",
                            static_cast<int>(clips.size())));
}

void FacingCommands::split() {
    std::vector<Id> clips;
    for (const Clip* clip : pickedClips()) {
        if (!clip->facings.empty()) {
            clips.push_back(clip->id);
        }
    }
    m_context.document().edit(tr("Split Facings"), [&](Project& project) {
        for (const Id clip : clips) {
            splitFacings(project, clip);
        }
    });
}

void FacingCommands::mirror() {
    const double facing = m_context.playback().appearance().facing;
    std::vector<Id> clips;
    std::ranges::transform(pickedClips(), std::back_inserter(clips), &Clip::id);
    m_context.document().edit(tr("Mirror Sockets and Hitboxes"),
                              [&](Project& project) { mirrorMarks(project, clips, facing); });
}

} // namespace ks
