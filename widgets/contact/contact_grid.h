#pragma once

#include "project/model/id.h"
#include "widgets/common/input/drag_runner.h"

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

    /// A drag on a pose moves the socket of that name, or places it if it is missing.
    void setPoses(std::vector<ContactPose> poses, const QString& socket);
    const std::vector<ContactPose>& poses() const { return m_poses; }
    void setCurrentFrame(Id frame);
    /// In the viewport.
    QRect cellRect(int index) const;
    void scrollTo(int index);

    /// Widget pixels for one pixel of art.
    double zoom() const { return m_zoom / devicePixelRatioF(); }
    /// Makes the poses as large as they can be while all show.
    void zoomToFit();
    void zoomBy(int steps);

signals:
    void poseClicked(ks::Id frame);
    void menuRequested(int index, QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Drag socketDrag(int index);
    void buildScene();
    void measurePoses();
    /// From the sprite's position to the viewport, with any flip.
    QTransform toViewport(int index) const;
    QRect pictureRect(int index) const;
    void arrange();
    QSize cellSize(double zoom) const;
    int columnsAt(double zoom) const;
    int heightAt(double zoom) const;
    int indexAt(QPoint position) const;
    void drawPose(QPainter& painter, int index);
    void drawCaption(QPainter& painter, const ContactPose& pose, const QRect& cell) const;

    EditorContext& m_context;
    std::vector<ContactPose> m_poses;
    QString m_socket;
    /// Shows pose N at tick N.
    std::unique_ptr<PreviewScene> m_scene;
    /// What the poses and their children cover together.
    QRect m_bounds;
    DragRunner m_drags;
    Id m_current = kNoId;
    /// Device pixels for one pixel of art.
    double m_zoom = 1;
    bool m_keepsFitted = true;
};

} // namespace ks
