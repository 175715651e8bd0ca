#pragma once

#include "project/model/export_settings.h"

#include <QWidget>

#include <functional>

namespace ks {

class ChoiceBox;
class ExportSetup;
class NumberField;
class PickerBox;
class Thumbnails;
class TimeField;

/// What the current target draws and how, shown for the formats for sharing.
class RenderForm : public QWidget {
    Q_OBJECT

public:
    RenderForm(ExportSetup& setup, const Thumbnails& thumbnails, QWidget* parent = nullptr);

private:
    void connectFields();
    void showSettings();
    void showBackground(QRgb background);
    void chooseBackground(int index);
    void change(const QString& field, const std::function<void(RenderSettings&)>& edit);

    ExportSetup& m_setup;
    PickerBox* m_subject;
    NumberField* m_scale;
    NumberField* m_rate;
    TimeField* m_from;
    TimeField* m_to;
    ChoiceBox* m_background;
};

} // namespace ks
