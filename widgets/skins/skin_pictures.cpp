#include "widgets/skins/skin_pictures.h"

#include "editing/faced_frames.h"
#include "project/queries/folders.h"
#include "project/queries/lookup.h"
#include "project/queries/skins.h"

namespace ks {
namespace {

/// Those that face the viewer come first.
std::vector<const Frame*> coverCandidates(const Project& project, const Sheet& sheet) {
    constexpr double kFront = 90;
    QHash<Id, const Frame*> own;
    std::vector<const Frame*> frames;
    for (const Frame& frame : sheet.frames) {
        own.insert(frame.id, &frame);
        frames.push_back(&frame);
    }
    for (const auto& clip : project.clips) {
        if (!clip->facings.empty() && !clip->steps.empty() &&
            own.contains(clip->steps.front().frame)) {
            const std::vector<Id> front = framesFacing(*clip, kFront);
            std::ranges::stable_partition(frames, [&](const Frame* frame) {
                return std::ranges::count(front, frame->id) > 0;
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
            if (!pictures.contains(sheet->id) && art.value(sheet->id).error.isEmpty()) {
                pictures.insert(sheet->id, {art.value(sheet->id).image});
            }
        }
    }
    return pictures;
}

QImage coverPicture(const Project& project, const QHash<Id, SkinPicture>& pictures) {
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
        for (const Frame* frame : coverCandidates(project, *sheet)) {
            const Frame cut = picture.cut(*frame);
            if (const QRect drawn = drawnBounds(picture.picture, cut);
                !drawn.isEmpty() && !cut.missing) {
                return picture.picture.copy(drawn.translated(cut.rect.topLeft()));
            }
        }
    }
    return {};
}

QRect fittedInto(QSize picture, const QRect& box) {
    const int scale = picture.isEmpty() ? 1
                                        : std::min(box.width() / picture.width(),
                                                   box.height() / picture.height());
    QRect place({}, scale > 0 ? picture * scale : picture.scaled(box.size(), Qt::KeepAspectRatio));
    place.moveCenter(box.center());
    return place;
}

} // namespace ks
