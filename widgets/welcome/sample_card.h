#pragma once

#include "widgets/welcome/samples.h"

#include <QAbstractButton>
#include <QImage>

namespace ks {

/// A button that shows a sample's cover, title and description.
class SampleCard : public QAbstractButton {
public:
    explicit SampleCard(const Sample& sample, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintCover(QPainter& painter, const QRect& area) const;

    QString m_description;
    QImage m_cover;
};

} // namespace ks
