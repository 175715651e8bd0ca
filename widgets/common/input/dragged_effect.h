#pragma once

#include <QMimeData>
#include <QPointF>

#include <functional>

namespace ks {

/// A preset on its way from the gallery to the canvas.
class DraggedEffect : public QMimeData {
public:
    /// Is given the offset from the sprite's position.
    using Add = std::function<void(QPointF)>;

    DraggedEffect(QString name, Add add) : m_name(std::move(name)), m_add(std::move(add)) {
        setData("application/x-kinesprite-effect", m_name.toUtf8());
    }

    const QString& name() const { return m_name; }
    void addAt(QPointF offset) const { m_add(offset); }

private:
    QString m_name;
    Add m_add;
};

} // namespace ks
