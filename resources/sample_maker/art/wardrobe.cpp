#include "resources/sample_maker/art/wardrobe.h"

#include "resources/sample_maker/art/palette.h"

namespace ks::samples {
namespace {

const Ramp kHair = {0x8a3a2a, 0xc4602f, 0xee9443};
const Ramp kLinen = {0xb9a68f, 0xe6dcc3};
const Ramp kTeal = {0x1c4f5c, 0x25808a, 0x4bb8a8};

/// With gold, leather and white.
Legend withTrimmings(Legend legend) {
    legend.insert(legend.end(), {{"oyY", kGold}, {"B", {kLeather[1]}}, {"w", {kWhite}}});
    return legend;
}

QImage heldAt(QPoint grip, const QImage& weapon) {
    constexpr int kReach = 15;
    QImage picture = blank({2 * kReach + 1, 2 * kReach + 1});
    stamp(picture, weapon, QPoint(kReach, kReach) - grip);
    return picture;
}

} // namespace

Wardrobe rangersWardrobe() {
    const Legend legend = withTrimmings({{"qRS", kRed}, {"_dgG", kOlive}, {"2345", kSilver}});
    const QImage shirt = fromText(legend, {
                                              ".qRRRRq.",
                                              "qRSRRSRq",
                                              "qRRRRRRq",
                                              "qRRRRRRq",
                                              "BBByyBBB",
                                              "qRRRRRRq",
                                          });
    const QImage hat = fromText(legend, {
                                            ".S................",
                                            ".SR...............",
                                            "..SR.....GGG......",
                                            "..RSR..GGGGgg.....",
                                            "...RRqGGGggggg....",
                                            "....qGGggggggggd..",
                                            "...dgyyggggggggd..",
                                            "..gGGGGGGGGGGGGGg.",
                                            "..ddddddddddddddd.",
                                        });
    const QImage sword = fromText(legend, {
                                              "............",
                                              "...y........",
                                              "...ywwwwwww.",
                                              "yBBY5555555w",
                                              "...y4444444.",
                                              "...o........",
                                              "............",
                                          });
    const QImage raised = fromText(legend, {
                                               "........ww",
                                               ".......w54",
                                               "......w54.",
                                               ".....w54..",
                                               "..y.w54...",
                                               "..yY54....",
                                               "...Yy.....",
                                               "..B.oo....",
                                               ".B........",
                                               "y.........",
                                           });
    return {{"Red", "Teal", "Feather", "Sword"},
            shirt,
            kRed,
            kTeal,
            hat,
            heldAt({1, 3}, sword),
            heldAt({1, 8}, raised)};
}

Wardrobe cooksWardrobe() {
    const Legend legend = withTrimmings({{"qRS", kBlue}, {"uvV", kViolet}, {"_Ts", kSteel}});
    const QImage shirt = fromText(legend, {
                                              ".qRRRRq.",
                                              "wwwwwwww",
                                              "qRRSSRRq",
                                              "wwwwwwww",
                                              "qRRRRRRq",
                                              "qqqqqqqq",
                                          });
    const QImage hat = fromText(legend, {
                                            ".....vVV..........",
                                            "....Y.vVVV........",
                                            ".......vVVV.......",
                                            "......vVVYVV......",
                                            ".....vvVVVVVV.....",
                                            "....vvVVVVVYVv....",
                                            "....oyyyYYyyyo....",
                                            ".vvVVVVVVVVVVVVVv.",
                                            "uuvvvvvvvvvvvvvvuu",
                                        });
    const QImage pan = fromText(legend, {
                                            "......sss...",
                                            ".....sTTTs..",
                                            "....sTwwwTs.",
                                            "BBBBsTwYwTs.",
                                            "....sTwwTTs.",
                                            ".....sTTTs..",
                                            "......sss...",
                                        });
    const QImage raised = fromText(legend, {
                                               ".....sss..",
                                               "....sTTTs.",
                                               "...sTwwwTs",
                                               "...sTwYwTs",
                                               "...sTwwTTs",
                                               "....sTTTs.",
                                               "...B.sss..",
                                               "..B.......",
                                               ".B........",
                                               "B.........",
                                           });
    return {{"Sailor", "Violet", "Wizard", "Pan"},
            shirt,
            kBlue,
            kViolet,
            hat,
            heldAt({0, 3}, pan),
            heldAt({0, 9}, raised)};
}

QImage adventurersHead(int facing, bool eyesShut) {
    const Legend legend{
        {"abc", kHair},
        {"123", kSkin},
        {"r", {kBlush}},
        {"ekl", eyesShut ? Ramp{kSkin[2], kInk, kInk} : Ramp{kInk, kInk, kSkin[2]}}};
    const QImage side = fromText(legend, {
                                             "....bbccbb....",
                                             "..bbccccccbb..",
                                             ".bbcccbbbcccb.",
                                             ".bbbbbbbbbbbbb",
                                             "abbbbbbabbbabb",
                                             "abbbbba22ab22.",
                                             "abbbba3333333.",
                                             "abbb23a333e33.",
                                             "aabb22333lk33.",
                                             ".aaba233rr333.",
                                             "..aaa2333331..",
                                             ".....222222...",
                                         });
    const QImage front = fromText(legend, {
                                              "....bbccbb....",
                                              "..bbccccccbb..",
                                              ".bbcccbbbccbb.",
                                              ".bbbbbbbbbbbb.",
                                              "abbbabbbbabbba",
                                              "abba22abb22bba",
                                              "aba333322333ba",
                                              "ab33e3333e33ba",
                                              ".23lk3333kl32.",
                                              ".2rr333333rr2.",
                                              "..2333113332..",
                                              "...22222222...",
                                          });
    const QImage back = fromText(legend, {
                                             "....bbccbb....",
                                             "..bbccccccbb..",
                                             ".bbcccbbbccbb.",
                                             ".bbbbbbbbbbbb.",
                                             "abbbbbbbbbbbba",
                                             "abbbbbbbbbbbba",
                                             "abbbbbbbbbbbba",
                                             "aabbabbbbabbaa",
                                             "2aababbbbabaa2",
                                             ".aaaaabbaaaaa.",
                                             "..aaaaaaaaaa..",
                                             "....222222....",
                                         });
    const QImage& upOrDown = facing == 90 ? front : back;
    return facing == 0 ? side : upOrDown;
}

QImage adventurersVest() {
    return fromText(withTrimmings({{"mn", kLinen}, {"_tu", kSteel}}), {
                                                                          ".mnnnnm.",
                                                                          "mnnnnnnm",
                                                                          "mnnnnnnm",
                                                                          "mmnnnnmm",
                                                                          "BBBBBBBB",
                                                                          "tuuuuuut",
                                                                      });
}

} // namespace ks::samples
