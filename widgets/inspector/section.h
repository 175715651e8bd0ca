#pragma once

#include "editing/document.h"
#include "project/queries/lookup.h"
#include "runtime/limits.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/inspector/picked.h"
#include "widgets/inspector/property.h"

#include <QVariant>
#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;
class QVBoxLayout;

namespace ks {

class NumberField;

/// A control's object name, and its words for screen readers, tooltips and the history.
struct FieldName {
    QString name;
    QString label;
};

struct NumberFormat {
    QString caption;
    QString suffix;
    int decimals = 0;
    double step = 1;
    double least = -limits::kMagnitude;
    double most = limits::kMagnitude;
};

struct ChoiceOption {
    QString text;
    QVariant value;
    bool operator==(const ChoiceOption&) const = default;
};

/// A titled group of the inspector. Its controls are made once and bound to properties; a refresh
/// only shows new values in them, so it never disturbs typing.
class Section : public QWidget {
    Q_OBJECT

public:
    using Condition = std::function<bool()>;
    using Options = std::function<std::vector<ChoiceOption>()>;

    /// `picked` is the inspector's, and current at each refresh.
    Section(EditorContext& context, const Picked& picked);

    EditorContext& context() const { return m_context; }
    const Picked& picked() const { return m_picked; }
    void refresh();
    void onRefresh(std::function<void()> update);
    /// Makes an undo step, or updates the gesture of a control that is being dragged.
    void edit(const QString& name, const Document::Edit& change);
    /// For an edit that must first look at the pixels of some frames. `look` runs on another
    /// thread, and `change` gets each frame for which it found something.
    template <class Found>
    void editByArt(const QString& name, const std::vector<Id>& frames,
                   QHash<Id, Found> (*look)(const Project&, const ArtLibrary&,
                                            const std::vector<Id>&, Progress&),
                   const std::function<void(Frame&, const Found&)>& change) {
        const Document& document = m_context.document();
        m_context.jobs().run(
            name, this,
            [look, frames, project = document.project(), art = document.art()](Progress& progress) {
                return look(project, art, frames, progress);
            },
            [this, name, change](const QHash<Id, Found>& found) {
                if (found.isEmpty()) {
                    m_context.showStatus(tr("These frames are blank."));
                }
                edit(name, [&](Project& project) {
                    editFrames(project, {found.keyBegin(), found.keyEnd()},
                               [&](Frame& frame) { change(frame, found.value(frame.id)); });
                });
            });
    }

    /// Adds a heading, with buttons at its right.
    void addTitle(const QString& title, const std::vector<QWidget*>& buttons = {});
    /// Without a label, the controls take the whole width.
    void addRow(const QString& label, const std::vector<QWidget*>& controls,
                const Condition& shown = {});
    /// Dim, wrapped text that is left out while it is empty.
    void addNote(const QString& name, const std::function<QString()>& text);
    QWidget* shownIf(QWidget* control, const Condition& shown);

    QWidget* number(const FieldName& field, const Property<double>& property,
                    const NumberFormat& format = {});
    QWidget* time(const FieldName& field, const Property<Ticks>& property,
                  Ticks least = kTicksPerMillisecond);
    QWidget* check(const FieldName& field, const Property<bool>& property, const QString& tip = {});
    /// A check box in the form of an icon that stays pressed.
    QWidget* toggle(const FieldName& field, const QString& icon, const Property<bool>& property);
    QWidget* choice(const FieldName& field, const Property<int>& property,
                    const QStringList& texts);
    QWidget* choice(const FieldName& field, const Property<QVariant>& property,
                    const Options& options);
    QLineEdit* text(const FieldName& field, const Property<QString>& property,
                    const QString& placeholder = {});
    QWidget* color(const FieldName& field, const Property<QRgb>& property, bool withAlpha);
    QWidget* easing(const FieldName& field, const Property<Easing>& property);
    QLabel* value(const QString& name, const std::function<QString()>& text);
    QToolButton* button(const FieldName& field, const QString& icon,
                        const std::function<void()>& clicked, const Condition& enabled = {});
    QToolButton* textButton(const FieldName& field, const QString& icon,
                            const std::function<void()>& clicked);
    /// A button for a command of the window; null if there is no such command.
    QWidget* command(const QString& id);

private:
    template <class Value>
    void set(const FieldName& field, const Property<Value>& property, const Value& value);
    void beginDrag(const FieldName& field);
    void endDrag(bool accepted);
    void bindScrubbing(NumberField* control, const FieldName& field);

    EditorContext& m_context;
    const Picked& m_picked;
    QVBoxLayout* m_rows;
    std::vector<std::function<void()>> m_updates;
    bool m_dragging = false;
};

} // namespace ks
