#pragma once

#include <QtGlobal>

#include <cstdint>

namespace ks {

class Mixer;

/// While it lives, the system's sound device plays what a Mixer gives.
class Speaker {
public:
    /// Throws an Error with the system's reason if there is no device.
    explicit Speaker(Mixer& mixer);
    ~Speaker();
    Q_DISABLE_COPY_MOVE(Speaker)

private:
    std::uint32_t m_device = 0;
};

} // namespace ks
