#include "project/art/dressing.h"

#include "project/art/lay_over.h"
#include "project/queries/skins.h"
#include "runtime/limits.h"
#include "runtime/region.h"

#include <algorithm>

namespace ks {

int skinScale(QSize sheet, QSize skin) {
    const int scale = sheet.isEmpty() ? 0 : skin.width() / sheet.width();
    return scale <= limits::kSkinScale && skin == sheet * scale ? scale : 0;
}

Frame SkinPicture::cut(const Frame& frame) const {
    return {.name = frame.name,
            .rect = {frame.rect.topLeft() * scale, frame.rect.size() * scale},
            .offset = frame.offset - QPoint(runtime::overhang(frame.rect.width(), scale),
                                            runtime::overhang(frame.rect.height(), scale)),
            .missing = frame.missing};
}

QHash<Id, SkinPicture> skinPictures(const Project& project, const ArtLibrary& art, const Skin& skin,
                                    Recolorer& recolorer) {
    QHash<Id, Id> pictureIds;
    for (const SkinArt& each : skin.art) {
        if (each.hasPicture() && !pictureIds.contains(each.sheet)) {
            pictureIds.insert(each.sheet, each.id);
        }
    }
    const bool recolorsSheets =
        !skin.colors.empty() && (skin.slot == kBodySlot || skin.art.empty());
    QHash<Id, SkinPicture> pictures;
    for (const Sheet* sheet : sheetsMeantFor(project, skin)) {
        const LeanPicture own = art.value(sheet->id).image;
        const SheetArt other = art.value(pictureIds.value(sheet->id));
        if (const int scale = skinScale(own.size(), other.image.size());
            scale > 0 && other.error.isEmpty()) {
            pictures.insert(sheet->id, {recolorer.swapped(other.image, skin.colors), scale});
        } else if (recolorsSheets) {
            const LeanPicture swapped = recolorer.swapped(own, skin.colors);
            if (swapped.cacheKey() != own.cacheKey()) {
                pictures.insert(sheet->id, {swapped});
            }
        }
    }
    return pictures;
}

Dresser::Dresser(const Project& project, const ArtLibrary& art, const std::vector<Id>& outfit,
                 Recolorer& recolorer)
    : m_art(art) {
    const QStringList order = slotsOf(project);
    m_slots.resize(order.size());
    m_body = order.indexOf(kBodySlot);
    for (const Skin* skin : wornSkins(project, outfit)) {
        m_slots[order.indexOf(skin->slot)] = skinPictures(project, art, *skin, recolorer);
    }
}

bool Dresser::changes(Id sheet) const {
    return std::ranges::any_of(m_slots, [sheet](const auto& slot) { return slot.contains(sheet); });
}

std::vector<SkinPicture> Dresser::layersOf(Id sheet) const {
    std::vector<SkinPicture> layers;
    for (const QHash<Id, SkinPicture>& slot : m_slots) {
        if (slot.contains(sheet)) {
            layers.push_back(slot.value(sheet));
        } else if (&slot == &m_slots[m_body]) {
            layers.push_back({m_art.value(sheet).image});
        }
    }
    return layers;
}

QRect Dresser::bounds(Id sheet, const Frame& frame) const {
    const Frame largest = std::ranges::max(layersOf(sheet), {}, &SkinPicture::scale).cut(frame);
    return {largest.offset - frame.offset, largest.rect.size()};
}

Dresser::Dressed Dresser::dress(Id sheet, const Frame& frame) const {
    const std::vector<SkinPicture> layers = layersOf(sheet);
    const QRect box = bounds(sheet, frame);
    if (layers.size() == 1 || box.isEmpty()) {
        return {cutFrame(layers[0].picture, layers[0].cut(frame)), box.topLeft()};
    }
    QImage stack(box.size(), QImage::Format_RGBA8888);
    stack.fill(Qt::transparent);
    for (const SkinPicture& layer : layers) {
        const Frame cut = layer.cut(frame);
        layOver(stack, cutFrame(layer.picture, cut), cut.offset - frame.offset - box.topLeft());
    }
    return {stack, box.topLeft()};
}

} // namespace ks
