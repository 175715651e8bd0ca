#include "tests/support/worlds/pictures.h"

namespace ks::test {

void PictureSet::add(const QImage& picture) {
    addSheet({picture});
}

void PictureSet::addSheet(const std::vector<QImage>& pictures) {
    const QSize cell = pictures[0].size();
    const QImage image =
        paintedPicture({cell.width() * int(pictures.size()), cell.height()}, [&](int x, int y) {
            return pictures[x / cell.width()].pixel(x % cell.width(), y);
        });
    Sheet sheet{.id = project.takeId()};
    sheet.name = "sheet" + QString::number(sheet.id);
    for (int x = 0; x < image.width(); x += cell.width()) {
        const Id id = project.takeId();
        sheet.frames.push_back({id, "frame" + QString::number(id), QRect({x, 0}, cell)});
    }
    art.insert(sheet.id, {image, image});
    project.sheets.emplace_back(std::move(sheet));
}

Atlas PictureSet::pack() const {
    Progress progress;
    return buildAtlas(project, art, progress);
}

QImage solidPicture(QSize size, QRgb colour) {
    return paintedPicture(size, [=](int, int) { return colour; });
}

QImage blockyPicture(Random& random, QSize size, int colours) {
    QImage picture = solidPicture(size, 0);
    for (int box = 0; box < size.width() * size.height() / 12 + 1; ++box) {
        const QRect rect =
            QRect(random.between(0, size.width() - 1), random.between(0, size.height() - 1),
                  random.between(1, 12), random.between(1, 6)) &
            picture.rect();
        const QRgb colour = 0xff000000 | QRgb(random.between(1, colours)) * 0x9e3779;
        for (int at = 0; at < rect.width() * rect.height(); ++at) {
            picture.setPixel(rect.x() + at % rect.width(), rect.y() + at / rect.width(), colour);
        }
    }
    return picture;
}

QImage paintedPicture(QSize size, const std::function<QRgb(int, int)>& colourAt) {
    QImage picture(size, QImage::Format_RGBA8888);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            picture.setPixel(x, y, colourAt(x, y));
        }
    }
    return picture;
}

QImage mirroredPicture(const QImage& picture) {
    return picture.transformed(QTransform::fromScale(-1, 1));
}

QRect placeOf(const runtime::Region& region) {
    return {region.x, region.y, region.width, region.height};
}

} // namespace ks::test
