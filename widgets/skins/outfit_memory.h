#pragma once

#include <QObject>

namespace ks {

class EditorContext;

/// Keeps each project file's outfit and facing in the settings, so that it opens dressed.
class OutfitMemory : public QObject {
public:
    OutfitMemory(EditorContext& context, QObject* parent);

private:
    void remember();
    void recall();

    EditorContext& m_context;
    /// The file whose outfit the preview wears.
    QString m_path;
};

} // namespace ks
