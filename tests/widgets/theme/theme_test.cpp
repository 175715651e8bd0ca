#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include "tests/support/common/paths.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QScrollBar>
#include <QTest>
#include <gtest/gtest.h>

#include <cmath>

namespace ks::test {
namespace {

/// The contrast ratio of the Web Content Accessibility Guidelines.
double contrast(const QColor& first, const QColor& second) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF());
    };
    const double ratio = luminance(first) / luminance(second);
    return std::max(ratio, 1 / ratio);
}

TEST(Theme, TextIsReadableInBothThemes) {
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        applyTheme(theme);
        ASSERT_EQ(currentTheme(), theme);
        const ThemeColors& colors = themeColors();
        for (const QColor& ground : {colors.panel, colors.well}) {
            for (const QColor& ink : {colors.text, colors.mutedText, colors.accent, colors.error,
                                      colors.warning, colors.success}) {
                EXPECT_GE(contrast(ink, ground), 4.5) << ink.name().toStdString();
            }
        }
        for (const QColor& bar : {colors.clipNode, colors.motionNode, colors.effectNode,
                                  colors.attachNode, colors.eventNode, colors.containerNode}) {
            EXPECT_GE(contrast(colors.textOnNode, bar), 4.5) << bar.name().toStdString();
        }
        EXPECT_GE(contrast(colors.textOnAccent, colors.accent), 4.5);
    }
}

TEST(Theme, AnIconFollowsAChangeOfTheme) {
    const QIcon icon = themedIcon("stop");
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        applyTheme(theme);
        EXPECT_EQ(icon.pixmap({16, 16}, 1).toImage().pixel(8, 8), themeColors().text.rgb());
    }
    EXPECT_EQ(themedIcon("stop", Qt::red).pixmap({16, 16}, 1).toImage().pixel(8, 8),
              qRgb(255, 0, 0));
}

TEST(Theme, EveryIconIsBuiltInAndDrawsAtEachDisplayScale) {
    const QFileInfoList files = QDir(sourcePath("resources/icons")).entryInfoList({"*.svg"});
    ASSERT_FALSE(files.isEmpty());
    for (const QFileInfo& file : files) {
        for (const int side : {16, 24, 32}) {
            const QImage picture =
                themedIcon(file.baseName()).pixmap({16, 16}, side / 16.0).toImage();
            ASSERT_EQ(picture.width(), side) << file.baseName().toStdString();
            QImage empty = picture;
            empty.fill(0);
            EXPECT_NE(picture, empty) << file.baseName().toStdString();
        }
    }
}

TEST(Theme, LeavesAStyleThatTheUserChose) {
    const QStyle* chosen = QApplication::setStyle("windows");
    keepCurrentStyle();
    applyTheme(Theme::Light);
    EXPECT_EQ(QApplication::style(), chosen);
    EXPECT_EQ(currentTheme(), Theme::Light);
    QApplication::setStyle("fusion");
}

TEST(Theme, AScrollBarsHandleReachesBothEnds) {
    applyTheme(Theme::Dark);
    QScrollBar bar(Qt::Vertical);
    bar.setRange(0, 1000);
    bar.resize(11, 200);
    QTest::mousePress(&bar, Qt::LeftButton, {}, {5, 2});
    QTest::mouseMove(&bar, {5, 199});
    QTest::mouseRelease(&bar, Qt::LeftButton, {}, {5, 199});
    EXPECT_EQ(bar.value(), 1000);
}

TEST(Theme, ANarrowComboBoxListsItsChoicesInFull) {
    applyTheme(Theme::Dark);
    QComboBox box;
    box.addItems({"Once", "Backwards and then forwards"});
    box.setFixedWidth(60);
    box.show();
    box.showPopup();
    EXPECT_GT(box.view()->viewport()->width(),
              box.fontMetrics().horizontalAdvance(box.itemText(1)));
}

} // namespace
} // namespace ks::test
