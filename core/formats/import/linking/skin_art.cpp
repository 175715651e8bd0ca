#include "formats/import/linking/skin_art.h"

#include "project/art/skin_fit.h"
#include "slicing/color_key.h"

namespace ks {

QList<ArtPlace> art::placesOf(const ArtContent& content) {
    QList<ArtPlace> places;
    for (std::size_t i = 0; content.frames.size() > 1 && i < content.frames.size(); ++i) {
        places.append({content.frames[i].source, content.frames[i].rect});
    }
    return places;
}

SheetArt fittedSkinArt(const SheetArt& sheet, SheetArt skin, std::optional<QRgb> key) {
    if (!skin.error.isEmpty() || skin.source.isNull()) {
        return skin;
    }
    const SkinFit fit = skinFit({}, sheet, skin);
    if (fit.scale == 0) {
        skin.image = {};
        return skin;
    }
    skin.places = fit.places;
    const QSize size = sheet.source.size() * fit.scale;
    bool moves = !fit.places.isEmpty() && skin.source.size() != size;
    for (qsizetype i = 0; i < fit.places.size(); ++i) {
        skin.places[i].rect.moveTo(sheet.places[i].rect.topLeft() * fit.scale);
        moves = moves || skin.places[i].rect != fit.places[i].rect;
    }
    if (moves) {
        std::vector<PicturePart> parts;
        for (qsizetype i = 0; i < fit.places.size(); ++i) {
            for (PicturePart& part : skin.source.partsIn(fit.places[i].rect)) {
                part.at += skin.places[i].rect.topLeft() - fit.places[i].rect.topLeft();
                parts.push_back(std::move(part));
            }
        }
        skin.source = {size, std::move(parts)};
    }
    if (moves || skin.image.isNull()) {
        skin.image = applyColorKey(skin.source, key);
    }
    return skin;
}

} // namespace ks
