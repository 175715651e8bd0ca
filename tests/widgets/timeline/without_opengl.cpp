#include <QtGlobal>
#include <gtest/gtest.h>

namespace {

/// These tests never look at the canvas, and OpenGL in software would take most of their time.
class WithoutOpenGl : public testing::Environment {
    void SetUp() override { qputenv("KINESPRITE_NO_OPENGL", "1"); }
};

[[maybe_unused]] const testing::Environment* const kWithoutOpenGl =
    testing::AddGlobalTestEnvironment(new WithoutOpenGl);

} // namespace
