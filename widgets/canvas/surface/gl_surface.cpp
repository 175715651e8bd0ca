#include "render/mapped_quad.h"
#include "widgets/canvas/surface/surface.h"

#include <QGuiApplication>
#include <QOpenGLBuffer>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLWidget>

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <memory>

namespace ks {
namespace {

struct GlVertex {
    std::array<float, 2> pixel;
    std::array<float, 2> texel;
    std::array<float, 4> region;
    ks_color tint;
    ks_color flash;
};

/// Vertices that one call draws.
struct GlRun {
    const QImage* page = nullptr;
    int first = 0;
    int count = 0;
    ks_blend blend = KS_BLEND_NORMAL;
};

struct BlendFactors {
    GLenum source;
    GLenum target;
};

/// By ks_blend, for the premultiplied colours that the shader gives.
constexpr std::array<BlendFactors, 4> kBlendFactors{{{GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
                                                     {GL_ONE, GL_ONE},
                                                     {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA},
                                                     {GL_ONE, GL_ONE_MINUS_SRC_COLOR}}};

void appendVertices(std::vector<GlVertex>& vertices, const MappedQuad& quad) {
    const QRectF box(quad.pixels);
    const QRectF region(quad.texels);
    const QPointF bias(kSamplePoint - 0.5, kSamplePoint - 0.5);
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomRight(), box.topLeft(),
                                 box.bottomRight(), box.bottomLeft()}) {
        const QPointF texel = quad.targetToTexel.map(corner + bias);
        vertices.push_back(
            {{float(corner.x()), float(corner.y())},
             {float(texel.x()), float(texel.y())},
             {float(region.x()), float(region.y()), float(region.width()), float(region.height())},
             quad.tint,
             quad.flash});
    }
}

/// The backdrop and then each batch.
std::vector<GlRun> buildRuns(const CanvasPicture& picture, std::vector<GlVertex>& vertices) {
    const QRect target = picture.backdrop.rect();
    appendVertices(vertices, {.texels = target, .pixels = target, .tint = {255, 255, 255, 255}});
    std::vector<GlRun> runs{{&picture.backdrop, 0, int(vertices.size())}};
    for (const ks_view_batch& batch : picture.batches) {
        const QImage& page = picture.pages[batch.page];
        const int first = int(vertices.size());
        for (std::size_t index = batch.first_quad; index < batch.first_quad + batch.quad_count;
             ++index) {
            const ks_quad& quad = picture.quads[index];
            MappedQuad mapped;
            if (mapQuad(quad, page.size(), picture.worldToDevice, target, mapped)) {
                mapped.tint = quad.corners[0].color;
                mapped.flash = picture.sources[index].flash;
                appendVertices(vertices, mapped);
            }
        }
        if (int(vertices.size()) > first) {
            runs.push_back({&page, first, int(vertices.size()) - first, batch.blend});
        }
    }
    return runs;
}

class GlSurface : public QOpenGLWidget, public Surface, private QOpenGLFunctions {
public:
    GlSurface(Source source, std::function<void(const QString&)> failed, QWidget* parent)
        : QOpenGLWidget(parent), m_source(std::move(source)), m_failed(std::move(failed)) {}

    ~GlSurface() override {
        disconnect(m_contextWatch);
        releaseResources();
    }

    QWidget& widget() override { return *this; }
    QImage grabPixels() override { return grabFramebuffer(); }
    int drawCalls() const override { return m_drawCalls; }

protected:
    /// Runs again with a new context whenever the widget moves to another window.
    void initializeGL() override {
        initializeOpenGLFunctions();
        m_contextWatch = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this,
                                 [this] { releaseResources(); });
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &m_largestTexture);
        m_program = std::make_unique<QOpenGLShaderProgram>();
        m_program->bindAttributeLocation("pixel", 0);
        if (!m_program->addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/sprite.vert") ||
            !m_program->addShaderFromSourceFile(QOpenGLShader::Fragment, ":/shaders/sprite.frag") ||
            !m_program->link() || !m_vertices.create()) {
            m_program.reset();
            m_failed(QOpenGLWidget::tr("The graphics driver refused the shaders."));
        }
    }

    void paintGL() override {
        m_drawCalls = 0;
        if (!m_program) {
            return;
        }
        const CanvasPicture picture = m_source();
        std::vector<GlVertex> vertices;
        const std::vector<GlRun> runs = buildRuns(picture, vertices);
        dropTexturesNotIn(picture);
        prepareDrawing(vertices, picture.backdrop.size());
        for (const GlRun& run : runs) {
            if (std::max(run.page->width(), run.page->height()) > m_largestTexture) {
                m_failed(QOpenGLWidget::tr("A sheet is too large for the graphics card."));
                break;
            }
            bindTexture(*run.page);
            m_program->setUniformValue("pageSize", QSizeF(run.page->size()));
            const BlendFactors factors = kBlendFactors.at(run.blend);
            glBlendFunc(factors.source, factors.target);
            glDrawArrays(GL_TRIANGLES, run.first, run.count);
            ++m_drawCalls;
        }
        m_vertices.release();
        m_program->release();
    }

private:
    void prepareDrawing(const std::vector<GlVertex>& vertices, QSize target) {
        glViewport(0, 0, target.width(), target.height());
        glClear(GL_COLOR_BUFFER_BIT);
        glDisable(GL_DITHER);
        glEnable(GL_BLEND);
        m_program->bind();
        m_program->setUniformValue("targetSize", QSizeF(target));
        m_vertices.bind();
        m_vertices.setUsagePattern(QOpenGLBuffer::StreamDraw);
        m_vertices.allocate(vertices.data(), int(vertices.size() * sizeof(GlVertex)));
        const auto describe = [this](const char* name, GLenum type, int offset, int size) {
            m_program->enableAttributeArray(name);
            m_program->setAttributeBuffer(name, type, offset, size, sizeof(GlVertex));
        };
        describe("pixel", GL_FLOAT, offsetof(GlVertex, pixel), 2);
        describe("texel", GL_FLOAT, offsetof(GlVertex, texel), 2);
        describe("region", GL_FLOAT, offsetof(GlVertex, region), 4);
        describe("tint", GL_UNSIGNED_BYTE, offsetof(GlVertex, tint), 4);
        describe("flash", GL_UNSIGNED_BYTE, offsetof(GlVertex, flash), 4);
    }

    /// Uploads a picture the first time that it is drawn.
    void bindTexture(const QImage& page) {
        const auto [entry, isNew] = m_textures.try_emplace(page.cacheKey());
        if (isNew) {
            glGenTextures(1, &entry->second);
        }
        glBindTexture(GL_TEXTURE_2D, entry->second);
        if (isNew) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
            const QImage rgba = page.convertToFormat(QImage::Format_RGBA8888);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, rgba.width(), rgba.height(), 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, rgba.constBits());
        }
    }

    void dropTexturesNotIn(const CanvasPicture& picture) {
        std::erase_if(m_textures, [&](const auto& entry) {
            const bool used = entry.first == picture.backdrop.cacheKey() ||
                              std::ranges::count(picture.pages, entry.first, &QImage::cacheKey) > 0;
            if (!used) {
                glDeleteTextures(1, &entry.second);
            }
            return !used;
        });
    }

    void releaseResources() {
        if (m_program) {
            makeCurrent();
            dropTexturesNotIn({});
            m_vertices.destroy();
            m_program.reset();
            doneCurrent();
        }
    }

    Source m_source;
    std::function<void(const QString&)> m_failed;
    QMetaObject::Connection m_contextWatch;
    std::unique_ptr<QOpenGLShaderProgram> m_program;
    QOpenGLBuffer m_vertices;
    /// By the picture's cache key.
    std::map<qint64, GLuint> m_textures;
    GLint m_largestTexture = 0;
    int m_drawCalls = 0;
};

} // namespace

QString whyNoOpenGl() {
    if (!qEnvironmentVariableIsEmpty("KINESPRITE_NO_OPENGL")) {
        return QOpenGLWidget::tr("KINESPRITE_NO_OPENGL is set.");
    }
    const QStringList platformsWithout{"offscreen", "minimal", "vnc", "linuxfb"};
    // Without a graphics driver, Windows offers version 1.1, which has no shaders.
    if (QOpenGLContext context; platformsWithout.contains(QGuiApplication::platformName()) ||
                                !context.create() || context.format().majorVersion() < 2) {
        return QOpenGLWidget::tr("This display does not offer OpenGL.");
    }
    return {};
}

Surface* makeGlSurface(Surface::Source source, std::function<void(const QString&)> failed,
                       QWidget* parent) {
    return new GlSurface(std::move(source), std::move(failed), parent);
}

} // namespace ks
