#pragma once

#include "project/art/ramps.h"

#include <QScrollArea>

#include <functional>

namespace ks {

class EditorContext;

/// A skin's palette in ramps. A click on a ramp, on one of its colours or on the art picks a new
/// colour, which shows at once.
class RampEditor : public QScrollArea {
    Q_OBJECT

public:
    explicit RampEditor(EditorContext& context);

    void showSkin(Id skin);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Change = std::function<void(ColorSwaps&, QRgb)>;

    void refresh();
    void makeRows();
    QWidget* makeRow(const Ramp& ramp, int index);

    ColorSwaps swaps() const;
    void pickColor(QWidget& below, QRgb color, const QString& stepName, const Change& change);
    void pickForRamp(QWidget& below, const Ramp& ramp);
    void reset(const std::vector<QRgb>& colors);

    EditorContext& m_context;
    Id m_skin = kNoId;
    /// The cache keys of the pictures that the ramps were found in.
    std::vector<qint64> m_pictures;
    std::vector<Ramp> m_ramps;
    QImage m_cover;
    /// They show the skin's present colours in the rows.
    std::vector<std::function<void(const ColorSwaps&)>> m_updates;
};

} // namespace ks
