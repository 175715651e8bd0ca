#pragma once

#include <QImage>
#include <QStringList>

/// Made-up art as files on disk, as a game's art pack has it.
namespace ks::test {

/// A walking figure in cells of 32x32. Each `seed` paints another.
QImage walkerStrip(int frames, int seed = 0);
/// Makes the folders on the way, and returns `path`.
QString savePicture(const QImage& picture, const QString& path);

/// Three heroes with four actions each, two enemies with two each, and a background: 17 files, such
/// as "Heroes/Knight/Run (32x32).png". Returns `folder`.
QString writeCast(const QString& folder);

/// `count` files in runs of six, all in the one folder. Returns `folder`.
QString writeNumberedRuns(const QString& folder, int count);
/// `count` small strips, 30 to a subfolder. Returns their paths.
QStringList writeStrips(const QString& folder, int count, int seed = 0);
/// A run "NAME_0.png" and so on, of frames of `side` pixels. Each draws a quarter of itself.
void writeLargeRun(const QString& folder, const QString& name, int frames, int side);
/// Frame `index` of such a run.
QImage largeFrame(const QString& name, int index, int side);

} // namespace ks::test
