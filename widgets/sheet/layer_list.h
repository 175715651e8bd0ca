#pragma once

#include "formats/import/art_content.h"

#include <QListWidget>

namespace ks {

class EditorContext;

/// The layers of the shown sheet, to tick. Hidden unless its art has several.
class LayerList : public QListWidget {
    Q_OBJECT

public:
    explicit LayerList(EditorContext& context);

    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showLayers();
    void applyTicks();

    EditorContext& m_context;
    QString m_listedPath;
    /// The cache key of the picture that was read with the layers.
    qint64 m_listedPicture = 0;
    std::vector<ArtLayer> m_layers;
};

} // namespace ks
