#include "widgets/canvas/tools/socket_options.h"

#include "project/edits/mount_edits.h"
#include "project/lookup.h"
#include "widgets/canvas/tools/socket_tool.h"
#include "widgets/common/commands.h"
#include "widgets/common/fields.h"
#include "widgets/theme/icons.h"

#include <QAction>
#include <QToolBar>

#include <utility>

namespace ks {
namespace {

constexpr int kChoiceWidth = 100;

} // namespace

SocketOptions::SocketOptions(SocketTool& tool, EditorContext& context, QToolBar& bar)
    : QObject(&tool), m_tool(tool), m_context(context), m_bar(bar),
      m_names(new ChoiceBox("socket.name", tr("The socket to edit"), &bar)),
      m_holds(new ChoiceBox("socket.holds", tr("What hangs on the socket"), &bar)) {
    Document& document = context.document();
    m_add = tool.addOption(bar, "socket.add", "add", tr("Add"), tr("Add a socket"),
                           [&tool](bool) { tool.addSocket(); });
    m_names->setPlaceholderText(tr("No socket"));
    m_holds->setPlaceholderText(tr("Holds nothing"));
    for (ChoiceBox* box : {m_names, m_holds}) {
        box->setFixedWidth(box == m_holds ? kChoiceWidth * 5 / 4 : kChoiceWidth);
        bar.addWidget(box);
    }
    m_placing = tool.addOption(bar, "socket.place", {}, tr("Click per pose"),
                               tr("Each click places the socket and goes on to the next pose"),
                               [&tool](bool on) { tool.setPlacing(on); });
    m_behind = tool.addOption(bar, "socket.behind", "behind", tr("Behind"),
                              tr("On this frame, draw what hangs here behind the sprite"),
                              [&tool](bool) { tool.toggleBehind(); });
    m_wholeSheet = tool.addOption(bar, "socket.wholeSheet", "sheet", tr("All poses"),
                                  tr("Go through every frame of the sheet, not only this clip's"),
                                  [this](bool) { showWholeSheet(); });
    m_placing->setCheckable(true);
    m_behind->setCheckable(true);

    connect(m_names, &QComboBox::textActivated, this, [&document](const QString& name) {
        document.setSelection(Selection(document.selection()).pickSocket(name));
    });
    connect(m_holds, &QComboBox::activated, this, &SocketOptions::hang);
    for (const auto signal : {&Document::projectChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, [this] { m_choicesAreStale = true; });
    }
}

void SocketOptions::update() {
    const Selection& selection = m_context.document().selection();
    const bool hasFrame = m_context.playback().currentFrame() != kNoId;
    if (!m_context.document().isInGesture() && std::exchange(m_choicesAreStale, false)) {
        fillChoices();
    }
    m_add->setEnabled(hasFrame);
    m_names->setEnabled(m_names->count() > 0);
    m_holds->setEnabled(hasFrame && !selection.socket.isEmpty());
    m_placing->setEnabled(hasFrame && !selection.socket.isEmpty());
    m_placing->setChecked(m_tool.isPlacing());
    m_behind->setEnabled(m_tool.picked() != nullptr);
    m_behind->setChecked(m_tool.picked() && m_tool.picked()->behind);
    m_wholeSheet->setEnabled(hasFrame && (selection.subject != kNoId || !selection.frames.empty()));
    // Its panel may be built after this one.
    QAction* track = m_context.commands().find("socket.track");
    if (track && !m_bar.actions().contains(track)) {
        m_bar.insertAction(m_behind, track);
    }
}

void SocketOptions::fillChoices() {
    const Project& project = m_context.document().project();
    const Selection& selection = m_context.document().selection();
    m_names->clear();
    m_names->addItems(socketNames(project));
    m_names->setCurrentIndex(m_names->findText(selection.socket));

    m_holds->clear();
    const auto add = [&](const auto& things, const QIcon& icon) {
        for (const auto& thing : things) {
            if (thing->id != selection.subject) {
                m_holds->addItem(icon, thing->name, thing->id);
            }
        }
    };
    add(project.clips, themedIcon("clip"));
    add(project.animations, themedIcon("animation"));
    const Node* mount = selection.socket.isEmpty()
                            ? nullptr
                            : findMount(project, selection.socket, selection.subject);
    m_holds->setCurrentIndex(mount ? m_holds->findData(linkOf(*mount)) : -1);
}

void SocketOptions::hang(int choice) {
    const Id plays = m_holds->itemData(choice).toUInt();
    m_choicesAreStale = true;
    m_context.document().edit(tr("Attach to Socket"), [plays](Project& project, Selection& picks) {
        mountOnSocket(project, picks.subject, picks.socket, plays);
    });
}

void SocketOptions::showWholeSheet() {
    Document& document = m_context.document();
    const Id frame = m_context.playback().currentFrame();
    const QString socket = document.selection().socket;
    const Id sheet = findSheetOfFrame(document.project(), frame)->id;
    document.setSelection(Selection().pickSheet(sheet).pickSocket(socket));
    m_context.playback().seekToFrame(frame);
}

} // namespace ks
