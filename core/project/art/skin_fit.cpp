#include "project/art/skin_fit.h"

#include "project/art/dressing.h"
#include "project/support/natural_order.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <algorithm>
#include <numeric>

namespace ks {
namespace {

QString sizeInWords(QSize size) {
    return QStringLiteral("%1x%2").arg(size.width()).arg(size.height());
}

std::vector<qsizetype> inOrderOfNames(const QList<ArtPlace>& places) {
    std::vector<qsizetype> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](qsizetype a, qsizetype b) {
        return naturalLess(places[a].name, places[b].name);
    });
    return order;
}

/// The letters that tell each frame's clip from the others: "run" for "knight_run_3".
QStringList clipWordsOf(const QList<ArtPlace>& places) {
    QStringList words;
    for (const ArtPlace& place : places) {
        words.append(place.name.toCaseFolded().removeIf([](QChar c) { return !c.isLetter(); }));
    }
    qsizetype shared = words.front().size();
    for (const QString& word : std::as_const(words)) {
        shared = std::min<qsizetype>(
            shared, std::ranges::mismatch(word, std::as_const(words).front()).in1 - word.begin());
    }
    for (QString& word : words) {
        word.remove(0, shared);
    }
    return words;
}

/// Both have as many places.
SkinFit fitOfFrames(const QString& sheetName, const QList<ArtPlace>& own,
                    const QList<ArtPlace>& other) {
    const std::vector<qsizetype> ownOrder = inOrderOfNames(own);
    const std::vector<qsizetype> otherOrder = inOrderOfNames(other);
    const QStringList ownWords = clipWordsOf(own);
    const QStringList otherWords = clipWordsOf(other);
    SkinFit fit{.places = other};
    for (std::size_t i = 0; i < ownOrder.size(); ++i) {
        const ArtPlace& wanted = own[ownOrder[i]];
        const ArtPlace& given = other[otherOrder[i]];
        if (ownWords[ownOrder[i]] != otherWords[otherOrder[i]]) {
            return {.cause = CoreText::tr("it has the frame \"%1\" where sheet \"%2\" has \"%3\"")
                                 .arg(given.name, sheetName, wanted.name)};
        }
        const int scale = skinScale(wanted.rect.size(), given.rect.size());
        if (scale == 0 || (i > 0 && scale != fit.scale)) {
            return {.cause =
                        CoreText::tr("its frame \"%1\" is %2 pixels, but that of sheet \"%3\" is "
                                     "%4; all of a skin's frames must be the same size as the "
                                     "sheet's, or the same whole multiple of it")
                            .arg(given.name, sizeInWords(given.rect.size()), sheetName,
                                 sizeInWords(wanted.rect.size()))};
        }
        fit.scale = scale;
        fit.places[ownOrder[i]] = given;
    }
    return fit;
}

} // namespace

SkinFit skinFit(const QString& sheetName, const SheetArt& sheet, const SheetArt& skin) {
    // Art that was made in memory may have no source.
    const QSize own = (sheet.source.isNull() ? sheet.image : sheet.source).size();
    const QSize other = (skin.source.isNull() ? skin.image : skin.source).size();
    if (own.isEmpty() || other.isEmpty() || !sheet.error.isEmpty() || !skin.error.isEmpty()) {
        return {};
    }
    if (sheet.places.size() != skin.places.size()) {
        const auto count = [](const SheetArt& art) {
            return QString::number(std::max<qsizetype>(1, art.places.size()));
        };
        return {.cause =
                    CoreText::tr("its number of pictures is %1, but that of sheet \"%2\" is %3")
                        .arg(count(skin), sheetName, count(sheet))};
    }
    if (!sheet.places.isEmpty()) {
        return fitOfFrames(sheetName, sheet.places, skin.places);
    }
    if (const int scale = skinScale(own, other); scale > 0) {
        return {scale};
    }
    return {.cause =
                CoreText::tr("it is %1 pixels, but sheet \"%2\" is %3; a skin must be the same "
                             "size, or a whole multiple of it up to %4 times")
                    .arg(sizeInWords(other), sheetName, sizeInWords(own),
                         QString::number(limits::kSkinScale))};
}

} // namespace ks
