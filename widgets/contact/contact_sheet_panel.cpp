#include "widgets/contact/contact_sheet_panel.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/facings.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/contact/contact_looks.h"
#include "widgets/contact/socket_tracker.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStackedLayout>

#include <algorithm>

namespace ks {

ContactSheetPanel::ContactSheetPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_tracker(new SocketTracker(context, this)),
      m_grid(new ContactGrid(context)),
      m_sockets(new ChoiceBox("contactSocket", tr("The socket to check"))),
      m_scope(new ChoiceBox("contactScope", tr("The poses to show and track"))),
      m_summary(new QLabel), m_pages(new QStackedLayout) {
    setObjectName("contactSheetPanel");
    m_pages->addWidget(makeEmptyHint(
        tr("Open a clip to see all its sheet's poses here, with what hangs on their sockets.")));
    m_pages->addWidget(m_grid);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeBar());
    layout->addLayout(m_pages, 1);

    for (const auto signal :
         {&Document::projectChanged, &Document::artChanged, &Document::selectionChanged}) {
        connect(&context.document(), signal, &m_refreshSoon, qOverload<>(&QTimer::start));
    }
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &ContactSheetPanel::refresh);
    const Playback* playback = &context.playback();
    connect(playback, &Playback::optionsChanged, this, &ContactSheetPanel::refresh);
    connect(playback, &Playback::appearanceChanged, &m_refreshSoon, qOverload<>(&QTimer::start));
    connect(playback, &Playback::timeChanged, this, &ContactSheetPanel::markCurrentPose);
    connect(m_tracker, &SocketTracker::marksChanged, this, &ContactSheetPanel::refresh);
    connect(m_tracker, &SocketTracker::leftUnsure, this, &ContactSheetPanel::showFirstUnsure);
    connect(m_grid, &ContactGrid::poseClicked, this, &ContactSheetPanel::jumpToPose);
    connect(m_grid, &ContactGrid::menuRequested, this, &ContactSheetPanel::showMenu);
}

QWidget* ContactSheetPanel::makeBar() {
    Commands& commands = m_context.commands();
    QAction* trackAction = commands.add(
        {"socket.track", tr("Track"), Menu::Clip, 60, "T", "track",
         tr("Follows the art under the socket through the other poses, and places it on each.")},
        this, [this] { track(); });
    QAction* next = commands.add({"socket.nextFlagged", tr("Next Pose to Check"), Menu::Clip, 60,
                                  "Shift+T", "step-forward",
                                  tr("Goes to the next pose whose socket is missing or unsure.")},
                                 this, [this] { jumpToNextFlagged(); });
    m_sockets->setPlaceholderText(tr("No sockets"));
    m_sockets->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(m_sockets, &QComboBox::textActivated, this, [this](const QString& name) {
        Document& document = m_context.document();
        document.setSelection(Selection(document.selection()).pickSocket(name));
    });
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_scope->addItem(tr("Whole sheet"), WholeSheetScope);
    m_scope->addItem(tr("Open clip"), OpenClipScope);
    connect(m_scope, &QComboBox::activated, this, &ContactSheetPanel::refresh);
    m_summary->setObjectName("contactSummary");
    m_summary->setForegroundRole(QPalette::PlaceholderText);
    m_summary->setIndent(8);

    QToolBar* bar = makePanelBar("contactBar");
    bar->addWidget(m_sockets);
    bar->addWidget(m_scope);
    bar->addSeparator();
    bar->addActions({trackAction, next});
    next->setIconText(tr("Next to Check"));
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_summary->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(m_summary);
    for (const int steps : {-1, 1}) {
        QToolButton* button =
            steps < 0 ? makeIconButton("contactZoomOut", "zoom-out", tr("Smaller poses"))
                      : makeIconButton("contactZoomIn", "zoom-in", tr("Larger poses"));
        connect(button, &QToolButton::clicked, this, [this, steps] { zoomBy(steps); });
        bar->addWidget(button);
    }
    return bar;
}

std::vector<Id> ContactSheetPanel::poseFrames() const {
    const Document& document = m_context.document();
    std::vector<Id> shown;
    for (const ShownPose& pose : m_context.playback().poses()) {
        shown.push_back(pose.frame);
    }
    if (m_scope->currentData() != WholeSheetScope) {
        return shown;
    }
    const QSet<Id> isShown(shown.begin(), shown.end());
    std::vector<Id> frames;
    for (const Shared<Sheet>& sheet : document.project().sheets) {
        const std::vector<Id> own = frameIds(*sheet);
        if (shown.empty() ? sheet->id == document.selection().sheet
                          : std::ranges::any_of(own, [&](Id id) { return isShown.contains(id); })) {
            frames.insert(frames.end(), own.begin(), own.end());
        }
    }
    return frames;
}

QStringList ContactSheetPanel::socketsOn(const std::vector<Id>& frames) const {
    const Document& document = m_context.document();
    const FrameIndex index(document.project());
    QStringList names;
    for (const Id id : frames) {
        if (const Frame* frame = index.frame(id)) {
            for (const Socket& socket : frame->sockets) {
                names.append(socket.name);
            }
        }
    }
    if (!document.selection().socket.isEmpty()) {
        names.append(document.selection().socket);
    }
    names.removeDuplicates();
    return names;
}

QString ContactSheetPanel::shownSocket(const std::vector<Id>& frames) const {
    const QString& picked = m_context.document().selection().socket;
    return picked.isEmpty() ? socketsOn(frames).value(0) : picked;
}

const Clip* ContactSheetPanel::shownClip() const {
    const Document& document = m_context.document();
    const Clip* open = findClip(document.project(), document.selection().subject);
    return open != nullptr ? open
                           : clipShowing(document.project(), m_context.playback().currentFrame());
}

void ContactSheetPanel::offerScopes() {
    const Project& project = m_context.document().project();
    for (const auto& [scope, text, applies] :
         {std::tuple(FacingsScope, tr("All facings"), !allFacings(project).empty()),
          {SkinsScope, tr("All skins"), !project.skins.empty()}}) {
        if (const int index = m_scope->findData(scope); applies && index < 0) {
            m_scope->insertItem(scope, text, scope);
        } else if (!applies && index >= 0) {
            m_scope->removeItem(index);
        }
    }
}

std::vector<ContactLook> ContactSheetPanel::looks() const {
    const Project& project = m_context.document().project();
    const Appearance& worn = m_context.playback().appearance();
    const Clip* clip = m_scope->currentData() == WholeSheetScope ? nullptr : shownClip();
    if (clip == nullptr || clip->steps.empty()) {
        return {{worn}};
    }
    const bool isMirrored = shownFacing(*clip, worn.facing).isMirrored;
    const Sheet* sheet = findSheetOfFrame(project, clip->steps.front().frame);
    if (m_scope->currentData() == SkinsScope && sheet != nullptr) {
        return looksOfSkins(project, sheet->id, worn, isMirrored);
    }
    if (m_scope->currentData() == FacingsScope && !allFacings(*clip).empty()) {
        return looksOfFacings(*clip, worn);
    }
    return {{worn, isMirrored}};
}

std::vector<ContactPose> ContactSheetPanel::poses() const {
    return posesIn(looks());
}

std::vector<ContactPose>
ContactSheetPanel::posesIn(const std::vector<ContactLook>& compared) const {
    const std::vector<Id> frames =
        compared.front().name.isEmpty() ? poseFrames() : framesOfLooks(*shownClip(), compared);
    const QString name = shownSocket(frames);
    const FrameIndex index(m_context.document().project());
    std::vector<ContactPose> found;
    for (const Id id : frames) {
        const Frame* frame = index.frame(id);
        if (frame == nullptr) {
            continue;
        }
        ContactPose pose{id, frame->name, QRect(frame->offset, frame->rect.size())};
        if (const Socket* socket = findSocket(*frame, name)) {
            pose.socket = socket->point + frame->offset;
            pose.state = m_tracker->isUnsure(*frame, name) ? ContactPose::State::Unsure
                                                           : ContactPose::State::Placed;
        } else if (!name.isEmpty()) {
            pose.state = ContactPose::State::Missing;
        }
        found.push_back(std::move(pose));
    }
    return found;
}

void ContactSheetPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    offerScopes();
    std::vector<ContactLook> compared = looks();
    std::vector<ContactPose> shown = posesIn(compared);
    std::vector<Id> frames(shown.size());
    std::ranges::transform(shown, frames.begin(), &ContactPose::frame);
    // A step whose frame is not in the project has no pose, which would put the looks out of step.
    if (!compared.front().name.isEmpty() &&
        shown.size() != compared.size() * shownClip()->steps.size()) {
        compared = {{m_context.playback().appearance()}};
    }
    m_sockets->clear();
    m_sockets->addItems(socketsOn(frames));
    m_sockets->setCurrentIndex(m_sockets->findText(shownSocket(frames)));
    m_sockets->setEnabled(m_sockets->count() > 0);
    m_grid->setPoses(std::move(shown), std::move(compared), shownSocket(frames));
    m_pages->setCurrentIndex(frames.empty() ? 0 : 1);
    showSummary();
    markCurrentPose();
}

void ContactSheetPanel::showSummary() {
    const std::vector<ContactPose>& all = m_grid->poses();
    const auto count = [&](ContactPose::State state) {
        return std::ranges::count(all, state, &ContactPose::state);
    };
    QStringList parts{tr("%Ln poses", "%Ln pose", static_cast<int>(all.size()))};
    if (const auto missing = count(ContactPose::State::Missing)) {
        parts.append(tr("%Ln without the socket", nullptr, static_cast<int>(missing)));
    }
    if (const auto unsure = count(ContactPose::State::Unsure)) {
        parts.append(tr("%Ln unsure", nullptr, static_cast<int>(unsure)));
    }
    m_summary->setText(all.empty() ? QString() : parts.join(", "));
}

void ContactSheetPanel::markCurrentPose() {
    if (isVisible()) {
        m_grid->setCurrentFrame(m_context.playback().currentFrame());
    }
}

void ContactSheetPanel::track() {
    const std::vector<Id> frames = poseFrames();
    m_tracker->track(shownSocket(frames), frames, m_context.playback().currentFrame());
}

void ContactSheetPanel::showFirstUnsure() {
    m_context.reveal(EditorContext::View::ContactSheet);
    const std::vector<ContactPose>& all = m_grid->poses();
    const auto first = std::ranges::find(all, ContactPose::State::Unsure, &ContactPose::state);
    if (first != all.end()) {
        m_grid->scrollTo(static_cast<int>(first - all.begin()));
    }
}

void ContactSheetPanel::jumpToPose(int index) {
    if (index < std::ssize(m_grid->poses())) {
        const Id frame = m_grid->poses()[index].frame;
        m_context.playback().setAppearance(m_grid->lookOf(index).appearance);
        jumpTo(frame);
    }
}

void ContactSheetPanel::jumpTo(Id frame) {
    Document& document = m_context.document();
    const Sheet* sheet = findSheetOfFrame(document.project(), frame);
    if (sheet == nullptr) {
        return;
    }
    Playback& playback = m_context.playback();
    const QString socket = shownSocket(poseFrames());
    Selection selection = document.selection();
    playback.pause();
    const auto turnToFrame = [&](const Clip* clip) {
        Appearance appearance = playback.appearance();
        appearance.facing =
            clip != nullptr ? facingThatShows(*clip, frame, appearance.facing) : appearance.facing;
        playback.setAppearance(appearance);
    };
    turnToFrame(shownClip());
    if (!playback.seekToFrame(frame)) {
        const Clip* clip = clipShowing(document.project(), frame);
        turnToFrame(clip);
        selection.open(clip != nullptr ? clip->id : kNoId);
    }
    selection.pickSteps({}).pickFrames(sheet->id, {frame});
    document.setSelection(socket.isEmpty() ? selection : selection.pickSocket(socket));
    playback.seekToFrame(frame);
    m_context.reveal(EditorContext::View::Canvas);
}

void ContactSheetPanel::jumpToNextFlagged() {
    std::vector<ContactPose> all = poses();
    const auto current =
        std::ranges::find(all, m_context.playback().currentFrame(), &ContactPose::frame);
    if (current != all.end()) {
        // A frame comes once for each skin that is compared.
        const auto isOther = [&](const ContactPose& pose) { return pose.frame != current->frame; };
        std::ranges::rotate(all, std::find_if(current, all.end(), isOther));
    }
    const auto next = std::ranges::find_if(
        all, [](const ContactPose& pose) { return pose.state != ContactPose::State::Placed; });
    if (next == all.end()) {
        m_context.showStatus(tr("No pose needs checking."));
    } else {
        jumpTo(next->frame);
    }
}

void ContactSheetPanel::showMenu(int index, QPoint globalPosition) {
    const ContactPose& pose = m_grid->poses()[index];
    QMenu* menu = makePopupMenu(this);
    menu->addAction(tr("Go to Pose"), this, [this, index] { jumpToPose(index); });
    menu->addAction(
            tr("Accept Socket"), this,
            [this, frame = pose.frame] { m_tracker->accept(frame, shownSocket(poseFrames())); })
        ->setEnabled(pose.state == ContactPose::State::Unsure);
    menu->popup(globalPosition);
}

void ContactSheetPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ContactSheetPanel::zoomToFit() {
    m_grid->zoomToFit();
}

void ContactSheetPanel::zoomBy(int steps) {
    m_grid->zoomBy(steps);
}

} // namespace ks
