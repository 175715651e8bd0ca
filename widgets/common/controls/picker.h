#pragma once

#include "project/model/playable_kind.h"
#include "project/model/project.h"
#include "widgets/common/controls/fields.h"

#include <functional>

class QMenu;

/// The one way to pick clips and animations: a list with thumbnails, below a field that searches
/// it.
namespace ks {

class Thumbnails;

struct PickerEntry {
    /// kNoId for an entry that is no clip or animation, such as "Nothing".
    Id id = kNoId;
    QString name;
    /// A name for themedIcon(), for an entry without a picture.
    QString icon;
    /// If it is set, a click ticks or unticks the entry and the list stays open.
    std::optional<bool> ticked;
};

std::vector<PickerEntry> pickerEntries(const Project& project, Playables offered);

/// Puts the picker into a menu. Its parts are named "pickerSearch" and "pickerList".
void addPicker(QMenu& menu, const Thumbnails& thumbnails, std::vector<PickerEntry> entries,
               Id current, const std::function<void(const PickerEntry&)>& chosen);

/// A drop-down box that opens the picker.
class PickerBox : public ChoiceBox {
    Q_OBJECT

public:
    using Entries = std::function<std::vector<PickerEntry>()>;

    /// `entries` is asked each time that the box opens.
    PickerBox(const QString& name, const QString& label, const Thumbnails& thumbnails,
              Entries entries, QWidget* parent = nullptr);

    /// Without any text, the placeholder shows.
    void showChoice(Id id, const QString& text);
    Id choice() const { return currentData().toUInt(); }
    void showPopup() override;

signals:
    /// Only the user causes it. Call showChoice() to make it show.
    void chosen(const ks::PickerEntry& entry);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Thumbnails& m_thumbnails;
    Entries m_entries;
};

} // namespace ks
