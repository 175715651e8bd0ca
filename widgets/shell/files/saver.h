#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

class QMessageBox;

namespace ks {

class EditorContext;

/// Saves the project, with every question that keeps work from being lost on the way.
class Saver : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    Saver(EditorContext& context, QWidget* window);

    // Each calls `next` only once the project is safely saved, or the user has given it up.
    void save(const Next& next = {});
    void saveAs(const Next& next = {});
    void askToLeave(const Next& next);

private:
    void write(const QString& path, const Next& next);
    void conclude(const QString& failure, const Next& next);
    void askAboutDiskChange();

    EditorContext& m_context;
    QWidget* m_window;
    QPointer<QMessageBox> m_diskQuestion;
};

} // namespace ks
