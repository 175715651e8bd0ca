#include "resources/sample_maker/art/soldier.h"

#include "resources/sample_maker/art/palette.h"

#include <algorithm>
#include <array>

namespace ks::samples {
namespace {

/// Degrees. A thigh swings forward from straight down, a knee bends back, and a toe points down.
struct Leg {
    double thigh = 0;
    double knee = 0;
    double toe = 0;
};

/// The joints of one pose.
struct Rig {
    Leg nearLeg;
    Leg farLeg;
    /// The back's forward lean and the far arm's forward swing, in degrees.
    double lean = 0;
    double swing = 0;
    /// Of the lower foot above the ground.
    int lift = 0;
    /// Where the scarf points, and how far through its flutter it is, in degrees.
    double scarf = 180;
    double flutter = 0;
};

struct LegPlaces {
    QPointF knee;
    QPointF ankle;
    QPointF toe;
};

Legend soldierLegend() {
    return {{"12345", kOlive}, {"rst", kSkin},   {"efgh", kLeather}, {"klmn", kSteel},
            {"abc", kRed},     {"xyz", kGold},   {"uvi", kGlass},    {"w", {kWhite}},
            {"o", {kInk}},     {"ABCD", kKhaki}, {"PQRST", kSilver}};
}

// clang-format off
QImage head() {
    return fromText(soldierLegend(), {
        "....344554",
        "..2334455544",
        ".23333444lmml",
        ".2333333luiivl",
        "1lllllllluvvul",
        "122223333llll44",
        "1112222222233333",
        ".1ffrrrrrrrrr",
        "..fsrsttwotts",
        "..erssttwotttt",
        "...ersttttttr",
        "....rssssrrs",
        ".....rrssss",
    });
}

QImage backpack() {
    return fromText(soldierLegend(), {
        ".BCDC",
        "BCABDC",
        "ABBCB",
        ".fgghh",
        "efgggg",
        "effzff",
        "efgxgg",
        "efgggf",
        ".eefff",
    });
}

QImage rifle() {
    return fromText(soldierLegend(), {
        "..........ml...........m",
        "hhhg..lmnnnnnnmhhhhhg..l",
        "gggghhllmmkkmmlgggggfnnnnnm",
        "fgfffgkllllllllfffffelllllk",
        "eff...fg.k.lm",
        "......ef...lml",
        "............kl",
    });
}

QImage blaster() {
    return fromText(soldierLegend(), {
        ".......cccc.............",
        "....RSTTTTTTTSS.z.z.z.TTS",
        "mnmQRSSuviivuSSlymymylRSSi",
        "lmlQRRRuvvvvuRRkylylykQRRv",
        "kl..PQQQQQQQQQP.x.x.x.PQP",
        "......lm..abb",
        "......kl",
    });
}
// clang-format on

QPointF hanging(double forwardDegrees) {
    return heading(90 - forwardDegrees);
}

LegPlaces placeLeg(const Leg& leg) {
    const QPointF knee = hanging(leg.thigh) * 7.5;
    const QPointF ankle = knee + hanging(leg.thigh - leg.knee) * 7;
    return {knee, ankle, ankle + heading(leg.toe + 8) * 3.6};
}

/// A material as it looks on the far side of the body.
Ramp inShadow(Ramp ramp) {
    for (QRgb& color : ramp) {
        color = mix(color, kViolet[0], 0.38);
    }
    return ramp;
}

QImage paintLeg(QPointF hip, const LegPlaces& leg, const Ramp& cloth, const Ramp& boot) {
    QImage picture = blank(kSoldierCell);
    const QPointF calf = hip + (leg.knee + leg.ankle) / 2;
    capsule(picture, calf, 1.9, hip + leg.ankle, 1.9, boot);
    capsule(picture, hip + leg.ankle, 2, hip + leg.toe, 1.6, boot);
    capsule(picture, hip + leg.knee, 2.6, hip + leg.knee * 0.72 + leg.ankle * 0.28, 2.5, cloth);
    capsule(picture, hip, 3.3, hip + leg.knee, 2.6, cloth);
    return picture;
}

QImage paintFarArm(QPointF shoulder, double swing) {
    QImage picture = blank(kSoldierCell);
    const QPointF elbow = shoulder + hanging(swing) * 6;
    const QPointF hand = elbow + hanging(swing + 65) * 5;
    capsule(picture, elbow, 1.6, hand, 2, inShadow(kSkin));
    capsule(picture, shoulder, 2.4, elbow, 2.1, inShadow(kOlive));
    return picture;
}

QImage paintScarf(QPointF neck, const Rig& rig) {
    QImage picture = blank(kSoldierCell);
    QPointF from = neck + QPointF(-3, -0.5);
    for (int link = 0; link < 5; ++link) {
        const QPointF to =
            from + heading(rig.scarf + 32 * heading(rig.flutter - 75 * link).y()) * 2.5;
        capsule(picture, from, 1.5 - 0.12 * link, to, 1.4 - 0.12 * link, kRed);
        from = to;
    }
    return picture;
}

QImage paintTrunk(QPointF hip, QPointF back, QPoint shoulder) {
    QImage picture = blank(kSoldierCell);
    capsule(picture, hip + back * 2, 4, hip + back * 7.5, 4.9, kOlive);
    const QPointF across(-back.y(), back.x());
    capsule(picture, hip + back - across * 3.2, 1.2, hip + back + across * 3.2, 1.2, kLeather);
    plot(picture, hip + back + across * 2.6, opaque(kGold[2]));
    // The armhole shows where the gun arm belongs.
    stamp(picture, fromText(soldierLegend(), {".554.", "42214", "32113", "31112", ".222."}),
          shoulder - QPoint(2, 2));
    return picture;
}

SoldierPose paintPose(const Rig& rig) {
    const LegPlaces nearLeg = placeLeg(rig.nearLeg);
    const LegPlaces farLeg = placeLeg(rig.farLeg);
    const double reach =
        std::max({nearLeg.ankle.y(), nearLeg.toe.y(), farLeg.ankle.y(), farLeg.toe.y()}) + 2.6;
    const QPointF hip(kSoldierOrigin.x() - 1, kSoldierOrigin.y() - rig.lift - qRound(reach));
    const QPointF back = heading(rig.lean - 90);
    const QPoint shoulder = (hip + back * 8).toPoint() - QPoint(1, 0);
    const QPoint neck = (hip + back * 11.5).toPoint();
    const QPoint headCorner = neck - QPoint(7, 13);

    QImage picture = blank(kSoldierCell);
    const auto add = [&](const QImage& part, QPoint corner = {}) {
        QImage layer = blank(kSoldierCell);
        stamp(layer, part, corner);
        stamp(picture, outlined(layer));
    };
    add(paintFarArm(shoulder + QPointF(2, 0), rig.swing));
    add(paintLeg(hip + QPointF(1, 0), farLeg, inShadow(kKhaki), inShadow(kLeather)));
    add(backpack(), shoulder - QPoint(8, 2));
    add(paintScarf(neck, rig));
    add(paintLeg(hip, nearLeg, kKhaki, kLeather));
    QImage trunk = paintTrunk(hip, back, shoulder);
    capsule(trunk, neck + QPointF(-2.5, -0.6), 1.5, neck + QPointF(3, 0.4), 1.6, kRed);
    stamp(trunk, head(), headCorner);
    add(trunk);

    const QRect body(QPoint(kSoldierOrigin.x() - 6, neck.y()),
                     QPoint(kSoldierOrigin.x() + 5, kSoldierOrigin.y() - rig.lift - 1));
    return {picture, shoulder, QRect(headCorner + QPoint(1, 0), QSize(13, 13)), body};
}

Rig standing(int frame) {
    constexpr std::array kBreath = {0.0, 0.3, 0.8, 1.0, 0.8, 0.3};
    const double breath = kBreath.at(frame);
    return {.nearLeg = {-8 + 11 * breath, 12 + 20 * breath},
            .farLeg = {24 + 10 * breath, 20 + 20 * breath},
            .lean = 2 + 4 * breath,
            .swing = 8 + 6 * breath,
            .scarf = 166,
            .flutter = 60.0 * frame};
}

Rig running(int frame) {
    // One leg's stride: strike, sink, pass, push, leave, then the swing back to the front.
    constexpr std::array<Leg, 12> kStride = {{{35, 10, -18},
                                              {48, 74, 0},
                                              {24, 66, 0},
                                              {-10, 38, 14},
                                              {-38, 18, 58},
                                              {-44, 44, 92},
                                              {-34, 84, 120},
                                              {-10, 112, 125},
                                              {24, 120, 100},
                                              {56, 104, 55},
                                              {70, 76, 15},
                                              {60, 38, -12}}};
    constexpr std::array kLift = {0, 0, 0, 0, 1, 4};
    return {.nearLeg = kStride.at(frame),
            .farLeg = kStride.at((frame + 6) % 12),
            .lean = 13 + 3 * heading(60.0 * frame - 70).x(),
            .swing = -8 + 62 * heading(30.0 * frame + 25).x(),
            .lift = kLift.at(frame % 6),
            .scarf = 186,
            .flutter = 60.0 * frame};
}

/// Six poses of the jump, from the crouch to the top, and six of the fall, down to the landing.
Rig airborne(int frame) {
    constexpr std::array<Rig, 12> kLeap = {{{{42, 84, 0}, {62, 88, 0}, 20, -50, 0, 170},
                                            {{-6, 22, 45}, {30, 50, 20}, 10, 10, 0, 150},
                                            {{-16, 12, 70}, {55, 85, 40}, 4, 60, 0, 135},
                                            {{-8, 36, 70}, {75, 105, 40}, 2, 80, 1, 140},
                                            {{14, 76, 70}, {84, 118, 35}, 6, 70, 3, 155},
                                            {{40, 108, 60}, {86, 120, 30}, 10, 50, 6, 175},
                                            {{36, 96, 55}, {72, 96, 25}, 8, 20, 5, 195},
                                            {{20, 70, 55}, {56, 66, 15}, 4, -30, 3, 212},
                                            {{6, 48, 55}, {42, 42, 10}, 0, -70, 1, 226},
                                            {{-2, 32, 50}, {34, 28, 10}, -3, -95, 0, 234},
                                            {{4, 24, 30}, {28, 20, 0}, 2, -80, 0, 228},
                                            {{48, 96, 0}, {70, 100, 0}, 24, -20, 0, 200}}};
    Rig rig = kLeap.at(frame);
    rig.flutter = 90.0 * frame;
    return rig;
}

std::vector<GunArm> holding(const QImage& gun) {
    std::vector<GunArm> arms;
    for (const int recoil : {0, 3, 1}) {
        const QPoint corner = kArmPivot + QPoint(1 - recoil, -1);
        QImage picture = blank({44, 24});
        stamp(picture, gun, corner);
        QImage arm = blank(picture.size());
        const QPointF elbow = kArmPivot + QPointF(1.5 - 0.8 * recoil, 5.5);
        const QPointF hand = corner + QPointF(7.5, 5.5);
        capsule(arm, elbow, 1.7, hand, 1.6, kSkin);
        capsule(arm, hand, 2, hand, 2, kLeather);
        capsule(arm, kArmPivot + QPointF(0.5, 0.5), 2.9, elbow - QPointF(0, 1.5), 2.2, kOlive);
        plot(arm, kArmPivot + QPoint(0, 1), opaque(kGold[2]));
        picture = outlined(picture);
        stamp(picture, outlined(arm));
        arms.push_back({picture, corner + QPoint(gun.width(), 2)});
    }
    return arms;
}

} // namespace

std::vector<SoldierPose> soldierPoses() {
    std::vector<SoldierPose> poses;
    const auto add = [&](int count, Rig (*rigAt)(int)) {
        for (int frame = 0; frame < count; ++frame) {
            poses.push_back(paintPose(rigAt(frame)));
        }
    };
    add(6, standing);
    add(12, running);
    add(12, airborne);
    return poses;
}

std::vector<GunArm> rifleArms() {
    return holding(rifle());
}

std::vector<GunArm> blasterArms() {
    return holding(blaster());
}

} // namespace ks::samples
