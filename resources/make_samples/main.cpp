#include "project/support/error.h"
#include "resources/sample_maker/sample_maker.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 2 || arguments[1].startsWith('-')) {
        std::cerr << "Usage: kinesprite-make-samples FOLDER\n";
        return 2;
    }
    try {
        ks::samples::writeSamples(arguments[1]);
    } catch (const ks::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
