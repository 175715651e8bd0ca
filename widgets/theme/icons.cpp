#include "widgets/theme/icons.h"

#include "widgets/theme/svg.h"
#include "widgets/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#include <algorithm>
#include <utility>

namespace ks {
namespace {

/// `currentColor` would be drawn black, so this puts the colour into the SVG's text before each
/// render.
class ThemedIconEngine : public QIconEngine {
public:
    ThemedIconEngine(QString name, const QColor& color) : m_name(std::move(name)), m_color(color) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name, m_color); }
    QString iconName() override { return m_name; }
    bool isNull() override { return !QFile::exists(path()); }

    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{16, 16}, {32, 32}, {48, 48}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        const qreal ratio = painter->device()->devicePixelRatioF();
        QPixmap picture = pixmap(QSize(side, side) * ratio, mode, state);
        picture.setDevicePixelRatio(ratio);
        painter->drawPixmap(rect.x() + (rect.width() - side) / 2,
                            rect.y() + (rect.height() - side) / 2, picture);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(size.width(), size.height());
        const QColor color = colorFor(state);
        const qreal opacity = mode == QIcon::Disabled ? 0.35 : 1;
        const QString key =
            QStringLiteral("ks-icon %1 %2 %3 %4").arg(m_name, color.name()).arg(side).arg(opacity);
        QPixmap picture;
        if (side > 0 && !QPixmapCache::find(key, &picture)) {
            picture = render(side, color, opacity);
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString path() const { return ":/icons/" + m_name + ".svg"; }

    QColor colorFor(QIcon::State state) const {
        if (m_color.isValid()) {
            return m_color;
        }
        return state == QIcon::On ? themeColors().accent : themeColors().text;
    }

    QPixmap render(int side, const QColor& color, qreal opacity) const {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QFile file(path());
        if (!file.open(QIODevice::ReadOnly)) {
            qWarning("There is no icon named \"%s\".", qUtf8Printable(m_name));
            return picture;
        }
        QPainter painter(&picture);
        drawSvg(painter, file.readAll().replace("currentColor", color.name().toLatin1()));
        // Fading afterwards keeps overlapping strokes from showing through each other.
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(picture.rect(), QColor(0, 0, 0, qRound(opacity * 255)));
        return picture;
    }

    QString m_name;
    QColor m_color;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return themedIcon(name, QColor());
}

QIcon themedIcon(const QString& name, const QColor& color) {
    return QIcon(new ThemedIconEngine(name, color));
}

QIcon applicationIcon() {
    return themedIcon("kinesprite");
}

} // namespace ks
