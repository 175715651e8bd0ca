#include "widgets/canvas/tools/socket_options.h"

#include "project/edits/mount_edits.h"
#include "project/queries/lookup.h"
#include "widgets/canvas/tools/socket_tool.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/picker.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QToolBar>
#include <QToolButton>

#include <utility>

namespace ks {
namespace {

constexpr int kSocketGroup = 59;
constexpr int kChoiceWidth = 100;

} // namespace

SocketOptions::SocketOptions(SocketTool& tool, EditorContext& context, QToolBar& bar)
    : QObject(&tool), m_tool(tool), m_context(context), m_bar(bar),
      m_names(new ChoiceBox("socket.name", tr("The socket to edit"), &bar)),
      m_holds(new PickerBox(
          "socket.holds", tr("What hangs on the socket"), context.thumbnails(),
          [this] { return holdable(); }, &bar)) {
    Document& document = context.document();
    m_names->setPlaceholderText(tr("No socket"));
    m_names->setFixedWidth(kChoiceWidth);
    m_holds->setPlaceholderText(tr("Holds nothing"));
    m_holds->setFixedWidth(kChoiceWidth * 5 / 4);
    addCommands();

    connect(m_names, &QComboBox::textActivated, this, [&document](const QString& name) {
        document.setSelection(Selection(document.selection()).pickSocket(name));
    });
    connect(m_holds, &PickerBox::chosen, this, &SocketOptions::hang);
    for (const auto signal : {&Document::projectChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, [this] { m_choicesAreStale = true; });
    }
    connect(&document, &Document::opened, this, [this] { m_subjectBefore = kNoId; });
}

void SocketOptions::addCommands() {
    const auto spec = [](const QString& id, const QString& text, const QString& shortcut,
                         const QString& icon, const QString& tip) {
        return CommandSpec{id, text, Menu::Clip, kSocketGroup, shortcut, icon, tip, tr("Soc&ket")};
    };
    const auto hasFrame = [this] { return m_context.playback().currentFrame() != kNoId; };
    const auto hasSocket = [this] { return m_tool.picked() != nullptr; };
    m_bar.addAction(m_tool.addCommand(
        {spec("socket.add", tr("&Add Socket"), {}, "add", tr("Add a socket and place it.")),
         hasFrame, [this] { m_tool.addSocket(); }}));
    static_cast<QToolButton*>(m_bar.widgetForAction(m_bar.actions().back()))
        ->setToolButtonStyle(Qt::ToolButtonIconOnly);
    m_bar.addWidget(m_names);
    m_bar.addWidget(m_holds);
    m_bar.addAction(
        m_tool.addCommand({spec("socket.place", tr("&Click per Pose"), "Shift+K", "socket",
                                tr("Each click places the socket and goes on to the next pose.")),
                           [=, this] { return hasFrame() && !selection().socket.isEmpty(); },
                           [this] { m_tool.setPlacing(!m_tool.isPlacing()); },
                           [this] { return m_tool.isPlacing(); }}));
    m_behind = m_tool.addCommand(
        {spec("socket.behind", tr("&Behind"), "B", "behind",
              tr("On this frame, and those picked with it, draw what hangs here behind.")),
         hasSocket, [this] { m_tool.toggleBehind(); }, [this] { return m_tool.picked()->behind; }});
    m_bar.addAction(m_behind);
    m_bar.addAction(m_tool.addCommand(
        {spec("socket.wholeSheet", tr("All &Poses"), {}, "sheet",
              tr("Go through every frame of the sheet, not only this clip's.")),
         [=, this] { return hasFrame() && (selection().subject != kNoId || showsWholeSheet()); },
         [this] { toggleWholeSheet(); }, [this] { return showsWholeSheet(); }}));
    m_tool.addCommand(
        {spec("socket.copyToAll", tr("Copy to All &Frames"), {}, "duplicate",
              tr("Copy the socket to the picked frames, or else to every frame of the clip.")),
         hasSocket, [this] { m_tool.copyToAll(); }});
}

const Selection& SocketOptions::selection() const {
    return m_context.document().selection();
}

void SocketOptions::update() {
    if (!m_bar.isVisible()) {
        return;
    }
    if (!m_context.document().isInGesture() && std::exchange(m_choicesAreStale, false)) {
        fillChoices();
    }
    m_names->setEnabled(m_names->count() > 0);
    m_holds->setEnabled(m_context.playback().currentFrame() != kNoId &&
                        !selection().socket.isEmpty());
    // Its panel may be built after this one.
    QAction* track = m_context.commands().find("socket.track");
    if (track && !m_bar.actions().contains(track)) {
        m_bar.insertAction(m_behind, track);
    }
}

void SocketOptions::fillChoices() {
    const Project& project = m_context.document().project();
    const Selection& picks = selection();
    m_names->clear();
    m_names->addItems(socketNames(project));
    m_names->setCurrentIndex(m_names->findText(picks.socket));

    const Node* mount =
        picks.socket.isEmpty() ? nullptr : findMount(project, picks.socket, picks.subject);
    const Id held = mount ? linkOf(*mount) : kNoId;
    m_holds->showChoice(held, nameOf(project, held));
}

std::vector<PickerEntry> SocketOptions::holdable() const {
    std::vector<PickerEntry> entries =
        pickerEntries(m_context.document().project(), Playables::Linkable);
    std::erase_if(entries,
                  [this](const PickerEntry& entry) { return entry.id == selection().subject; });
    return entries;
}

void SocketOptions::hang(const PickerEntry& entry) {
    const Id plays = entry.id;
    m_choicesAreStale = true;
    m_context.document().edit(tr("Attach to Socket"), [plays](Project& project, Selection& picks) {
        mountOnSocket(project, picks.subject, picks.socket, plays);
    });
}

bool SocketOptions::showsWholeSheet() const {
    return selection().subject == kNoId && m_subjectBefore != kNoId;
}

void SocketOptions::toggleWholeSheet() {
    Document& document = m_context.document();
    const Id frame = m_context.playback().currentFrame();
    Selection next;
    if (showsWholeSheet()) {
        next.open(std::exchange(m_subjectBefore, kNoId));
    } else {
        m_subjectBefore = selection().subject;
        next.pickSheet(findSheetOfFrame(document.project(), frame)->id);
    }
    document.setSelection(next.pickSocket(selection().socket));
    m_context.playback().seekToFrame(frame);
}

} // namespace ks
