#pragma once

#include "widgets/presets/preset_film.h"

#include <QElapsedTimer>
#include <QListWidget>
#include <QTimer>

namespace ks {

class Document;

/// A playing thumbnail of each preset, on the sprite that is open. It works only while it shows.
class PresetGallery : public QListWidget {
    Q_OBJECT

public:
    explicit PresetGallery(Document& document, QWidget* parent = nullptr);

    void setPresets(std::vector<Preset> presets);
    /// Stops the thumbnails at that moment, until the gallery is next shown.
    void holdAt(Ticks time);

signals:
    /// With an offset if it was dropped on the canvas.
    void chosen(const ks::Preset& preset, std::optional<QPointF> offset);
    void dragStarted();
    void dragEnded();
    /// Only for the artist's own.
    void deletionWanted(const ks::Preset& preset);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void fitThumbnails();
    void paintThumbnails(Ticks time);
    void playThumbnails();

    Document& m_document;
    /// One of each for each row. The films are empty while they are stale.
    std::vector<Preset> m_presets;
    std::vector<PresetFilm> m_films;
    Id m_filmedSubject = kNoId;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace ks
