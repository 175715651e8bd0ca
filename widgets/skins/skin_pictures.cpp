#include "widgets/skins/skin_pictures.h"

#include "editing/faced_frames.h"
#include "project/queries/facings.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"

namespace ks {
namespace {

constexpr std::size_t kCoverCandidates = 3;

int drawnPixels(const SkinPicture& skin, const Frame* frame) {
    const QImage pixels = frame != nullptr ? cutFrame(skin.picture, skin.cut(*frame)) : QImage();
    int count = 0;
    for (qsizetype alpha = 3; alpha < pixels.sizeInBytes(); alpha += 4) {
        count += pixels.constBits()[alpha] != 0 ? 1 : 0;
    }
    return count;
}

/// The front, unless little of the skin shows from there, as of a cape.
double tellingFacing(const Clip& clip, const SkinPicture& skin,
                     const QHash<Id, const Frame*>& frames) {
    constexpr double kFront = 90;
    constexpr int kFrontsWorth = 3;
    const auto drawnFrom = [&](double facing) {
        return drawnPixels(
            skin, frames.value(clip.steps.front().frameFacing(shownFacing(clip, facing).index)));
    };
    const double fullest = std::ranges::max(clip.facings, {}, drawnFrom);
    return drawnFrom(fullest) > kFrontsWorth * drawnFrom(kFront) ? fullest : kFront;
}

/// Those of the most telling facing come first.
std::vector<const Frame*> coverCandidates(const Project& project, const Sheet& sheet,
                                          const SkinPicture& skin) {
    QHash<Id, const Frame*> own;
    std::vector<const Frame*> frames;
    for (const Frame& frame : sheet.frames) {
        own.insert(frame.id, &frame);
        frames.push_back(&frame);
    }
    for (const auto& clip : project.clips) {
        if (!clip->facings.empty() && !clip->steps.empty() &&
            own.contains(clip->steps.front().frame)) {
            const std::vector<Id> first = framesFacing(*clip, tellingFacing(*clip, skin, own));
            std::ranges::stable_partition(frames, [&](const Frame* frame) {
                return std::ranges::count(first, frame->id) > 0;
            });
            break;
        }
    }
    return frames;
}

} // namespace

QHash<Id, SkinPicture> plainPictures(const Project& project, const ArtLibrary& art, Skin skin) {
    skin.colors.clear();
    Recolorer unused;
    QHash<Id, SkinPicture> pictures = skinPictures(project, art, skin, unused);
    if (skin.slot == kBodySlot || skin.art.empty()) {
        for (const Sheet* sheet : sheetsMeantFor(project, skin)) {
            const SkinArt* own = findSkinArt(skin, sheet->id);
            if ((skin.art.empty() || (own != nullptr && !own->hasPicture())) &&
                art.value(sheet->id).error.isEmpty()) {
                pictures.insert(sheet->id, {art.value(sheet->id).image});
            }
        }
    }
    return pictures;
}

QImage coverPicture(const Project& project, const ArtLibrary& art, Skin skin) {
    if (std::ranges::any_of(skin.art, &SkinArt::hasPicture)) {
        std::erase_if(skin.art, std::not_fn(&SkinArt::hasPicture));
    }
    const QHash<Id, SkinPicture> pictures = plainPictures(project, art, skin);
    std::vector<const Sheet*> sheets;
    for (const auto& sheet : project.sheets) {
        if (pictures.contains(sheet->id)) {
            sheets.push_back(sheet.get());
        }
    }
    std::ranges::stable_partition(sheets, [](const Sheet* sheet) {
        return leafOf(sheet->name).contains(u"idle", Qt::CaseInsensitive);
    });
    for (const Sheet* sheet : sheets) {
        const SkinPicture picture = pictures.value(sheet->id);
        std::vector<QRect> drawn;
        for (const Frame* frame : coverCandidates(project, *sheet, picture)) {
            const Frame cut = picture.cut(*frame);
            if (const QRect box = drawnBounds(picture.picture, cut);
                !box.isEmpty() && !cut.missing) {
                drawn.push_back(box.translated(cut.rect.topLeft()));
            }
            if (drawn.size() == kCoverCandidates) {
                break;
            }
        }
        // Neither a sword's tip nor its whole swing.
        std::ranges::stable_sort(drawn, {},
                                 [](const QRect& box) { return box.width() + box.height(); });
        if (!drawn.empty()) {
            return picture.picture.copy(drawn[drawn.size() / 2]);
        }
    }
    return {};
}

QRect fittedInto(QSize picture, const QRect& box, int mostScale) {
    const int scale = picture.isEmpty() ? 1
                                        : std::min(box.width() / picture.width(),
                                                   box.height() / picture.height());
    QRect place({}, scale > 0 ? picture * std::min(scale, mostScale)
                              : picture.scaled(box.size(), Qt::KeepAspectRatio));
    place.moveCenter(box.center());
    return place;
}

} // namespace ks
