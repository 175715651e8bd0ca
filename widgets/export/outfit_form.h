#pragma once

#include <QWidget>

class QFormLayout;
class QMenu;

namespace ks {

class ChoiceBox;
class ExportSetup;

/// What the current target wears and which way it faces. Each row shows only where it matters.
class OutfitForm : public QWidget {
    Q_OBJECT

public:
    explicit OutfitForm(ExportSetup& setup, QWidget* parent = nullptr);

private:
    void fillMenu(QMenu& menu);
    void addSkins(QMenu& menu, const QString& slot);
    void wear(const QStringList& skins);
    void showTarget();
    void showFacings(const std::vector<double>& facings, double chosen);

    ExportSetup& m_setup;
    QFormLayout* m_form;
    ChoiceBox* m_outfit;
    ChoiceBox* m_facing;
};

} // namespace ks
