#include "widgets/review/review_panel.h"

#include "editing/document.h"
#include "formats/import/folder_import.h"
#include "project/queries/lookup.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/review/review_grid.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ks {

ReviewPanel::ReviewPanel(EditorContext& context, QWidget* parent)
    : QWidget(parent), m_grid(new ReviewGrid(context)), m_summary(new QLabel) {
    setObjectName("reviewPanel");
    m_summary->setObjectName("reviewSummary");
    m_summary->setWordWrap(true);
    auto* done = new QPushButton(tr("Done"));
    done->setObjectName("reviewDone");
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 4, 4, 4);
    top->addWidget(m_summary, 1);
    top->addWidget(done);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_grid, 1);

    const Document& document = context.document();
    connect(done, &QPushButton::clicked, this, &ReviewPanel::end);
    connect(&context, &EditorContext::artImported, this, &ReviewPanel::review);
    connect(&document, &Document::opened, this, &ReviewPanel::end);
    connect(&document, &Document::projectChanged, this, [this, &document] {
        const auto isThere = [&](const ReviewedSheet& each) {
            return findSheet(document.project(), each.sheet) != nullptr;
        };
        const std::vector<ReviewedSheet>& sheets = m_grid->sheets();
        // As when the import is undone.
        if (!sheets.empty() && std::ranges::none_of(sheets, isThere)) {
            end();
        }
    });
}

void ReviewPanel::review(const FolderImport& imported, const AddedArt& added) {
    constexpr std::size_t kLargeImport = 8;
    if (imported.sheets.size() < kLargeImport) {
        return;
    }
    std::vector<ReviewedSheet> sheets;
    std::size_t clip = 0;
    for (const ImportedSheet& sheet : imported.sheets) {
        const Id id = added.sheets[sheets.size()];
        sheets.push_back({id, sheet.clips.empty() ? id : added.clips[clip], sheet.verdict.guesses,
                          sheet.verdict.isDoubtful});
        clip += sheet.clips.size();
    }
    const auto doubtful = std::ranges::count_if(sheets, &ReviewedSheet::isDoubtful);
    m_summary->setText(
        tr("%n sheets came in.", "%n sheet came in.", static_cast<int>(sheets.size())) + ' ' +
        (doubtful > 0 ? tr("Those worth a look are first (%1).").arg(doubtful) + ' ' : QString()) +
        tr("Click another way to slice one."));
    m_grid->showSheets(std::move(sheets));
    emit begun();
}

void ReviewPanel::end() {
    m_grid->showSheets({});
    emit ended();
}

} // namespace ks
