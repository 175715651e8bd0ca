#pragma once

#include "resources/sample_maker/art/paint.h"

/// The samples' pictures. Each function gives frames of one size, and everything faces right.
namespace ks::samples {

// aircraft.cpp
Pictures heroPlaneFrames();
Pictures enemyPlaneFrames();
QImage parachute();

// effects.cpp
Pictures explosionFrames();
Pictures smokeFrames();
Pictures sparkFrames();
Pictures tracerFrames(const Ramp& ramp);
inline constexpr QPoint kFlashPivot(2, 9);
Pictures muzzleFlashFrames(const Ramp& ramp);
Pictures orbFrames();

// particles.cpp: a `scale` of 1 suits a sprite of 48 pixels
Pictures flameFrames(double scale);
/// Pale, to be tinted.
Pictures puffFrames(double scale);
Pictures fireballFrames(double scale);
Pictures ringFrames(double scale);
Pictures streakFrames(double scale);
Pictures impactFrames(double scale);
Pictures twinkleFrames(double scale);
Pictures shardFrames(double scale);
/// Stands in for the artist's sprite.
QImage trainingBall(int size);

// scenery.cpp
inline constexpr QSize kSkySize(480, 270);
QImage sky();
/// Two banks as large as the sky, thick enough at its sides to hide a plane.
QImage cloudBanks();
Pictures cloudFrames();

// lettering.cpp
Pictures digitFrames();
Pictures titleFrames();
QImage startBadge();
QImage roseWindow();

// props.cpp
/// Right, then left.
Pictures knightFrames();
/// Full, then empty.
Pictures heartFrames();
/// Common, then rare.
Pictures treasureFrames();
/// At rest, then recoiling.
Pictures turretFrames();

// glade.cpp
/// The middle of its bare patch.
inline constexpr QPoint kGladeMiddle(60, 54);
QImage glade();

// covers.cpp: for the welcome page
QImage quickfireCover();
QImage adventurerCover();
QImage soldierCover();
QImage titleScreenCover();
QImage turretsCover();

} // namespace ks::samples
