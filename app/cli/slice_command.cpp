#include "app/cli/commands.h"
#include "app/cli/slicing_options.h"
#include "project/support/text.h"

#include <QColor>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ks {
namespace {

QJsonObject slicingAsJson(const Sheet& sheet) {
    QJsonArray frames;
    for (const Frame& frame : sheet.frames) {
        const QRect& rect = frame.rect;
        frames.append(QJsonArray{rect.x(), rect.y(), rect.width(), rect.height()});
    }
    QJsonObject result{{"key", sheet.key ? QJsonValue(QColor(*sheet.key).name()) : QJsonValue()},
                       {"frames", frames}};
    if (sheet.slicing.mode == Slicing::Mode::Grid) {
        const Grid& grid = sheet.slicing.grid;
        result["cell"] = QJsonArray{grid.cell.width(), grid.cell.height()};
        result["margin"] = QJsonArray{grid.margin.x(), grid.margin.y()};
        result["spacing"] = QJsonArray{grid.spacing.x(), grid.spacing.y()};
    }
    return result;
}

class SliceCommand : public CliCommand {
public:
    CliUsage usage() override {
        std::vector<CliOption> options = m_slicing.options();
        options.insert(options.begin(), {"IMAGE", "", "The sheet", &m_image, true});
        options.push_back({"--json", "", "Print JSON", &m_json});
        return {"slice", "Show how a sheet would be sliced into frames",
                "What is not given is detected. Frames are x, y, width and height, in reading\n"
                "order. Empty cells are left out, but for those between the poses of a strip.\n\n"
                "Examples:\n"
                "  kinesprite-cli slice hero.png\n"
                "  kinesprite-cli slice hero.bmp --cell 32x48 --key '#ff00ff' --json",
                options};
    }

    int run() override {
        const ImportOptions options = m_slicing.importOptions();
        if (QFileInfo(m_image).isDir()) {
            throw Error(m_image, CoreText::tr("this is a folder, not a picture"));
        }
        const ImportedSheet imported = readArt({m_image}, options).at(0);
        printWarnings(imported.warnings);
        if (m_json) {
            printResult(
                QJsonDocument(slicingAsJson(imported.sheet)).toJson(QJsonDocument::Compact));
            return 0;
        }
        printResult(describeSlicing(imported.sheet));
        for (const Frame& frame : imported.sheet.frames) {
            const QRect& rect = frame.rect;
            printResult(QString::asprintf("%5d %5d %5d %5d", rect.x(), rect.y(), rect.width(),
                                          rect.height()));
        }
        return 0;
    }

private:
    QString m_image;
    SlicingOptions m_slicing;
    bool m_json = false;
};

} // namespace

std::unique_ptr<CliCommand> makeSliceCommand() {
    return std::make_unique<SliceCommand>();
}

} // namespace ks
