#pragma once

#include <QObject>

class QWidget;

namespace ks {

class EditorContext;
class ExportRunner;
class GodotAddon;
struct ExportReport;

/// Exports into a Godot project in one step: asks for its folder, offers the add-on if the project
/// needs it, saves a target, writes it, and says what to do next.
class GodotExport : public QObject {
    Q_OBJECT

public:
    GodotExport(EditorContext& context, ExportRunner& runner, QWidget* window);

    /// Does not block.
    void start();

private:
    void exportTo(const QString& folder);
    void offerAddon(const QString& folder, const GodotAddon& addon);
    void installAndWrite(const QString& folder, const GodotAddon& addon);
    /// `aboutAddon` is told once the export is written, unless it is empty.
    void write(const QString& folder, const QString& aboutAddon);
    void tellWhatIsNext(const ExportReport& report, const QString& aboutAddon);

    EditorContext& m_context;
    ExportRunner& m_runner;
    QWidget* m_window;
};

} // namespace ks
