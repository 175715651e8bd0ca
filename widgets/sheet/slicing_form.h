#pragma once

#include "project/model/sheet.h"

#include <QWidget>

#include <array>

class QAction;
class QCheckBox;
class QLabel;
class QLineEdit;
class QListWidget;

namespace ks {

class EditorContext;
class NumberField;
class SheetSlicer;

/// How the shown sheet is sliced: the guesses, the grid's numbers and the colour key.
class SlicingForm : public QWidget {
    Q_OBJECT

public:
    SlicingForm(EditorContext& context, SheetSlicer& slicer, QAction* eyedropper);

    void refresh();

private:
    QWidget* makeGridFields();
    NumberField* makeField(const QString& name, const QString& label, const QString& caption,
                           int least);
    QWidget* makeKeyRow(QAction* eyedropper);
    void showGuesses(const Sheet& sheet);
    void showGrid(const Sheet& sheet, QSize picture);
    void showKey(const Sheet& sheet);
    void applyGrid();
    void applyKeyText();
    void toggleKey(bool used);

    EditorContext& m_context;
    SheetSlicer& m_slicer;
    QListWidget* m_guesses;
    QWidget* m_gridFields = nullptr;
    /// Cell, margin and spacing; across, then down.
    std::array<NumberField*, 6> m_fields{};
    QCheckBox* m_keepEmpty = nullptr;
    QCheckBox* m_useKey;
    QLineEdit* m_keyText;
    QAction* m_swatch = nullptr;
    QLabel* m_note;
};

} // namespace ks
