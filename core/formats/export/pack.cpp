#include "compile/pack_export.h"
#include "formats/export/encoders.h"

namespace ks {

ExportOutput exportPack(const ExportJob& job) {
    CompiledPack pack = compilePack(job.project, job.art, job.progress);
    return {.files = {{job.target.path, pack.bytes}},
            .atlas = std::move(pack.atlas),
            .carried = withExportedFrames(job.project)};
}

} // namespace ks
