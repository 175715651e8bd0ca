#include "tests/docs/photo_test.h"

#include "formats/export/sharing/gif_palette.h"
#include "widgets/shell/main_window.h"
#include "widgets/theme/theme.h"

#include <QDir>
#include <QPainter>
#include <QStatusBar>

namespace ks::test {
namespace {

/// Makes the file about a third of the size.
QImage withPalette(const QImage& picture) {
    ColourCounts counts;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            ++counts[picture.pixel(x, y)];
        }
    }
    const GifPalette palette = chooseGifPalette(counts);
    QImage indexed(picture.size(), QImage::Format_Indexed8);
    indexed.setColorTable({palette.colours.begin(), palette.colours.end()});
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            indexed.setPixel(x, y, palette.indexOf.at(picture.pixel(x, y)));
        }
    }
    return indexed;
}

} // namespace

QString PhotoTest::picturePath(const QString& name) const {
    const QString folder = qEnvironmentVariable("KINESPRITE_PICTURES");
    if (!folder.isEmpty()) {
        QDir().mkpath(folder);
        return QDir(folder).filePath(name);
    }
    EXPECT_TRUE(QFile::exists(sourcePath("docs/images/" + name)))
        << name.toStdString() << " is missing: build the target `screenshots`";
    return path(name);
}

void PhotoTest::photograph(const QString& name, const QRect& area) {
    // Nothing is left lit by the mouse, and no passing message shows.
    moveMouse(centreOf(*editor.window().statusBar()));
    editor.window().statusBar()->clearMessage();
    QImage picture = editor.screenshot().copy(area);
    // An edge keeps it apart from a dark page.
    QPainter painter(&picture);
    painter.setPen(themeColors().border);
    painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
    painter.end();
    constexpr int kSmallest = 0;
    EXPECT_TRUE(withPalette(picture).save(picturePath(name), "PNG", kSmallest));
}

QRect PhotoTest::areaOf(const QString& widget) const {
    const QWidget& found = editor.find(widget);
    return {editor.window().mapFromGlobal(found.mapToGlobal(QPoint())), found.size()};
}

} // namespace ks::test
