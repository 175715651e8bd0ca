#include "widgets/problems/problems_panel.h"

#include "editing/document.h"
#include "editing/linked_sounds.h"
#include "editing/playback.h"
#include "project/queries/lookup.h"
#include "sound/check_sounds.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/missing_frames.h"
#include "widgets/common/controls/controls.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QStyledItemDelegate>

#include <span>

namespace ks {
namespace {

constexpr int kCheckDelayMilliseconds = 200;

constexpr int kButtonSizeRole = Qt::UserRole;

/// Leaves room for a button beside a problem's text.
class ProblemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(besideButton(option, index), index)
            .expandedTo(index.data(kButtonSizeRole).toSize());
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, besideButton(option, index), index);
    }
    void updateEditorGeometry(QWidget* button, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        button->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter,
                                                button->sizeHint(), option.rect));
    }

private:
    static QStyleOptionViewItem besideButton(QStyleOptionViewItem option,
                                             const QModelIndex& index) {
        constexpr int kGap = 4;
        if (const QSize button = index.data(kButtonSizeRole).toSize(); button.isValid()) {
            option.rect.adjust(0, 0, -button.width() - kGap, 0);
        }
        return option;
    }
};

QIcon severityIcon(Problem::Severity severity) {
    return severity == Problem::Severity::Error ? themedIcon("error", themeColors().error)
                                                : themedIcon("warning", themeColors().warning);
}

} // namespace

ProblemsPanel::ProblemsPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_context(context), m_list(new QListWidget),
      m_hint(makeEmptyHint(tr("No problems. Missing art, broken links, missing sockets and nodes "
                              "that never run are listed here as you work."))) {
    m_list->setObjectName("problemList");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new ProblemDelegate(m_list));
    m_list->setSpacing(2);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setCursor(Qt::PointingHandCursor);
    m_list->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_list);
    layout->addWidget(m_hint);

    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &ProblemsPanel::check);
    for (const auto signal :
         {&Document::projectChanged, &Document::artChanged, &Document::gestureEnded}) {
        connect(&context.document(), signal, this, &ProblemsPanel::checkSoon);
    }
    connect(&context.sounds(), &LinkedSounds::changed, this, &ProblemsPanel::checkSoon);
    connect(m_list, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { jumpTo(m_list->row(item)); });
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [this] { jumpTo(m_list->currentRow()); });
}

QIcon ProblemsPanel::worstIcon() const {
    return m_problems.empty() ? themedIcon("success") : severityIcon(m_problems.front().severity);
}

void ProblemsPanel::checkSoon() {
    if (!m_context.document().isInGesture()) {
        m_delay.start(kCheckDelayMilliseconds);
    }
}

void ProblemsPanel::check() {
    const Document& document = m_context.document();
    if (m_checking.isBusy()) {
        checkSoon();
        return;
    }
    m_checking.run(
        [project = document.project(), art = document.art(),
         sounds = m_context.sounds().library()] {
            std::vector<Problem> problems = checkProject(project, art);
            std::ranges::move(checkSounds(project, sounds), std::back_inserter(problems));
            return problems;
        },
        [this](const std::vector<Problem>& problems) { showProblems(problems); });
}

void ProblemsPanel::showProblems(std::vector<Problem> problems) {
    if (problems == m_problems) {
        return;
    }
    m_problems = std::move(problems);
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    const QIcon error = severityIcon(Problem::Severity::Error);
    const QIcon warning = severityIcon(Problem::Severity::Warning);
    // Laying out thousands of wrapped rows would hold up the window.
    constexpr std::size_t kMostRows = 200;
    for (const Problem& problem :
         std::span(m_problems).first(std::min(kMostRows, m_problems.size()))) {
        auto* item =
            new QListWidgetItem(problem.severity == Problem::Severity::Error ? error : warning,
                                problem.message, m_list);
        if (problem.kind == Problem::Kind::MissingFrame) {
            offerRemoval(item, problem);
        }
    }
    if (m_problems.size() > kMostRows) {
        (new QListWidgetItem(tr("%n more are listed once these are mended.",
                                "%n more is listed once these are mended.",
                                static_cast<int>(m_problems.size() - kMostRows)),
                             m_list))
            ->setFlags(Qt::NoItemFlags);
    }
    m_list->setVisible(!m_problems.empty());
    m_hint->setVisible(m_problems.empty());
    emit changed();
}

void ProblemsPanel::offerRemoval(QListWidgetItem* item, const Problem& problem) {
    auto* button = new QPushButton(tr("Remove"));
    button->setObjectName("removeMissingFrame");
    button->setToolTip(tr("Deletes what is missing, with its marks and steps."));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, problem] {
        Document& document = m_context.document();
        const Sheet* sheet = findSheet(document.project(), problem.sheet);
        // The list lags a little, and the art may be back by now.
        std::vector<Id> frames = sheet ? missingFrameIds(*sheet) : std::vector<Id>();
        std::erase_if(frames,
                      [&](Id frame) { return problem.frame != kNoId && frame != problem.frame; });
        removeMissingFrames(document, frames);
    });
    item->setData(kButtonSizeRole, button->sizeHint());
    m_list->setItemWidget(item, button);
}

void ProblemsPanel::jumpTo(int row) {
    if (row < 0 || row >= count()) {
        return;
    }
    const Problem problem = m_problems[row];
    Document& document = m_context.document();
    if (problem.skin != kNoId) {
        emit m_context.skinPicked(problem.skin, problem.sheet);
        return;
    }
    if (findCharacter(document.project(), problem.subject) != nullptr) {
        document.setSelection(
            Selection(document.selection()).open(problem.subject).pickState(problem.state));
        m_context.reveal(EditorContext::View::Canvas);
        m_context.reveal(EditorContext::View::Timeline);
        return;
    }
    Selection selection = document.selection();
    if (problem.subject != kNoId) {
        selection.open(problem.subject);
        if (problem.node != kNoId) {
            selection.pickNodes({problem.node});
        } else if (problem.step >= 0) {
            selection.pickSteps({problem.step});
        }
        m_context.reveal(EditorContext::View::Canvas);
    } else if (const Sheet* sheet = findSheetOfFrame(document.project(), problem.frame)) {
        selection.pickFrames(sheet->id, {problem.frame});
        m_context.reveal(EditorContext::View::Sheet);
    } else if (problem.sheet != kNoId) {
        selection.pickSheet(problem.sheet);
        m_context.reveal(EditorContext::View::Sheet);
    } else {
        // A cue whose event occurs nowhere is among the project's settings.
        selection = {};
    }
    document.setSelection(selection);
    if (problem.step >= 0 && problem.node == kNoId) {
        m_context.playback().seekToStep(problem.step);
    }
    m_context.reveal(EditorContext::View::Inspector);
}

} // namespace ks
