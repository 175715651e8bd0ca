// Usage: scene-hash PACK. It needs nothing but the runtime.
#include "tests/support/meddler/scenes.h"

#include <fstream>
#include <iostream>
#include <iterator>

int main(int count, char** arguments) {
    std::ifstream file(count == 2 ? arguments[1] : "", std::ios::binary);
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    const kinesprite::Pack pack(bytes.data(), bytes.size());
    if (!pack) {
        std::cerr << "Cannot load the pack: " << pack.error() << '\n';
        return 1;
    }
    std::cout << ks::test::hashesOfWholeScene(pack);
    return 0;
}
