#pragma once

#include "project/art/lean_picture.h"
#include "project/support/error.h"
#include "project/support/text.h"
#include "runtime/limits.h"

#include <atomic>
#include <cstdint>

namespace ks::art {

/// Keeps many pictures, each within the limits, from filling the memory together. Threads may share
/// one.
class PixelBudget {
public:
    explicit PixelBudget(std::int64_t mostPixels) : m_most(mostPixels) {}

    /// Throws Error, naming the file, once the budget is overdrawn.
    void spend(const LeanPicture& picture, const QString& path) {
        const std::int64_t spent = m_spent += picture.keptPixels();
        spendUntrimmed(std::int64_t{picture.width()} * picture.height(), path);
        if (spent > m_most) {
            throw Error(path, CoreText::tr("with this file the art has more than %1 pixels in all, "
                                           "which is the limit")
                                  .arg(m_most));
        }
    }
    /// As spend(), for pixels that are not known to take memory.
    void spendUntrimmed(std::int64_t pixels, const QString& path) {
        const std::int64_t spent = m_untrimmed += pixels;
        if (spent > limits::kAllUntrimmedPixels) {
            throw Error(path, CoreText::tr("with this file the frames, untrimmed, have more than "
                                           "%1 pixels in all, which is the limit")
                                  .arg(limits::kAllUntrimmedPixels));
        }
    }
    /// As spend(), for asking before a file is read.
    void requireRoom(const QString& path) { spend({}, path); }

private:
    std::int64_t m_most;
    std::atomic<std::int64_t> m_spent = 0;
    std::atomic<std::int64_t> m_untrimmed = 0;
};

} // namespace ks::art
