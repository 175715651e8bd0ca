#include "resources/sample_maker/art/adventurer.h"

#include "resources/sample_maker/art/palette.h"

#include <QPainter>
#include <QTransform>
#include <QtMath>

#include <cmath>

namespace ks::samples {
namespace {

enum Layer : std::uint8_t { BodyLayer, ShirtLayer, CapeLayer, HatLayer, WeaponLayer };

constexpr QSize kLayerSize = 2 * kAdventurerCell;
constexpr QPoint kLayerOrigin =
    kAdventurerOrigin + QPoint(kAdventurerCell.width() / 2, kAdventurerCell.height() / 2);

QImage layerOf(const std::function<QRgb(QPointF)>& colorAt) {
    QImage layer = blank(kLayerSize);
    paint(layer, [&](QPointF point) { return colorAt(point - kLayerOrigin); });
    return layer;
}

QImage layerWith(const QImage& part, QPoint corner) {
    QImage layer = blank(kLayerSize);
    stamp(layer, part, kLayerOrigin + corner);
    return layer;
}

void addBlock(QImage& layer, const QRect& block, QRgb color) {
    QImage part = blank(block.size());
    part.fill(opaque(color));
    stamp(layer, part, kLayerOrigin + block.topLeft());
}

/// Two pixels thick, for that many eighths of the way.
QImage thinLimb(QPoint from, QPoint to, QRgb color, int eighths = 8) {
    QImage layer = blank(kLayerSize);
    for (int eighth = 0; eighth <= eighths; ++eighth) {
        const QPointF at = QPointF(from) + QPointF(to - from) * eighth / 8;
        addBlock(layer, {qFloor(at.x() - 0.5), qFloor(at.y() - 0.5), 2, 2}, color);
    }
    return layer;
}

QImage inked(const QImage& layer) {
    return outlined(layer, 1);
}

/// At rest, the weapon points up and away from the body.
int aimOf(const Stance& stance, int facing) {
    if (stance.swing) {
        return (facing + *stance.swing + 360) % 360;
    }
    return facing == 90 ? 225 : 315;
}

/// Draws one stance, facing right, down or up. Limb 0 is the right one.
class FigurePainter {
public:
    FigurePainter(const Stance& stance, int facing, const Wardrobe& wardrobe)
        : m_stance(stance), m_facing(facing), m_wardrobe(wardrobe),
          m_shift(isSideOn() ? QPoint(stance.lean, stance.bob)
                             : QPoint(0, stance.bob + (facing == 90 ? 1 : -1) * (stance.lean / 2))),
          m_chest(m_shift.x() / 2, m_shift.y() - 8), m_aim(aimOf(stance, facing)) {
        m_figure.layers.fill(blank(kLayerSize));
    }

    Figure draw() {
        m_figure.layers[BodyLayer] = layerOf([](QPointF point) -> QRgb {
            return length({point.x() / 7, point.y() / 2.2}) < 1 ? 0x40000000 | kInk : 0;
        });
        if (m_facing == 270) {
            addWeaponArm();
            addLegs();
            addArm(1);
            addTrunk();
            addCape();
            addHead();
        } else {
            addCape();
            addLegs();
            addUpperBody();
        }
        m_figure.head = m_shift + QPoint(0, -22);
        m_figure.hand = handOf(weaponHand());
        m_figure.foot = {footOf(m_stance.stride >= 0 ? 0 : 1).x(), 0};
        return m_figure;
    }

private:
    bool isSideOn() const { return m_facing == 0; }
    /// Seen from the side, the near hand would hide the shirt with a weapon at rest.
    int weaponHand() const { return isSideOn() && !m_stance.swing ? 1 : 0; }
    /// Whether a limb is to the left or the right on the screen, as -1 or 1.
    int sideOf(int limb) const { return (limb == 0) == (m_facing == 90) ? -1 : 1; }
    int strideOf(int limb) const { return limb == 0 ? m_stance.stride : -m_stance.stride; }

    QPoint footOf(int limb) const {
        const int height = -2 - m_stance.lift.at(limb);
        return isSideOn() ? QPoint(strideOf(limb), height)
                          : QPoint(2 * sideOf(limb), height - (strideOf(limb) < -1 ? 1 : 0));
    }

    QPoint shoulderOf(int limb) const {
        return m_chest + QPoint(isSideOn() ? 2 * limb - 1 : 5 * sideOf(limb), 0);
    }

    QPoint handOf(int limb) const {
        const int ahead = -strideOf(limb);
        if (limb == 0 && m_stance.swing) {
            const QPointF aim = heading(m_aim);
            return QPoint(m_shift.x(), m_chest.y()) + QPointF(7 * aim.x(), 5 * aim.y()).toPoint();
        }
        if (!isSideOn()) {
            return shoulderOf(limb) + QPoint(sideOf(limb), ahead > 1 ? 1 : 2);
        }
        return shoulderOf(limb) +
               (limb == 0 ? QPoint(ahead, std::abs(ahead) > 1 ? 1 : 2) : QPoint(5 + ahead / 2, 3));
    }

    void add(Layer layer, const QImage& part) {
        for (std::size_t other = 1; layer == BodyLayer && other < m_figure.layers.size(); ++other) {
            QPainter eraser(&m_figure.layers.at(other));
            eraser.setCompositionMode(QPainter::CompositionMode_DestinationOut);
            eraser.drawImage(0, 0, part);
        }
        stamp(m_figure.layers.at(layer), part);
    }

    void addLegs() {
        for (const int limb : {1, 0}) {
            const QPoint foot = footOf(limb);
            const int light = isSideOn() && limb == 1 ? 1 : 2;
            QImage leg =
                thinLimb({isSideOn() ? 0 : foot.x(), m_stance.bob - 4}, foot, kSteel[light]);
            addBlock(leg, {foot.x() - (isSideOn() || foot.x() > 0 ? 1 : 2), foot.y(), 3, 2},
                     kLeather[light]);
            add(BodyLayer, inked(leg));
        }
    }

    void addArm(int limb) {
        const bool isFar = isSideOn() && limb == 1;
        add(BodyLayer, inked(thinLimb(shoulderOf(limb), handOf(limb), kSkin[isFar ? 1 : 2])));
        add(ShirtLayer,
            thinLimb(shoulderOf(limb), handOf(limb), m_wardrobe.sleeves[isFar ? 0 : 2], 2));
    }

    void addTrunk() {
        for (const auto& [layer, front] :
             {std::pair(BodyLayer, adventurersVest()), {ShirtLayer, m_wardrobe.shirt}}) {
            QImage trunk = front;
            if (isSideOn()) {
                trunk = front.copy(0, 0, 6, front.height());
                stamp(trunk, front.copy(5, 0, 3, front.height()), {3, 0});
            }
            add(layer, inked(layerWith(trunk, m_chest - QPoint(trunk.width() / 2, 2))));
        }
    }

    void addHead() {
        add(BodyLayer, inked(layerWith(adventurersHead(m_facing, m_stance.eyesShut),
                                       m_shift + QPoint(-7, -22))));
        add(HatLayer, inked(layerWith(m_wardrobe.hat.mirrored(m_facing == 270, false),
                                      m_shift + QPoint(-9, -27))));
    }

    void addUpperBody() {
        const bool isBehind = m_stance.swing ? m_aim > 180 : isSideOn();
        if (isBehind) {
            addWeaponArm();
        }
        if (weaponHand() == 0 && !isSideOn()) {
            addArm(1);
        }
        addTrunk();
        addHead();
        if (!isBehind) {
            addWeaponArm();
        } else if (weaponHand() == 1) {
            addArm(0);
        }
    }

    QRgb capeColorAt(QPointF point) const {
        const double flare = m_stance.flare;
        const double drop = 9 - flare / 2.5;
        const double hem = drop + 0.8 * heading(point.x() * 52 + m_stance.wave * 60).y();
        const double down = point.y() / drop;
        const double left =
            isSideOn() ? -4 - down * (3 + 1.3 * flare) : -5 - down * (3 + flare / 3);
        const double right = isSideOn() ? 0 : -left;
        if (point.y() < 0 || point.y() > hem || point.x() < left || point.x() > right) {
            return 0;
        }
        if (point.y() > hem - 1) {
            return opaque(kGold[1]);
        }
        const int fold = qFloor((point.x() - left) / (right - left) * (isSideOn() ? 3 : 7));
        const int light = m_facing == 90 ? 0 : 1 + fold % 2;
        return opaque(m_wardrobe.cape[down < 0.3 ? 2 : light]);
    }

    void addCape() {
        add(CapeLayer, inked(layerOf([this](QPointF point) {
                return capeColorAt(point - m_chest + QPointF(0, 3));
            })));
    }

    QRgb smearColorAt(QPointF point) const {
        constexpr double kReach = 20;
        constexpr double kSweep = 105;
        const double distance = length({point.x(), 1.1 * point.y()});
        const double behind = std::fmod(m_aim - angleOf(point) + 720, 360);
        if (distance > kReach || distance <= kReach - m_stance.smear * (1 - behind / kSweep)) {
            return 0;
        }
        return opaque(kPlasma[distance > kReach - 2 ? 4 : 3]);
    }

    void addWeaponArm() {
        const QPoint hand = handOf(weaponHand());
        if (m_stance.smear > 0) {
            const QPoint middle(m_shift.x(), m_chest.y());
            add(WeaponLayer, layerOf([&](QPointF point) { return smearColorAt(point - middle); }));
            m_figure.blade =
                QRect(-10, -10, 20, 20).translated(middle + (heading(m_facing) * 11).toPoint());
        }
        const QImage weapon = (m_aim % 90 == 0 ? m_wardrobe.weapon : m_wardrobe.raisedWeapon)
                                  .transformed(QTransform().rotate(m_aim + m_aim % 90));
        const QPoint grip(weapon.width() / 2 + (m_aim > 90 && m_aim < 270 ? 1 : 0),
                          weapon.height() / 2 + 1);
        add(WeaponLayer, inked(layerWith(weapon, hand - grip)));
        addArm(weaponHand());
    }

    const Stance& m_stance;
    int m_facing;
    const Wardrobe& m_wardrobe;
    /// How far the head has moved.
    QPoint m_shift;
    QPoint m_chest;
    /// Where the weapon points, from 0 up to 360 degrees.
    int m_aim;
    Figure m_figure;
};

} // namespace

Figure adventurer(const Stance& stance, int facing, const Wardrobe& wardrobe) {
    Figure figure = FigurePainter(stance, facing == 180 ? 0 : facing, wardrobe).draw();
    if (facing == 180) {
        for (QImage& layer : figure.layers) {
            layer.mirror(true, false);
        }
        for (QPoint* point : {&figure.head, &figure.hand, &figure.foot}) {
            point->rx() *= -1;
        }
        figure.blade.moveLeft(-figure.blade.x() - figure.blade.width());
    }
    return figure;
}

QImage middleCell(const QImage& layer) {
    return layer.copy({kLayerOrigin - kAdventurerOrigin, kAdventurerCell});
}

} // namespace ks::samples
