#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"

#include <QtMath>

#include <cmath>
#include <string>

namespace ks::samples {
namespace {

/// White letters of 6x7 pixels, 7 apart.
QImage lettering(std::string_view text) {
    constexpr std::string_view kLetters = "0123456789ACEFIKPQRSTU";
    // clang-format off
    static const QImage font = fromText({{"#", {kWhite}}}, {
        ".####. ..##.. .####. #####. ##..## ###### .####. ###### .####. .####. .####.",
        "##..## .###.. ##..## ....## ##..## ##.... ##.... ....## ##..## ##..## ##..##",
        "##..## ..##.. ....## ....## ##..## #####. #####. ...##. ##..## ##..## ##..##",
        "##..## ..##.. ..###. .####. ###### ....## ##..## ...##. .####. .##### ######",
        "##..## ..##.. .##... ....## ....## ....## ##..## ..##.. ##..## ....## ##..##",
        "##..## ..##.. ##.... ....## ....## ##..## ##..## ..##.. ##..## ....## ##..##",
        ".####. ###### ###### #####. ....## .####. .####. ..##.. .####. .####. ##..##",
        ".####. ###### ###### ###### ##..## #####. .####. #####. .##### ###### ##..##",
        "##..## ##.... ##.... ..##.. ##.##. ##..## ##..## ##..## ##.... ..##.. ##..##",
        "##.... ##.... ##.... ..##.. ####.. ##..## ##..## ##..## ##.... ..##.. ##..##",
        "##.... #####. #####. ..##.. ###... #####. ##..## #####. .####. ..##.. ##..##",
        "##.... ##.... ##.... ..##.. ####.. ##.... ##.### ####.. ....## ..##.. ##..##",
        "##..## ##.... ##.... ..##.. ##.##. ##.... ##.##. ##.##. ....## ..##.. ##..##",
        ".####. ###### ##.... ###### ##..## ##.... .###.# ##..## #####. ..##.. .####.",
    });
    // clang-format on
    QImage picture = blank({static_cast<int>(text.size()) * 7 - 1, 7});
    int x = 0;
    for (const char letter : text) {
        if (const auto at = kLetters.find(letter); at != std::string_view::npos) {
            const int index = static_cast<int>(at);
            stamp(picture, font.copy(index % 11 * 7, index / 11 * 7, 6, 7), {x, 0});
        }
        x += 7;
    }
    return picture;
}

/// Slanted, bevelled letters of hot metal, with a glint that crosses them at `glint`.
QImage burningTitle(const QImage& letters, double glint) {
    constexpr int kScale = 5;
    const auto isLetter = [&](QPointF point) {
        const double y = point.y() - 6;
        const QPoint cell(qFloor((point.x() - 14 + qFloor(y / 4)) / kScale), qFloor(y / kScale));
        return letters.valid(cell) && qAlpha(letters.pixel(cell)) > 0;
    };
    QImage picture = blank({336, 54});
    paint(picture, [&](QPointF point) -> QRgb {
        if (!isLetter(point)) {
            for (int depth = 1; depth <= 6; ++depth) {
                if (isLetter(point - QPointF(depth / 2.0, depth))) {
                    return opaque(depth < 3 ? kRed[0] : kViolet[0]);
                }
            }
            return 0;
        }
        if (!isLetter(point - QPointF(0, 1)) || std::abs(point.x() + point.y() - glint) < 9) {
            return opaque(kWhite);
        }
        const double bevel = isLetter(point + QPointF(1, 1)) ? 0 : -0.17;
        const double stripe = qFloor(point.y()) % 2 == 0 ? 0.03 : -0.03;
        return shade(kFire, 0.8 - (point.y() - 6) / 62 + bevel + stripe);
    });
    return outlined(outlined(picture, 1), 1);
}

QRgb glassAt(QPointF away) {
    const double radius = length(away);
    const double angle = angleOf(away);
    // Folding the disc into one half-petal makes the pattern repeat eight times.
    const QPointF place = heading(std::abs(std::remainder(angle, 45))) * radius;
    const double petal = length({(place.x() - 29) / 17, place.y() / 8.5});
    const double jewel = length(place - heading(22.5) * 43) / 7;
    const double ripple = 0.4 * (noise(away / 4, 2) - 0.5);
    const QRgb lead = opaque(kSteel[0]);
    if (radius < 12) {
        return radius > 10 ? lead : shade(kGold, 1.3 - radius / 10 + ripple);
    }
    if (petal < 1.1) {
        return petal > 0.92 ? lead : shade(kFire, 0.85 - 0.72 * petal + 0.4 * ripple);
    }
    if (jewel < 1.1) {
        return jewel > 0.85 ? lead : shade(kGlass, 1.2 - jewel + ripple);
    }
    return std::abs(radius - 35) < 0.8 ? lead : shade(radius < 35 ? kViolet : kBlue, 0.6 + ripple);
}

} // namespace

Pictures digitFrames() {
    return sequence(10,
                    [](int digit) { return inCell(lettering(std::to_string(digit)), {10, 11}); });
}

Pictures titleFrames() {
    const QImage letters = lettering("QUICKFIRE");
    return sequence(10, [&](int frame) { return burningTitle(letters, frame * 40 - 20); });
}

QImage startBadge() {
    QImage picture = blank({96, 20});
    capsule(picture, {10, 10}, 8.5, {86, 10}, 8.5, kGold);
    capsule(picture, {10, 10}, 6.6, {86, 10}, 6.6, {kBlue[0], kBlue[1]});
    stamp(picture, inCell(lettering("PRESS START"), picture.size()));
    return outlined(picture).scaled(picture.size() * 2);
}

QImage roseWindow() {
    QImage picture = blank({128, 128});
    paint(picture, [](QPointF point) -> QRgb {
        const QPointF away = point - QPointF(64, 64);
        const double radius = length(away);
        if (radius < 52 || radius > 62) {
            return radius < 52 ? glassAt(away) : 0;
        }
        const double angle = angleOf(away);
        const bool isJoint = std::abs(std::remainder(angle, 22.5)) < 0.7;
        return shade(kSilver,
                     isJoint ? 0
                             : 0.75 - std::abs(radius - 57.5) / 8 + 0.2 * noise(away / 3, 4) - 0.1);
    });
    return outlined(picture);
}

} // namespace ks::samples
