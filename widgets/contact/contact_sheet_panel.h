#pragma once

#include "widgets/common/input/pan_zoom.h"
#include "widgets/contact/contact_grid.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QStackedLayout;

namespace ks {

class ChoiceBox;
class SocketTracker;

/// Every pose with what hangs on its sockets, flagged where the picked socket is missing or
/// unsure. It owns the Track command, which works on those of the poses that face as the preview
/// does.
class ContactSheetPanel : public QWidget, public ZoomTarget {
    Q_OBJECT

public:
    explicit ContactSheetPanel(EditorContext& context, QWidget* parent = nullptr);

    /// Of the open clip or animation's sheets, or only those that it shows.
    std::vector<ContactPose> poses() const;

    void zoomToFit() override;
    void zoomBy(int steps) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum PoseScope : std::uint8_t { WholeSheetScope, OpenClipScope, FacingsScope, SkinsScope };

    QWidget* makeBar();
    std::vector<Id> poseFrames() const;
    /// The open clip, or else one that shows the frame at the playhead. May be null.
    const Clip* shownClip() const;
    std::vector<ContactLook> looks() const;
    std::vector<ContactPose> posesIn(const std::vector<ContactLook>& compared) const;
    void offerScopes();
    QStringList socketsOn(const std::vector<Id>& frames) const;
    QString shownSocket(const std::vector<Id>& frames) const;
    void refresh();
    void showSummary();
    void markCurrentPose();
    void track();
    void showFirstUnsure();
    void jumpToPose(int index);
    void jumpTo(Id frame);
    void jumpToNextFlagged();
    void showMenu(int index, QPoint globalPosition);

    EditorContext& m_context;
    SocketTracker* m_tracker;
    ContactGrid* m_grid;
    ChoiceBox* m_sockets;
    ChoiceBox* m_scope;
    QLabel* m_summary;
    QStackedLayout* m_pages;
    /// Joins the signals of one edit, and waits for the playback to catch up with them.
    QTimer m_refreshSoon;
};

} // namespace ks
