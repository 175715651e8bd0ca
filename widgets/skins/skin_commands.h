#pragma once

#include "project/model/project.h"
#include "widgets/skins/skin_page.h"

#include <functional>

class QMenu;

namespace ks {

class SkinImporter;

/// What the menus do with skins and slots.
class SkinCommands : public QObject {
    Q_OBJECT

public:
    SkinCommands(EditorContext& context, SkinImporter& importer, SkinPage& page, QWidget* panel);

    /// The skin that was last clicked or made, or null.
    const Skin* picked() const;
    void pick(Id skin) { m_picked = skin; }
    /// Brings the panel forward, with the skin's page.
    void open(Id skin, SkinPage::Tab tab);
    void rename(Id skin);
    void duplicate(Id skin);
    void remove(Id skin);
    /// Without a skin, the menu is the slot's alone.
    void showMenu(const QString& slot, Id skin, QPoint globalPosition);

private:
    void enableCommands();
    void chooseArt(bool isFolder);
    void addSkinOfLayers();
    /// Of the sheets' own art, if `skin` is kNoId.
    void addColorVersion(Id skin);
    void addSlotChoices(QMenu& menu, Id skin);
    void askForSlotName(const QString& title, const QString& name,
                        const std::function<void(Project&, const QString&)>& edit);

    EditorContext& m_context;
    SkinImporter& m_importer;
    SkinPage& m_page;
    QWidget* m_panel;
    Id m_picked = kNoId;
};

} // namespace ks
