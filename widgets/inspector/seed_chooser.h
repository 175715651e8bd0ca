#pragma once

#include "editing/playback.h"

#include <QDialog>
#include <QElapsedTimer>
#include <QTimer>

namespace ks {

class Document;

/// Plays the open animation side by side with several seeds for some of its Emit nodes. A click
/// on one takes it. Its pictures are named "seed0", which is the present one, "seed1" and so on.
class SeedChooser : public QDialog {
    Q_OBJECT

public:
    SeedChooser(Document& document, std::vector<Id> emitters, QWidget* parent);

private:
    class Tile;

    /// Fills the tiles after the first with the seeds that have not been shown yet.
    void deal();
    void showSeed(Tile& tile, int advance);
    void frameTiles();

    Document& m_document;
    std::vector<Id> m_emitters;
    std::vector<Tile*> m_tiles;
    int m_dealt = 0;
    TimeRange m_played;
    QRectF m_view;
    QElapsedTimer m_clock;
    QTimer m_repaints;
};

} // namespace ks
