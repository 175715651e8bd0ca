#pragma once

#include <QObject>

#include <vector>

namespace ks {

class EditorContext;
struct ImportedSheet;

/// Reads art in the background, adds it as one undo step and sets it playing.
class ArtImporter : public QObject {
    Q_OBJECT

public:
    ArtImporter(EditorContext& context, QWidget* window);

    void chooseArt();
    void chooseFolder();
    void import(const QStringList& paths);

private:
    void add(const std::vector<ImportedSheet>& imported);

    EditorContext& m_context;
    QWidget* m_window;
};

} // namespace ks
