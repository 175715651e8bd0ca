/* Succeeds if the runtime loads the pack that it is given. */
#include <kinesprite/kinesprite.h>
#include <stdio.h>

int main(int argc, char** argv) {
    static char bytes[1 << 20];
    FILE* file = argc > 1 ? fopen(argv[1], "rb") : NULL;
    size_t size = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    ks_pack* pack = NULL;
    ks_result result = ks_pack_load(bytes, size, &pack, NULL);
    ks_pack_destroy(pack);
    return result != KS_OK;
}
