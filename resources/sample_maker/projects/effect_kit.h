#pragma once

#include "resources/sample_maker/projects/builder.h"

#include <QHash>

namespace ks::samples {

/// The Emit nodes that the presets and the dogfight are made of. Each adds its clip to the sample
/// when it is first asked for.
class EffectKit {
public:
    /// For a sprite that is `size` pixels wide and high, about 0,0. `suffix` ends each clip's name.
    EffectKit(SampleBuilder& sample, int size, QString suffix = {});

    /// A length or a speed that suits a sprite of 48 pixels, as it suits this one.
    double scaled(double pixels) const;

    ShakeNode shake(double amplitude, int durationMs) const;
    EmitNode flames();
    EmitNode fireball();
    EmitNode ring();
    EmitNode impact();
    EmitNode sparks(int count);
    EmitNode debris();
    /// Half a second of a trail.
    EmitNode smoke();
    /// Along the ground at the sprite's feet, to the side that `angle` says.
    EmitNode dust(double angle);
    EmitNode twinkles();
    /// A quarter of a second of them.
    EmitNode afterimages() const;

private:
    /// One piece that plays the clip to its end.
    EmitNode playing(const QString& name, Pictures (*frames)(double), int stepMs);

    SampleBuilder& m_sample;
    double m_scale;
    QString m_suffix;
    QHash<QString, EmitNode> m_made;
};

} // namespace ks::samples
