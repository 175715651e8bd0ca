#pragma once

#include "slicing/judge.h"

#include <QListWidget>
#include <QTimer>

namespace ks {

class EditorContext;

/// A sheet that an import has just brought.
struct ReviewedSheet {
    Id sheet = kNoId;
    /// What plays in its thumbnail.
    Id clip = kNoId;
    /// The first is what the import took. Empty if the art has frames of its own.
    std::vector<KeyedGuess> guesses;
    bool isDoubtful = false;
};

/// A tile for each sheet: its playing thumbnail, and under that a row for each way to slice it.
class ReviewGrid : public QListWidget {
    Q_OBJECT

public:
    explicit ReviewGrid(EditorContext& context);

    /// Doubtful ones go first.
    void showSheets(std::vector<ReviewedSheet> sheets);
    const std::vector<ReviewedSheet>& sheets() const { return m_sheets; }
    /// Within the viewport.
    QRect guessRect(int tile, int guess) const;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    class Tile;

    /// -1 if there is none.
    int guessAt(int tile, QPoint position) const;
    void take(const ReviewedSheet& reviewed, const KeyedGuess& guess);

    EditorContext& m_context;
    std::vector<ReviewedSheet> m_sheets;
    QPoint m_pointer;
    QTimer m_flipping;
};

} // namespace ks
