#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"

#include <array>
#include <cstdlib>

namespace ks::samples {
namespace {

Legend aircraftLegend(const Ramp& hull, const Ramp& trim) {
    return {{"12345", hull},
            {"abc", trim},
            {"ghi", kGlass},
            {"klmn", kSteel},
            {"rst", kSkin},
            {"uv", kBlue},
            {"pq", {0x5e3831, 0x8d5638}},
            {"w", {kWhite}},
            {"xy", kRed}};
}

/// Outlines the hull and spins a propeller in front of it.
Pictures withPropeller(const QImage& hull, QPoint hub) {
    return sequence(4, [&](int frame) {
        constexpr std::array kReach = {9, 6, 3, 6};
        QImage picture = blank({56, 28});
        for (int y = -9; y <= 9; ++y) {
            const bool isBlade = std::abs(y) <= kReach.at(frame);
            const bool isTip = isBlade && std::abs(y) >= kReach.at(frame) - 1;
            const QRgb color = isTip ? opaque(kGold[2]) : qRgba(240, 244, 255, isBlade ? 230 : 90);
            plot(picture, hub + QPoint(0, y), color);
            if (std::abs(y) < 7) {
                plot(picture, hub + QPoint(frame % 2 == 0 ? 1 : -1, y), qRgba(240, 244, 255, 70));
            }
        }
        stamp(picture, inCell(hull, picture.size()));
        return picture;
    });
}

} // namespace

// clang-format off
Pictures heroPlaneFrames() {
    return withPropeller(fromText(aircraftLegend(kSilver, kRed), {
        "..ccc",
        ".cbbbc",
        ".bbbbbc................hiiih",
        ".wwwww44.............4hhqqiihi",
        ".bbbbbb44.........44553hpqth3hii",
        ".bbbbba3445...445555443gpssg3ghhh",
        ".abbba344455555c5444444555555555555555ccccc",
        ".abba2344444444b4444444444444444444444bbbbbbc",
        "..a45555543444bb44uvu4444444443lklklk3bbbbbbbl.cc",
        ".4544444332333bb3uvwvu3333333333333333bbbbbbalmbbc",
        "..222222113333bb3uwwwu3333333333333333abbbbaal.aa",
        ".....112222222aa23uwu23455555555543222aaaaaaak",
        ".......l.11122aa2222245544444444445222aaaaaa",
        ".......k....111a1112454444444444443111xxxxx",
        "..................144444uvu4444432111",
        ".................344444uvwvu33322lmmn",
        "................cbbb3333uuu3221",
        "...............bbbbbba2222111",
        "...............aaaaaa",
    }), {50, 13});
}

Pictures enemyPlaneFrames() {
    return withPropeller(fromText(aircraftLegend(kOlive, kGold), {
        "cccc",
        "cbbbb4",
        "bbbbb44",
        "bbbba344...........4iih4iiih4i",
        "abbba3344.......44455hq4hqth4hii",
        ".abba23344444455554443gp3pssg3ghh....cccc",
        ".aaa2233334cc4444223444455555554444cbbbbbcc",
        "..245555433bb3333333333332233333333bbbbbbbbbc",
        "45544443332bb33ww3ww3333222333klklk3bbbbbbbbbl.yy",
        ".1222221133bb333ww3ww33332233333333bbkbbbbbbalmyyx",
        "....1122222aa22ww2ww2222222222222222abwkwkwkwk.xx",
        "......l1111aa122222234555555554422222axxxxxxxk",
        "......k...111111112344443223444431111awkwkwk",
        "..................3444322333333321.l1aaaaaa",
        ".................344433333333321lmmn",
        "................333ww3ww322211",
        "...............cbb2222222111",
        "..............bbbba1111",
        "..............aaaa",
    }), {50, 13});
}

QImage parachute() {
    return inCell(fromText(aircraftLegend(kSilver, kRed), {
        "....5cc55c5",
        "..55cb555bc55",
        ".45cbb555bbc55",
        "444bb45555bb455",
        "334ba44444bb444",
        "23.aa.333.aa.33",
        ".3...........3",
        "..3.........3",
        "...3.......3",
        "....3.qqq.3",
        ".....3ptt3",
        ".....spsss",
        "......vvv",
        "......uvu",
        "......p.p",
    }), {20, 20});
}
// clang-format on

} // namespace ks::samples
