#pragma once

#include "runtime/easing.h"

#include <QWidget>

class QComboBox;

namespace ks {

class EasingCurve;

/// A list of presets above a curve whose handles can be dragged.
class EasingEditor : public QWidget {
    Q_OBJECT

public:
    explicit EasingEditor(QWidget* parent = nullptr);

    Easing easing() const;
    /// Emits nothing.
    void setEasing(const Easing& easing);
    /// For whoever makes a gesture of the drag, when that gesture is ended from elsewhere.
    void cancelDrag();

signals:
    /// The user picked a preset, or, between dragStarted and its end, moved a handle.
    void edited(const ks::Easing& easing);
    void dragStarted();
    void dragFinished();
    /// The curve is back where the drag started.
    void dragCancelled();

private:
    void showPreset();

    QComboBox* m_presets;
    EasingCurve* m_curve;
};

} // namespace ks
