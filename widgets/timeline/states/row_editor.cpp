#include "widgets/timeline/states/row_editor.h"

#include "project/edits/character_edits.h"
#include "project/edits/library_edits.h"
#include "project/queries/character_signals.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"
#include "runtime/limits.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/picker.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/theme/icons.h"
#include "widgets/timeline/states/state_list.h"
#include "widgets/timeline/view/name_prompt.h"

#include <QMenu>

#include <cmath>

namespace ks {
namespace {

QAction* addTickedChoice(QMenu& menu, const QString& text, bool isCurrent,
                         const std::function<void()>& chosen) {
    QAction* action = menu.addAction(asMenuText(text), &menu, chosen);
    action->setCheckable(isCurrent);
    action->setChecked(isCurrent);
    return action;
}

InputTest firstTestOf(const QString& input) {
    if (input == movement::kVelocityY) {
        return {.input = input, .below = 0};
    }
    return {input, input == movement::kSpeed ? 10 : 0};
}

} // namespace

RowEditor::RowEditor(StateList& list, const StateRow& row)
    : m_list(&list), m_character(std::make_shared<Character>(*openCharacter(list.context()))),
      m_state(row.state), m_bridge(row.bridge), m_name(row.words.back()) {}

void RowEditor::change(const Word& word) const {
    if (word.part == Word::Part::Name) {
        ask(word, tr("Name of the state"), [*this](const QString& name) {
            edit(tr("Rename State"),
                 [&](Character& character) { renameState(character, m_state, name); });
        });
    } else if (word.part == Word::Part::Above || word.part == Word::Part::Below) {
        askForBound(word);
    } else if (word.part == Word::Part::Remove) {
        handleEdit(EditCommand::Delete);
    } else {
        QMenu* menu = makePopupMenu(m_list, "stateMenu");
        fillMenu(*menu, word);
        menu->popup(m_list->viewport()->mapToGlobal(m_list->toViewport(word.box.bottomLeft())));
    }
}

bool RowEditor::handleEdit(EditCommand command) const {
    if (command == EditCommand::Delete) {
        edit(m_state >= 0 ? tr("Delete State") : tr("Delete Bridge"), [this](Character& character) {
            if (m_state >= 0) {
                removeState(character, m_state);
            } else {
                character.bridges.erase(character.bridges.begin() + m_bridge);
            }
        });
    } else if (command == EditCommand::Duplicate) {
        edit(m_state >= 0 ? tr("Duplicate State") : tr("Duplicate Bridge"),
             [this](Character& character) {
                 if (m_state >= 0) {
                     duplicateState(character, m_state);
                 } else {
                     character.bridges.insert(character.bridges.begin() + m_bridge,
                                              m_character->bridges[m_bridge]);
                 }
             });
    } else if (command == EditCommand::Rename && m_state >= 0) {
        change(m_name);
    } else {
        return false;
    }
    return true;
}

Id RowEditor::played() const {
    return m_state >= 0 ? m_character->states[m_state].plays : m_character->bridges[m_bridge].plays;
}

void RowEditor::openPlayed() const {
    Document& document = m_list->context().document();
    if (playableOf(document.project(), played())) {
        document.setSelection(Selection(document.selection()).open(played()));
    }
}

void RowEditor::fillMenu(QMenu& menu, const Word& word) const {
    const EditorContext& context = m_list->context();
    switch (word.part) {
    case Word::Part::Plays: {
        std::vector<PickerEntry> entries =
            pickerEntries(context.document().project(), Playables::Linkable);
        addPicker(menu, context.thumbnails(), std::move(entries), played(),
                  [*this](const PickerEntry& entry) {
                      edit(tr("Change What Plays"), [&](Character& character) {
                          (m_state >= 0 ? character.states[m_state].plays
                                        : character.bridges[m_bridge].plays) = entry.id;
                      });
                  });
        break;
    }
    case Word::Part::Trigger:
        addTriggers(menu, word);
        menu.addSeparator();
        menu.addAction(themedIcon("remove"), tr("Remove the Trigger"), m_list,
                       [*this] { editState([](CharacterState& state) { state.on.clear(); }); });
        break;
    case Word::Part::Input:
        addInputs(menu, word);
        addTestRemoval(menu, word.test);
        break;
    case Word::Part::Comparison:
        addComparisons(menu, word.test);
        addTestRemoval(menu, word.test);
        break;
    case Word::Part::From:
        addEnds(menu, &Bridge::from);
        break;
    case Word::Part::To:
        addEnds(menu, &Bridge::to);
        break;
    default:
        addMore(menu, word);
    }
}

void RowEditor::addMore(QMenu& menu, const Word& word) const {
    if (m_state >= 0) {
        addInputs(*menu.addMenu(themedIcon("add"), tr("Add a Test")), word);
        addTriggers(*menu.addMenu(themedIcon("fire"), tr("Play on a Trigger")), word);
        QAction* phase = menu.addAction(tr("Keep Phase"), m_list, [*this] {
            editState([](CharacterState& state) { state.keepsPhase = !state.keepsPhase; });
        });
        phase->setCheckable(true);
        phase->setChecked(m_character->states[m_state].keepsPhase);
        phase->setStatusTip(
            tr("Goes on from the same point of the cycle, as from walking to running."));
        menu.addSeparator();
    }
    if (const QString name = leafOf(nameOf(m_list->context().document().project(), played()));
        !name.isEmpty()) {
        menu.addAction(themedIcon("open"), tr("Open %1").arg(asMenuText(name)), m_list,
                       [*this] { openPlayed(); });
    }
    const auto addCommand = [&](const QString& icon, const QString& text, EditCommand command) {
        menu.addAction(themedIcon(icon), text, m_list, [*this, command] { handleEdit(command); });
    };
    if (m_state >= 0) {
        addCommand("rename", tr("Rename"), EditCommand::Rename);
    }
    addCommand("duplicate", tr("Duplicate"), EditCommand::Duplicate);
    addCommand("delete", tr("Delete"), EditCommand::Delete);
}

void RowEditor::addComparisons(QMenu& menu, int test) const {
    const InputTest& now = m_character->states[m_state].when[test];
    const auto offer = [&](const QString& text, const InputTest& changed) {
        addTickedChoice(menu, text, changed == now, [*this, test, changed] {
            editState([&](CharacterState& state) { state.when[test] = changed; });
        });
    };
    const double bound = now.above.value_or(now.below.value_or(0));
    const double room = std::max(std::abs(bound), 1.0);
    offer(tr("Is Above"), {now.input, bound, {}});
    offer(tr("Is Below"), {now.input, {}, now.below.value_or(bound)});
    offer(tr("Is Between"),
          {now.input, now.above.value_or(bound - room), now.below.value_or(bound + room)});
}

void RowEditor::addEnds(QMenu& menu, QString Bridge::* end) const {
    const auto offer = [&](const QString& text, const QString& state) {
        addTickedChoice(
            menu, text, m_character->bridges[m_bridge].*end == state, [*this, end, state] {
                edit(tr("Change Bridge"),
                     [&](Character& character) { character.bridges[m_bridge].*end = state; });
            });
    };
    offer(tr("Any State"), {});
    menu.addSeparator();
    for (const CharacterState& state : m_character->states) {
        offer(state.name, state.name);
    }
}

void RowEditor::addInputs(QMenu& menu, const Word& word) const {
    const QStringList usual{movement::kSpeed, movement::kVelocityX, movement::kVelocityY,
                            movement::kAirborne, movement::kJumps};
    addNames(menu, usual + inputNames(*m_character), tr("Another Input…"), word,
             [*this, test = word.test](const QString& input) {
                 editState([&](CharacterState& state) {
                     if (test < 0) {
                         state.when.push_back(firstTestOf(cleanName(input)));
                     } else {
                         state.when[test].input = cleanName(input);
                     }
                 });
             });
}

void RowEditor::addTriggers(QMenu& menu, const Word& word) const {
    const QStringList usual{m_character->states[m_state].name, movement::kJump, movement::kLand};
    addNames(menu, triggerNames(*m_character) + usual, tr("Another Trigger…"), word,
             [*this](const QString& trigger) {
                 editState([&](CharacterState& state) { state.on = cleanName(trigger); });
             });
}

void RowEditor::addTestRemoval(QMenu& menu, int test) const {
    menu.addSeparator();
    menu.addAction(themedIcon("remove"), tr("Remove the Test"), m_list, [*this, test] {
        editState([test](CharacterState& state) { state.when.erase(state.when.begin() + test); });
    });
}

void RowEditor::addNames(QMenu& menu, const QStringList& names, const QString& other,
                         const Word& word, const Named& chosen) const {
    QStringList once = names;
    once.removeDuplicates();
    for (const QString& name : std::as_const(once)) {
        addTickedChoice(menu, name, name == word.text, [chosen, name] { chosen(name); });
    }
    menu.addAction(other, m_list, [*this, word, chosen] { ask(word, tr("Name"), chosen); });
}

void RowEditor::askForBound(const Word& word) const {
    ask(word, tr("A number"), [*this, word](const QString& text) {
        editState([&](CharacterState& state) {
            bool isNumber = false;
            const double bound = QString(text).replace(',', '.').toDouble(&isNumber);
            if (!isNumber || !(std::abs(bound) <= limits::kMagnitude)) {
                throw Error(tr("“%2” is not a number between -%L1 and %L1.")
                                .arg(qint64(limits::kMagnitude))
                                .arg(text));
            }
            InputTest& test = state.when[word.test];
            (word.part == Word::Part::Above ? test.above : test.below) = bound;
        });
    });
}

void RowEditor::ask(const Word& word, const QString& label, const Named& answered) const {
    auto* prompt =
        new NamePrompt(label, word.text, {}, m_list->context().document(), m_list->viewport());
    QObject::connect(prompt, &NamePrompt::named, m_list, answered);
    prompt->showAt(m_list->toViewport(word.box.topLeft()) - QPoint(0, 2));
}

void RowEditor::edit(const QString& name, const std::function<void(Character&)>& change) const {
    const Character* now = openCharacter(m_list->context());
    if (now && *now == *m_character) {
        m_list->context().document().edit(
            name, [&](Project& project) { change(editCharacter(project, m_character->id)); });
    }
}

void RowEditor::editState(const std::function<void(CharacterState&)>& change) const {
    edit(tr("Change State"), [&](Character& character) { change(character.states[m_state]); });
}

} // namespace ks
