#pragma once

#include "project/id.h"

#include <QAbstractScrollArea>

#include <memory>
#include <optional>
#include <vector>

namespace ks {

class EditorContext;
class PreviewScene;

struct ContactPose {
    enum class State : std::uint8_t { Placed, Missing, Unsure };

    Id frame = kNoId;
    QString name;
    /// The frame, around the sprite's position.
    QRect bounds;
    /// The socket, from the sprite's position.
    std::optional<QPointF> socket;
    State state = State::Placed;
};

/// Poses side by side, each as the preview shows it, with whatever hangs on its sockets.
class ContactGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ContactGrid(EditorContext& context);
    ~ContactGrid() override;

    void setPoses(std::vector<ContactPose> poses);
    const std::vector<ContactPose>& poses() const { return m_poses; }
    void setCurrentFrame(Id frame);
    /// In the viewport.
    QRect cellRect(int index) const;

    /// Makes the poses as large as they can be while all show.
    void zoomToFit();
    void zoomBy(int steps);

signals:
    void poseClicked(int index);
    void menuRequested(int index, QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void buildScene();
    void arrange();
    QSize cellSize(double zoom) const;
    int columnsAt(double zoom) const;
    int heightAt(double zoom) const;
    int indexAt(QPoint position) const;
    void drawPose(QPainter& painter, int index, const QRect& picture);
    void drawCaption(QPainter& painter, const ContactPose& pose, const QRect& cell) const;

    EditorContext& m_context;
    std::vector<ContactPose> m_poses;
    /// Shows pose N at tick N.
    std::unique_ptr<PreviewScene> m_scene;
    /// What the poses and their children cover together.
    QRect m_bounds;
    Id m_current = kNoId;
    /// Device pixels for one pixel of art.
    double m_zoom = 1;
    bool m_keepsFitted = true;
};

} // namespace ks
