#include "tests/core/formats/import/import_fixture.h"

#include "project/files/files.h"
#include "project/queries/lookup.h"
#include "project/support/error.h"

namespace ks::test {

ImportOptions ImportFixture::grid(QSize cell, QPoint margin, QPoint spacing) {
    return {.slicing = Slicing{Slicing::Mode::Grid, {cell, margin, spacing}}, .detectKey = false};
}

QString ImportFixture::write(const QString& name, const QByteArray& bytes) const {
    writeFile(path(name), bytes);
    return path(name);
}

QString ImportFixture::writePicture(const QString& name, const QString& letters) const {
    return write(name, encoded(pictureOf(letters)));
}

void ImportFixture::import(const QStringList& paths, const ImportOptions& options) {
    project = {};
    const AddedArt added = addArt(project, readArt(paths, options));
    art = added.art;
    warnings = added.warnings;
}

QStringList ImportFixture::framesOf(const QString& name, const QByteArray& bytes) {
    import({write(name, bytes)});
    return frames();
}

QString ImportFixture::refusalOf(const QString& name, const QByteArray& bytes) const {
    const QString start = write(name, bytes) + ": ";
    try {
        readArt({path(name)}, whole());
    } catch (const Error& error) {
        EXPECT_TRUE(error.message().startsWith(start)) << error.what();
        return error.message().mid(start.size());
    }
    ADD_FAILURE() << qPrintable(name) << " of " << bytes.size() << " bytes was accepted";
    return {};
}

void ImportFixture::reload() {
    warnings.clear();
    art = loadProjectArt(project, nullptr, &warnings);
}

QStringList ImportFixture::frames() const {
    QStringList letters;
    for (const auto& sheet : project.sheets) {
        for (const Frame& one : sheet->frames) {
            letters << (one.missing ? "missing"
                                    : lettersOf(art.value(sheet->id).image.copy(one.rect)));
        }
    }
    return letters;
}

QStringList ImportFixture::frameNames() const {
    QStringList names;
    for (const auto& sheet : project.sheets) {
        for (const Frame& one : sheet->frames) {
            names << one.name;
        }
    }
    return names;
}

QStringList ImportFixture::clips() const {
    const FrameIndex index(project);
    QStringList lines;
    for (const auto& one : project.clips) {
        lines << one->name + ':';
        for (const Step& step : one->steps) {
            lines.back() += ' ' + QString::number(index.entry(step.frame).index);
        }
    }
    return lines;
}

std::vector<double> ImportFixture::millisecondsOfClip(std::size_t index) const {
    std::vector<double> durations;
    for (const Step& step : clip(index).steps) {
        durations.push_back(static_cast<double>(step.duration) / kTicksPerMillisecond);
    }
    return durations;
}

} // namespace ks::test
