#pragma once

#include "project/sheet.h"

#include <QObject>

namespace ks {

class EditorContext;
struct ArtLayer;

/// The commands on the files behind the picked sheet: "sheet.relink", "sheet.layers" and
/// "sheet.showFile".
class ArtLinks : public QObject {
    Q_OBJECT

public:
    ArtLinks(EditorContext& context, QWidget* panel);

private:
    const Sheet* pickedSheet() const;
    void chooseFile();
    void relink(Id sheet, const QString& path);
    void readLayers();
    void chooseLayers(const Sheet& sheet, const std::vector<ArtLayer>& layers);

    EditorContext& m_context;
    QWidget* m_panel;
};

} // namespace ks
