#include "widgets/inspector/sections/cue_section.h"

#include "editing/linked_sounds.h"
#include "editing/sound_player.h"
#include "project/edits/cue_edits.h"
#include "project/support/natural_order.h"
#include "widgets/common/context/prompts.h"
#include "widgets/common/context/sound_import.h"
#include "widgets/common/controls/fields.h"
#include "widgets/inspector/sections/mount_choices.h"
#include "widgets/inspector/sections/node_items.h"
#include "widgets/inspector/sections/playable_choice.h"

#include <QLabel>
#include <QLineEdit>
#include <QTextDocument>
#include <QToolButton>

#include <ranges>

namespace ks {
namespace {

/// One of an event's cues, which need not exist yet.
struct CueChoice {
    QString event;
    int number = 0;
    bool operator==(const CueChoice&) const = default;
};

QStringList pickedEvents(const Picked& picked) {
    QStringList events;
    if (picked.scope == Selection::Focus::Steps && picked.clip) {
        for (const int step : picked.selection.steps) {
            events += picked.clip->steps[step].events;
        }
    } else if (picked.scope == Selection::Focus::None && !picked.isMany()) {
        events = cueSummaries(picked.project).keys();
        sortNaturally(events);
    }
    for (const Node* node : picked.nodes) {
        if (const auto* event = std::get_if<EventNode>(&node->data)) {
            events << event->name;
        }
    }
    events.removeDuplicates();
    return events;
}

/// The section's controls, which show one cue at a time.
class CueForm : public QObject {
public:
    explicit CueForm(Section& section)
        : QObject(&section), m_section(section), m_picked(section.picked()),
          m_list(new ChoiceBox("cue.event", Section::tr("Event"))) {
        section.onRefresh([this] { follow(); });
        section.addTitle(Section::tr("Cue"),
                         {section.button(
                             {"cue.remove", Section::tr("Remove the cue")}, "delete",
                             [this] { remove(); }, [this] { return exists(); })});
        section.addNote("cue.note", [this] {
            return Section::tr("What “%1” sets off, wherever it occurs. You can also drop a clip "
                               "or a sound on the event.")
                .arg(m_shown.event);
        });
        section.addRow(Section::tr("Event"), {m_list}, [this] { return m_choices.size() > 1; });
        connect(m_list, &QComboBox::activated, this, [this](int index) { show(m_choices[index]); });
        connect(&section.context(), &EditorContext::eventPicked, this,
                [this](const QString& event) { show({event}); });
        addPieceRows();
        addSoundRow();
    }

private:
    bool exists() const { return m_cue != Cue{m_shown.event}; }

    void show(const CueChoice& choice) {
        m_shown = choice;
        if (!m_section.isHidden()) {
            m_section.refresh();
        }
    }

    void follow() {
        QMultiHash<QString, const Cue*> cues;
        for (const Cue& cue : std::views::reverse(m_picked.project.cues)) {
            cues.insert(cue.event, &cue);
        }
        std::vector<CueChoice> choices;
        for (const QString& event : pickedEvents(m_picked)) {
            for (int number = 0; number < std::max<qsizetype>(cues.count(event), 1); ++number) {
                choices.push_back({event, number});
            }
        }
        if (choices != m_choices) {
            m_choices = std::move(choices);
            m_list->clear();
            for (const auto& [event, number] : m_choices) {
                m_list->addItem(number == 0
                                    ? event
                                    : QString("%1 (%2)").arg(event, QString::number(number + 1)));
            }
        }
        if (m_choices.empty()) {
            return;
        }
        const auto kept = std::ranges::find(m_choices, m_shown);
        m_list->setCurrentIndex(kept == m_choices.end() ? 0 : kept - m_choices.begin());
        m_shown = m_choices[m_list->currentIndex()];
        const Cue* cue = cues.values(m_shown.event).value(m_shown.number);
        m_cue = cue ? *cue : Cue{m_shown.event};
    }

    Items<Cue> items() {
        return {[this] { return std::vector<const Cue*>{&m_cue}; },
                [this](Project& project, const Items<Cue>::Change& change) {
                    changeCue(project, m_shown.event, change, m_shown.number);
                }};
    }

    void remove() {
        m_section.edit(Section::tr("Remove Cue"), [this](Project& project) {
            items().edit(project, [](Cue& cue) { cue = {}; });
        });
    }

    void addPieceRows() {
        const auto plays = [this] { return m_cue.plays != kNoId; };
        m_section.addRow(
            Section::tr("Plays"),
            {playableChoice(m_section, {"cue.plays", Section::tr("What the cue plays")},
                            items().member(&Cue::plays), Playables::Linkable,
                            Section::tr("Nothing"))});
        const Property<QVariant> socket = items().property<QVariant>(
            [](const Cue& cue) { return cue.socket; },
            [](Cue& cue, const QVariant& name) { cue.socket = name.toString(); });
        const auto sockets = [this] {
            std::vector<ChoiceOption> options{{Section::tr("The sprite's position"), QString()}};
            QStringList names = socketNames(m_picked.project) << m_cue.socket;
            names.removeAll(QString());
            names.removeDuplicates();
            for (const QString& name : names) {
                options.push_back({name, name});
            }
            return options;
        };
        m_section.addRow(Section::tr("Starts at"),
                         {m_section.choice({"cue.socket", Section::tr("Socket")}, socket, sockets)},
                         plays);
        m_section.addRow(
            Section::tr("Drawn"),
            {drawOrderChoice(m_section, "cue.behind", items().member<int>(&Cue::behind))}, plays);
    }

    void addSoundRow() {
        EditorContext& context = m_section.context();
        const auto loaded = [this, &context] {
            return context.sounds().library().value(m_cue.sound);
        };
        const auto hasSound = [this] { return !m_cue.sound.isEmpty(); };
        QLabel* name = m_section.value("cue.sound", [this, hasSound] {
            return hasSound() ? soundName(m_cue.sound) : Section::tr("None");
        });
        m_section.onRefresh([this, name] {
            name->setToolTip(m_cue.sound.isEmpty() ? QString()
                                                   : Qt::convertFromPlainText(m_cue.sound));
        });
        m_section.addRow(
            Section::tr("Sound"),
            {name, m_section.button({"cue.chooseSound", Section::tr("Choose a sound file")}, "open",
                                    [this] { chooseSound(); })});
        QWidget* listen = m_section.textButton(
            {"cue.listen", Section::tr("Listen")}, "sound",
            [&context, loaded] { context.soundPlayer().audition(loaded().sound); });
        QWidget* clear = m_section.textButton({"cue.removeSound", Section::tr("Remove Sound")},
                                              "close", [this] { removeSound(); });
        m_section.addRow(
            {}, {m_section.shownIf(listen, [loaded] { return loaded().sound != nullptr; }), clear},
            hasSound);
        m_section.addNote("cue.soundError", [loaded] { return loaded().error; });
        connect(&context.sounds(), &LinkedSounds::changed, this, [this] { show(m_shown); });
    }

    void removeSound() {
        m_section.edit(Section::tr("Remove Sound"), [this](Project& project) {
            items().edit(project, [](Cue& cue) { cue.sound.clear(); });
        });
    }

    void chooseSound() {
        const QStringList known = soundPaths(m_picked.project);
        const QString near = m_cue.sound.isEmpty()
                                 ? known.value(0, m_section.context().document().path())
                                 : m_cue.sound;
        chooseFiles(
            m_section.window(),
            {.title = Section::tr("Choose a Sound"),
             .start = QFileInfo(near).path(),
             .filters = {Section::tr("Sounds (*.wav *.ogg)"), Section::tr("All files (*)")}},
            [&context = m_section.context(), shown = m_shown](const QStringList& paths) {
                linkSoundToEvent(context, paths.front(), shown.event, shown.number);
            });
    }

    Section& m_section;
    const Picked& m_picked;
    ChoiceBox* m_list;
    std::vector<CueChoice> m_choices;
    CueChoice m_shown;
    Cue m_cue;
};

} // namespace

bool hasCueToShow(const Picked& picked) {
    return !pickedEvents(picked).isEmpty();
}

void buildCue(Section& section) {
    new CueForm(section);
}

void addEventFields(Section& section) {
    const Picked& picked = section.picked();
    const Items<EventNode> nodes = nodeItems<EventNode>(picked);
    const Property<QString> name{nodes.member(&EventNode::name).get,
                                 [&picked](Project& project, Selection&, const QString& typed) {
                                     for (const Node* node : picked.nodes) {
                                         renameEventNode(project, node->id, typed);
                                     }
                                 }};
    section.addRow(Section::tr("Name"),
                   {section.text({"event.name", Section::tr("Event name")}, name)});
    section.addRow(Section::tr("Value"),
                   {section.text({"event.value", Section::tr("Event value")},
                                 nodes.member(&EventNode::value), Section::tr("optional"))});
}

} // namespace ks
