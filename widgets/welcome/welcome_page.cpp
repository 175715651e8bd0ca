#include "widgets/welcome/welcome_page.h"

#include "widgets/common/text/menu_text.h"
#include "widgets/theme/icons.h"
#include "widgets/welcome/sample_card.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace ks {
namespace {

constexpr int kRecentFilesShown = 6;

QLabel* heading(const QString& text, qreal scale) {
    auto* label = new QLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(QFont::DemiBold);
    label->setFont(font);
    return label;
}

QLabel* aside(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLayout* banner(const QString& motto) {
    auto* logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap(64));
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(heading("Kinesprite", 2.2));
    words->addWidget(aside(motto));
    words->addStretch();
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

} // namespace

WelcomePage::WelcomePage(QWidget* parent) : QWidget(parent) {
    setObjectName("welcomePage");
    setAccessibleName(tr("Welcome"));

    auto* column = new QWidget;
    column->setMaximumWidth(1200);
    auto* rows = new QVBoxLayout(column);
    rows->setSpacing(10);
    rows->addLayout(banner(tr("Slice a sheet, make it move, and play it in your game.")));
    rows->addSpacing(8);
    rows->addLayout(makeActions());
    rows->addSpacing(14);
    rows->addWidget(heading(tr("Samples"), 1.2));
    rows->addLayout(makeSamples());
    rows->addSpacing(14);
    rows->addWidget(heading(tr("Recent files"), 1.2));
    m_recentFiles = new QWidget;
    rows->addWidget(m_recentFiles);
    setRecentFiles({});

    auto* page = new QWidget;
    auto* centred = new QGridLayout(page);
    centred->addWidget(column, 1, 1);
    centred->setColumnStretch(0, 1);
    centred->setColumnStretch(1, 100);
    centred->setColumnStretch(2, 1);
    centred->setRowStretch(0, 2);
    centred->setRowStretch(2, 3);

    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(page);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scroller);
}

void WelcomePage::setRecentFiles(const QStringList& paths) {
    // Later, because a click on one of these buttons may be what changed the list.
    for (QWidget* old : m_recentFiles->findChildren<QWidget*>()) {
        old->hide();
        old->setObjectName({});
        old->deleteLater();
    }
    delete m_recentFiles->layout();
    auto* grid = new QGridLayout(m_recentFiles);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    if (paths.isEmpty()) {
        grid->addWidget(aside(tr("Projects that you open or save will be listed here.")), 0, 0, 1,
                        2);
    }
    int row = 0;
    for (const QString& path : paths.mid(0, kRecentFilesShown)) {
        const QFileInfo file(path);
        const QString name = fontMetrics().elidedText(file.fileName(), Qt::ElideMiddle, 320);
        auto* button = new QToolButton;
        button->setObjectName("recentFile");
        button->setText(asMenuText(name));
        button->setToolTip("<nobr>" + QDir::toNativeSeparators(path).toHtmlEscaped() + "</nobr>");
        button->setIcon(themedIcon("file"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        button->setCursor(Qt::PointingHandCursor);
        connect(button, &QToolButton::clicked, this, [this, path] { emit recentFileChosen(path); });
        grid->addWidget(button, row, 0);
        grid->addWidget(aside(QDir::toNativeSeparators(file.path())), row++, 1);
    }
}

QLayout* WelcomePage::makeActions() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& icon, const QString& text, const QString& tip,
                         void (WelcomePage::*signal)()) {
        auto* button = new QPushButton(themedIcon(icon), text);
        button->setObjectName("welcome-" + icon);
        button->setToolTip(tip);
        button->setMinimumSize(button->sizeHint() + QSize(16, 8));
        connect(button, &QPushButton::clicked, this, signal);
        row->addWidget(button);
        return button;
    };
    add("import", tr("Import Art…"),
        tr("Start from sprite sheets, Aseprite files, GIFs or atlases"),
        &WelcomePage::importRequested)
        ->setDefault(true);
    add("open", tr("Open…"), tr("Open a project or a pack"), &WelcomePage::openRequested);
    add("new", tr("New Project"), tr("Start with nothing"), &WelcomePage::newRequested);
    add("manual", tr("Tutorial"), tr("Blow up a plane in ten minutes"),
        &WelcomePage::tutorialRequested);
    row->addSpacing(6);
    row->addWidget(aside(tr("or drop art anywhere on this window")), 1);
    return row;
}

QLayout* WelcomePage::makeSamples() {
    auto* row = new QHBoxLayout;
    row->setSpacing(14);
    for (const Sample& sample : builtInSamples()) {
        auto* card = new SampleCard(sample);
        connect(card, &SampleCard::clicked, this,
                [this, name = sample.name] { emit sampleChosen(name); });
        row->addWidget(card);
    }
    return row;
}

} // namespace ks
