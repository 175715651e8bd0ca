#pragma once

#include "project/model/id.h"

#include <QWidget>

class QLineEdit;
class QTabWidget;

namespace ks {

class EditorContext;
class RampEditor;
class SkinTable;

/// One skin's name, the table of its art and its colours. It hides when that skin goes.
class SkinPage : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Art, Colors };

    explicit SkinPage(EditorContext& context);

    /// kNoId closes it.
    void showSkin(Id skin);
    void showTab(Tab tab);
    void startRenaming();
    Id skin() const { return m_skin; }
    SkinTable& table() const { return *m_table; }

signals:
    void menuRequested(QPoint globalPosition);
    void skinChanged();

private:
    void refresh();
    void rename();

    EditorContext& m_context;
    Id m_skin = kNoId;
    QLineEdit* m_name;
    QTabWidget* m_tabs;
    SkinTable* m_table;
    RampEditor* m_ramps;
};

} // namespace ks
