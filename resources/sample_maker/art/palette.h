#pragma once

#include "resources/sample_maker/art/paint.h"

/// One palette for all samples. Shadows lean to violet and lights to yellow.
namespace ks::samples {

inline constexpr QRgb kInk = 0x16101f;
inline constexpr QRgb kWhite = 0xfffdf2;

inline const Ramp kSilver = {0x4a5078, 0x737fa6, 0xa5b3cc, 0xd4deea, kWhite};
inline const Ramp kSteel = {0x25243a, 0x3e405c, 0x626a8a, 0x9aa6bf};
inline const Ramp kOlive = {0x23352f, 0x38573a, 0x587f42, 0x85a852, 0xc0d27a};
inline const Ramp kKhaki = {0x54402f, 0x846a42, 0xb39a5f, 0xdcc88a};
inline const Ramp kLeather = {0x38222b, 0x5e3831, 0x8d5638, 0xbd8248};
inline const Ramp kSkin = {0xa85c4b, 0xe0946a, 0xfbc794};
inline const Ramp kRed = {0x85213f, 0xd23a43, 0xff7a63};
inline const Ramp kGold = {0xb5622b, 0xf0a832, 0xffe273};
inline const Ramp kBlue = {0x243570, 0x2f62b5, 0x4a9be3};
inline const Ramp kGlass = {0x2d6ca3, 0x5cc4e8, 0xc4f6ff};
inline const Ramp kViolet = {0x3a2260, 0x6534a0, 0x9d58d6, 0xd49bf5};
inline const Ramp kFire = {0x8a2338, 0xd63c2c, 0xf9772a, 0xffb638, 0xffe87c, kWhite};
inline const Ramp kPlasma = {0x4436b0, 0x357be8, 0x45c9f5, 0xa8f7f7, kWhite};
inline const Ramp kSmoke = {0x2c2438, 0x463b52, 0x685b70, 0x938597};
inline const Ramp kCloud = {0x8f9bd0, 0xb4b7e0, 0xdcd3ea, 0xfae9e6, kWhite};

} // namespace ks::samples
