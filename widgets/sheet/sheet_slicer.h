#pragma once

#include "project/model/project.h"
#include "slicing/detect.h"
#include "widgets/common/context/jobs.h"

namespace ks {

class EditorContext;

/// Slices the shown sheet, and keeps the guesses for it up to date in the background.
///
/// Slicings that follow one another all start from the frames and clips as they were before the
/// first. So a width typed before its height, or a guess that was only tried, loses nothing.
class SheetSlicer : public QObject {
    Q_OBJECT

public:
    SheetSlicer(EditorContext& context, QObject* parent);

    /// Guessing is slow, so it waits until somebody is looking.
    void setActive(bool active);
    /// Best first. Empty while they are being made, and for art that has its own frames.
    const std::vector<SliceGuess>& guesses() const { return m_guesses; }

    void takeGuess(const SliceGuess& guess);
    /// Updates the document's gesture if one is open.
    void setGrid(const Grid& grid, bool keepsEmpty);
    void setKey(std::optional<QRgb> key);
    /// Finds the colour key and the slicing again, as an import does.
    void detectAgain();

signals:
    void guessesChanged();

private:
    struct Cut {
        Id sheet = kNoId;
        std::optional<QRgb> key;
        SliceGuess result;
    };
    struct Trial {
        Id sheet = kNoId;
        Project before;
        Project after;
    };

    void followArt();
    void apply(const QString& name, const Cut& cut, const QString& mergeKey = {});
    void applyLater(const QString& name, const std::function<Cut(Progress&)>& work);
    bool continuesTrial(const Project& project, Id sheet) const;

    EditorContext& m_context;
    bool m_active = false;
    /// The cache key of the picture that the guesses are for.
    qint64 m_guessedPicture = 0;
    std::vector<SliceGuess> m_guesses;
    Jobs::Handle m_guessing;
    Jobs::Handle m_cutting;
    Trial m_trial;
};

} // namespace ks
