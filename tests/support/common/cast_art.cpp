#include "tests/support/common/cast_art.h"

#include "tests/support/common/sheets.h"

#include <QDir>
#include <QPainter>

#include <stdexcept>

namespace ks::test {
namespace {

/// Letters only, so that it is no part of a frame's number.
QString spelledInLetters(int number) {
    QString name = QString::number(number);
    for (QChar& digit : name) {
        digit = QChar('a' + digit.digitValue());
    }
    return name;
}

} // namespace

QImage walkerStrip(int frames, int seed) {
    QRandomGenerator random(seed);
    return layOutGrid(paintMotif(Motif::Walker, {32, 32}, frames, random), {.columns = frames})
        .picture;
}

QString savePicture(const QImage& picture, const QString& path) {
    constexpr int kQuickly = 85;
    if (!QDir().mkpath(QFileInfo(path).path()) || !picture.save(path, nullptr, kQuickly)) {
        throw std::runtime_error("cannot write " + path.toStdString());
    }
    return path;
}

QString writeCast(const QString& folder) {
    int seed = 0;
    const auto write = [&](const QString& who, const QStringList& actions) {
        ++seed;
        for (const QString& action : actions) {
            savePicture(walkerStrip(int(action.size()) + 1, seed),
                        folder + '/' + who + '/' + action + " (32x32).png");
        }
    };
    for (const QString hero : {"Knight", "Monk", "Thief"}) {
        write("Heroes/" + hero, {"Hit", "Idle", "Jump", "Run"});
    }
    for (const QString enemy : {"Bat", "Slime"}) {
        write("Enemies/" + enemy, {"Hit", "Idle"});
    }
    QImage sky(64, 64, QImage::Format_RGBA8888);
    sky.fill(QColor(150, 180, 220));
    QPainter(&sky).fillRect(16, 16, 32, 32, QColor(160, 190, 225));
    savePicture(sky, folder + "/Background/Sky.png");
    return folder;
}

QString writeNumberedRuns(const QString& folder, int count) {
    const QImage strip = walkerStrip(6);
    for (int file = 0; file < count; ++file) {
        savePicture(
            strip.copy(32 * (file % 6), 0, 32, 32),
            QString("%1/%2_walk_%3.png").arg(folder, spelledInLetters(file / 6)).arg(file % 6));
    }
    return folder;
}

QStringList writeStrips(const QString& folder, int count, int seed) {
    const QImage strip = walkerStrip(6, seed);
    QStringList paths;
    for (int file = 0; file < count; ++file) {
        paths << savePicture(strip,
                             QString("%1/%2/%3_32x32.png")
                                 .arg(folder, spelledInLetters(file / 30), spelledInLetters(file)));
    }
    return paths;
}

void writeLargeRun(const QString& folder, const QString& name, int frames, int side) {
    for (int index = 0; index < frames; ++index) {
        savePicture(largeFrame(name, index, side),
                    QString("%1/%2_%3.png").arg(folder, name).arg(index));
    }
}

QImage largeFrame(const QString& name, int index, int side) {
    QImage frame(side, side, QImage::Format_RGBA8888);
    frame.fill(0);
    const QRect drawn(index % (side / 2), side / 5, side / 2, side / 2);
    QRadialGradient shading(drawn.center(), side / 3.0,
                            drawn.topLeft() + QPoint(side / 8, side / 8));
    shading.setColorAt(0,
                       QColor::fromHsv((index * 7 + name.back().unicode() * 40) % 360, 120, 255));
    shading.setColorAt(1, QColor::fromHsv((index * 3) % 360, 255, 90));
    QPainter(&frame).fillRect(drawn, shading);
    return frame;
}

} // namespace ks::test
