#include "resources/sample_maker/art/art.h"
#include "resources/sample_maker/art/palette.h"

#include <QTransform>

namespace ks::samples {
namespace {

constexpr QSize kPropCell(24, 24);

// clang-format off
QImage heart(const Ramp& ramp, QRgb gleam) {
    return inCell(fromText({{"abc", ramp}, {"w", {gleam}}}, {
        "..ccc...ccc",
        ".cbbbc.cbbbb",
        "cbwwbbbbbbbba",
        "cbwbbbbbbbbba",
        "bbbbbbbbbbbba",
        "bbbbbbbbbbbaa",
        ".bbbbbbbbbaa",
        "..bbbbbbbaa",
        "...bbbbbaa",
        "....bbbaa",
        ".....baa",
        "......a",
    }), {16, 16});
}

QImage chest(const Ramp& wood, const Ramp& bands, QRgb lock) {
    return inCell(fromText({{"1234", wood}, {"abc", bands}, {"k", {lock}}}, {
        "..ccc44444444ccc",
        ".3cbb33333333cbb3",
        "33cba33433333cba32",
        "22cba22222222cba21",
        "33cba33333343cba32",
        "22bba22cccc22bba21",
        "cbbbbbbckkbbbbbbba",
        "11aaa11ckkb11aaa11",
        "33cba32bbba23cba32",
        "33cba33222233cba32",
        "22cba22222222cba21",
        "33cba34333333cba32",
        "22bba22222222bba21",
        "cbbbbbbbbbbbbbbbba",
    }), kPropCell);
}

QImage knight() {
    const Legend legend = {{"12345", kSilver}, {"abc", kRed},     {"xyz", kGold},
                           {"tuv", kBlue},     {"lmn", kLeather}, {"k", {kInk}}};
    return inCell(fromText(legend, {
        "...cccc",
        "..cbbbbc........5",
        ".cbbaabb.......54",
        ".bba.34554.....53",
        ".ba.3445554....53",
        ".a.234444444...53",
        "...2344kkkkk...53",
        "...2334k5k5k...53",
        "...22334k444...53",
        "....1223k33....53",
        "..zzzzy1111..zzyyx",
        ".zvvvvuxvvv34..nm",
        ".zvvzvuxuuv23345m",
        ".yvzzyuxuuu....xx",
        ".yvvyutxmmzm",
        "..yuutxtuuuv",
        "...yxx2tt.uu",
        "....232...232",
        "....121...121",
        "....mnnn..mnnn",
    }), kPropCell);
}
// clang-format on

QImage turret(int recoil) {
    QImage barrel = blank({48, 32});
    capsule(barrel, {22, 15}, 3.6, {38.0 - recoil, 15}, 3, kSteel);
    capsule(barrel, {40.0 - recoil, 13.5}, 2.6, {40.0 - recoil, 16.5}, 2.6, kGold);
    QImage dome = blank(barrel.size());
    capsule(dome, {19, 17}, 11, {20, 17}, 11, kSilver);
    capsule(dome, {20, 15}, 4.6, {20, 15}, 4.6, {kSteel[1], kSteel[0]});
    capsule(dome, {20, 15}, 3.1, {20, 15}, 3.1, recoil > 0 ? Ramp{kPlasma[3], kWhite} : kGlass);
    QImage base = blank(barrel.size());
    capsule(base, {8, 26}, 3.6, {31, 26}, 3.6, kSteel);
    for (int x = 9; x < 32; x += 7) {
        plot(base, QPoint(x, 25), opaque(kGold[2]));
        plot(base, QPoint(x, 26), opaque(kGold[0]));
    }
    QImage picture = outlined(barrel);
    stamp(picture, outlined(dome));
    stamp(picture, outlined(base));
    return picture;
}

} // namespace

Pictures knightFrames() {
    const QImage right = knight();
    return {right, right.transformed(QTransform::fromScale(-1, 1))};
}

Pictures heartFrames() {
    return {heart(kRed, kWhite), heart(kSteel, kSteel[2])};
}

Pictures treasureFrames() {
    return {chest(kLeather, {kSilver[0], kSilver[1], kSilver[2]}, kInk),
            chest(kViolet, kGold, kGlass[1])};
}

Pictures turretFrames() {
    return {turret(0), turret(5), turret(2)};
}

} // namespace ks::samples
