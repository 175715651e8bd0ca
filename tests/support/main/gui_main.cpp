#include <QApplication>
#include <QTemporaryDir>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    // Tests must not read or change the settings and recovery copies of a real editor.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(name, home.filePath(name).toLocal8Bit());
    }
    // Nor must they make a noise, or depend on there being a sound device.
    qputenv("SDL_AUDIODRIVER", "dummy");
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Kinesprite");
    QApplication::setApplicationName("kinesprite-tests");
    return RUN_ALL_TESTS();
}
