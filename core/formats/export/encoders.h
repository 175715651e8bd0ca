#pragma once

#include "formats/export/export_job.h"

/// One function for each row of the table in export_formats.cpp.
namespace ks {

ExportOutput exportPack(const ExportJob& job);
ExportOutput exportGodotPack(const ExportJob& job);
ExportOutput exportJson(const ExportJob& job);
ExportOutput exportSparrow(const ExportJob& job);
ExportOutput exportLibGdx(const ExportJob& job);
ExportOutput exportGodot3(const ExportJob& job);
ExportOutput exportGodot4(const ExportJob& job);
ExportOutput exportHeader(const ExportJob& job);
ExportOutput exportFrames(const ExportJob& job);

ExportOutput exportGif(const ExportJob& job);
ExportOutput exportApng(const ExportJob& job);
ExportOutput exportWebp(const ExportJob& job);
ExportOutput exportPicture(const ExportJob& job);
ExportOutput exportSequence(const ExportJob& job);
ExportOutput exportSheet(const ExportJob& job);

} // namespace ks
