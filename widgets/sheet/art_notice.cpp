#include "widgets/sheet/art_notice.h"

#include "project/model/sheet.h"
#include "widgets/theme/icons.h"
#include "widgets/theme/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace ks {
namespace {

QPushButton* makeNoticeButton(const char* name, QAction* action) {
    auto* button = new QPushButton(action->icon(), action->text());
    button->setObjectName(name);
    const auto showTip = [button, action] { button->setToolTip(action->toolTip()); };
    QObject::connect(action, &QAction::changed, button, showTip);
    showTip();
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

/// Empty if none is missing.
QString describeMissingFrames(const Sheet& sheet) {
    constexpr int kMostNames = 4;
    QStringList names;
    for (const Frame& frame : sheet.frames) {
        if (frame.missing) {
            names.append(frame.name);
        }
    }
    if (names.size() <= 1) {
        return names.isEmpty()
                   ? QString()
                   : ArtNotice::tr("The art no longer has the frame %1. It keeps its marks and "
                                   "steps, and comes back with its art.")
                         .arg(names.front());
    }
    const QString listed =
        names.mid(0, kMostNames).join(", ") + (names.size() > kMostNames ? "…" : "");
    return ArtNotice::tr("The art no longer has %n frames (%1). They keep their marks and steps, "
                         "and come back with their art.",
                         nullptr, static_cast<int>(names.size()))
        .arg(listed);
}

} // namespace

ArtNotice::ArtNotice(QAction* relink, QAction* removeMissing)
    : m_icon(new QLabel), m_text(new QLabel), m_relink(makeNoticeButton("sheetRelink", relink)),
      m_removeMissing(makeNoticeButton("sheetRemoveMissing", removeMissing)) {
    m_text->setObjectName("sheetArtError");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the window.
    m_text->setMinimumWidth(40);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_relink);
    layout->addWidget(m_removeMissing);
}

void ArtNotice::describe(const Sheet* sheet, const QString& artError) {
    const bool isUnreadable = !artError.isEmpty();
    m_text->setText(isUnreadable || sheet == nullptr ? artError : describeMissingFrames(*sheet));
    m_icon->setPixmap((isUnreadable ? themedIcon("error", themeColors().error)
                                    : themedIcon("warning", themeColors().warning))
                          .pixmap(16));
    m_relink->setVisible(isUnreadable);
    m_removeMissing->setVisible(!isUnreadable);
    setVisible(!m_text->text().isEmpty());
}

} // namespace ks
