#include "widgets/skins/layer_dialog.h"

#include "formats/import/art_import.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace ks {
namespace {

class LayerDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(LayerDialog)

public:
    LayerDialog(QWidget* parent, const std::vector<ArtLayer>& layers,
                const std::optional<QStringList>& ticked)
        : QDialog(parent), m_list(new QListWidget) {
        setObjectName("layerDialog");
        setWindowTitle(tr("Layers of the Skin"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_list->setObjectName("skinLayers");
        m_list->setAccessibleName(tr("Layers"));

        // Top layer first, as paint programs list them.
        for (const ArtLayer& layer : layers) {
            m_list->insertItem(0, layer.path);
            m_list->item(0)->setCheckState((ticked ? ticked->contains(layer.path) : layer.visible)
                                               ? Qt::Checked
                                               : Qt::Unchecked);
        }
        auto* buttons = new QDialogButtonBox;
        buttons->addButton(tr("Use These Layers"), QDialogButtonBox::AcceptRole)
            ->setObjectName("useLayers");
        buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_list);
        layout->addWidget(buttons);
    }

    static QString jobTitle() { return tr("Reading layers"); }

    QStringList ticked() const {
        QStringList layers;
        for (int row = 0; row < m_list->count(); ++row) {
            if (m_list->item(row)->checkState() == Qt::Checked) {
                layers.prepend(m_list->item(row)->text());
            }
        }
        return layers;
    }

private:
    QListWidget* m_list;
};

} // namespace

void chooseLayers(EditorContext& context, QWidget* parent, const QString& path,
                  const std::optional<QStringList>& ticked,
                  const std::function<void(const QStringList&)>& chosen) {
    context.jobs().run(
        LayerDialog::jobTitle(), parent, [path](Progress&) { return listLayers(path); },
        [parent, ticked, chosen](const std::vector<ArtLayer>& layers) {
            auto* dialog = new LayerDialog(parent->window(), layers, ticked);
            QObject::connect(dialog, &QDialog::accepted, parent,
                             [dialog, chosen] { chosen(dialog->ticked()); });
            dialog->open();
        });
}

bool mayHaveLayers(const QString& path) {
    return path.endsWith(u".ase", Qt::CaseInsensitive) ||
           path.endsWith(u".aseprite", Qt::CaseInsensitive);
}

} // namespace ks
