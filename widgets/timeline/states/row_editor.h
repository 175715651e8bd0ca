#pragma once

#include "widgets/common/context/edit_target.h"
#include "widgets/timeline/states/state_rows.h"

#include <functional>

class QMenu;

namespace ks {

class StateList;

/// The menus and fields by which one state or bridge is changed in place. They hold copies of it.
class RowEditor {
    Q_DECLARE_TR_FUNCTIONS(ks::RowEditor)

public:
    RowEditor(StateList& list, const StateRow& row);

    /// Does what a click on the word means.
    void change(const Word& word) const;
    bool handleEdit(EditCommand command) const;
    /// Opens the clip or animation that it plays.
    void openPlayed() const;

private:
    using Named = std::function<void(const QString&)>;

    void fillMenu(QMenu& menu, const Word& word) const;
    void addMore(QMenu& menu, const Word& word) const;
    void addComparisons(QMenu& menu, int test) const;
    void addEnds(QMenu& menu, QString Bridge::* end) const;
    void addInputs(QMenu& menu, const Word& word) const;
    void addTriggers(QMenu& menu, const Word& word) const;
    void addTestRemoval(QMenu& menu, int test) const;
    /// Offers the names, and a field at the word for a new one.
    void addNames(QMenu& menu, const QStringList& names, const QString& other, const Word& word,
                  const Named& chosen) const;
    void askForBound(const Word& word) const;
    void ask(const Word& word, const QString& label, const Named& answered) const;

    /// Each does nothing if the character has changed since this editor was made.
    void edit(const QString& name, const std::function<void(Character&)>& change) const;
    void editState(const std::function<void(CharacterState&)>& change) const;
    Id played() const;

    StateList* m_list;
    std::shared_ptr<const Character> m_character;
    int m_state;
    int m_bridge;
    /// A state's name, which is the last word of its row.
    Word m_name;
};

} // namespace ks
