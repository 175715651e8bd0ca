#include "app/cli/slicing_options.h"

#include "project/support/text.h"
#include "runtime/limits.h"

#include <QColor>
#include <QRegularExpression>

#include <algorithm>

namespace ks {
namespace {

/// One number stands for both.
QPoint parsePixelPair(const QString& text, const char* option, const char* example, int least) {
    static const QRegularExpression pair(QStringLiteral(u"^(\\d{1,9})(?: *[x×,] *(\\d{1,9}))?$"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pair.match(text.trimmed());
    const QPoint value(match.captured(1).toInt(),
                       match.captured(match.lastCapturedIndex()).toInt());
    if (!match.hasMatch() || std::min(value.x(), value.y()) < least ||
        std::max(value.x(), value.y()) > limits::kPictureSide) {
        throw UsageError(CoreText::tr("%1 needs two numbers from %2 to %3, such as %4, not \"%5\"")
                             .arg(option)
                             .arg(least)
                             .arg(limits::kPictureSide)
                             .arg(example, text));
    }
    return value;
}

std::optional<QRgb> parseColorKey(const QString& text) {
    static const QRegularExpression color(QStringLiteral("^#?([0-9a-fA-F]{6})$"));
    if (text.compare(u"none", Qt::CaseInsensitive) == 0) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = color.match(text.trimmed());
    if (!match.hasMatch()) {
        throw UsageError(
            CoreText::tr("--key needs a colour such as '#ff00ff', or none, not \"%1\"").arg(text));
    }
    return QColor('#' + match.captured(1)).rgb();
}

} // namespace

std::vector<CliOption> SlicingOptions::options() {
    return {
        {"--cell", "WxH", "Slice into a grid of cells of this size", &m_cell},
        {"--margin", "X,Y", "Pixels before the first cell (default 0,0)", &m_margin},
        {"--spacing", "X,Y", "Pixels between cells (default 0,0)", &m_spacing},
        {"--keep-empty", "", "Make frames of a grid's empty cells too", &m_keepEmpty},
        {"--islands", "", "Make a frame of each separate patch of art", &m_islands},
        {"--key", "COLOUR", "The colour that becomes transparent: '#rrggbb' or none", &m_key},
        {"--whole", "", "No slicing and no key; an animation keeps its frames", &m_whole},
    };
}

ImportOptions SlicingOptions::importOptions() const {
    if (std::ranges::count(std::vector{m_cell.has_value(), m_islands, m_whole}, true) > 1) {
        throw UsageError(CoreText::tr("give only one of --cell, --islands and --whole"));
    }
    if (m_keepEmpty && (m_islands || m_whole)) {
        throw UsageError(CoreText::tr("--keep-empty is for a grid"));
    }
    if (!m_cell && (m_margin || m_spacing)) {
        throw UsageError(CoreText::tr("--margin and --spacing need --cell"));
    }
    ImportOptions options{.keepsEmpty = m_keepEmpty,
                          .detectKey = !m_whole && !m_key,
                          .key = m_key ? parseColorKey(*m_key) : std::nullopt};
    if (m_cell) {
        const QPoint cell = parsePixelPair(*m_cell, "--cell", "32x48", 1);
        options.slicing = {
            Slicing::Mode::Grid,
            {.cell = {cell.x(), cell.y()},
             .margin = parsePixelPair(m_margin.value_or("0"), "--margin", "1,1", 0),
             .spacing = parsePixelPair(m_spacing.value_or("0"), "--spacing", "2,2", 0)}};
    } else if (m_islands || m_whole) {
        options.slicing = Slicing{m_islands ? Slicing::Mode::Islands : Slicing::Mode::Whole};
    }
    return options;
}

QString describeSlicing(const Sheet& sheet) {
    const auto pair = [](QPoint point) {
        return QStringLiteral("%1,%2").arg(point.x()).arg(point.y());
    };
    QStringList parts{sheet.frames.size() == 1
                          ? CoreText::tr("1 frame")
                          : CoreText::tr("%1 frames").arg(sheet.frames.size())};
    const Grid& grid = sheet.slicing.grid;
    if (sheet.slicing.mode == Slicing::Mode::Grid) {
        parts << CoreText::tr("cell %1x%2").arg(grid.cell.width()).arg(grid.cell.height());
        if (!grid.margin.isNull() || !grid.spacing.isNull()) {
            parts
                << CoreText::tr("margin %1, spacing %2").arg(pair(grid.margin), pair(grid.spacing));
        }
    } else if (sheet.slicing.mode == Slicing::Mode::Islands) {
        parts << CoreText::tr("islands");
    }
    if (sheet.key) {
        parts << CoreText::tr("key %1").arg(QColor(*sheet.key).name());
    }
    return parts.join(", ");
}

} // namespace ks
