#include "widgets/common/controls/picker.h"

#include "project/queries/folders.h"
#include "project/queries/playable.h"
#include "widgets/common/controls/controls.h"
#include "widgets/common/input/keys.h"
#include "widgets/common/look/thumbnails.h"
#include "widgets/theme/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QTimer>
#include <QWidgetAction>

namespace ks {
namespace {

constexpr int kPickerPictureSide = 24;

/// The entries that match the search.
class PickerModel : public QAbstractListModel {
public:
    PickerModel(const Thumbnails& thumbnails, std::vector<PickerEntry> entries, QWidget* parent)
        : QAbstractListModel(parent), m_thumbnails(thumbnails), m_entries(std::move(entries)),
          m_pixelRatio(parent->devicePixelRatioF()) {
        search({});
    }

    void search(const QString& text) {
        const QStringList words = searchWordsOf(text);
        beginResetModel();
        m_found.clear();
        for (PickerEntry& entry : m_entries) {
            if (matchesSearch(entry.name, words)) {
                m_found.push_back(&entry);
            }
        }
        endResetModel();
    }

    PickerEntry& entryAt(const QModelIndex& index) const { return *m_found[index.row()]; }

    /// Or else the first.
    QModelIndex indexOf(Id id) const {
        const auto found = std::ranges::find(m_found, id, &PickerEntry::id);
        return index(found == m_found.end() ? 0 : int(found - m_found.begin()));
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(m_found.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const PickerEntry& entry = entryAt(index);
        switch (role) {
        case Qt::DisplayRole:
            return entry.name;
        case Qt::ToolTipRole:
            return plainToolTip(entry.name);
        case Qt::CheckStateRole:
            return entry.ticked ? QVariant(*entry.ticked ? Qt::Checked : Qt::Unchecked)
                                : QVariant();
        case Qt::DecorationRole: {
            const QPixmap picture =
                m_thumbnails.playingPixmap(entry.id, kPickerPictureSide, m_pixelRatio);
            return picture.isNull() ? themedIcon(entry.icon) : QIcon(picture);
        }
        case Qt::SizeHintRole:
            return QSize(0, kPickerPictureSide + 4);
        default:
            return {};
        }
    }

private:
    const Thumbnails& m_thumbnails;
    std::vector<PickerEntry> m_entries;
    std::vector<PickerEntry*> m_found;
    double m_pixelRatio;
};

class Picker : public QWidget {
public:
    Picker(const Thumbnails& thumbnails, std::vector<PickerEntry> entries, Id current,
           std::function<void(const PickerEntry&)> chosen)
        : m_search(new QLineEdit), m_list(new QListView),
          m_model(new PickerModel(thumbnails, std::move(entries), this)),
          m_chosen(std::move(chosen)) {
        constexpr int kMostRows = 10;
        m_search->setObjectName("pickerSearch");
        m_search->setAccessibleName(PickerBox::tr("Search"));
        m_search->setPlaceholderText(PickerBox::tr("Search"));
        m_search->installEventFilter(this);
        m_list->setObjectName("pickerList");
        m_list->setAccessibleName(PickerBox::tr("Clips and animations"));
        m_list->setModel(m_model);
        m_list->setUniformItemSizes(true);
        m_list->setIconSize({kPickerPictureSide, kPickerPictureSide});
        m_list->setTextElideMode(Qt::ElideLeft);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setFixedSize(fontMetrics().horizontalAdvance('x') * 48,
                             std::min(m_model->rowCount({}), kMostRows) * (kPickerPictureSide + 4) +
                                 2 * m_list->frameWidth());
        m_list->setCurrentIndex(m_model->indexOf(current));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(4, 4, 4, 4);
        column->setSpacing(4);
        column->addWidget(m_search);
        column->addWidget(m_list);
        setFocusProxy(m_search);
        connect(m_list, &QListView::clicked, this, &Picker::choose);
        connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_model->search(text);
            m_list->setCurrentIndex(m_model->index(0));
        });
        connect(&m_flipping, &QTimer::timeout, m_list->viewport(), qOverload<>(&QWidget::update));
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        m_flipping.start(Thumbnails::kPlayingMilliseconds);
        m_list->scrollTo(m_list->currentIndex(), QAbstractItemView::PositionAtCenter);
        QMetaObject::invokeMethod(m_search, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
    }

    void hideEvent(QHideEvent* /*event*/) override { m_flipping.stop(); }

    bool eventFilter(QObject* /*search*/, QEvent* event) override {
        const int key =
            event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (isEnterKey(key)) {
            choose(m_list->currentIndex());
            return true;
        }
        if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp ||
            key == Qt::Key_PageDown) {
            QCoreApplication::sendEvent(m_list, event);
            return true;
        }
        return false;
    }

private:
    void choose(const QModelIndex& index) {
        if (!index.isValid()) {
            return;
        }
        PickerEntry& entry = m_model->entryAt(index);
        if (entry.ticked) {
            entry.ticked = !*entry.ticked;
        }
        while (!entry.ticked && QApplication::activePopupWidget() != nullptr) {
            QApplication::activePopupWidget()->close();
        }
        m_chosen(entry);
    }

    QLineEdit* m_search;
    QListView* m_list;
    PickerModel* m_model;
    std::function<void(const PickerEntry&)> m_chosen;
    QTimer m_flipping;
};

} // namespace

std::vector<PickerEntry> pickerEntries(const Project& project, Playables offered) {
    std::vector<PickerEntry> entries;
    for (const Playable& playable : playablesOf(project, offered)) {
        entries.push_back({playable.id, playable.name, playable.clip ? "clip" : "animation"});
    }
    return entries;
}

void addPicker(QMenu& menu, const Thumbnails& thumbnails, std::vector<PickerEntry> entries,
               Id current, const std::function<void(const PickerEntry&)>& chosen) {
    auto* action = new QWidgetAction(&menu);
    action->setDefaultWidget(new Picker(thumbnails, std::move(entries), current, chosen));
    menu.addAction(action);
}

PickerBox::PickerBox(const QString& name, const QString& label, const Thumbnails& thumbnails,
                     Entries entries, QWidget* parent)
    : ChoiceBox(name, label, parent), m_thumbnails(thumbnails), m_entries(std::move(entries)) {}

void PickerBox::showChoice(Id id, const QString& text) {
    if (id == choice() && text == currentText()) {
        return;
    }
    clear();
    if (!text.isEmpty()) {
        addItem(m_thumbnails.pixmap(id, iconSize().height(), devicePixelRatioF()), text, id);
        setCurrentIndex(0);
    }
}

void PickerBox::showPopup() {
    std::vector<PickerEntry> entries = m_entries();
    if (entries.empty()) {
        return;
    }
    showMenu([&](QMenu& menu) {
        addPicker(menu, m_thumbnails, std::move(entries), choice(),
                  [this](const PickerEntry& entry) { emit chosen(entry); });
    });
}

void PickerBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        showPopup();
    } else {
        ChoiceBox::keyPressEvent(event);
    }
}

} // namespace ks
