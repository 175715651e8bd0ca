#include "widgets/timeline/states/character_page.h"

#include "editing/playback.h"
#include "project/edits/character_edits.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/picker.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"
#include "widgets/timeline/states/state_list.h"
#include "widgets/timeline/states/state_strip.h"
#include "widgets/timeline/states/trial_controls.h"
#include "widgets/timeline/states/trial_keys.h"
#include "widgets/timeline/subject_name.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace ks {
namespace {

constexpr int kTrialControlsWidth = 264;
constexpr int kCharacterNameWidth = 160;

} // namespace

CharacterPage::CharacterPage(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_list(new StateList(context)),
      m_name(new SubjectName("character", context, *m_list)) {
    setObjectName("characterPage");
    setFocusProxy(m_list);
    new TrialKeys(context, this);
    auto* controls = new TrialControls(context);
    controls->setFixedWidth(kTrialControlsWidth);
    auto* tryRow = new QHBoxLayout;
    tryRow->setContentsMargins(6, 2, 6, 2);
    tryRow->setSpacing(4);
    tryRow->addWidget(makeTryButton(), 1);
    tryRow->addWidget(controls->viewChoice(), 1);

    QToolButton* restart =
        makeIconButton("try.restart", "refresh", tr("Forget the moves and start again"));
    connect(restart, &QToolButton::clicked, &context.playback(), &Playback::restartTrial);
    auto* moves = new QHBoxLayout;
    moves->setContentsMargins(0, 0, 4, 0);
    moves->addWidget(new StateStrip(context), 1);
    moves->addWidget(restart);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addLayout(makeBar(), 0, 0);
    grid->addLayout(tryRow, 0, 1);
    grid->addWidget(m_list, 1, 0);
    grid->addWidget(controls, 1, 1);
    grid->addLayout(moves, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
}

QLayout* CharacterPage::makeBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(4, 2, 0, 2);
    bar->setSpacing(4);
    m_name->setFixedWidth(kCharacterNameWidth);
    bar->addWidget(m_name);
    for (const bool isBridge : {false, true}) {
        QToolButton* button =
            isBridge ? makeIconButton("addBridge", "bridge",
                                      tr("Add a clip that plays once between two states"))
                     : makeIconButton("addState", "add",
                                      tr("Add a state, or drag a clip onto the list"));
        button->setText(isBridge ? tr("Bridge") : tr("State"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this,
                [this, button, isBridge] { askWhatToAdd(*button, isBridge); });
        bar->addWidget(button);
    }
    auto* hint = new QLabel(tr("The first state that is active plays. Drag them into order."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(8);
    bar->addWidget(hint, 1);
    return bar;
}

QWidget* CharacterPage::makeTryButton() {
    Playback& playback = m_context.playback();
    QAction* action = m_context.commands().add(
        {.id = "character.try",
         .text = tr("&Try the Character"),
         .menu = Menu::Playback,
         .shortcut = "Ctrl+T",
         .icon = "try",
         .tip = tr("Drives the open character with the keyboard, and records its moves."),
         .checkable = true},
        this, [&playback] { playback.setTrying(!playback.isTrying()); });
    auto* button = new QPushButton;
    button->setObjectName("tryButton");
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    m_context.commands().followKeys(button,
                                    [button, action] { button->setToolTip(action->toolTip()); });
    const auto show = [this, button, action](bool trying) {
        action->setChecked(trying);
        button->setText(trying ? tr("Stop") : tr("Try"));
        button->setIcon(trying ? themedIcon("stop")
                               : themedIcon("try", themeColors().textOnAccent));
        button->setDefault(!trying);
        if (trying) {
            m_context.reveal(EditorContext::View::Canvas);
            m_list->setFocus();
        }
    };
    connect(&playback, &Playback::tryingChanged, button, show);
    show(false);
    const auto offer = [this, action] { action->setEnabled(openCharacter(m_context) != nullptr); };
    connect(&m_context.document(), &Document::selectionChanged, action, offer);
    offer();
    return button;
}

void CharacterPage::askWhatToAdd(const QWidget& button, bool isBridge) {
    Document& document = m_context.document();
    const Character& character = *openCharacter(m_context);
    const auto add = [this, &document, isBridge](const PickerEntry& entry) {
        m_list->setFocus();
        document.edit(isBridge ? tr("Add Bridge") : tr("Add State"), [&](Project& project,
                                                                         Selection& selection) {
            isBridge ? selection.pickBridge(
                           addBridge(project, selection.subject, entry.id, selection.state))
                     : selection.pickState(addState(project, selection.subject, entry.id));
        });
    };
    std::vector<PickerEntry> entries = pickerEntries(document.project(), Playables::Linkable);
    if (entries.empty()) {
        m_context.showStatus(tr("Make a clip first."));
        return;
    }
    QMenu* menu = makePopupMenu(this);
    // The list opens among the character's own clips.
    addPicker(*menu, m_context.thumbnails(), std::move(entries),
              character.states.empty() ? kNoId : character.states.back().plays, add);
    menu->popup(button.mapToGlobal(button.rect().bottomLeft()));
}

} // namespace ks
