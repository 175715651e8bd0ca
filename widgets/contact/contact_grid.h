#pragma once

#include "project/model/skin.h"
#include "widgets/common/input/drag_runner.h"

#include <QAbstractScrollArea>

#include <memory>
#include <optional>
#include <vector>

namespace ks {

class EditorContext;
class PreviewScene;
class Stage;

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

/// What a pose wears, and which way it faces.
struct ContactLook {
    Appearance appearance;
    /// Whether that facing is the mirror image of the frames.
    bool isMirrored = false;
    /// Empty unless several looks are compared.
    QString name;
};

/// Poses side by side, each as the preview shows it, with whatever hangs on its sockets.
class ContactGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ContactGrid(EditorContext& context);
    ~ContactGrid() override;

    /// A drag on a pose moves the socket of that name, or places it if it is missing.
    /// The poses take the looks in turn, and each round of several looks starts a new line.
    void setPoses(std::vector<ContactPose> poses, std::vector<ContactLook> looks,
                  const QString& socket);
    const ContactLook& lookOf(int index) const { return m_looks[index % m_looks.size()]; }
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
    void poseClicked(int index);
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
    /// How many poses follow each other before a new line must start.
    int runLength() const;
    bool comparesLooks() const { return !m_looks.front().name.isEmpty(); }
    /// Shows that pose. Null if it cannot be shown.
    Stage* stageOf(int index);
    double sideOf(int index) const;
    void measurePoses();
    /// From the sprite's position to the viewport, with any flip.
    QTransform toViewport(int index) const;
    QRect pictureRect(int index) const;
    void arrange();
    QSize cellSize(double zoom) const;
    int columnsAt(double zoom) const;
    int linesOfRunAt(double zoom) const;
    int heightAt(double zoom) const;
    int indexAt(QPoint position) const;
    void drawPose(QPainter& painter, int index);
    void drawCaption(QPainter& painter, int index) const;

    EditorContext& m_context;
    std::vector<ContactPose> m_poses;
    QString m_socket;
    std::vector<ContactLook> m_looks{{}};
    /// One for each look, made when it is first needed. It shows its pose N at tick N.
    std::vector<std::unique_ptr<PreviewScene>> m_scenes;
    /// What the poses and their children cover together.
    QRect m_bounds;
    DragRunner m_drags;
    Id m_current = kNoId;
    /// Device pixels for one pixel of art.
    double m_zoom = 1;
    bool m_keepsFitted = true;
};

} // namespace ks
