#include "widgets/shell/files/file_commands.h"

#include "editing/document.h"
#include "editing/playback.h"
#include "project/files/files.h"
#include "widgets/common/context/commands.h"
#include "widgets/common/context/editor_context.h"
#include "widgets/common/context/jobs.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/text/menu_text.h"
#include "widgets/shell/files/art_importer.h"
#include "widgets/shell/files/recent_files.h"
#include "widgets/shell/files/recovery_dialog.h"
#include "widgets/shell/files/saver.h"
#include "widgets/shell/keys/input_guard.h"
#include "widgets/welcome/samples.h"
#include "widgets/welcome/welcome_page.h"

#include <QMenu>

namespace ks {
namespace {

/// The first animation, or else the first clip, ready to play.
Selection openingSelection(const Project& project) {
    Selection selection;
    if (!project.sheets.empty()) {
        selection.pickSheet(project.sheets.front()->id);
    }
    if (!project.animations.empty()) {
        selection.open(project.animations.front()->id);
    } else if (!project.clips.empty()) {
        selection.open(project.clips.front()->id);
    }
    return selection;
}

} // namespace

FileCommands::FileCommands(EditorContext& context, QWidget* window)
    : QObject(window), m_context(context), m_window(window), m_recovery(context.document()),
      m_saver(new Saver(context, window)), m_importer(new ArtImporter(context, window)) {
    addCommands();
    connect(&m_recovery, &Recovery::failed, this,
            [this](const QString& message) { m_context.showWarnings({message}); });
}

void FileCommands::serve(WelcomePage& page) {
    page.setRecentFiles(recentFiles());
    connect(this, &FileCommands::closed, &page, [&page] { page.setRecentFiles(recentFiles()); });
    connect(&page, &WelcomePage::importRequested, m_importer, &ArtImporter::chooseArt);
    connect(&page, &WelcomePage::newRequested, this, [this] { startEmpty(false); });
    connect(&page, &WelcomePage::openRequested, this, &FileCommands::chooseFile);
    connect(&page, &WelcomePage::recentFileChosen, this,
            [this](const QString& path) { open(path); });
    connect(&page, &WelcomePage::sampleChosen, this, [this](const QString& name) {
        replace(
            tr("Opening %1").arg(name),
            [name](Progress& progress) { return openFile(installSample(name), &progress); },
            [this, name](const OpenedFile& file) {
                m_context.document().open(file);
                m_context.playback().setAppearance(sampleAppearance(name, file.project));
                showOpened(file);
                m_context.playback().play();
            });
    });
}

void FileCommands::openPaths(const QStringList& paths) {
    QStringList documents;
    QStringList art;
    for (const QString& path : paths) {
        (isDocumentFile(path) ? documents : art) << absolutePath(path);
    }
    if (documents.size() > 1) {
        m_context.showError(tr("A window holds one project, so these were not opened:\n%1")
                                .arg(documents.mid(1).join('\n')));
    }
    if (!documents.isEmpty()) {
        open(documents.front(), art);
    } else if (!art.isEmpty()) {
        m_importer->import(art);
    }
}

void FileCommands::offerRecovery() {
    std::vector<RecoveryCopy> copies = m_recovery.abandonedCopies();
    std::erase_if(copies, [](const RecoveryCopy& copy) { return copy.declined; });
    if (!copies.empty()) {
        offer(copies);
    }
}

bool FileCommands::isSafeToLeave() const {
    finishTyping(*m_window);
    m_context.document().finishFileWork();
    return !m_context.document().isModified();
}

void FileCommands::askToLeave(const std::function<void()>& next) {
    finishTyping(*m_window);
    m_context.document().finishFileWork();
    m_saver->askToLeave(next);
}

void FileCommands::giveUpUnsavedWork() {
    m_recovery.discard();
}

void FileCommands::addCommands() {
    const auto add = [this](const CommandSpec& spec, const std::function<void()>& run) {
        return m_context.commands().add(spec, this, [this, run] {
            finishTyping(*m_window);
            run();
        });
    };
    const Menu file = Menu::File;
    add({"file.new", tr("&New Project"), file, 10, "Ctrl+N", "new"}, [this] { startEmpty(false); });
    add({"file.open", tr("&Open\u2026"), file, 10, "Ctrl+O", "open",
         tr("Opens a project, or a pack to view.")},
        [this] { chooseFile(); });
    addRecentMenu();
    add({"file.recover", tr("Recover &Unsaved Work\u2026"), file, 10, {}, "history"}, [this] {
        if (const auto copies = m_recovery.abandonedCopies(); !copies.empty()) {
            offer(copies);
        } else {
            m_context.showStatus(tr("There is no unsaved work to recover."));
        }
    });
    QAction* save =
        add({"file.save", tr("&Save"), file, 20, "Ctrl+S", "save"}, [this] { m_saver->save(); });
    QAction* saveAs =
        add({"file.saveAs", tr("Save &As\u2026"), file, 20, "Ctrl+Shift+S", "save-as"},
            [this] { m_saver->saveAs(); });
    connect(&m_context.document(), &Document::fileStateChanged, this, [this, save, saveAs] {
        save->setEnabled(!m_context.document().isReadOnly());
        saveAs->setEnabled(save->isEnabled());
    });
    add({"file.import", tr("&Import Art\u2026"), file, 30, "Ctrl+I", "import",
         tr("Adds sheets, animations, Aseprite files or atlases. You can also drop them here.")},
        [this] { m_importer->chooseArt(); });
    add({"file.importFolder",
         tr("Import &Folder\u2026"),
         file,
         30,
         {},
         "folder",
         tr("Adds all the art in a folder, named by its path, and keeps the folder linked.")},
        [this] { m_importer->chooseFolder(); });
    add({"file.close", tr("&Close Project"), file, 90, "Ctrl+W", "close"},
        [this] { startEmpty(true); });
    add({"file.quit", tr("&Quit"), file, 90, "Ctrl+Q", "quit"}, [this] {
        m_window->close();
    })->setMenuRole(QAction::QuitRole);
    add({"help.tutorialArt", tr("&Start from the Tutorial's Art"), Menu::Help, 5, {}, "import"},
        [this] { startTutorial(installTutorialArt); });
    add({"help.heroArt", tr("Start from the &Hero's Art"), Menu::Help, 5, {}, "import"},
        [this] { startTutorial(installHeroTutorialArt); });
}

void FileCommands::addRecentMenu() {
    auto* menu = new QMenu(m_window);
    menu->setObjectName("recentMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const QString& path : recentFiles()) {
            menu->addAction(asMenuText(QDir::toNativeSeparators(path)), this,
                            [this, path] { open(path); });
        }
        if (menu->isEmpty()) {
            menu->addAction(tr("No recent projects"))->setEnabled(false);
        }
    });
    m_context.commands()
        .add({"file.recent", tr("Open &Recent"), Menu::File, 10, {}, "recent"}, this)
        ->setMenu(menu);
}

void FileCommands::startEmpty(bool closes) {
    askToLeave([this, closes] {
        m_recovery.discard();
        m_context.document().open({});
        showOpened({});
        if (closes) {
            emit closed();
        }
    });
}

void FileCommands::startTutorial(QStringList (*installArt)()) {
    const auto art = std::make_shared<QStringList>();
    replace(
        tr("Copying the tutorial's art"),
        [art, installArt](Progress& /*progress*/) {
            *art = installArt();
            return OpenedFile{};
        },
        [this, art](const OpenedFile& empty) {
            m_context.document().open(empty);
            showOpened(empty);
            emit tutorialArtInstalled(*art);
        });
}

void FileCommands::chooseFile() {
    chooseFiles(
        m_window,
        {.title = tr("Open"),
         .start = lastFolder(),
         .filters = {tr("Projects and packs (*.kinesprite *.kspack)"), tr("All files (*)")}},
        [this](const QStringList& paths) { openPaths(paths); });
}

void FileCommands::open(const QString& path, const QStringList& artToImport) {
    if (!QFileInfo::exists(path)) {
        removeRecentFile(path);
    }
    replace(
        tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path](Progress& progress) { return openFile(path, &progress); },
        [this, artToImport](const OpenedFile& file) {
            m_context.document().open(file);
            addRecentFile(file.path);
            rememberFolderOf(file.path);
            showOpened(file);
            openPaths(artToImport);
        });
}

void FileCommands::replace(const QString& title, const Reader& read, const Opener& opener) {
    askToLeave([this, title, read, opener] {
        const auto done = [this, opener,
                           givenUp = m_context.document().project()](const OpenedFile& file) {
            const auto finish = [this, opener, file] {
                m_recovery.discard();
                opener(file);
            };
            // The user may have gone on editing while the file was read.
            if (m_context.document().project() == givenUp) {
                finish();
            } else {
                askToLeave(finish);
            }
        };
        m_context.jobs().run(title, this, read, done);
    });
}

void FileCommands::showOpened(const OpenedFile& file) {
    const Selection selection = openingSelection(m_context.document().project());
    m_context.playback().pause();
    m_context.document().setSelection(selection);
    const bool onlySheets = selection.subject == kNoId && selection.sheet != kNoId;
    m_context.reveal(onlySheets ? EditorContext::View::Sheet : EditorContext::View::Canvas);
    if (!file.warnings.isEmpty()) {
        m_context.showWarnings(file.warnings);
    }
    if (file.isPack) {
        m_context.showStatus(tr("This is a pack: you can play it and export it, but not edit it."));
    }
}

void FileCommands::offer(const std::vector<RecoveryCopy>& copies) {
    auto* dialog = new RecoveryDialog(copies, m_window);
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    connect(dialog, &QDialog::rejected, this, [this, copies] {
        for (const RecoveryCopy& copy : copies) {
            m_recovery.decline(copy);
        }
    });
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const RecoveryCopy copy = dialog->chosen();
        replace(
            tr("Recovering unsaved work"),
            [copy](Progress& progress) { return Recovery::read(copy, &progress); },
            [this, copy](const OpenedFile& file) {
                m_recovery.restore(copy, file);
                showOpened(file);
                m_context.showStatus(tr("Your work is back. It is not saved yet."));
            });
    });
    dialog->open();
}

} // namespace ks
