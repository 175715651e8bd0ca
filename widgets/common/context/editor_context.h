#pragma once

#include "project/model/id.h"

#include <QObject>

#include <memory>

namespace ks {

class Commands;
class Document;
class Jobs;
class LinkedSounds;
class Playback;
class SoundPlayer;
class SpaceBar;
class Thumbnails;
class Translation;
struct AddedArt;
struct FolderImport;

/// What the panels of one window share. It must outlive them.
class EditorContext : public QObject {
    Q_OBJECT

public:
    /// The places that a panel can ask the window to bring forward.
    enum class View : std::uint8_t {
        Canvas,
        Sheet,
        ContactSheet,
        Timeline,
        Inspector,
        Library,
        Problems,
        Events,
        Effects,
        Skins,
    };

    EditorContext();
    ~EditorContext() override;

    Document& document() const { return *m_document; }
    Playback& playback() const { return *m_playback; }
    LinkedSounds& sounds() const { return *m_sounds; }
    SoundPlayer& soundPlayer() const { return *m_soundPlayer; }
    Commands& commands() const { return *m_commands; }
    Jobs& jobs() const { return *m_jobs; }
    Thumbnails& thumbnails() const { return *m_thumbnails; }
    SpaceBar& spaceBar() const { return *m_spaceBar; }

    /// A passing message in the status bar.
    void showStatus(const QString& text) { emit statusShown(text); }
    /// What the mouse would do now; stays in the status bar until replaced. Empty clears it.
    void showHint(const QString& text) { emit hintShown(text); }
    /// Something that went partly wrong; stays in a bar above the canvas until dismissed.
    void showWarnings(const QStringList& warnings) { emit warningsShown(warnings); }
    /// A failure, in a message box that does not block the caller.
    void showError(const QString& text) { emit errorShown(text); }
    void reveal(View view) { emit revealRequested(view); }

signals:
    void statusShown(const QString& text);
    void hintShown(const QString& text);
    void warningsShown(const QStringList& warnings);
    void errorShown(const QString& text);
    void revealRequested(ks::EditorContext::View view);
    /// The artist has pointed at one event of what is selected, and wants to see its cue.
    void eventPicked(const QString& event);
    /// The artist wants to see the table of a skin's art, at that sheet if it is not kNoId.
    void skinPicked(ks::Id skin, ks::Id sheet);
    /// The artist has brought art in, and may want to look it over.
    void artImported(const ks::FolderImport& imported, const ks::AddedArt& added);

private:
    /// First, because the others already have things to say.
    std::unique_ptr<Translation> m_translation;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<Playback> m_playback;
    std::unique_ptr<LinkedSounds> m_sounds;
    std::unique_ptr<SoundPlayer> m_soundPlayer;
    std::unique_ptr<Commands> m_commands;
    std::unique_ptr<Thumbnails> m_thumbnails;
    std::unique_ptr<SpaceBar> m_spaceBar;
    std::unique_ptr<Jobs> m_jobs;
};

} // namespace ks
