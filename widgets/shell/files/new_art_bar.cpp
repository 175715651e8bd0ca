#include "widgets/shell/files/new_art_bar.h"

#include "editing/document.h"
#include "formats/import/folder_import.h"
#include "project/edits/folder_edits.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/shell/files/art_importer.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace ks {

NewArtBar::NewArtBar(EditorContext& context)
    : m_context(context), m_watch(context.document()), m_text(new QLabel) {
    setObjectName("newArtBar");
    m_text->setObjectName("newArtText");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(32, 3, 4, 3);
    row->addWidget(m_text, 1);
    const auto addButton = [&](const QString& name, const QString& text, const QString& tip,
                               const std::function<void()>& clicked) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(tip);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, clicked);
        row->addWidget(button);
    };
    addButton("newArtImport", tr("Import"), tr("Adds these files."),
              [this] { import(m_offered, true); });
    addButton("newArtAlways", tr("Always"),
              tr("Adds these files, and all later ones without asking."),
              [this] { importAlways(); });
    addButton("newArtSkip", tr("Skip"), tr("Never offers these files again."), [this] {
        m_context.document().edit(tr("Skip New Files"), [files = m_offered](Project& project) {
            skipFiles(project, files);
        });
    });
    connect(&m_watch, &NewArtWatch::looked, this, &NewArtBar::followFiles);
    connect(&context.document(), &Document::gestureEnded, this, &NewArtBar::followFiles);
    connect(&context.document(), &Document::opened, this, [this] {
        m_tried.clear();
        if (m_importing) {
            m_importing->cancel();
        }
    });
    hide();
}

void NewArtBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), themeColors().selectionFill);
    themedIcon("import").paint(&painter, QRect(9, (height() - 16) / 2, 16, 16));
}

void NewArtBar::followFiles() {
    const Document& document = m_context.document();
    // An import would end the drag, and the bar would shift the canvas under the mouse.
    if (document.isInGesture()) {
        return;
    }
    QStringList automatic;
    m_offered.clear();
    for (const QString& file :
         m_importing && !m_importing->isCancelled() ? QStringList() : m_watch.newFiles()) {
        const bool comesIn =
            !m_tried.contains(file) &&
            std::ranges::any_of(document.project().linkedFolders, [&](const LinkedFolder& folder) {
                return folder.automatic && folder.holds(file);
            });
        (comesIn ? automatic : m_offered).append(file);
    }
    const QString first = QFileInfo(m_offered.value(0)).fileName();
    m_text->setText(m_offered.size() == 1 ? tr("New in a linked folder: %1").arg(first)
                                          : tr("New in a linked folder: %1 and %n more", nullptr,
                                               static_cast<int>(m_offered.size() - 1))
                                                .arg(first));
    setVisible(!m_offered.isEmpty());
    if (!automatic.isEmpty()) {
        import(automatic, false);
    }
}

void NewArtBar::import(const QStringList& files, bool opens) {
    m_tried.unite({files.begin(), files.end()});
    m_importing = m_context.jobs().run(
        tr("Importing new files"), this,
        [files, project = m_context.document().project()](Progress& progress) {
            return PreparedImport(project, readNewArt(project, files, &progress));
        },
        [this, opens](const PreparedImport& prepared) {
            m_importing.reset();
            addImportedArt(m_context, prepared, opens);
        },
        [this](const QString& message) {
            m_importing.reset();
            m_context.showWarnings({message});
            followFiles();
        });
    hide();
}

void NewArtBar::importAlways() {
    const QStringList files = m_offered;
    m_context.document().edit(tr("Take New Files by Themselves"), [&](Project& project) {
        for (LinkedFolder& folder : project.linkedFolders) {
            folder.automatic |=
                std::ranges::any_of(files, [&](const QString& file) { return folder.holds(file); });
        }
    });
    import(files, true);
}

} // namespace ks
