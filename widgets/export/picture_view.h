#pragma once

#include <QImage>
#include <QWidget>

#include <vector>

namespace ks {

class PanZoom;
class SpaceBar;

/// A picture on a checkerboard, to pan and zoom; or else a message.
class PictureView : public QWidget {
    Q_OBJECT

public:
    struct Outline {
        QRect rect;
        /// For the tooltip.
        QString name;
    };

    explicit PictureView(SpaceBar& spaceBar, QWidget* parent = nullptr);

    /// A picture of another size than the last is fitted to the view.
    void showPicture(const QImage& picture, std::vector<Outline> outlines = {});
    void showMessage(const QString& message, bool isError = false);
    void fit();

    const QImage& picture() const { return m_picture; }
    const QString& message() const { return m_message; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    PanZoom* m_panZoom;
    QImage m_picture;
    std::vector<Outline> m_outlines;
    QString m_message;
    bool m_isError = false;
    bool m_fits = true;
};

} // namespace ks
