#include "formats/import/skins/slot_guess.h"

#include "project/queries/lookup.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ks::art {

int usualDepthOf(const QString& slot) {
    // From back to front. The empty one stands for every other name.
    static constexpr std::array kLayers{"shadow",
                                        "behind back bg cape cloak wings tail",
                                        "body base skin",
                                        "head",
                                        "face eyes",
                                        "feet shoes boots",
                                        "legs pants trousers skirt",
                                        "shirt torso top dress",
                                        "armor armour jacket",
                                        "belt gloves",
                                        "hair beard",
                                        "hat helmet",
                                        "",
                                        "weapon sword bow shield tool",
                                        "front fg"};
    constexpr int kBodyLayer = 2;
    constexpr int kOtherLayer = 12;
    static const QRegularExpression gap(R"((?<=[a-z])(?=[A-Z])|[^A-Za-z]+)");
    const QStringList words = slot.split(gap, Qt::SkipEmptyParts);
    const auto isNamed = [&](const char* layer) {
        return std::ranges::any_of(QString(layer).split(' '), [&](const QString& word) {
            return words.contains(word, Qt::CaseInsensitive);
        });
    };
    const auto found =
        isNamed(kLayers.back()) ? kLayers.end() - 1 : std::ranges::find_if(kLayers, isNamed);
    return (found == kLayers.end() ? kOtherLayer : static_cast<int>(found - kLayers.begin())) -
           kBodyLayer;
}

bool coversOwnArt(const SkinPlan& plan, const Project& project, const ArtLibrary& art) {
    constexpr double kCoveredShare = 0.6;
    std::int64_t drawn = 0;
    std::int64_t covered = 0;
    for (const SkinFile& file : plan.files) {
        const Sheet* sheet = findSheet(project, file.sheet);
        if (file.state != SkinFile::State::Fits || sheet->frames.empty()) {
            continue;
        }
        const LeanPicture own = art.value(sheet->id).image;
        const int scale = own.isNull() ? 0 : file.art.image.width() / own.width();
        const Frame& frame = sheet->frames[sheet->frames.size() / 2];
        const QRect area = frame.rect & own.rect();
        const QImage below = own.copy(area);
        const QImage above = file.art.image.copy(
            {area.topLeft() * scale + QPoint(area.width(), area.height()) * (scale - 1) / 2,
             area.size()});
        for (int y = 0; y < area.height(); ++y) {
            for (qsizetype alpha = 3; alpha < qsizetype{4} * area.width(); alpha += 4) {
                const bool isDrawn = below.constScanLine(y)[alpha] != 0;
                drawn += isDrawn ? 1 : 0;
                covered += isDrawn && above.constScanLine(y)[alpha] != 0 ? 1 : 0;
            }
        }
    }
    return static_cast<double>(covered) >= kCoveredShare * static_cast<double>(drawn);
}

} // namespace ks::art
