#include "widgets/export/export_preview.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/controls/fields.h"
#include "widgets/common/controls/picker.h"
#include "widgets/export/export_setup.h"
#include "widgets/export/footage_player.h"
#include "widgets/export/form_parts.h"
#include "widgets/export/picture_view.h"
#include "widgets/theme/icons.h"

#include <QBoxLayout>
#include <QDir>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QStackedWidget>
#include <QTabBar>

namespace ks {
namespace {

enum PreviewTab : std::uint8_t { PagesTab, PlayTab };

QPlainTextEdit* makeReadOnlyText(const QString& name, const QString& label) {
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(label);
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    return text;
}

QString describeFiles(const std::vector<OutputFile>& files) {
    constexpr std::size_t kMostNamed = 4;
    const QString folder = QFileInfo(files[0].path).path();
    QStringList names;
    for (const OutputFile& file : std::span(files).first(std::min(kMostNamed, files.size()))) {
        names.append(QDir::toNativeSeparators(QDir(folder).relativeFilePath(file.path)));
    }
    if (files.size() > kMostNamed) {
        names.append(QStringLiteral("…"));
    }
    const bool replaces =
        std::ranges::any_of(files, [](const OutputFile& file) { return QFile::exists(file.path); });
    return (replaces ? ExportPreview::tr("Replaces %1 in %2")
                     : ExportPreview::tr("Writes %1 in %2"))
        .arg(names.join(", "), QDir::toNativeSeparators(folder));
}

} // namespace

ExportPreview::ExportPreview(EditorContext& context, ExportSetup& setup, QWidget* parent)
    : QWidget(parent), m_context(context), m_setup(setup), m_tabs(new QTabBar),
      m_page(new ChoiceBox("exportPage", tr("The page to show"))),
      m_playable(new PickerBox(
          "exportPlayable", tr("What to play from the packed atlas"), context.thumbnails(),
          [this] {
              return pickerEntries(m_trial ? m_trial->output.carried : Project(), Playables::All);
          })),
      m_pause(makeIconButton("exportPause", "pause", tr("Pause or play"))),
      m_fit(makeIconButton("exportFit", "zoom-fit", tr("Fit to the view"))),
      m_views(new QStackedWidget), m_view(new PictureView(context.spaceBar())),
      m_text(makeReadOnlyText("exportText", tr("The file's text"))), m_figures(makeBoldLabel()),
      m_notes(makeReadOnlyText("exportNotes", tr("Notes"))), m_player(new FootagePlayer(this)) {
    layOut();
    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    connect(&m_delay, &QTimer::timeout, this, &ExportPreview::startTrial);
    connect(&setup, &ExportSetup::changed, this, &ExportPreview::schedule);
    connect(&context.document(), &Document::artChanged, this, [this] {
        m_inputs.reset();
        schedule();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &ExportPreview::showTrial);
    connect(m_page, &QComboBox::activated, this, &ExportPreview::showTrial);
    connect(m_playable, &PickerBox::chosen, this, [this](const PickerEntry& entry) {
        showPlayable(entry.id);
        showTrial();
    });
    connect(m_fit, &QToolButton::clicked, m_view, &PictureView::fit);
    connect(m_pause, &QToolButton::toggled, this, [this](bool paused) {
        m_pause->setIcon(themedIcon(paused ? "play" : "pause"));
        m_player->setPaused(paused);
    });
    connect(m_player, &FootagePlayer::pictureChanged, this,
            [this](const QImage& picture) { m_view->showPicture(picture); });
    takeTrial({});
}

void ExportPreview::layOut() {
    m_tabs->setObjectName("exportTabs");
    m_tabs->setAccessibleName(tr("What to preview"));
    m_tabs->addTab(themedIcon("sheet"), tr("Atlas"));
    m_tabs->addTab(themedIcon("play"), tr("Play"));
    m_tabs->setTabToolTip(PlayTab, tr("Plays from the packed atlas, as a game would."));
    m_tabs->setDrawBase(false);
    m_page->setMinimumContentsLength(18);
    m_playable->setMinimumContentsLength(18);
    m_pause->setCheckable(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_views->addWidget(m_view);
    m_views->addWidget(m_text);
    m_figures->setObjectName("exportFigures");
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_notes->setFixedHeight(5 * m_notes->fontMetrics().lineSpacing() + 12);

    auto* bar = new QHBoxLayout;
    bar->addStrut(m_tabs->sizeHint().height());
    bar->addWidget(m_tabs);
    bar->addStretch();
    for (QWidget* control : std::initializer_list<QWidget*>{m_page, m_playable, m_pause, m_fit}) {
        bar->addWidget(control);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(bar);
    layout->addWidget(m_views, 1);
    layout->addWidget(m_figures);
    layout->addWidget(m_notes);
}

void ExportPreview::showEvent(QShowEvent* /*event*/) {
    schedule();
}

void ExportPreview::hideEvent(QHideEvent* /*event*/) {
    abandonWork();
    m_inputs.reset();
    takeTrial({});
}

void ExportPreview::abandonWork() {
    m_delay.stop();
    for (const Jobs::Handle& job : {m_trialJob, m_viewJob}) {
        if (job) {
            job->cancel();
        }
    }
}

void ExportPreview::schedule() {
    if (!isVisible()) {
        return;
    }
    Inputs inputs{m_setup.source().project};
    inputs.project.exportTargets.clear();
    if (m_setup.current() != nullptr) {
        inputs.target = *m_setup.current();
    }
    if (inputs == m_inputs) {
        return;
    }
    m_inputs = std::move(inputs);
    abandonWork();
    if (m_inputs->target) {
        m_figures->setText(tr("Working…"));
        m_delay.start();
    } else {
        takeTrial({});
        m_view->showMessage(tr("Press Add to choose what to export."));
    }
}

void ExportPreview::startTrial() {
    m_trialJob = m_context.jobs().run(
        tr("Previewing the export"), this,
        [source = m_setup.source(), target = *m_inputs->target](Progress& progress) {
            return tryExport(source, target, progress);
        },
        [this](TrialExport trial) { takeTrial(std::move(trial)); },
        [this](const QString& message) { takeTrial({}, message); });
}

void ExportPreview::takeTrial(std::optional<TrialExport> trial, const QString& failure) {
    m_trial = std::move(trial);
    m_figures->setText(m_trial ? m_trial->figures : QString());
    QStringList notes;
    if (m_trial && !m_trial->output.files.empty()) {
        notes = QStringList{describeFiles(m_trial->output.files)} + m_trial->output.notes;
    }
    m_notes->setPlainText(notes.join('\n'));
    m_notes->setVisible(!notes.isEmpty());
    if (m_trial && m_trial->output.atlas) {
        const std::vector<LeanPicture>& pages = m_trial->output.atlas->pages;
        const int shown = std::clamp(m_page->currentIndex(), 0, int(pages.size()) - 1);
        m_page->clear();
        for (const LeanPicture& page : pages) {
            m_page->addItem(tr("Page %1: %2 × %3")
                                .arg(m_page->count() + 1)
                                .arg(page.width())
                                .arg(page.height()));
        }
        m_page->setCurrentIndex(shown);
        showPlayable(m_playable->count() > 0 ? m_playable->choice()
                                             : m_context.document().selection().subject);
    }
    showTrial();
    if (!m_trial) {
        m_view->showMessage(failure, true);
    }
}

void ExportPreview::showPlayable(Id wanted) {
    const Project carried = m_trial ? m_trial->output.carried : Project();
    const Id shown = playableOrFirst(carried, wanted);
    m_playable->showChoice(shown, nameOf(carried, shown));
}

void ExportPreview::showTrial() {
    m_player->stop();
    if (m_viewJob) {
        m_viewJob->cancel();
    }
    const bool hasAtlas = m_trial && m_trial->output.atlas;
    const bool playsAtlas = hasAtlas && m_tabs->currentIndex() == PlayTab;
    const bool isText = m_trial && m_inputs->target->format == "header";
    m_tabs->setVisible(hasAtlas);
    m_page->setVisible(hasAtlas && !playsAtlas && m_page->count() > 1);
    m_playable->setVisible(playsAtlas);
    m_pause->setVisible(playsAtlas || (m_trial && m_trial->footage));
    m_fit->setVisible(hasAtlas || (m_trial && m_inputs->target->render));
    m_views->setCurrentWidget(isText ? static_cast<QWidget*>(m_text) : m_view);
    if (!m_trial) {
        return;
    }
    if (isText) {
        m_text->setPlainText(QString::fromUtf8(m_trial->output.files[0].bytes));
    } else if (playsAtlas) {
        playFromAtlas();
    } else if (hasAtlas) {
        showPage();
    } else if (!m_trial->movie.isEmpty()) {
        m_player->playGif(m_trial->movie);
    } else if (m_trial->footage) {
        m_player->play(m_trial->footage);
    } else if (!m_trial->still.isNull()) {
        m_view->showPicture(m_trial->still);
    } else {
        m_view->showMessage(tr("This format has no preview."));
    }
}

void ExportPreview::showPage() {
    const Atlas& atlas = *m_trial->output.atlas;
    std::vector<PictureView::Outline> outlines;
    // Equal frames share a place, and thousands of outlines on one would be slow to draw.
    QSet<QPoint> outlined;
    auto region = atlas.regions.begin();
    for (const auto& sheet : m_trial->output.carried.sheets) {
        for (const Frame& frame : sheet->frames) {
            const QRect rect(region->x, region->y, region->width, region->height);
            if (region->page == m_page->currentIndex() && !rect.isEmpty() &&
                !outlined.contains(rect.topLeft())) {
                outlined.insert(rect.topLeft());
                outlines.push_back({rect, frame.name});
            }
            ++region;
        }
    }
    m_viewJob = m_context.jobs().run(
        tr("Previewing the export"), this,
        [page = atlas.pages[m_page->currentIndex()]](Progress&) { return page.whole(); },
        [this, outlines](const QImage& page) { m_view->showPicture(page, outlines); },
        [this](const QString& message) { m_view->showMessage(message); });
}

void ExportPreview::playFromAtlas() {
    if (m_playable->count() == 0) {
        m_view->showMessage(tr("There is no clip to play."));
        return;
    }
    const Id subject = m_playable->choice();
    m_viewJob = m_context.jobs().run(
        tr("Previewing the export"), this,
        [output = m_trial->output, target = *m_inputs->target, subject,
         worn = m_context.playback().appearance()](Progress& progress) {
            const Performance performance = performanceOf(
                Timeline(output.carried), loadTrial(output, target), subject, worn.outfit);
            return std::make_shared<const Footage>(performance,
                                                   RenderSettings{.facing = worn.facing}, progress);
        },
        [this](std::shared_ptr<const Footage> footage) { m_player->play(std::move(footage)); },
        [this](const QString& message) { m_view->showMessage(message); });
}

} // namespace ks
