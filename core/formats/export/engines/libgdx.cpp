#include "formats/export/encoders.h"
#include "formats/export/engines/named_steps.h"
#include "project/support/text.h"

#include <QUrl>

namespace ks {
namespace {

/// A line with a colon would be read as a field.
bool allowedInRegionName(QChar character) {
    return character >= QChar(' ') && character != ':';
}

QString regionField(const QString& name, std::initializer_list<int> numbers) {
    QStringList values;
    for (const int number : numbers) {
        values.append(QString::number(number));
    }
    return "  " + name + ": " + values.join(", ") + '\n';
}

/// libGDX measures offsets from the frame's bottom-left corner.
QString describeRegion(const NamedStep& entry) {
    const runtime::Region& region = entry.placed.region;
    const QSize size = entry.placed.size();
    const QPoint pivot = entry.placed.pivot();
    QString text = entry.name + '\n';
    if (entry.index >= 0) {
        text += regionField("index", {entry.index});
    }
    text += regionField("bounds", {region.x, region.y, region.width, region.height});
    text += regionField("offsets", {region.trimX, size.height() - region.height - region.trimY,
                                    size.width(), size.height()});
    text += regionField("origin", {pivot.x(), size.height() - pivot.y()});
    for (const auto& [name, value] : entry.extras) {
        text += "  " + name + ": " + QString::fromLatin1(QUrl::toPercentEncoding(value)) + '\n';
    }
    return text;
}

} // namespace

ExportOutput exportLibGdx(const ExportJob& job) {
    ExportOutput output;
    const Flipbooks books = makeFlipbooks(job, LosesSockets | LosesHitboxes | LosesEvents, output);
    QStringList pages;
    for (int page = 0; page < books.pageNames.size(); ++page) {
        const QSize size = books.pageSizes[page];
        pages.append(books.pageNames[page] + '\n' +
                     regionField("size", {size.width(), size.height()}) +
                     "  format: RGBA8888\n  filter: Nearest, Nearest\n  repeat: none\n");
    }
    bool isTrimmed = false;
    for (const NamedStep& entry : nameSteps(books, allowedInRegionName, output.notes)) {
        const runtime::Region& region = entry.placed.region;
        pages[region.page] += describeRegion(entry);
        isTrimmed = isTrimmed || entry.placed.size() != QSize(region.width, region.height);
    }
    if (isTrimmed) {
        output.notes.append(CoreText::tr("Draw the clips from TextureAtlas.createSprites(). "
                                         "SpriteBatch.draw() ignores a region's offsets, so they "
                                         "would jitter."));
    }
    output.files.insert(output.files.begin(), {job.target.path, pages.join('\n').toUtf8()});
    return output;
}

} // namespace ks
